"""A run's results as a file: JSON Lines, or a table for a name that ends in .csv, .tsv or .xlsx."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from pipeline.client.tables import TABLE_SUFFIXES, open_table
from pipeline.errors import InputError, ServiceError

COLUMNS = ("task_id", "status", "state", "handoff", "reason", "reply", "draft", "path", "tokens", "cost_usd")


def check_writable(path: Path, tickets: Path, option: str = "--out") -> None:
    """Before the work, and without changing what the file holds."""
    try:
        if not path.exists():
            path.touch()
            path.resolve().unlink()
        elif path.samefile(tickets):
            raise InputError(f"the results would overwrite the tickets in {tickets}. Name another file with {option}.")
        elif not path.is_fifo():  # closing a pipe would end its reader
            path.open("ab").close()
    except OSError as error:
        raise InputError(
            f"the results cannot be written to {path}: {error.strerror}. Choose another {option}."
        ) from None


@contextmanager
def open_export(path: Path) -> Iterator[Callable[[bytes], object]]:
    try:
        if path.suffix.lower() not in TABLE_SUFFIXES:
            with path.open("wb") as lines:
                yield lambda record: lines.write(record + b"\n")
            return
        with open_table(path, COLUMNS) as write:
            yield lambda record: write(_cells(from_json(record)))
    except OSError as error:
        fix = "The results are stored: run this again to write them."
        raise ServiceError(f"{path} could not be written: {error.strerror}. {fix}") from None


def _cells(report: dict[str, Any]) -> list[Any]:
    report |= {"reason": report.get("reason") or report.get("error"), "path": " > ".join(report.get("path", ()))}
    return [report.get(column) for column in COLUMNS]
