"""What a shadow run would have sent: each call with an effect that it left out, and each draft that waits."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from pipeline.client.tables import Write, open_table
from pipeline.nodes.desk import Progress
from pipeline.nodes.resources import Resources
from pipeline.nodes.tool_use import SEND_REPLY, Tool
from pipeline.records.task import Task
from pipeline.records.ticket import Ticket

COLUMNS = ("task_id", "ticket", "action", "content")
DRAFT = "draft for review"
_SHOWN = 3  # of each action


@dataclass
class Unsent:
    file: str  # has them all
    actions: Counter[str] = field(default_factory=Counter)  # a tool's name, or DRAFT
    examples: list[dict[str, str]] = field(default_factory=list)


class ShadowResources(Resources):
    """A call with an effect is written down instead of made."""

    def __init__(self, folder: Path, progress: Progress, unsent: Unsent, write: Write) -> None:
        super().__init__(folder, shadow=True, progress=progress)
        self.unsent = unsent
        self._write = write

    def tool(self, *args: Any, **keys: Any) -> Tool:
        return replace(super().tool(*args, **keys), instead=self._note_call)

    def note_draft(self, report: bytes) -> None:
        if (waiting := from_json(report)).get("waits_for") == "decision" and waiting["draft"]:
            self._note(waiting["task_id"], Ticket.model_validate(waiting["request"]), DRAFT, waiting["draft"])

    def _note_call(self, task: Task, tool: str, args: dict[str, Any]) -> None:
        content = args["text"] if tool == SEND_REPLY and args.keys() == {"text"} else to_json(args).decode()
        self._note(task.id, task.request, tool, str(content))

    def _note(self, task_id: str, ticket: Ticket, action: str, content: str) -> None:
        row = (task_id, ticket.full_text, action, content)
        self._write(row)
        self.unsent.actions[action] += 1
        if self.unsent.actions[action] <= _SHOWN:
            self.unsent.examples.append(dict(zip(COLUMNS, row, strict=True)))


@contextmanager
def shadowing(folder: Path, file: Path, progress: Progress) -> Iterator[ShadowResources]:
    with open_table(file, COLUMNS) as write:
        yield ShadowResources(folder, progress, Unsent(os.fsencode(file).decode(errors="replace")), write)
