"""What the ledger reads, and the row that it keeps for each task."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from pipeline.records.codec import Codec
from pipeline.records.outcome import Outcome
from pipeline.records.signal import Signal
from pipeline.records.task import Status, Task
from pipeline.records.ticket import Ticket, Turn


class _News(Struct, tag_field="kind", kw_only=True):
    schema: Literal[1] = 1


class Arrival(_News, tag="arrival", kw_only=True):
    """A valid ticket, and its place in `tickets`."""

    task_id: str
    ticket: Ticket
    partition: int
    offset: int
    traceparent: str | None = None


class Heard(_News, tag="signal", kw_only=True):
    """A valid signal, and its place in `signals`."""

    task_id: str
    signal: Signal
    mark: str  # a digest of its id or, without one, of its place
    partition: int
    offset: int


class Rest(_News, tag="rest", kw_only=True):
    """A task that has ended or waits."""

    task: Task


@dataclass(slots=True)
class Arrived:
    """What one branch came to, and what it spent."""

    outcome: Outcome
    tokens: int
    cost_usd: float | None


class Join(_News, tag="join", kw_only=True):
    """A branch has run. `task` is its copy, without the outcome."""

    task: Task
    arrived: Arrived


class Redrive(_News, tag="redrive", kw_only=True):
    """A request to resume a task. It names the attempt, so that asking twice resumes it once."""

    task_id: str
    attempt: int


class Move(_News, tag="move", kw_only=True):
    """A request to take a task, if it is still in this wait, to a node of another version."""

    task_id: str
    wait_id: str
    version: str
    node: str


class Forget(_News, tag="forget", kw_only=True):
    """A request to end a task at once, and to keep none of its text."""

    task_id: str
    at: float


class Thread(Struct):
    """What an ended task is reopened with."""

    request: Ticket
    fields: dict[str, Any]
    history: list[Turn]
    summary: str
    facts: dict[str, Any]
    asked: str | None
    reply: str | None
    reopened: int


@dataclass(slots=True)
class Mail:
    """What signals have left with a task."""

    marks: list[str] = field(default_factory=list)  # of the latest ones, to drop a repeat
    kept: list[Heard] = field(default_factory=list)  # replies for its next wait or end; all that preceded its ticket
    cancel: Heard | None = None  # until the running task has been stopped
    closed: str | None = None  # how its latest review ended
    improvised: bool = False  # a reply stood in for a ticket that did not come in time


class Entry(Struct, kw_only=True, omit_defaults=True, tag_field="schema", tag=1):
    digest: str
    trace_id: str
    version: str
    attempt: int
    status: Status | Literal["expected"]  # expected: signals have come, but no ticket
    due: float | None = None  # when the ledger next looks at it unasked
    task: Task | None = None  # as it was when it last waited, or failed in a way that can be redriven
    thread: Thread | None = None  # of an ended task that is not kept whole
    arrivals: dict[str, Arrived] | None = None  # the branches that wait for the others
    mail: Mail | None = None
    traceparent: str | None = None


News = Arrival | Heard | Rest | Join | Redrive | Move | Forget
NEWS: Codec[News] = Codec(News)
ENTRY: Codec[Entry] = Codec(Entry)
