"""The built-in `kb_search` tool, over the articles in a workflow folder."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.errors import CallError
from pipeline.intake.articles import read_articles
from pipeline.nodes.desk import KB, Later
from pipeline.records.task import Task
from pipeline.records.tool import ToolResult

if TYPE_CHECKING:
    from pipeline.support.knowledge import KnowledgeBase


class SearchTool:
    def __init__(self, folder: Path, later: Later) -> None:
        self._knowledge: Callable[[], KnowledgeBase] | None = None
        if not (folder / KB).exists():
            return
        articles = read_articles(folder / KB)

        def index() -> "KnowledgeBase":
            from pipeline.support.knowledge import KnowledgeBase

            return KnowledgeBase(articles)

        self._knowledge = later(index)

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        if self._knowledge is None:
            raise CallError("NO_KB", f"the workflow folder has no {KB}/")
        knowledge = self._knowledge()
        passages = knowledge.search(str(args["query"]), args["intent"])
        return ToolResult("success", {"passages": passages, "digest": knowledge.digest})

    async def close(self) -> None:
        pass
