from pipeline.engine import budget
from tests.engine.graphs import after, step, workflow

LOOP = step("a", again="a", success="finished")


def test_the_budget_is_spent_at_four_fifths():
    flow = workflow(LOOP, budget={"tokens": 100})
    task = after(flow)
    budget.charge(task, 79, 0.1)
    assert budget.exceeded(flow, task) is None
    budget.charge(task, 1, 0.2)
    assert budget.exceeded(flow, task) == "the task has used 80 of its 100 tokens"
    assert task.cost_usd == 0.3


def test_one_call_without_a_price_makes_the_cost_unknown_for_good():
    task = after(workflow(LOOP))
    budget.charge(task, 1, None)
    budget.charge(task, 1, 0.5)
    assert task.cost_usd is None
