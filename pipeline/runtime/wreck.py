"""A step that assigns to its task can leave one that cannot be read again. It still gets a result."""

from contextlib import suppress
from dataclasses import dataclass

from pipeline.records.codec import Codec
from pipeline.records.limits import brief
from pipeline.records.task import Cause, Task
from pipeline.records.ticket import Ticket


@dataclass(slots=True)
class _Remains:
    id: str
    request: Ticket
    version: str
    trace_id: str
    node: str
    attempt: int = 1
    reopened: int = 0


@dataclass(slots=True)
class _Rest:
    task: _Remains


_REMAINS: Codec[_Remains] = Codec(_Remains)
_REST: Codec[_Rest] = Codec(_Rest)


def failed_task(value: bytes | None, error: ValueError) -> Task | None:
    """None if these bytes never were a task."""
    for read in (_REMAINS.decode, lambda value: _REST.decode(value).task):
        with suppress(ValueError):
            was = read(value)
            why = brief(f"the step before it must have assigned to its task, which cannot be read: {error}")
            task = Task(id=was.id, request=was.request, version=was.version, trace_id=was.trace_id, node=was.node)
            task.attempt, task.reopened = was.attempt, was.reopened
            task.status, task.cause = "failed", Cause("failure", was.node, why)
            return task
    return None
