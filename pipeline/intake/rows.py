"""The rows of a CSV or JSON file. A fault of one row is a BadRow; a fault of the whole file is an InputError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.csv_rows import csv_rows
from pipeline.intake.json_rows import json_rows
from pipeline.intake.row import BadRow, Row
from pipeline.intake.text import open_text

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*[{\]])')
_HEAD_CHARACTERS = 65_536
_HOPELESS = 1_000  # so many bad rows before any good one are a fault of the file


def read_rows(path: Path, columns: Columns) -> Iterator[Row | BadRow]:
    """Streams the rows. A file that is of no use raises at this call, not at the first row."""
    rows = _rows(path, columns)
    first: list[BadRow] = []
    for row in islice(rows, _HOPELESS):
        if isinstance(row, Row):
            return chain(first, [row], rows)
        first.append(row)
    if first:
        raise InputError(f"{path}:{first[0].line}: {first[0].cause}")
    raise InputError(f"{path}: the file is empty: it has no rows. Add some, or name another file")


def read_good_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """For files that are only of use as a whole: a bad row raises too."""
    for row in read_rows(path, columns):
        if isinstance(row, BadRow):
            raise InputError(f"{path}:{row.line}: {row.cause}")
        yield row


@contextmanager
def located_at(path: Path, line: int) -> Iterator[None]:
    """Puts the file and the line before the message of an InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}:{line}: {error}") from None


def _rows(path: Path, columns: Columns) -> Iterator[Row | BadRow]:
    with open_text(path) as file:
        head = file.read(_HEAD_CHARACTERS)
        file.seek(0)
        if path.suffix.lower() in JSON_SUFFIXES or _JSON_START.match(head):
            yield from json_rows(file, head, columns)
        elif head.strip():
            yield from csv_rows(file, path, columns)
