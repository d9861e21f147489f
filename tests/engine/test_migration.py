"""What a task takes with it to another version."""

import pytest

from pipeline.engine import branches, migration, transitions
from pipeline.records.ledger import Arrived
from pipeline.records.outcome import Outcome
from pipeline.records.task import Wait
from tests.engine.graphs import after, step, workflow


def forking(*names, then="finished"):
    fork = {"id": "both", "type": "parallel", "branches": names, "transitions": {"success": then}}
    return [fork, *map(step, names)]


@pytest.mark.parametrize(
    ("nodes", "redrivable"),
    [(forking("a", "b"), True), ([*forking("a", then="b"), step("b", success="finished")], False)],
)
def test_a_failed_branch_is_not_redriven_at_a_fork_that_no_longer_has_it(nodes, redrivable):
    old = workflow(*forking("a", "b"))
    task = after(old)
    task = branches.fork(task, transitions.call_id(old, task), ["a", "b"])[0]
    branch, arrivals = task.branch, {"a": Arrived(Outcome("success"), 0, 0), "b": Arrived(Outcome("failure"), 0, 0)}
    branches.move_on(old, task, branch, branches.gather(task, arrivals), arrivals)
    transitions.park(task, Wait("w", "decision"))
    migration.migrate(old, task, workflow(*nodes), "human_review", 0)
    assert (transitions.failed_step(task) is not None) == redrivable
