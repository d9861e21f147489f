"""What holds for any graph and any outcomes."""

from collections import Counter
from copy import deepcopy
from itertools import cycle

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pipeline.engine import ledger, transitions
from pipeline.records.ledger import ENTRY, Arrival, Redrive, Rest
from pipeline.records.outcome import Outcome
from pipeline.records.public import Result
from pipeline.records.task import TASK, Wait
from tests.engine.graphs import TICKET, Only, after, end, step, unchecked, wait

NAMES = ["a", "b", "c", "human_review"]
OUTCOMES = ["success", "failure", "skip", "own", "unknown", "timeout"]
seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)


@st.composite
def workflows(draw):
    targets = st.sampled_from([*NAMES, *NAMES, "finished", "failed"])
    edges = st.fixed_dictionaries({}, optional=dict.fromkeys(OUTCOMES, targets))
    nodes = [draw(st.sampled_from([step, step, wait]))(name, **draw(edges)) for name in NAMES]
    return unchecked(
        [*nodes, end("finished"), end("failed")], fallback=draw(targets), max_steps=draw(st.integers(1, 6))
    )


scripts = st.lists(st.sampled_from(OUTCOMES), min_size=1, max_size=8)


def to_rest(flow, task, outcomes):
    """Gives the call id of each visit. A wait parks the task, unless it is skipped or fails."""
    calls = []
    while task.status == "running":
        assert len(calls) <= flow.settings.max_steps + transitions.FALLBACK_STEPS
        calls.append(transitions.call_id(flow, task))
        name = next(outcomes)
        if flow.nodes[task.node].waits and name not in ("skip", "failure", "unknown"):
            transitions.park(task, Wait(calls[-1], "reply", deadline=1))
        else:
            transitions.advance(flow, task, Outcome(name, error=name == "unknown"))
    return calls


@seeded
@given(workflows(), scripts)
def test_every_task_comes_to_rest_and_each_visit_has_a_call_id_of_its_own(flow, script):
    task, outcomes, calls = after(flow), cycle(script), []
    for _ in range(4):
        calls += to_rest(flow, task, outcomes)
        if task.status == "waiting":
            transitions.resume(flow, task, Outcome("timeout"))
    assert len(set(calls)) == len(calls)


@seeded
@given(workflows(), scripts)
def test_a_replay_from_the_stored_task_has_the_same_call_ids(flow, script):
    task = after(flow, script[0])
    stored = TASK.encode(task)
    assert to_rest(flow, task, cycle(script)) == to_rest(flow, TASK.decode(stored), cycle(script))


@seeded
@given(workflows(), scripts)
def test_a_redrive_reuses_the_call_id_that_failed_and_no_other(flow, script):
    task, outcomes = after(flow), cycle(script)
    calls = to_rest(flow, task, outcomes)
    for _ in range(3):
        if task.status == "finished" or task.cause is None or (failed := task.cause.failed_step) is None:
            return
        del calls[len(task.output.intermediate_steps) :]  # a parked visit is not over, and may be made again
        transitions.rewind(flow, task, failed)
        again = to_rest(flow, task, outcomes)
        assert again[0] == calls[failed]
        assert not set(again[1:]) & set(calls)
        calls += again


@seeded
@given(workflows(), scripts, st.lists(st.sampled_from(["work", "wake", "redrive"]) | st.integers(0, 9), max_size=40))
def test_the_ledger_gives_one_result_an_attempt_whatever_is_repeated(flow, script, actions):
    outcomes, row, under_way, results, events = cycle(script), None, [], [], []
    heard = [Arrival(task_id="t1", ticket=TICKET, partition=0, offset=0)]

    def decide(news, entry):
        if news == "wake":
            return ledger.wake(Only(flow), entry, 2) if entry.status == "waiting" else None
        if isinstance(news, Arrival):
            return ledger.admit(Only(flow), entry, news, 0)
        if isinstance(news, Redrive):
            return ledger.redrive(Only(flow), entry, news, 0)
        return ledger.settle(Only(flow), entry, Rest(task=deepcopy(news)), 0)

    for action in [0, *actions, "work"]:
        entry = row and ENTRY.decode(row)
        if action == "work" and not under_way:
            continue
        if action == "work":
            heard.append(under_way.pop())
            to_rest(flow, heard[-1], outcomes)
        elif action == "redrive":
            heard.append(Redrive(task_id="t1", attempt=entry.attempt))
        news = "wake" if action == "wake" else heard[action % len(heard) if isinstance(action, int) else -1]
        if verdict := decide(news, entry):
            row = ENTRY.encode(verdict.entry)
            under_way += [verdict.moves] if verdict.moves else []
            results += [report.attempt for report in verdict.reports if isinstance(report, Result)]
            events += [event["event_id"] for event in verdict.events]
        assert len(under_way) == (ENTRY.decode(row).status == "running")

    entry = ENTRY.decode(row)
    assert set(Counter(results).values()) <= {1}
    assert (entry.attempt in results) != (entry.status == "waiting")
    assert len(set(events)) == len(events)
