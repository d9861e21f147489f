"""LLM agent workflows as a stream-processing pipeline. These names and `pipeline.testing` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    # For defining steps, rules and tools.
    "CallError": "errors",
    "Outcome": "records.outcome",
    "Task": "records.task",
    "ToolResult": "records.tool",
    "tool": "tools.declaring",
    # For using a workflow.
    "Client": "client.api",
    "InputError": "errors",
    "Result": "records.public",
    "ServiceError": "errors",
    "Ticket": "records.ticket",
    "Waiting": "records.public",
    "connect": "client.api",
}

__all__ = [
    "CallError",
    "Client",
    "InputError",
    "Outcome",
    "Result",
    "ServiceError",
    "Task",
    "Ticket",
    "ToolResult",
    "Waiting",
    "connect",
    "tool",
]

if TYPE_CHECKING:
    from pipeline.client.api import Client, connect
    from pipeline.errors import CallError, InputError, ServiceError
    from pipeline.records.outcome import Outcome
    from pipeline.records.public import Result, Waiting
    from pipeline.records.task import Task
    from pipeline.records.ticket import Ticket
    from pipeline.records.tool import ToolResult
    from pipeline.tools.declaring import tool
else:  # out of a type checker's sight, for which any misspelt name would then exist

    def __getattr__(name: str) -> object:
        # On demand, so that `pipeline --help` does not wait for pydantic.
        if name not in _HOMES:
            raise AttributeError(f"module 'pipeline' has no attribute {name!r}")
        return getattr(import_module(f"pipeline.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
