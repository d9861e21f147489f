"""What a signal does to a task.

1. A signal applies once, or is refused where its sender can see it. Only a repeat of an id is dropped.
2. A reply is heard in every state. It answers a wait for a reply, starts a review anew, and reopens an ended task.
   A task that runs, or sits out a delay, keeps it for its next wait or its end.
3. A decision is for the review that is open now, and is never kept. `approve` must name that review.
4. A cancel ends a waiting task at once. A running one is stopped by the next stage that meets it.
"""

from datetime import UTC, datetime

from pipeline.engine import conversation
from pipeline.engine.verdict import Verdict
from pipeline.records import limits, topics
from pipeline.records.codec import encode
from pipeline.records.control import Cancel
from pipeline.records.erasure import ERASED
from pipeline.records.ledger import Heard
from pipeline.records.outcome import Outcome
from pipeline.records.signal import Signal
from pipeline.records.task import Cause, Task
from pipeline.records.ticket import Ticket

MARKS = 200
KEPT = 50


def hear(verdict: Verdict, heard: Heard) -> None:
    """For a task that has been admitted."""
    signal = heard.signal
    if refusal := _why_not(verdict, signal):
        return verdict.refusals.append((heard, refusal))
    tell(verdict, heard)
    if signal.kind == "reply":
        verdict.mail.kept.append(heard)
        return deliver(verdict)
    if signal.kind == "cancel":
        return _cancel(verdict, heard)
    return _decide(verdict, signal)


def deliver(verdict: Verdict) -> None:
    """Hand the kept replies to the task, if it can take them now."""
    entry, task = verdict.entry, verdict.entry.task
    if entry.status == "running" or not (entry.mail and entry.mail.kept):
        return
    if task and task.wait and task.wait.kind == "delay":
        return
    marks = [heard.mark for heard in entry.mail.kept]
    signals, entry.mail.kept = [heard.signal for heard in entry.mail.kept], []
    texts = [signal.text or "" for signal in signals]
    fields = {name: value for signal in signals for name, value in (signal.fields or {}).items()}
    if task is None or task.wait is None:
        _reopen(verdict, signals[0].task_id, texts, fields)
    elif task.wait.kind == "decision":
        conversation.hear(task, texts)
        entry.mail.closed = "the customer wrote again"
        verdict.resume(task, Outcome("reply", reason=entry.mail.closed, fields=fields), again=True)
    else:
        conversation.hear(task, texts)
        node = verdict.versions.workflow(task.version).nodes[task.node]
        verdict.resume(task, node.answered(task, "\n\n".join(texts), fields))
    verdict.events[-1]["heard"] = marks


def stop(verdict: Verdict, task: Task, signal: Signal) -> None:
    """The cancelled task is in the ledger's hands."""
    event = verdict.tell(task, "cancel")
    event["by"], event["reason"] = signal.by, _note(signal)
    task.status, task.wait, task.cause = "cancelled", None, Cause("cancel", task.node, _note(signal))
    verdict.mail.closed = _account(signal)
    verdict.conclude(task)


def has_room(verdict: Verdict, signal: Signal) -> bool:
    """What signals add to a task is held to the size of a ticket."""
    entry, kept = verdict.entry, verdict.mail.kept
    held = entry.task or entry.thread
    asked = held.asked if held and entry.status in ("running", "waiting") else None
    added = [asked, held and held.fields, signal, [heard.signal for heard in kept]]
    own = len(held.request.encode()) if held else 0  # `asked` and `fields` start as parts of the ticket
    return len(kept) < KEPT and len(encode(added)) <= limits.TICKET_BYTES + own


def _why_not(verdict: Verdict, signal: Signal) -> str | None:
    entry, mail = verdict.entry, verdict.mail
    if signal.kind == "cancel":
        if mail.cancel:
            return "the task is being cancelled already"
        return None if entry.status in ("running", "waiting") else f"the task has ended as {entry.status}"
    if (signal.kind == "reply" or signal.fields) and not has_room(verdict, signal):
        return f"the task has taken its limit of {KEPT} unread replies or {limits.TICKET_BYTES:,} bytes from signals"
    if signal.kind == "reply":
        return None
    task = entry.task if entry.status == "waiting" else None
    since = f" Its last review is over: {mail.closed}" if mail.closed else ""
    if task is None or task.wait is None:
        state = "is running" if entry.status == "running" else f"has ended as {entry.status}"
        return f"the task {state}, and waits for no decision.{since}".rstrip(".")
    if task.wait.kind != "decision":
        return f"the task waits for a {task.wait.kind}, not for a decision"
    if signal.wait_id is None and signal.kind == "approve":
        return 'approve needs the "wait_id" of the waiting record whose draft was read'
    if signal.wait_id not in (None, task.wait.id):
        refusal = f"this decision is for another wait than the open one. Read the task again, then decide.{since}"
        return refusal.rstrip(".")
    nodes = verdict.versions.workflow(task.version).nodes
    sender = nodes.get(nodes[task.node].transitions.get(signal.kind, ""))
    if signal.kind == "approve" and sender and sender.sends_draft and not (signal.text or task.output.draft):
        return 'there is no draft to approve. Put the reply in "text"'
    return None


def _decide(verdict: Verdict, signal: Signal) -> None:
    task, approves = verdict.entry.task, signal.kind == "approve"
    assert task is not None
    edited = approves and signal.text not in (None, task.output.draft)
    outcome = Outcome(
        signal.kind,
        {"decision": signal.kind, "by": signal.by, "edited": edited, "intent": signal.intent},
        reason=_note(signal),
        draft=signal.text if edited else None,
        fields=signal.fields,
        facts={"intent": signal.intent} if signal.intent else None,
        plain=signal.kind != "reject",
    )
    task.cause = None  # a person has dealt with it
    verdict.resume(task, outcome)["by"] = signal.by
    task.approved = approves
    verdict.mail.closed = _account(signal)


def _cancel(verdict: Verdict, heard: Heard) -> None:
    entry, mail = verdict.entry, verdict.mail
    verdict.refusals += [(reply, "the task was cancelled before it came to this reply") for reply in mail.kept]
    mail.kept = []
    # A task that has just been released is still in the ledger's hands.
    if task := verdict.moves or (entry.task if entry.status == "waiting" else None):
        verdict.moves = None
        return stop(verdict, task, heard.signal)
    mail.cancel, verdict.posted = heard, Cancel(id=entry.trace_id, attempt=entry.attempt)
    return None


def _reopen(verdict: Verdict, task_id: str, texts: list[str], fields: dict[str, object]) -> None:
    entry = verdict.entry
    thread = conversation.thread_of(entry.task, entry.task.output.final_answer) if entry.task else entry.thread
    assert thread is not None
    if thread.request.text == ERASED and isinstance(customer := fields.get("customer_id"), str | int):
        # The customer went with the text, so this is whose the new matter is.
        thread.request = Ticket(text=ERASED, customer_id=thread.request.customer_id or str(customer))
    workflow = verdict.versions.starting(task_id)
    task = conversation.reopen(workflow, task_id, entry.trace_id, thread, texts)
    task.fields.update(fields)
    task.traceparent = entry.traceparent
    task.attempt, entry.task, entry.thread = entry.attempt + 1, None, None
    event = verdict.tell(task, "reopen")
    event["node"], event["next"] = topics.START, task.node
    verdict.release(task)


def tell(verdict: Verdict, heard: Heard) -> None:
    """The ledger does not know where a running task is, so a signal's event is at the ledger itself."""
    entry, signal = verdict.entry, heard.signal
    verdict.events.append(
        {
            "schema": 1,
            "event_id": f"{entry.trace_id}.{entry.attempt}.signal.{heard.mark}",
            "timestamp": datetime.fromtimestamp(verdict.now, UTC),
            "task_id": heard.task_id,
            "trace_id": entry.trace_id,
            "call_id": heard.mark,
            "attempt": entry.attempt,
            "workflow": verdict.versions.workflow(entry.version).name,
            "version": entry.version,
            "node": topics.LEDGER,
            "step_index": len(entry.task.output.intermediate_steps) if entry.task else 0,
            "action": "signal",
            "status": signal.kind,
            "latency_ms": 0,
            "signal_id": signal.id,
            "by": signal.by,
            "updates": signal.model_dump(include={"text", "fields", "intent"}, exclude_none=True),
        }
    )
    if entry.traceparent:
        verdict.events[-1]["traceparent"] = entry.traceparent


def _account(signal: Signal) -> str:
    return f"{signal.kind} by {signal.by}" if signal.by else signal.kind


def _note(signal: Signal) -> str | None:
    parts = [f"by {signal.by}" if signal.by else None, signal.text if signal.kind != "approve" else None]
    return limits.brief(": ".join(part for part in parts if part)) or None
