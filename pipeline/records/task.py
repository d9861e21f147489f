"""A task: a ticket on its way. It travels whole, so a stage needs nothing but its message."""

from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired

import msgspec
from typing_extensions import TypedDict

from pipeline.records.codec import Codec
from pipeline.records.knowledge import Passage
from pipeline.records.ticket import Ticket, Turn
from pipeline.records.tool import ToolResult

Ending = Literal["finished", "failed", "cancelled"]
Status = Literal["running", "waiting"] | Ending
WaitKind = Literal["reply", "decision", "delay"]


class Step(TypedDict):
    """One visit to a node."""

    node: str
    outcome: str
    redriven: NotRequired[bool]  # undone by a redrive, so the next visit has this one's call id
    call_id: NotRequired[str]  # which it brought from another version
    fork: NotRequired[str]  # of a branch: the call id of its parallel node
    amiss: NotRequired[bool]  # of a branch: it kept the join from being a success


@dataclass(slots=True)
class Memory:
    history: list[Turn] = field(default_factory=list)
    summary: str = ""
    facts: dict[str, Any] = field(default_factory=dict)
    retrieved_chunks: list[Passage] = field(default_factory=list)
    tool_results: list[ToolResult] = field(default_factory=list)


@dataclass(slots=True)
class Output:
    draft: str | None = None
    final_answer: str | None = None
    intermediate_steps: list[Step] = field(default_factory=list)


@dataclass(slots=True, frozen=True)
class Cause:
    """The latest outcome that took the task off its plain way: why it waits, or why it failed."""

    outcome: str
    node: str
    detail: str | None = None
    failed_step: int | None = None  # for an error, its place in `intermediate_steps`: where a redrive resumes

    def __str__(self) -> str:
        return f"{self.outcome} at {self.node}" + (f": {self.detail}" if self.detail else "")


@dataclass(slots=True, frozen=True)
class Wait:
    id: str
    kind: WaitKind
    deadline: float | None = None
    question: str | None = None  # what the customer was asked


@dataclass(slots=True, frozen=True)
class Branch:
    """Marks a copy of a task that runs beside others."""

    of: str  # the parallel node
    fork: str  # that node's call id
    names: list[str]  # all the branches that the join waits for
    tokens: int  # the task's, at the fork
    cost_usd: float | None


class Task(msgspec.Struct, kw_only=True, omit_defaults=True, tag_field="schema", tag=1):
    """What a step, a rule or a template sees. Read it, and return what should change."""

    id: str
    request: Ticket
    fields: dict[str, Any] = msgspec.field(default_factory=dict)
    data: dict[str, Any] = msgspec.field(default_factory=dict)
    memory: Memory = msgspec.field(default_factory=Memory)
    output: Output = msgspec.field(default_factory=Output)

    version: str
    trace_id: str  # names this admission of the ticket
    traceparent: str | None = None  # the W3C trace that the ticket came in
    attempt: int = 1
    reopened: int = 0  # how often
    node: str
    status: Status = "running"
    steps: int = 0  # since the last wait
    tokens: int = 0
    cost_usd: float | None = 0  # None once a model without a price was called
    handoff: bool = False
    hold: str | None = None  # why nothing may be sent without a person
    approved: bool = False  # a person has approved the draft as it is now, which lifts the hold
    cause: Cause | None = None
    wait: Wait | None = None
    branch: Branch | None = None
    migrated: int = 0  # how often
    call_id: str | None = None  # of its next call, if it has been migrated since its last
    asked: str | None = None  # the question, once the customer has written again

    @property
    def question(self) -> str:
        """What is to be answered: the ticket, or the message that reopened it, and all that the customer has added."""
        return self.asked or self.request.full_text

    @property
    def path(self) -> list[str]:
        return [step["node"] for step in self.output.intermediate_steps if "redriven" not in step]


TASK: Codec[Task] = Codec(Task)
