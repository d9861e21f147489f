"""What stands on the `control` topic, which every worker follows."""

from dataclasses import dataclass, field
from typing import Literal

from pipeline.records.codec import Codec


@dataclass(slots=True, kw_only=True)
class Version:
    """A workflow's behaviour: its definition and the files that it names. Never code, endpoints or keys."""

    schema: Literal[1] = 1
    kind: Literal["version"] = "version"
    id: str
    files: dict[str, str]
    examples_digest: str | None


@dataclass(slots=True, kw_only=True)
class Rollout:
    """The version that new tasks start on."""

    schema: Literal[1] = 1
    kind: Literal["rollout"] = "rollout"
    version: str
    origin: str  # drawn with the first version: tells these topics from earlier ones of the same names
    ledger_partitions: int  # fixed for good, since it decides where a task's row is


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


Notice = Version | Rollout | Heartbeat
NOTICE: Codec[Notice] = Codec(Notice, tag="kind")


def key_of(notice: Notice) -> bytes:
    return b"rollout" if isinstance(notice, Rollout) else f"{notice.kind}/{notice.id}".encode()
