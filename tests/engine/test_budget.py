from types import SimpleNamespace

import pytest

from pipeline.engine import branches, budget
from tests.engine.graphs import after, step, workflow

LOOP = step("a", again="a", success="finished")
PRICES = SimpleNamespace(input=100, output=1000)


def room(limits, tokens=0, usd=0, prompt=0, prices=PRICES):
    flow = workflow(LOOP, budget=limits)
    task = after(flow)
    budget.charge(task, tokens, usd)
    return budget.room(flow, task, prompt, prices)


def test_tokens_are_spent_at_four_fifths():
    assert room({"tokens": 100}, tokens=79) == 21
    with pytest.raises(budget.OverBudget, match=r"^the task has used 80 of its 100 tokens$"):
        room({"tokens": 100}, tokens=80)


def test_dollars_are_spent_at_four_fifths():
    assert room({"usd": 1}, usd=0.75) == 250
    with pytest.raises(budget.OverBudget, match=r"^the task has used \$0.8 of its \$1$"):
        room({"usd": 1}, usd=0.8)


@pytest.mark.parametrize(("tokens", "most"), [(2600, 100), (9000, 750)])
def test_the_answer_gets_what_the_prompt_leaves_of_the_tighter_limit(tokens, most):
    assert room({"tokens": tokens, "usd": 1}, prompt=2500) == most


@pytest.mark.parametrize("limits", [{"tokens": 10_000}, {"usd": 1}])
def test_a_prompt_that_would_cross_the_budget_is_refused(limits):
    with pytest.raises(budget.OverBudget, match="too little for a prompt of about 10,000 tokens"):
        room(limits, prompt=10_000)


def test_a_free_model_is_held_by_tokens_alone():
    assert room({"tokens": 500, "usd": 1}, prices=SimpleNamespace(input=0, output=0)) == 500


@pytest.mark.parametrize("unknown", [{"prices": None}, {"usd": None}])
def test_an_unknown_price_does_not_pass_a_dollar_budget_as_zero(unknown):
    with pytest.raises(budget.OverBudget, match="no price"):
        room({"usd": 1}, **unknown)


@pytest.mark.parametrize("limits", [{"tokens": 1000}, {"usd": 1}])
def test_each_branch_has_its_share_of_what_was_left_at_the_fork(limits):
    flow = workflow(LOOP, budget=limits)
    task = after(flow)
    budget.charge(task, 250, 0.25)
    copy, *_ = branches.fork(task, "fork", ["b", "c", "d"])
    assert budget.room(flow, copy, 0, PRICES) == 250
    budget.charge(copy, 210, 0.21)
    with pytest.raises(budget.OverBudget, match="the branch has used"):
        budget.room(flow, copy, 0, PRICES)


def test_one_call_without_a_price_makes_the_cost_unknown_for_good():
    task = after(workflow(LOOP))
    budget.charge(task, 1, None)
    budget.charge(task, 1, 0.5)
    assert task.cost_usd is None
