"""What a task may spend on models.

1. Once 80 % of its tokens or its dollars is used, a task makes no further call.
2. Before that, a call is made only if its prompt fits into what is left. Its answer may have the remainder.
3. A branch has an equal share of what was left at the fork, so that all of them together stay within it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow

SHARE = 0.8
SHORTEST_ANSWER = 16  # tokens


class Prices(Protocol):
    """Dollars for a million tokens."""

    @property
    def input(self) -> float: ...
    @property
    def output(self) -> float: ...


class OverBudget(Exception):
    """Says why the call may not be made."""


class _Account(NamedTuple):
    owner: str
    used: float
    limit: float
    in_dollars: bool

    def __str__(self) -> str:
        if self.in_dollars:
            return f"the {self.owner} has used ${self.used:.4g} of its ${self.limit:.4g}"
        return f"the {self.owner} has used {self.used:,.0f} of its {self.limit:,.0f} tokens"


def room(workflow: Workflow, task: Task, prompt_tokens: int, prices: Prices | None) -> int:
    """The most tokens that the answer to such a prompt may have. Raises OverBudget."""
    most = math.inf
    for account in _accounts(workflow, task):
        if account.used >= SHARE * account.limit:
            raise OverBudget(str(account))
        read, written = _rates(prices) if account.in_dollars else (1, 1)
        left = account.limit - account.used - prompt_tokens * read
        if left < SHORTEST_ANSWER * written:
            raise OverBudget(f"{account}, which leaves too little for a prompt of about {prompt_tokens:,} tokens")
        most = min(most, left / written if written else math.inf)
    return int(most)


def charge(task: Task, tokens: int, cost_usd: float | None) -> None:
    task.tokens += tokens
    task.cost_usd = None if cost_usd is None or task.cost_usd is None else round(task.cost_usd + cost_usd, 9)


def total_cost(costs: Sequence[float | None]) -> float | None:
    """None if any is, since a model without a price was called."""
    return None if None in costs else round(math.fsum(cost or 0 for cost in costs), 9)


def _rates(prices: Prices | None) -> tuple[float, float]:
    if prices is None:
        raise OverBudget("the budget is in dollars, but the model has no price. Set its usd_per_million_tokens")
    return prices.input / 1e6, prices.output / 1e6


def _accounts(workflow: Workflow, task: Task) -> list[_Account]:
    budget, branch = workflow.settings.budget, task.branch
    accounts = [_Account("task", task.tokens, budget.tokens, in_dollars=False)]
    if budget.usd is not None:
        if task.cost_usd is None:
            raise OverBudget("the budget is in dollars, but the task has called a model that has no price")
        accounts.append(_Account("task", task.cost_usd, budget.usd, in_dollars=True))
    if branch is not None:
        for _, used, limit, in_dollars in list(accounts):
            at_fork = (branch.cost_usd or 0) if in_dollars else branch.tokens
            accounts.append(_Account("branch", used - at_fork, (limit - at_fork) / len(branch.names), in_dollars))
    return accounts
