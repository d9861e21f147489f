"""A tool that is a Python function."""

from collections.abc import Collection
from copy import deepcopy
from typing import Any

from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.tools.declaring import Declaration
from pipeline.tools.functions import Function
from pipeline.tools.results import result_of
from pipeline.tools.signature import Signature


class PythonTool:
    """The function gets the arguments as keywords, and `task_id` and `call_id` if it names them."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._ids = [name for name in ("task_id", "call_id") if name in function.signature.parameters]
        self.signature = Signature(function, without=self._ids)
        self.effect, description = function.declaration or Declaration()
        self.description = description or function.docstring

    def must_take(self, args: Collection[str]) -> None:
        what = f"the arguments {', '.join(sorted(args))}" if args else "no arguments"
        self._function.must_take(what, **dict.fromkeys([*args, *self._ids]))

    def check(self, args: dict[str, Any]) -> dict[str, Any]:
        return self.signature.convert({name: value for name, value in args.items() if name not in self._ids})

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        ids = {"task_id": task.id, "call_id": call_id}
        # The event and the next try need the arguments as they were, whatever the function does to its own.
        own = self.check(deepcopy(args))
        return result_of(await self._function(**own | {name: ids[name] for name in self._ids}))

    async def close(self) -> None:
        pass
