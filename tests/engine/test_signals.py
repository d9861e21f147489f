"""What each signal does in each state, at the ledger alone."""

from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.engine import ledger, signals, transitions
from pipeline.engine.conversation import SUMMARY_CHARACTERS
from pipeline.records import limits
from pipeline.records.ledger import ENTRY, Arrival, Heard, Redrive, Rest
from pipeline.records.outcome import Outcome
from pipeline.records.public import Result
from pipeline.records.signal import Signal
from pipeline.records.task import TASK, Wait
from pipeline.records.ticket import Ticket
from tests.engine.graphs import Only, step, wait, workflow

FLOW = workflow(
    step("work", success="finished", ask="collect", review="review", later="delay", failure="failed"),
    wait("collect", success="work", timeout="review"),
    wait("review", "decision", approve="send", resolve="finished", reject="failed", timeout="failed"),
    {"id": "delay", "type": "wait", "timeout_sec": 60, "transitions": {"success": "work"}},
    {"id": "send", "type": "tool_call", "tool": "send_reply", "transitions": {"success": "finished"}},
)


class Row:
    """One task's row, stored and read again at each step, and the task while it is with the stages."""

    def __init__(self):
        self._row = self.task = None
        self.reports, self.events, self.refusals, self.calls = [], [], [], []
        self.stopping, self.now, self._marks = False, 0, count()

    @property
    def entry(self):
        return self._row and ENTRY.decode(self._row)

    def ticket(self, text="hello", **keys):
        arrival = Arrival(task_id="t1", ticket=Ticket(text=text, **keys), partition=0, offset=0)
        return self._keep(ledger.admit(Only(FLOW), self.entry, arrival, self.now))

    def signal(self, kind, text=None, mark=None, **keys):
        signal = Signal(task_id="t1", kind=kind, text=text, **keys)
        heard = Heard(task_id="t1", signal=signal, mark=mark or str(next(self._marks)), partition=0, offset=0)
        return self._keep(ledger.hear(Only(FLOW), self.entry, heard, self.now))

    def work(self, outcome="success"):
        """Run the task until it rests. `outcome` is that of the node `work`."""
        task, self.task = self.task, None
        while task.status == "running":
            node = FLOW.nodes[task.node]
            self.calls.append((call := transitions.call_id(FLOW, task), task.attempt))
            if self.stopping:
                task.status = "cancelled"
            elif node.waits:
                transitions.park(task, Wait(f"{call}-{task.attempt}", node.wait_kind, self.now + 60, "Which order?"))
            elif node.sends_reply:
                transitions.advance(FLOW, task, Outcome("success", reply=task.output.draft))
            else:
                transitions.advance(FLOW, task, Outcome(outcome, draft="draft", facts={"intent": "refund", "size": 9}))
        return self._keep(ledger.settle(Only(FLOW), self.entry, Rest(task=task), self.now))

    def wake(self):
        self.now = self.entry.due
        return self._keep(ledger.wake(Only(FLOW), self.entry, self.now))

    def redrive(self):
        return self._keep(ledger.redrive(Only(FLOW), self.entry, Redrive(task_id="t1", attempt=self.entry.attempt), 0))

    def _keep(self, verdict):
        if verdict:
            self._row = None if verdict.forget else ENTRY.encode(verdict.entry)
            if verdict.moves:
                assert self.task is None
                self.task = TASK.decode(TASK.encode(verdict.moves))
            self.stopping = (self.stopping or bool(verdict.posted)) and not verdict.retracted
            self.reports += verdict.reports
            self.events += verdict.events
            self.refusals += [reason for _, reason in verdict.refusals]
        return self


def at(outcome):
    return Row().ticket().work(outcome)


def said(task):
    return [turn.content for turn in task.memory.history]


def test_a_reply_answers_its_wait_and_joins_the_conversation():
    task = at("ask").signal("reply", "A1", fields={"order": "A1"}).task
    assert (task.node, task.fields, task.data["collect"]) == ("work", {"order": "A1"}, {"text": "A1"})
    assert (said(task), task.question) == (["hello", "Which order?", "A1"], "hello\n\nA1")


@pytest.mark.parametrize("before_the_ticket", [False, True])
def test_a_reply_that_comes_before_its_wait_is_kept_for_it(before_the_ticket):
    row = Row().signal("reply", "A1").ticket() if before_the_ticket else Row().ticket().signal("reply", "A1")
    assert (row.work("ask").task.data["collect"], row.reports, row.refusals) == ({"text": "A1"}, [], [])


def test_a_delay_keeps_a_reply_and_the_end_reopens_with_it():
    row = at("later").signal("reply", "one").signal("reply", "two")
    assert row.task is None
    task = row.wake().work().task
    assert (row.reports[-1].status, task.attempt, task.question) == ("finished", 2, "one\n\ntwo")


def test_a_reply_starts_a_review_anew_and_the_old_approval_is_refused():
    row = at("review").signal("reply", "never mind").work()
    old, new = row.reports
    assert (new.state, new.reason, new.history[-1].content) == ("review", old.reason, "never mind")
    assert row.signal("approve", wait_id=old.wait_id).task is None
    assert "the customer wrote again" in row.refusals[0]
    assert row.signal("approve", wait_id=new.wait_id).task.node == "send"


@pytest.mark.parametrize("outcome", ["success", "failure"])
def test_a_reply_reopens_an_ended_task_with_its_summary_and_new_call_ids(outcome):
    row = at(outcome).signal("reply", "still broken")
    task = row.task
    assert (task.node, task.attempt, task.reopened, task.path, task.data) == ("work", 2, 1, [], {})
    assert (task.question, task.request.text, task.memory.facts) == ("still broken", "hello", {"size": 9})
    assert "hello" in task.memory.summary
    assert len({call for call, _ in row.work().calls}) == 2


def test_a_long_conversation_stays_bounded_and_keeps_its_start():
    row = at("success")
    for number in range(100):
        task = row.signal("reply", f"message {number} " + "word " * 300).task
        row.work()
    assert (len(task.memory.history), task.memory.history[-1].content[:10]) == (4, "message 99")
    assert "hello" in task.memory.summary
    assert len(task.memory.summary) <= SUMMARY_CHARACTERS + 100


def test_a_reply_to_no_ticket_becomes_one_and_a_late_ticket_is_still_heard():
    row = Row().signal("reply", "anyone?", fields={"customer_id": "c1"})
    assert (row.entry.due, row.task) == (60, None)
    assert (row.wake().task.request.text, row.task.request.customer_id) == ("anyone?", "c1")
    assert row.ticket("the ticket").ticket("the ticket").work().task.question == "the ticket"
    with pytest.raises(ledger.Conflict):
        row.ticket("another")


def test_a_late_ticket_that_would_be_an_empty_reply_is_refused():
    with pytest.raises(ledger.Conflict):
        Row().signal("reply", "anyone?").wake().ticket("\x1c")


@pytest.mark.parametrize(("draft", "redrivable"), [("written before", False), (None, True)])
def test_no_redrive_sends_a_draft_that_is_older_than_the_customers_last_message(draft, redrivable):
    row = Row().ticket()
    row.task.node, row.task.output.draft = "send", draft
    transitions.advance(FLOW, row.task, Outcome("failure"))
    row.work().signal("reply", "my lawyer will write").work()
    assert [report.redrivable for report in row.reports] == [True, redrivable]
    assert (row.reports[0].reason, bool(row.redrive().task)) == (row.reports[1].reason, redrivable)


def test_the_first_decision_wins_and_the_second_is_told_who_made_it():
    row = at("review")
    wait_id = row.reports[0].wait_id
    row.signal("approve", "edited", wait_id=wait_id, by="first").signal("reject", wait_id=wait_id, by="second").work()
    assert (row.reports[-1].status, row.reports[-1].reply, row.reports[-1].handoff) == ("finished", "edited", True)
    assert "approve by first" in row.refusals[0]


@pytest.mark.parametrize(("kind", "status"), [("resolve", "finished"), ("reject", "failed")])
def test_resolve_and_reject_send_nothing(kind, status):
    result = at("review").signal(kind).work().reports[-1]
    assert (result.status, result.reply, result.redrivable) == (status, None, False)


@pytest.mark.parametrize("kind", ["approve", "resolve", "reject"])
def test_a_decision_is_never_kept_for_a_later_wait(kind):
    for row in (Row().signal(kind).ticket(), Row().ticket().signal(kind)):
        assert (row.work("review").entry.status, len(row.refusals)) == ("waiting", 1)
    for outcome in ("ask", "later", "success"):
        assert (at(outcome).signal(kind).task, len(at(outcome).signal(kind).refusals)) == (None, 1)


def test_approve_needs_the_wait_id():
    assert "wait_id" in at("review").signal("approve").refusals[0]


def test_an_approval_does_not_cover_a_later_draft():
    row = at("review")
    task = row.signal("approve", wait_id=row.reports[0].wait_id).task
    transitions.absorb(task, Outcome("success", draft="draft"))
    assert task.approved
    transitions.absorb(task, Outcome("success", draft="another"))
    assert not task.approved


def test_a_cancel_ends_a_task_in_any_state_once():
    for row in (at("ask"), at("review"), at("later")):
        assert row.signal("cancel", by="desk").reports[-1].status == "cancelled"
        assert row.signal("cancel").refusals == ["the task has ended as cancelled"]
    assert [report.status for report in Row().signal("cancel").ticket().reports] == ["cancelled"]
    row = Row().ticket().signal("reply", "unread").signal("cancel").work()
    assert ([report.status for report in row.reports], row.stopping, row.task) == (["cancelled"], False, None)
    assert row.refusals == ["the task was cancelled before it came to this reply"]


def test_a_cancel_that_comes_too_late_or_finds_no_task_is_refused():
    row = Row().ticket().signal("cancel")
    row.stopping = False
    assert (row.work().reports[0].status, row.refusals) == (
        "finished",
        ["the task had finished before it could be stopped"],
    )
    row = Row().signal("cancel").wake()
    assert (row.refusals, row.entry) == ([ledger.NO_TASK], None)


def test_a_repeated_id_is_dropped():
    row = at("success").signal("reply", "again", mark="same").work().signal("reply", "again", mark="same")
    assert (row.task, len(row.reports), row.refusals) == (None, 2, [])


def test_replies_past_the_limits_are_refused():
    row = Row().ticket()
    for _ in range(signals.KEPT + 1):
        row.signal("reply", "hi")
    assert len(row.refusals) == 1
    row = at("review")
    for _ in range(8):
        if row.signal("reply", "x" * (limits.SIGNAL_BYTES - 100)).task:
            row.work()
    assert row.refusals
    assert len(ENTRY.encode(row.entry)) < limits.TASK_BYTES


MOVES = ["ticket", "reply", "approve", "resolve", "reject", "cancel", "wake", "redrive"]
OUTCOMES = ["success", "ask", "review", "later", "failure"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(MOVES + OUTCOMES), max_size=30))
def test_whatever_the_order_each_signal_applies_or_is_refused_and_no_id_repeats(moves):
    row, sent = Row(), 0
    for move in [*moves, "ticket"]:
        entry = row.entry
        if move in OUTCOMES:
            row.task and row.work(move)
        elif move == "ticket":
            row.ticket()
        elif move == "wake":
            entry and entry.status in ("waiting", "expected") and row.wake()
        elif move == "redrive":
            entry and row.redrive()
        else:
            sent += 1
            row.signal(move, "text", wait_id=getattr(row.reports and row.reports[-1], "wait_id", None))
        assert bool(row.task) == bool(row.entry and row.entry.status == "running")
    while row.task or row.entry.status == "waiting":
        row.work() if row.task else row.wake()

    overtaken = sum("before it" in reason for reason in row.refusals)  # taken at first, and refused in the end
    heard = [event for event in row.events if event["action"] == "signal" and event["updates"]["text"] == "text"]
    assert len(heard) + len(row.refusals) - overtaken == sent
    assert not (row.entry.mail and (row.entry.mail.kept or row.entry.mail.cancel)) and not row.stopping
    assert set(Counter(report.attempt for report in row.reports if isinstance(report, Result)).values()) == {1}
    assert set(Counter(event["event_id"] for event in row.events).values()) == {1}
    assert set(Counter(row.calls).values()) <= {1}
