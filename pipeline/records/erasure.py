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


def place_of(dead: Mapping[str, Any]) -> str:
    """What an erasure calls a refused record that is to go without a task."""
    return f"{dead.get('topic')}-{dead.get('partition')}-{dead.get('offset')}"


def scrubbed(value: bytes, erasures: Mapping[str, Erasure]) -> bytes:
    """A public record as it may be kept and shown."""
    try:
        record = from_json(value)
        own = [erasures.get(name) for name in (record.get("task_id"), place_of(record))]
        written = datetime.fromisoformat(record["timestamp"]).timestamp() if "timestamp" in record else 0
    except (ValueError, LookupError, TypeError, AttributeError):  # someone else wrote it
        return value
    if not any(erasure and erasure.covers(written, record.get("trace_id")) for erasure in own):
        return value
    blank = {key: empty for key, empty in _BLANK.items() if record.get(key)}
    if record.get("action") == "migrate":
        del blank["updates"]  # the version
    return to_json(record | blank)
