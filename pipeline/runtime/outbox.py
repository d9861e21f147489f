"""Tasks, events and refusals as records."""

from base64 import b64encode
from datetime import UTC, datetime

from pipeline import clock
from pipeline.log import log
from pipeline.masking import redact, worth_searching
from pipeline.records import topics
from pipeline.records.codec import encode, refuse_newer
from pipeline.records.erasure import HOLE
from pipeline.records.ledger import NEWS, Rest
from pipeline.records.public import DEAD, Dead, Event
from pipeline.records.task import TASK, Task
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record
from pipeline.runtime.wreck import failed_task
from pipeline.workflow.definition import Workflow

DEAD_BYTES = 100_000
_FREE_TEXT = ("updates", "reason", "args", "model_input", "model_output")


def forward(workflow: Workflow, task: Task) -> Record:
    """A running task goes to its node's stage, and any other to the ledger."""
    if task.status != "running":
        return to_ledger(task, NEWS.encode(Rest(task=task)))
    # Whatever writes to a customer counts what that customer has had, so all their tasks must meet in one partition.
    customer = task.request.customer_id
    key = customer if customer and workflow.nodes[task.node].writes_to_customer else task.id
    return Record(topics.lane(task.node, urgent=task.request.urgent), key.encode(), TASK.encode(task))


def to_ledger(task: Task, news: bytes) -> Record:
    return Record(topics.lane(topics.LEDGER, urgent=task.request.urgent), task.id.encode(), news)


def logged(event: Event, *, masked: bool = True) -> Record:
    encoded = encode(event)
    # Ids and times come first, and all that is added to an event comes after its latency.
    if masked and worth_searching(encoded.partition(b',"latency_ms":')[2]):
        hidden = {key: redact(value) if key in _FREE_TEXT else value for key, value in event.items()}
        encoded = encode(hidden)
    return Record(topics.EVENTS, event["task_id"].encode(), encoded)


def refusal(prefix: str, origin: Message, reason: str, *, task_id: str | None = None, **names: str | None) -> Record:
    kept = origin.value and origin.value[:DEAD_BYTES]
    text = None if kept is None else kept.decode(errors="replace")
    dead = Dead(
        reason=reason,
        topic=prefix + origin.topic,
        partition=origin.partition,
        offset=origin.offset,
        task_id=task_id,
        digest=names.get("digest"),
        signal_id=names.get("signal_id"),
        value=text,
        value_base64=b64encode(kept).decode() if kept and text and text.encode() != kept else None,
        truncated=kept != origin.value,
        timestamp=datetime.fromtimestamp(clock.now(), UTC),
    )
    log.warning("record refused", topic=dead.topic, partition=dead.partition, offset=dead.offset, reason=reason)
    key = task_id or f"{dead.topic}-{origin.partition}-{origin.offset}"
    return Record(topics.DEAD, key.encode(), DEAD.encode(dead))


def unreadable(prefix: str, message: Message, error: ValueError | None = None) -> list[Record]:
    """For an internal topic, to which only the product should write."""
    if message.value == HOLE:
        return []
    refuse_newer(message.value, prefix + message.topic)
    if error and (task := failed_task(message.value, error)):
        return [to_ledger(task, NEWS.encode(Rest(task=task)))]
    return [refusal(prefix, message, "the record is not one that this release writes to this topic")]
