"""What a tool gave, as data that a task can hold."""

from dataclasses import is_dataclass
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from pipeline.errors import CallError
from pipeline.records import limits
from pipeline.records.tool import ToolResult

MAX_BYTES = limits.TICKET_BYTES


class HttpError(CallError):
    status = 0

    def name_by_status(self) -> None:
        """Outages and rate limits are known by these codes, whatever the server itself calls them."""
        if self.status in (401, 429):
            self.code = f"HTTP_{self.status}"


def result_of(value: Any) -> ToolResult:
    """Of what a function returned. An error is raised, so that it is logged and judged like any other."""
    if not isinstance(value, ToolResult):
        return ToolResult("empty") if value is None else ToolResult("success", data_of(value))
    if value.status in ("success", "empty") and value.error_code is None:
        return ToolResult(value.status, data_of(value.data))
    code = str(value.error_code or str(value.status).upper())
    raise CallError(code, str(value.error_message or code), doubtful=value.status != "error")


def data_of(value: Any) -> dict[str, Any]:
    """Each error is doubtful: the call was made, and a plain failure would invite somebody to make it again."""
    data = value if isinstance(value, dict | BaseModel) or is_dataclass(value) else {"value": value}
    _check_depth(data)
    try:
        encoded = to_json(data, inf_nan_mode="null")
        check_size(len(encoded))
        copy = from_json(encoded)
    except ValueError as error:
        raise CallError("BAD_OUTPUT", f"its answer is not plain JSON: {error}", doubtful=True) from None
    if isinstance(data, dict):
        return dict(copy)
    return data_of(copy)  # a model's depth shows only now, and it may be a list


def _check_depth(data: object) -> None:
    if limits.too_deep(data, limits.NESTING - 1):
        raise CallError("TOO_DEEP", f"its answer is nested {limits.NESTING} levels deep or more", doubtful=True)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise CallError("TOO_LARGE", f"its answer is over {MAX_BYTES:,} bytes", doubtful=True)
