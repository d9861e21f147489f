"""What a node says when it has run."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

from pipeline.records.knowledge import Passage
from pipeline.records.tool import ToolResult


@dataclass(slots=True)
class Outcome:
    """`name` picks the transition, and `data` becomes `task.data[node]`. `reason` is for people.

    The other keys update the task. A step may set `draft` and `fields`; the rest are the built-in nodes'.
    """

    name: str
    data: dict[str, Any] | None = None
    _: KW_ONLY
    reason: str | None = None
    draft: str | None = None
    fields: dict[str, Any] | None = None
    facts: dict[str, Any] | None = None
    passages: list[Passage] | None = None
    tool_result: ToolResult | None = None
    reply: str | None = None
    hold: str | None = None
    error: bool = False  # a fault under a name of its own, such as a tool's error code
    plain: bool = False  # the ordinary way on under a name of its own, such as a router's choice
