"""The ledger's decisions: what a task's row becomes, and what follows from that.

1. A ticket is admitted once. The same id again is dropped, or refused if its content differs.
2. Only the running attempt can come to rest. That yields its one result, or one waiting record for each wait.
3. A wait that reaches its deadline goes on as `timeout`. An ended task is forgotten after `remember_days`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Any

from pipeline.engine import branches, events, transitions
from pipeline.records import topics
from pipeline.records.ledger import Arrival, Entry, Join, Redrive
from pipeline.records.outcome import Outcome
from pipeline.records.public import Event, Result, Waiting
from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow

# Sooner than `waiting` expires, so that a long wait is always there for a person to see.
REMIND_AFTER = 0.7 * topics.OUTPUT_DAYS * topics.DAY
CONFLICT = "this id was used for a ticket with another text, subject or customer. Give it a new id"


@dataclass(slots=True)
class Verdict:
    entry: Entry | None  # None: forget the task
    moves: Task | None = None
    report: Result | Waiting | None = None
    event: Event | None = None


class Conflict(Exception):
    """The ticket's id belongs to another ticket."""


def admit(workflow: Workflow, entry: Entry | None, arrival: Arrival, now: float) -> Verdict | None:
    ticket, digest = arrival.ticket, arrival.ticket.digest
    if entry is not None and not _forgotten(entry, now):
        if entry.digest != digest:
            raise Conflict(CONFLICT)
        return None
    place = f"{arrival.task_id} {arrival.partition} {arrival.offset} {now}"
    trace_id = blake2b(place.encode(), digest_size=16).hexdigest()
    task = transitions.begin(workflow, arrival.task_id, ticket, trace_id)
    event = events.event(workflow, task, trace_id, "admit", "success", now, 0)
    event["node"], event["next"], event["updates"] = topics.START, task.node, {"request": ticket}
    return Verdict(Entry(digest=digest, trace_id=trace_id, attempt=1, status="running"), task, event=event)


def settle(workflow: Workflow, entry: Entry | None, task: Task, now: float) -> Verdict | None:
    """A task has ended or waits."""
    if entry is None or not _is_running(entry, task):
        return None
    if entry.task and len(task.output.intermediate_steps) < len(entry.task.output.intermediate_steps):
        return None  # a wait that is over
    entry.status = task.status
    if task.status == "waiting":
        return _announce(workflow, entry, task, now)
    assert task.status != "running"
    entry.due = now + workflow.settings.remember_days * topics.DAY
    entry.task = task if _failed_step(task) is not None else None
    report = Result(**_report(workflow, entry, task, now), status=task.status, remembered_until=_time(entry.due))
    return Verdict(entry, report=report)


def join(workflow: Workflow, entry: Entry | None, news: Join, now: float) -> Verdict | None:
    """A branch has arrived. The last one moves the task on."""
    task, branch = news.task, news.task.branch
    if entry is None or branch is None or not _is_running(entry, task):
        return None
    arrivals = entry.arrivals = (entry.arrivals or {}) | {task.node: news.arrived}
    if not arrivals.keys() >= set(branch.names):
        return Verdict(entry)
    entry.arrivals = None
    outcome = branches.gather(task, arrivals)
    event = events.event(workflow, task, branch.fork, "transition", outcome.name, now, 0)
    events.describe_move(event, task, outcome, branches.move_on(workflow, task, branch, outcome, arrivals))
    return Verdict(entry, task, event=event)


def wake(workflow_of: Callable[[str], Workflow], entry: Entry, now: float) -> Verdict:
    """The row's `due` has come."""
    task = entry.task
    if task is None or task.wait is None:
        return Verdict(None)
    workflow, wait = workflow_of(task.version), task.wait
    if wait.deadline is None or now < wait.deadline:
        return _announce(workflow, entry, task, now)
    outcome = Outcome("timeout", reason=f"no {wait.kind} came in time")
    if wait.kind == "delay":
        outcome = Outcome("timeout" if "timeout" in workflow.nodes[task.node].transitions else "success")
    event = events.event(workflow, task, transitions.call_id(workflow, task), "transition", outcome.name, now, 0)
    events.describe_move(event, task, outcome, transitions.resume(workflow, task, outcome))
    return _release(entry, task, event)


def redrive(
    workflow_of: Callable[[str], Workflow], entry: Entry | None, request: Redrive, now: float
) -> Verdict | None:
    if entry is None or entry.task is None or entry.status == "running" or entry.attempt != request.attempt:
        return None
    task, failed_step = entry.task, _failed_step(entry.task)
    if failed_step is None:
        return None
    workflow = workflow_of(task.version)
    transitions.rewind(workflow, task, failed_step)
    event = events.event(workflow, task, transitions.call_id(workflow, task), "redrive", "success", now, 0)
    event["next"] = task.node
    return _release(entry, task, event)


def _is_running(entry: Entry, task: Task) -> bool:
    return (entry.status, entry.trace_id, entry.attempt) == ("running", task.trace_id, task.attempt)


def _release(entry: Entry, task: Task, event: Event) -> Verdict:
    # The task stays in the row, to tell its next rest from a repeat of the last.
    entry.status, entry.attempt, entry.due, entry.task = "running", task.attempt, None, task
    return Verdict(entry, task, event=event)


def _announce(workflow: Workflow, entry: Entry, task: Task, now: float) -> Verdict:
    wait = task.wait
    assert wait is not None
    entry.task, entry.due = task, min(wait.deadline or float("inf"), now + REMIND_AFTER)
    report = Waiting(
        **_report(workflow, entry, task, now),
        wait_id=wait.id,
        waits_for=wait.kind,
        deadline=_time(wait.deadline) if wait.deadline else None,
        reason=str(task.cause or f"{task.node} waits for a {wait.kind}"),
        request=task.request,
        draft=task.output.draft,
    )
    return Verdict(entry, report=report)


def _report(workflow: Workflow, entry: Entry, task: Task, now: float) -> dict[str, Any]:
    cause = None if task.status == "finished" else task.cause
    redrivable = _failed_step(task) is not None
    reply = task.output.final_answer
    if reply is None and not workflow.sends_reply and task.status == "finished":
        reply = task.output.draft
    return {
        "task_id": task.id,
        "attempt": task.attempt,
        "workflow": workflow.name,
        "version": task.version,
        "state": task.node,
        "handoff": task.handoff,
        "path": task.path,
        "data": task.data,
        "reply": reply,
        "tokens": task.tokens,
        "cost_usd": task.cost_usd,
        "error": str(cause or f"ended at {task.node}") if redrivable or task.status == "failed" else None,
        "cause": cause and cause.outcome,
        "redrivable": redrivable,
        "redrive_may_repeat": redrivable and transitions.rewind_may_repeat(workflow, task),
        "trace_id": task.trace_id,
        "digest": entry.digest,
        "timestamp": _time(now),
    }


def _failed_step(task: Task) -> int | None:
    return task.cause.failed_step if task.cause and task.status in ("failed", "waiting") else None


def _forgotten(entry: Entry, now: float) -> bool:
    return entry.status not in ("running", "waiting") and entry.due is not None and entry.due <= now


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
