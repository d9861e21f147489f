"""What a backend provides. It deals in bytes, and knows no task, wait or version.

Topics go by their short names, such as `tickets`; a backend is opened for one workflow and adds its prefix.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from pipeline.records.topics import TopicSpec
from pipeline.runtime.inbox import Inbox, Message

Cursor = Mapping[int, int]  # for each partition, the next offset to read
Checkpoint = dict[str, int]  # for each of a stage's lanes, the oldest offset that is not finished


class Record(Struct, frozen=True, gc=False):
    """Records with one key keep their order. No value deletes the key from a table topic."""

    topic: str
    key: bytes
    value: bytes | None


class Row(Struct, frozen=True, gc=False):
    """No value deletes the row."""

    key: bytes
    value: bytes | None
    due: float | None = None


class PartitionLost(Exception):
    """A commit failed, or may have. Only the restored table can tell which."""


class Partition(Protocol):
    """One share of a stage, fenced and restored: nobody else can commit for it, and its table is up to date.

    Its inbox is filled from the last checkpoint on, and is closed when the partition should be handed over.
    """

    inbox: Inbox

    def get(self, key: bytes) -> bytes | None: ...

    def due(self, now: float, limit: int) -> list[bytes]:
        """The keys of the rows whose time has come, earliest first."""

    async def commit(self, checkpoint: Checkpoint, records: Sequence[Record], rows: Sequence[Row]) -> None:
        """All of it becomes durable and visible, or none of it. Raises PartitionLost."""


Serve = Callable[[Partition], Awaitable[None]]


class Backend(Protocol):
    async def ensure(self, specs: Sequence[TopicSpec]) -> dict[str, int]:
        """Create those that are missing, and refuse any that would break a guarantee. Gives their partition counts."""

    async def append(self, records: Sequence[Record]) -> None: ...

    def read(self, topic: str, after: Cursor, *, follow: bool) -> AsyncGenerator[list[Message]]:
        """Committed records up to the present end; with `follow`, then one empty batch and all that comes later.

        A topic that does not exist is empty.
        """

    async def own(self, stage: str, serve: Serve) -> None:
        """Call `serve` for each partition of the stage that falls to this process, until cancelled.

        A partition is not handed over before `serve` has returned. After PartitionLost it is restored and served anew.
        """

    def own_alone(self) -> bool:
        """If it takes only one worker and has none: become that one. False if others may be at work."""

    def rows_due(self, stage: str, by: float) -> list[bytes]:
        """If it drops an input once that is read: the stage's rows that are due by then, which alone tell of theirs."""

    async def backlog(self, stages: Sequence[str]) -> dict[str, int]:
        """For each stage, the records from its checkpoints on."""

    async def progress(self, stage: str, lane: str) -> Cursor:
        """The stage's checkpoints in one lane, as they were a second ago or since."""

    async def end(self, topic: str) -> Cursor:
        """From where to read only what comes after now."""

    async def rewrite(self, topics: Sequence[str], change: Callable[[Message], bytes | None]) -> None:
        """If its records can be changed: give them these values, and leave no trace of old ones or of deleted rows."""

    async def close(self) -> None: ...
