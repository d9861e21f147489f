"""LLM agent workflows as a stream-processing pipeline. Steps, rules and tools import their types from here."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.errors import CallError
    from pipeline.records.outcome import Outcome
    from pipeline.records.task import Task

__all__ = ["CallError", "Outcome", "Task"]

_HOMES = {"CallError": "errors", "Outcome": "records.outcome", "Task": "records.task"}


def __getattr__(name: str) -> object:
    # On demand, so that `pipeline --help` does not wait for pydantic.
    if name not in _HOMES:
        raise AttributeError(f"module 'pipeline' has no attribute {name!r}")
    return getattr(import_module(f"pipeline.{_HOMES[name]}"), name)
