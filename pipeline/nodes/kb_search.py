"""The built-in `kb_search` tool, over the articles in a workflow folder."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Any

from pipeline.errors import CallError, InputError
from pipeline.nodes.cores import TURNS, on_a_core
from pipeline.nodes.desk import KB, Later, Progress
from pipeline.nodes.home import STORE, private_folder
from pipeline.records.knowledge import Passage
from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.support.library import Library
from pipeline.tools.functions import in_thread

VECTORS = "kb-vectors.npy"


class SearchTool:
    def __init__(self, folder: Path, later: Later, progress: Progress | None = None) -> None:
        self._library = Library(folder / KB)
        self._open = later(lambda: self._library.open(_cache_in(folder), progress))
        self._turns = asyncio.Semaphore(TURNS)

    @property
    def digest(self) -> str | None:
        self._open()
        return self._library.knowledge.digest if self._library.knowledge else None

    def turn(self, args: dict[str, Any]) -> AbstractAsyncContextManager[None]:
        """To be taken outside the call's timeout, which would otherwise run out because of other tickets."""
        return nullcontext() if self._approved(args) else self._turns

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        self._open()
        if (knowledge := self._library.knowledge) is None:
            raise CallError("NO_KB", f"the workflow folder has no {KB}/")
        answer = knowledge.approved(_intent(args))
        passages = [answer] if answer else await on_a_core(knowledge.search, str(args["query"]))
        return ToolResult("success", {"passages": passages, "digest": knowledge.digest})

    async def close(self) -> None:
        await in_thread(self._library.close)

    def _approved(self, args: dict[str, Any]) -> Passage | None:
        knowledge = self._library.knowledge
        return knowledge.approved(_intent(args)) if knowledge else None


def _intent(args: dict[str, Any]) -> str | None:
    return None if args["intent"] is None else str(args["intent"])


def _cache_in(folder: Path) -> Path | None:
    try:
        return private_folder(folder / STORE) / VECTORS
    except InputError:  # a folder that is mounted read-only
        return None
