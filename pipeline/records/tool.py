"""What every tool returns."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(slots=True, frozen=True)
class ToolResult:
    status: Literal["success", "empty", "error", "unknown"]
    data: dict[str, Any] = field(default_factory=dict)
    error_code: str | None = None
    error_message: str | None = None
    request_id: str | None = None
    tool: str | None = None
