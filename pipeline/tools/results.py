"""What a tool gave, as data that a task can hold."""

from typing import Any

from pydantic_core import from_json, to_json

from pipeline.errors import CallError
from pipeline.records import limits

MAX_BYTES = limits.TICKET_BYTES


def data_of(value: Any) -> dict[str, Any]:
    """Each error is doubtful: the call was made, and a plain failure would invite somebody to make it again."""
    data = value if isinstance(value, dict) else {"value": value}
    if limits.too_deep(data, limits.NESTING - 1):
        raise CallError("TOO_DEEP", f"its answer is nested {limits.NESTING} levels deep or more", doubtful=True)
    try:
        encoded = to_json(data, inf_nan_mode="null")
        check_size(len(encoded))
        copy: dict[str, Any] = from_json(encoded)
    except ValueError as error:
        raise CallError("BAD_OUTPUT", f"its answer is not plain JSON: {error}", doubtful=True) from None
    return copy


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CallError("TOO_LARGE", f"its answer is over {MAX_BYTES:,} bytes", doubtful=True)
