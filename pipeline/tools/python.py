"""A tool that is a Python function."""

from typing import Any

from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.tools.functions import Function


class PythonTool:
    """The function gets the arguments as keywords, and `task_id` and `call_id` if it names them."""

    def __init__(self, function: Function) -> None:
        self._function = function

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        ids = {"task_id": task.id, "call_id": call_id}
        wanted = {name: value for name, value in ids.items() if name in self._function.signature.parameters}
        value = await self._function(**{**args, **wanted})
        if value is None:
            return ToolResult("empty")
        return ToolResult("success", value if isinstance(value, dict) else {"value": value})

    async def close(self) -> None:
        pass
