"""The events of a task. An event's id depends only on its place in the task's story."""

from datetime import UTC, datetime
from typing import Any

from pipeline.records.limits import brief
from pipeline.records.outcome import Outcome
from pipeline.records.public import Action, Event
from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow


def event(
    workflow: Workflow, task: Task, call_id: str, action: Action, status: str, now: float, seconds: float, nth: int = 0
) -> Event:
    """An event at the task's present node. `nth` tells a call's events of one kind apart."""
    told: Event = {
        "schema": 1,
        "event_id": f"{call_id}.{task.attempt}.{action}.{nth}",
        "timestamp": datetime.fromtimestamp(now, UTC),
        "task_id": task.id,
        "trace_id": task.trace_id,
        "call_id": call_id,
        "attempt": task.attempt,
        "workflow": workflow.name,
        "version": task.version,
        "node": task.node,
        "step_index": len(task.output.intermediate_steps),
        "action": action,
        "status": status,
        "latency_ms": int(seconds * 1e6) / 1000,
    }
    if task.traceparent:
        told["traceparent"] = task.traceparent
    return told


def describe_move(transition: Event, task: Task, outcome: Outcome, updates: dict[str, Any]) -> None:
    """Complete a transition's event, once the task has moved."""
    transition["next"] = task.node
    transition["reason"] = outcome.reason and brief(outcome.reason)
    transition["updates"] = updates
    if outcome.error:
        transition["fault"] = True
    if outcome.plain:
        transition["plain"] = True
