"""A tool that is a Python function."""

from collections.abc import Collection
from typing import Any

from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.tools.functions import Function
from pipeline.tools.results import data_of


class PythonTool:
    """The function gets the arguments as keywords, and `task_id` and `call_id` if it names them."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._ids = [name for name in ("task_id", "call_id") if name in function.signature.parameters]

    def must_take(self, args: Collection[str]) -> None:
        what = f"the arguments {', '.join(sorted(args))}" if args else "no arguments"
        self._function.must_take(what, **dict.fromkeys([*args, *self._ids]))

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        ids = {"task_id": task.id, "call_id": call_id}
        value = await self._function(**args | {name: ids[name] for name in self._ids})
        return ToolResult("empty") if value is None else ToolResult("success", data_of(value))

    async def close(self) -> None:
        pass
