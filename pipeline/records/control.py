"""What stands on the `control` topic, which every worker follows."""

from dataclasses import dataclass, field
from typing import Literal

from pipeline.records.codec import Codec

EVERY_NODE = "*"


@dataclass(slots=True, kw_only=True)
class Version:
    """A workflow's behaviour: its definition and the files that it names. Never code, endpoints or keys."""

    schema: Literal[1] = 1
    kind: Literal["version"] = "version"
    id: str
    files: dict[str, str]
    examples_digest: str | None
    stages: list[str] = field(default_factory=list)  # so that old versions need not be parsed to find their topics


@dataclass(slots=True, kw_only=True)
class Rollout:
    """The version that new tasks start on, and the canary that takes a share of them."""

    schema: Literal[1] = 1
    kind: Literal["rollout"] = "rollout"
    version: str
    origin: str  # drawn with the first version: tells these topics from earlier ones of the same names
    ledger_partitions: int  # fixed for good, since it decides where a task's row is
    since: float = 0  # when `version` or `canary` last changed
    canary: str | None = None
    percent: float = 0
    guarded: bool = True  # the monitor may take the canary back
    earlier: list[str] = field(default_factory=list)  # what `version` was before, latest last
    withdrawn: str | None = None  # the version that the latest rollback took back
    reason: str | None = None  # for that


@dataclass(slots=True, kw_only=True)
class Proposal:
    """Asks every worker to get ready for a version, and to say in its heartbeat whether it could."""

    schema: Literal[1] = 1
    kind: Literal["proposal"] = "proposal"
    id: str
    version: Version
    until: float


@dataclass(slots=True, kw_only=True)
class Migration:
    """The tasks of the version `id` that were queued at a mapped node go on in another version."""

    schema: Literal[1] = 1
    kind: Literal["migration"] = "migration"
    id: str
    version: str
    nodes: dict[str, str]
    ends: dict[str, dict[int, int]]  # of those nodes' lanes, at the time


@dataclass(slots=True, kw_only=True)
class Pause:
    """`id` is a stage, or EVERY_NODE. A stage's own notice goes before that one."""

    schema: Literal[1] = 1
    kind: Literal["pause"] = "pause"
    id: str
    paused: bool


@dataclass(slots=True, kw_only=True)
class Cancel:
    """Stands until the task, whose trace id is `id`, has come back to the ledger."""

    schema: Literal[1] = 1
    kind: Literal["cancel"] = "cancel"
    id: str
    attempt: int


@dataclass(slots=True, kw_only=True)
class Erasure:
    """The text of the task `id` is to be kept and shown no more. It stands for as long as the topics keep that text."""

    schema: Literal[1] = 1
    kind: Literal["erasure"] = "erasure"
    id: str
    at: float
    trace_id: str | None = None  # once the ledger has told it

    def covers(self, written: float, trace_id: str | None = None) -> bool:
        """What the customer writes later is a new matter."""
        return written <= self.at or (trace_id is not None and trace_id == self.trace_id)


@dataclass(slots=True, kw_only=True)
class Heartbeat:
    schema: Literal[1] = 1
    kind: Literal["worker"] = "worker"
    id: str
    host: str
    pid: int
    stages: list[str]
    at: float
    demand: dict[str, int] = field(default_factory=dict)  # for each connection with a quota, the calls it wants
    only: list[str] = field(default_factory=list)  # the stages that it was limited to, if it was
    answers: dict[str, str | None] = field(default_factory=dict)  # for each proposal, what it lacks


Notice = Version | Rollout | Proposal | Migration | Pause | Cancel | Erasure | Heartbeat
NOTICE: Codec[Notice] = Codec(Notice, tag="kind")


def key_of(notice: Notice) -> bytes:
    return b"rollout" if isinstance(notice, Rollout) else f"{notice.kind}/{notice.id}".encode()
