"""The parts of the public records that the journal looks at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from pipeline.records.codec import Codec, refuse_newer
from pipeline.runtime.inbox import Message

T = TypeVar("T")
_Time = Annotated[datetime, Meta(tz=True)]
_Count = Annotated[int, Meta(ge=0, lt=2**40)]
_Amount = Annotated[float, Meta(ge=0, lt=2**40)]

_UNUSABLE = {"INVALID_OUTPUT", "CUT_OFF", "REASONING_ONLY"}


@dataclass(slots=True)
class ReportHead:
    task_id: str
    digest: str
    status: str
    state: str
    cause: str | None
    redrivable: bool
    attempt: _Count
    trace_id: str
    path: list[str]
    timestamp: _Time
    version: str
    reopened: _Count
    handoff: bool
    tokens: _Count
    cost_usd: _Amount | None
    customer_id: str | None = None
    waits_for: str | None = None
    wait_id: str | None = None
    remembered_until: _Time | None = None


@dataclass(slots=True)
class _ToolResult:
    status: str


@dataclass(slots=True)
class _Updates:
    draft: str | None = None
    version: str | None = None
    tool_result: _ToolResult | None = None


@dataclass(slots=True)
class EventHead:
    task_id: str
    timestamp: _Time
    trace_id: str
    attempt: _Count
    action: str
    status: str
    node: str
    version: str
    latency_ms: Annotated[float, Meta(gt=-(2**40), lt=2**40)]  # a clock may be set back
    next: str | None = None
    wait_id: str | None = None
    error_code: str | None = None
    updates: _Updates = field(default_factory=_Updates)

    @property
    def wrote(self) -> str | None:
        """What came of it: a `draft` or a tool's `result`; a model's `answer`, or an `unusable` one."""
        if self.action != "model_call":
            return "draft" if self.updates.draft else "result" if self.updates.tool_result else None
        return "unusable" if self.error_code in _UNUSABLE else "answer" if self.status == "success" else None

    @property
    def is_error(self) -> bool:
        """A tool's error may go by its own code."""
        result = self.updates.tool_result
        return self.status in ("failure", "error", "unknown", "capped") or (
            result is not None and result.status == "error"
        )


@dataclass(slots=True)
class DeadHead:
    task_id: str | None
    digest: str | None
    timestamp: _Time


REPORT: Codec[ReportHead] = Codec(ReportHead)
EVENT: Codec[EventHead] = Codec(EventHead)
DEAD: Codec[DeadHead] = Codec(DeadHead)


def readable(codec: Codec[T], messages: Sequence[Message]) -> Iterator[tuple[T, float, Message]]:
    """Each head, with its time and its message."""
    for message in messages:
        refuse_newer(message.value, f"the {message.topic} topic")
        try:
            head: Any = codec.decode(message.value)
        except ValueError:
            continue  # someone else wrote it, so it says nothing of a task
        yield head, head.timestamp.timestamp(), message
