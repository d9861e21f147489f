"""A record without its task's text. Ids, times, outcomes and figures stay, so that indicators and dedup still hold."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic_core import from_json, to_json

from pipeline.records.control import Erasure

ERASED = "(erased)"
HOLE = b'{"erased":true}'  # stands in an input of the embedded store where a record was, and is passed over

_BLANK: dict[str, Any] = {
    **dict.fromkeys(("customer_id", "reply", "draft", "question", "intent", "value", "value_base64", "model_output")),
    **dict.fromkeys(("reason", "error", "text"), ERASED),
    **{key: {} for key in ("data", "fields", "args", "updates")},
    **{key: [] for key in ("history", "passages", "model_input")},
    **dict.fromkeys(("redrivable", "redrive_may_repeat"), False),
    "request": {"text": ERASED},
}


def name_of(record: Mapping[str, Any]) -> str:
    """What an erasure calls it. A refused record that names no task goes by its place."""
    return str(record.get("task_id") or f"{record['topic']}-{record['partition']}-{record['offset']}")


def scrubbed(value: bytes, erasures: Mapping[str, Erasure]) -> bytes:
    """A public record as it may be kept and shown."""
    try:
        record = from_json(value)
        erasure = erasures.get(name_of(record))
        written = datetime.fromisoformat(record["timestamp"]).timestamp() if "timestamp" in record else 0
    except (ValueError, LookupError, TypeError, AttributeError):  # someone else wrote it
        return value
    if erasure is None or not erasure.covers(written, record.get("trace_id")):
        return value
    blank = {key: empty for key, empty in _BLANK.items() if record.get(key)}
    if record.get("action") == "migrate":
        del blank["updates"]  # the version
    return to_json(record | blank)
