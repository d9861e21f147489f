"""`parallel`: a task forks into one copy for each branch, and is joined again from their outcomes.

1. Every branch sees the task as it was at the fork, and runs one node.
2. Their outcomes are taken in the order in which the branches are written, however they arrived.
3. The join is a `success` unless a branch failed or said stop. A redrive runs only those branches again.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from pipeline.engine import budget, transitions
from pipeline.records.ledger import Arrived
from pipeline.records.outcome import Outcome
from pipeline.records.task import Branch, Task
from pipeline.workflow.definition import Workflow

# These must not be lost in a success, or a draft would be sent that a rule has blocked.
STOPS = ("block", "low_confidence", "need_more_info", "held", "over_budget")


def fork(task: Task, call_id: str, names: list[str]) -> list[Task]:
    """The copies share their parts, and are only to be encoded."""
    steps = task.output.intermediate_steps
    done = {step["node"] for step in steps if step.get("fork") == call_id and "redriven" not in step}
    left = [name for name in names if name not in done]
    branch = Branch(task.node, call_id, left, task.tokens, task.cost_usd)
    return [replace(task, node=name, branch=branch) for name in left]


def arrival(task: Task, outcome: Outcome) -> Arrived:
    """What a branch adds to the task."""
    assert task.branch is not None
    before = task.branch.cost_usd
    cost = None if task.cost_usd is None or before is None else task.cost_usd - before
    return Arrived(outcome, task.tokens - task.branch.tokens, cost)


def gather(task: Task, arrivals: Mapping[str, Arrived]) -> Outcome:
    """Turn any branch's copy back into the task at the fork, with what all of them did. Gives the join's outcome."""
    branch = task.branch
    assert branch is not None
    task.branch, task.tokens, task.cost_usd = None, branch.tokens, branch.cost_usd
    outcomes = {name: arrivals[name].outcome for name in branch.names}
    for name, outcome in outcomes.items():
        task.node = name
        transitions.absorb(task, outcome)
        budget.charge(task, arrivals[name].tokens, arrivals[name].cost_usd)
    task.node = branch.of

    joined = Outcome("success", task.data.get(branch.of, {}) | {name: done.name for name, done in outcomes.items()})
    if amiss := [name for name, outcome in outcomes.items() if _weight(outcome)]:
        name = max(amiss, key=lambda name: _weight(outcomes[name]))
        worst = outcomes[name]
        joined.error = transitions.is_error(worst)
        joined.name = "failure" if joined.error and worst.name != "unknown" else worst.name
        joined.reason = f"{name}: {worst.reason or worst.name}"
    return joined


def move_on(
    workflow: Workflow, task: Task, branch: Branch, joined: Outcome, arrivals: Mapping[str, Arrived]
) -> dict[str, Any]:
    """`transitions.advance` for the join. The path has the parallel node, and then its branches."""
    updates = transitions.advance(workflow, task, joined)
    for name in branch.names:
        outcome = arrivals[name].outcome
        task.output.intermediate_steps.append({"node": name, "outcome": outcome.name, "fork": branch.fork})
        if _weight(outcome):
            task.output.intermediate_steps[-1]["amiss"] = True
    return updates


def _weight(outcome: Outcome) -> int:
    if transitions.is_error(outcome):
        return 3 if outcome.name == "unknown" else 2
    return int(outcome.name in STOPS)
