"""Tasks and refusals as records."""

from base64 import b64encode
from datetime import UTC, datetime

import structlog

from pipeline.records import topics
from pipeline.records.ledger import NEWS, Rest
from pipeline.records.public import DEAD, Dead
from pipeline.records.task import TASK, Task
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record

DEAD_BYTES = 100_000

log = structlog.get_logger()


def forward(task: Task, key: bytes) -> Record:
    """A running task goes to its node's stage, and any other to the ledger."""
    if task.status == "running":
        return Record(topics.lane(task.node, urgent=task.request.urgent), key, TASK.encode(task))
    return Record(topics.LEDGER, key, NEWS.encode(Rest(task=task)))


def refusal(
    prefix: str, origin: Message, reason: str, *, task_id: str | None = None, digest: str | None = None
) -> Record:
    kept = origin.value and origin.value[:DEAD_BYTES]
    text = None if kept is None else kept.decode(errors="replace")
    dead = Dead(
        reason=reason,
        topic=prefix + origin.topic,
        partition=origin.partition,
        offset=origin.offset,
        task_id=task_id,
        digest=digest,
        value=text,
        value_base64=b64encode(kept).decode() if kept and text and text.encode() != kept else None,
        truncated=kept != origin.value,
        timestamp=datetime.now(UTC),
    )
    log.warning("record refused", topic=dead.topic, partition=dead.partition, offset=dead.offset, reason=reason)
    key = task_id or f"{origin.topic}-{origin.partition}-{origin.offset}"
    return Record(topics.DEAD, key.encode(), DEAD.encode(dead))


def unreadable(prefix: str, message: Message) -> Record:
    """For an internal topic, to which only the product should write."""
    return refusal(prefix, message, "the record is not one that this release writes to this topic")
