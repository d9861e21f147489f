from copy import deepcopy

import pytest

from pipeline.engine import ledger, transitions
from pipeline.records.ledger import Arrival, Redrive, Rest
from pipeline.records.outcome import Outcome
from pipeline.records.task import Wait
from pipeline.records.ticket import Ticket
from pipeline.records.topics import DAY, OUTPUT_DAYS
from tests.engine.graphs import TICKET, Only, after, end, step, wait, workflow

FLOW = workflow(
    step("a", success="b", ask="w"),
    step("b", success="finished", failure="failed", apologise="sorry", error="sorry"),
    wait("w", success="b", timeout="b"),
    end("sorry", status="failed", message="Sorry"),
)


def admit(entry=None, ticket=TICKET, now=0):
    return ledger.admit(Only(FLOW), entry, Arrival(task_id="t1", ticket=ticket, partition=0, offset=0), now)


def rested(*outcomes, deadline=None):
    admitted = admit()
    task = after(FLOW, *outcomes, task=admitted.moves)
    if task.status == "running":
        transitions.park(task, Wait("id", "reply", deadline))
    return ledger.settle(Only(FLOW), admitted.entry, Rest(task=task), 0)


def wake(entry, now):
    return ledger.wake(Only(FLOW), entry, now)


def redrive(entry, attempt=1):
    return ledger.redrive(Only(FLOW), entry, Redrive(task_id="t1", attempt=attempt), 0)


def test_the_same_ticket_again_is_dropped_even_if_its_fields_changed():
    assert admit(admit().entry, Ticket(text="hello", status="open")) is None


def test_the_same_id_with_other_text_is_refused():
    with pytest.raises(ledger.Conflict):
        admit(admit().entry, Ticket(text="other"))


def test_an_ended_task_is_forgotten_after_remember_days():
    entry = rested("success", "success").entry
    assert admit(entry, now=7 * DAY - 1) is None
    assert admit(entry, now=7 * DAY).entry.trace_id != entry.trace_id
    assert (entry.due, wake(entry, entry.due).forget) == (7 * DAY, True)


def test_a_waiting_task_is_never_forgotten_and_is_announced_before_its_record_expires():
    entry = rested("ask").entry
    assert admit(entry, now=1000 * DAY) is None
    assert entry.due < OUTPUT_DAYS * DAY
    again = wake(entry, entry.due)
    assert (again.reports[0].wait_id, again.moves) == ("id", None)


def test_a_wait_goes_on_as_timeout_at_its_deadline():
    entry = rested("ask", deadline=60).entry
    assert entry.due == 60
    woken = wake(entry, 60)
    assert (woken.moves.node, woken.events[0]["status"], woken.reports) == ("b", "timeout", [])


def test_a_wait_that_is_over_does_not_start_again():
    entry = rested("ask", deadline=60).entry
    parked = deepcopy(entry.task)
    assert ledger.settle(Only(FLOW), wake(entry, 60).entry, Rest(task=parked), 61) is None


def test_a_redrive_resumes_at_the_node_that_failed_once():
    failed = rested(Outcome("success", {"paid": 1}), Outcome("failure", reason="down"))
    assert (failed.reports[0].error, failed.reports[0].redrivable) == ("failure at b: down", True)
    again = redrive(failed.entry)
    assert (again.moves.node, again.moves.attempt, again.moves.data) == ("b", 2, {"a": {"paid": 1}})
    assert redrive(again.entry) is None
    assert redrive(again.entry, attempt=2) is None


@pytest.mark.parametrize("outcomes", [("success", "success"), ("success", "apologise"), ("ask",)])
def test_only_an_error_can_be_redriven(outcomes):
    verdict = rested(*outcomes)
    assert not verdict.reports[0].redrivable
    assert redrive(verdict.entry) is None


def test_a_redrive_keeps_the_reply_that_was_sent_and_drops_an_ends_message():
    assert redrive(rested(Outcome("success", reply="Sent"), "failure").entry).moves.output.final_answer == "Sent"
    assert redrive(rested("success", "error").entry).moves.output.final_answer is None


def test_a_workflow_that_sends_nothing_gives_its_draft_only_if_it_finishes():
    assert rested(Outcome("success", draft="Hi"), "success").reports[0].reply == "Hi"
    assert rested(Outcome("success", draft="Hi"), "failure").reports[0].reply is None
