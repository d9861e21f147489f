"""`end`: where a task stops. It has no stage."""

from collections.abc import Iterator
from typing import ClassVar

from pipeline.errors import CallError
from pipeline.records import limits
from pipeline.records.task import Ending, Task
from pipeline.workflow.definition import Node
from pipeline.workflow.faults import Keys
from pipeline.workflow.settings import FAILED
from pipeline.workflow.templates import Template, scope_of


class End(Node):
    status: Ending | None = None
    message: Template | None = None

    ends: ClassVar[bool] = True

    def allows(self, outcome: str) -> bool:
        return False

    def faults(self) -> Iterator[tuple[Keys, str]]:
        if self.when is not None:
            yield ["when"], f'{self.id} is an end, which cannot be skipped. Put a "switch" before it.'

    @property
    def has_message(self) -> bool:
        return self.message is not None

    def conclude(self, task: Task) -> tuple[Ending, str | None]:
        status = self.status or ("failed" if self.id == FAILED else "finished")
        message = self.message.text(scope_of(task)) if self.message else None
        if message and len(message.encode(errors="replace")) > limits.TICKET_BYTES:
            raise CallError("TOO_LARGE", f"its message is over the limit of {limits.TICKET_BYTES:,} bytes")
        return status, message
