"""What the ledger reads, and the row that it keeps for each task."""

from dataclasses import dataclass
from typing import Literal

from pipeline.records.codec import Codec
from pipeline.records.outcome import Outcome
from pipeline.records.task import Status, Task
from pipeline.records.ticket import Ticket


@dataclass(slots=True, kw_only=True)
class Arrival:
    """A valid ticket, and its place in `tickets`."""

    schema: Literal[1] = 1
    kind: Literal["arrival"] = "arrival"
    task_id: str
    ticket: Ticket
    partition: int
    offset: int


@dataclass(slots=True, kw_only=True)
class Rest:
    """A task that has ended or waits."""

    schema: Literal[1] = 1
    kind: Literal["rest"] = "rest"
    task: Task


@dataclass(slots=True)
class Arrived:
    """What one branch came to, and what it spent."""

    outcome: Outcome
    tokens: int
    cost_usd: float | None


@dataclass(slots=True, kw_only=True)
class Join:
    """A branch has run. `task` is its copy, without the outcome."""

    schema: Literal[1] = 1
    kind: Literal["join"] = "join"
    task: Task
    arrived: Arrived


@dataclass(slots=True, kw_only=True)
class Redrive:
    """A request to resume a task. It names the attempt, so that asking twice resumes it once."""

    schema: Literal[1] = 1
    kind: Literal["redrive"] = "redrive"
    task_id: str
    attempt: int


@dataclass(slots=True, kw_only=True)
class Entry:
    schema: Literal[1] = 1
    digest: str
    trace_id: str
    attempt: int
    status: Status
    due: float | None = None  # when the ledger next looks at it unasked
    task: Task | None = None  # as it was when it last waited, or failed in a way that can be redriven
    arrivals: dict[str, Arrived] | None = None  # the branches that wait for the others


News = Arrival | Rest | Join | Redrive
NEWS: Codec[News] = Codec(News, tag="kind")
ENTRY: Codec[Entry] = Codec(Entry)
