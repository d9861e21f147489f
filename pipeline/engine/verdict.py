"""What the ledger makes of one piece of news: the task's row, and all that is committed with it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Protocol

from pipeline.engine import conversation, events, transitions
from pipeline.records import topics
from pipeline.records.control import Cancel, Erasure
from pipeline.records.ledger import Entry, Heard, Mail
from pipeline.records.outcome import Outcome
from pipeline.records.public import Action, Event, Result, Waiting
from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow

# Sooner than `waiting` expires, so that a long wait is always there for a person to see.
REMIND_AFTER = 0.7 * topics.OUTPUT_DAYS * topics.DAY


class Versions(Protocol):
    def workflow(self, version: str) -> Workflow: ...

    def starting(self, task_id: str) -> Workflow:
        """The version that this task would start on now."""


@dataclass(slots=True)
class Verdict:
    versions: Versions
    now: float
    entry: Entry
    forget: bool = False
    moves: Task | None = None
    reports: list[Result | Waiting] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    refusals: list[tuple[Heard, str]] = field(default_factory=list)
    posted: Cancel | Erasure | None = None  # for the stages to hear
    retracted: Cancel | None = None

    @property
    def mail(self) -> Mail:
        self.entry.mail = self.entry.mail or Mail()
        return self.entry.mail

    def tell(self, task: Task, action: Action, status: str = "success", call_id: str | None = None) -> Event:
        """An event at the task's present node."""
        workflow = self.versions.workflow(task.version)
        call_id = call_id or transitions.call_id(workflow, task)
        self.events.append(event := events.event(workflow, task, call_id, action, status, self.now, 0))
        if task.wait:
            event["wait_id"] = task.wait.id
        return event

    def release(self, task: Task) -> None:
        entry, self.moves = self.entry, task
        entry.status, entry.attempt, entry.version, entry.due = "running", task.attempt, task.version, None

    def resume(self, task: Task, outcome: Outcome, *, again: bool = False) -> Event:
        """End the task's wait with this outcome; `again`, to start the same wait anew."""
        event = self.tell(task, "transition", outcome.name)
        go_on = transitions.repeat if again else transitions.resume
        events.describe_move(event, task, outcome, go_on(self.versions.workflow(task.version), task, outcome))
        self.entry.task = task  # it stays in the row, to tell its next rest from a repeat of the last
        self.release(task)
        return event

    def announce(self, task: Task) -> None:
        entry, wait = self.entry, task.wait
        assert wait is not None
        entry.status, entry.task, entry.version = "waiting", task, task.version
        entry.due = min(wait.deadline or float("inf"), self.now + REMIND_AFTER)
        report = Waiting(
            **self._report(task, wait.question or task.output.final_answer),
            wait_id=wait.id,
            waits_for=wait.kind,
            deadline=_time(wait.deadline) if wait.deadline else None,
            reason=str(task.cause or f"{task.node} waits for a {wait.kind}"),
            request=task.request,
            draft=task.output.draft,
            intent=_intent(task),
            fields=task.fields,
            question=task.asked,
            history=task.memory.history,
            passages=task.memory.retrieved_chunks,
        )
        self.reports.append(report)

    def conclude(self, task: Task) -> None:
        assert task.status != "running" and task.status != "waiting"
        entry, workflow, reply = self.entry, self.versions.workflow(task.version), task.output.final_answer
        if reply is None and not workflow.sends_reply and task.status == "finished":
            reply = task.output.draft
        entry.status, entry.version, entry.arrivals = task.status, task.version, None
        entry.due = self.now + workflow.settings.remember_days * topics.DAY
        if transitions.failed_step(task) is None:
            entry.task, entry.thread = None, conversation.thread_of(task, reply)
        else:
            entry.task, entry.thread = task, None
        self.reports.append(Result(**self._report(task, reply), status=task.status, remembered_until=_time(entry.due)))

    def _report(self, task: Task, reply: str | None) -> dict[str, Any]:
        workflow = self.versions.workflow(task.version)
        cause = None if task.status == "finished" else task.cause
        redrivable = transitions.failed_step(task) is not None
        return {
            "task_id": task.id,
            "customer_id": task.request.customer_id,
            "attempt": task.attempt,
            "reopened": task.reopened,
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
            "digest": self.entry.digest,
            "timestamp": _time(self.now),
        }


def _intent(task: Task) -> str | None:
    guesses = [data.get("intent") for data in task.data.values() if isinstance(data, dict)]
    return next((name for name in (task.memory.facts.get("intent"), *reversed(guesses)) if isinstance(name, str)), None)


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
