"""The model-labelled drafts that the claims rule is fitted and measured on."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from pipeline.records.knowledge import Passage
from pipeline.records.task import Memory, Output, Task
from pipeline.records.ticket import Ticket
from pipeline.records.tool import ToolResult

DATA = Path(__file__).with_name("data") / "claims"


class Draft(NamedTuple):
    rows: list[str]  # of the report
    task: Task
    claim: str | None  # the first that its labeller found without support


def task_of(question: str, draft: str, passages: list[str], tools: list[dict[str, object]]) -> Task:
    memory = Memory(
        retrieved_chunks=[Passage(id=str(index), title="", text=text) for index, text in enumerate(passages)],
        tool_results=[ToolResult("success", data) for data in tools],
    )
    request = Ticket(text=question)
    return Task(id="t", request=request, memory=memory, output=Output(draft), version="", trace_id="", node="")


def drafts(name: str) -> Iterator[Draft]:
    """Of the files whose names start so."""
    for group in (group for path in sorted(DATA.glob(f"{name}*.yaml")) for group in YAML(typ="safe").load(path)):
        for question, draft, *claim in (*group.get("faithful", ()), *group.get("unsupported", ())):
            task = task_of(question, draft, group["passages"], group.get("tools", []))
            kind = ["borrowed value" if "borrowed" in claim else "any other"] if claim else []
            yield Draft(["all", group["writer"], *kind], task, claim[0] if claim else None)
