"""The ledger's decisions: what a task's row becomes, and what follows from that. None means that nothing does.

1. A ticket is admitted once. The same id again is dropped, or refused if its content differs.
2. Only the running attempt can come to rest. That yields its one result, or one waiting record for each wait.
3. A wait that reaches its deadline goes on as `timeout`. An ended task is forgotten after `remember_days`.
4. Replies and cancels may overtake their ticket, and are kept for it. After a minute, a reply becomes the ticket.
"""

from dataclasses import replace
from hashlib import blake2b

from pydantic import ValidationError

from pipeline.engine import branches, conversation, events, migration, signals, transitions
from pipeline.engine.verdict import Verdict, Versions
from pipeline.records import topics
from pipeline.records.control import Cancel, Erasure
from pipeline.records.erasure import ERASED
from pipeline.records.ledger import Arrival, Entry, Forget, Heard, Join, Mail, Move, Redrive, Rest
from pipeline.records.outcome import Outcome
from pipeline.records.signal import DECISIONS, Signal
from pipeline.records.task import Cause, Task
from pipeline.records.ticket import Ticket

EXPECT_SECONDS = 60
CONFLICT = "this id was used for a ticket with another text, subject or customer. Give it a new id"
NO_TASK = "there is no task with this id, or it ended longer ago than remember_days"


class Conflict(Exception):
    """The ticket's id belongs to another ticket."""


def admit(versions: Versions, entry: Entry | None, arrival: Arrival, now: float) -> Verdict | None:
    ticket, digest = arrival.ticket, arrival.ticket.digest
    if entry is None or entry.status == "expected" or _forgotten(entry, now):
        return _begin(versions, entry if entry and entry.status == "expected" else None, arrival, now)
    if entry.digest == digest:
        return None
    if not (entry.mail and entry.mail.improvised and ticket.full_text.strip()):
        raise Conflict(CONFLICT)
    # The ticket was more than a minute behind its reply. It is heard all the same.
    entry.digest, entry.mail.improvised = digest, False
    signal = Signal(task_id=arrival.task_id, kind="reply", text=ticket.full_text, fields=ticket.model_extra)
    heard = Heard(task_id=signal.task_id, signal=signal, mark=digest, partition=-1, offset=-1)
    return hear(versions, entry, heard, now)


def hear(versions: Versions, entry: Entry | None, heard: Heard, now: float) -> Verdict | None:
    if entry is None or _forgotten(entry, now):
        entry = Entry(digest="", trace_id="", version="", attempt=0, status="expected", due=now + EXPECT_SECONDS)
    verdict = Verdict(versions, now, entry)
    mail = verdict.mail
    if heard.mark in mail.marks:
        return None
    mail.marks = [*mail.marks, heard.mark][-signals.MARKS :]
    if entry.status != "expected":
        signals.hear(verdict, heard)
    elif heard.signal.kind in DECISIONS or not signals.has_room(verdict, heard.signal):
        verdict.refusals.append((heard, NO_TASK))
    else:
        entry.due = entry.due if mail.kept else now + EXPECT_SECONDS
        mail.kept.append(heard)
    return verdict


def settle(versions: Versions, entry: Entry | None, news: Rest, now: float) -> Verdict | None:
    """A task has ended or waits."""
    task = news.task
    if entry is None or not _is_running(entry, task):
        return None
    if task.wait and entry.task and len(task.output.intermediate_steps) < len(entry.task.output.intermediate_steps):
        return None  # a wait that is over
    verdict = Verdict(versions, now, entry)
    if entry.mail and entry.mail.cancel:
        _end_cancelled(verdict, task, entry.mail.cancel)
    elif task.status == "waiting":
        verdict.announce(task)
    else:
        verdict.conclude(task)
    if entry.mail:
        signals.deliver(verdict)
        if verdict.moves is task:  # a reply was there already, so nobody need see this wait
            verdict.reports.clear()
    return verdict


def join(versions: Versions, entry: Entry | None, news: Join, now: float) -> Verdict | None:
    """A branch has arrived. The last one moves the task on."""
    task, branch = news.task, news.task.branch
    if entry is None or branch is None or not _is_running(entry, task):
        return None
    verdict = Verdict(versions, now, entry)
    arrivals = entry.arrivals = (entry.arrivals or {}) | {task.node: news.arrived}
    if not arrivals.keys() >= set(branch.names):
        return verdict
    entry.arrivals = None
    outcome = branches.gather(task, arrivals)
    if entry.mail and entry.mail.cancel:
        task.status = "cancelled"
    else:
        event = verdict.tell(task, "transition", outcome.name, branch.fork)
        updates = branches.move_on(versions.workflow(task.version), task, branch, outcome, arrivals)
        events.describe_move(event, task, outcome, updates)
    verdict.moves = task
    return verdict


def wake(versions: Versions, entry: Entry, now: float) -> Verdict:
    """The row's `due` has come."""
    verdict, task = Verdict(versions, now, entry), entry.task
    if entry.status == "expected":
        return _improvise(verdict)
    if task is None or task.wait is None:
        verdict.forget = True
    elif task.wait.deadline is None or now < task.wait.deadline:
        verdict.announce(task)
    elif task.wait.kind == "delay":
        named = "timeout" in versions.workflow(task.version).nodes[task.node].transitions
        verdict.resume(task, Outcome("timeout" if named else "success"))
    else:
        verdict.resume(task, Outcome("timeout", reason=f"no {task.wait.kind} came in time"))
    return verdict


def redrive(versions: Versions, entry: Entry | None, request: Redrive, now: float) -> Verdict | None:
    if entry is None or entry.task is None or entry.status == "running" or entry.attempt != request.attempt:
        return None
    task, failed_step = entry.task, transitions.failed_step(entry.task)
    if failed_step is None:
        return None
    verdict, wait = Verdict(versions, now, entry), task.wait
    transitions.rewind(versions.workflow(task.version), task, failed_step)
    event = verdict.tell(task, "redrive")
    event["next"] = task.node
    if wait:
        event["wait_id"] = wait.id
    verdict.release(task)
    return verdict


def move(versions: Versions, entry: Entry | None, request: Move, now: float) -> Verdict | None:
    """The wait goes on as it is, with its id and its deadline, since nothing that a person has read changes."""
    task = entry.task if entry and entry.status == "waiting" else None
    if not (entry and task and task.wait) or task.wait.id != request.wait_id or task.version == request.version:
        return None
    verdict = Verdict(versions, now, entry)
    old, new = versions.workflow(task.version), versions.workflow(request.version)
    if migration.misfit(old, task.node, new, request.node):
        return None
    verdict.events.append(migration.migrate(old, task, new, request.node, now))
    verdict.announce(task)
    return verdict


def erase(versions: Versions, entry: Entry | None, request: Forget, now: float) -> Verdict | None:
    """The row stays without its text, so that the same ticket is not answered again."""
    if entry is None:
        return None
    verdict = Verdict(versions, now, entry, forget=entry.status == "expected")
    if verdict.forget:
        return verdict
    blank = Task(
        id=request.task_id,
        request=Ticket(text=ERASED),
        version=entry.version,
        trace_id=entry.trace_id,
        attempt=entry.attempt,
        node=topics.LEDGER,
        status="cancelled",
        cause=Cause("forget", topics.LEDGER),
    )
    if task := entry.task:
        blank.reopened, blank.handoff, blank.tokens, blank.cost_usd = (
            task.reopened,
            task.handoff,
            task.tokens,
            task.cost_usd,
        )
        blank.output.intermediate_steps = task.output.intermediate_steps
    if entry.status in ("running", "waiting"):
        verdict.conclude(blank)
    if entry.mail and entry.mail.cancel:
        verdict.retracted = Cancel(id=entry.trace_id, attempt=entry.attempt)
    verdict.posted = Erasure(id=request.task_id, at=request.at, trace_id=entry.trace_id)
    blank.reopened = entry.thread.reopened if entry.thread else blank.reopened
    entry.task, entry.arrivals, entry.thread = None, None, conversation.thread_of(blank, None)
    entry.mail = entry.mail and Mail(entry.mail.marks)
    # Whatever of it is still with the stages is a stranger from now on, and a reopening is not erased.
    entry.trace_id = blake2b(f"{entry.trace_id} erased".encode(), digest_size=16).hexdigest()
    return verdict


def _begin(versions: Versions, expected: Entry | None, arrival: Arrival, now: float) -> Verdict:
    ticket, workflow = arrival.ticket, versions.starting(arrival.task_id)
    place = f"{arrival.task_id} {arrival.partition} {arrival.offset} {now}"
    trace_id = blake2b(place.encode(), digest_size=16).hexdigest()
    task = transitions.begin(workflow, arrival.task_id, ticket, trace_id)
    entry = Entry(digest=ticket.digest, trace_id=trace_id, version=task.version, attempt=1, status="running")
    task.traceparent = entry.traceparent = arrival.traceparent
    verdict = Verdict(versions, now, entry, moves=task)
    event = verdict.tell(task, "admit", call_id=trace_id)
    event["node"], event["next"], event["updates"] = topics.START, task.node, {"request": ticket}
    if expected and expected.mail:
        entry.mail = replace(expected.mail, kept=[])
        for heard in expected.mail.kept:
            signals.hear(verdict, heard)
    return verdict


def _improvise(verdict: Verdict) -> Verdict:
    """No ticket came for these signals."""
    mail = verdict.mail
    while mail.kept:
        heard = mail.kept.pop(0)
        signal = heard.signal
        if signal.kind != "reply":
            verdict.refusals.append((heard, NO_TASK))
            continue
        try:
            ticket = Ticket.model_validate({**(signal.fields or {}), "id": heard.task_id, "text": signal.text})
        except ValidationError:
            verdict.refusals.append((heard, f'{NO_TASK}, and the reply\'s "fields" do not fit a ticket'))
            continue
        mail.improvised = True
        arrival = Arrival(task_id=heard.task_id, ticket=ticket, partition=heard.partition, offset=heard.offset)
        begun = _begin(verdict.versions, verdict.entry, arrival, verdict.now)
        signals.tell(begun, heard)
        begun.refusals += verdict.refusals
        return begun
    verdict.forget = True
    return verdict


def _end_cancelled(verdict: Verdict, task: Task, cancel: Heard) -> None:
    verdict.mail.cancel, verdict.retracted = None, Cancel(id=task.trace_id, attempt=task.attempt)
    if task.status in ("waiting", "cancelled"):
        signals.stop(verdict, task, cancel.signal)
    else:
        verdict.refusals.append((cancel, f"the task had {task.status} before it could be stopped"))
        verdict.conclude(task)


def _is_running(entry: Entry, task: Task) -> bool:
    return (entry.status, entry.trace_id, entry.attempt) == ("running", task.trace_id, task.attempt)


def _forgotten(entry: Entry, now: float) -> bool:
    return entry.status not in ("running", "waiting", "expected") and entry.due is not None and entry.due <= now
