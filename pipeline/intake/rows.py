"""The rows of a file in any format. A fault of one row is a BadRow; a fault of the whole file is an InputError."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.columns import Columns, Names
from pipeline.intake.csv_rows import csv_rows
from pipeline.intake.json_rows import json_rows
from pipeline.intake.layout import Layout
from pipeline.intake.row import BadRow, Line, Row
from pipeline.intake.text import open_text
from pipeline.log import log

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*[{\]])')
_HEAD_CHARACTERS = 65_536
_HOPELESS = 1_000  # so many bad rows before any good one are a fault of the file


def read_rows(path: Path, names: Names, layout: Layout) -> Iterator[Row | BadRow]:
    """Streams the rows. A file that is of no use raises at this call, not at the first row."""
    rows = _rows(path, Columns(names, layout), layout)
    first: list[BadRow] = []
    for row in islice(rows, _HOPELESS):
        if isinstance(row, Row):
            return chain(first, [row], rows)
        first.append(row)
    if first:
        raise InputError(f"{place(path, first[0].line)}: {first[0].cause}")
    raise InputError(f"{path}: the file is empty: it has no rows. Add some, or name another file")


def read_good_rows(path: Path, names: Names, layout: Layout) -> Iterator[Row]:
    """For files that are only of use as a whole: a bad row raises too."""
    for row in read_rows(path, names, layout):
        if isinstance(row, BadRow):
            raise InputError(f"{place(path, row.line)}: {row.cause}")
        yield row


def place(path: Path, line: Line) -> str:
    return f"{path}:{line}" if isinstance(line, int) else str(path / line if path.is_dir() else path)


@contextmanager
def located_at(path: Path, line: Line) -> Iterator[None]:
    """Puts the file and the line before the message of an InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place(path, line)}: {error}") from None


def _rows(path: Path, columns: Columns, layout: Layout) -> Iterator[Row | BadRow]:
    # Each format's libraries are imported only for those who use it.
    if os.path.isdir(path) or path.suffix.lower() == ".eml":  # noqa: PTH112 (Path.is_dir raises without permission)
        from pipeline.intake.mail_rows import mail_rows

        yield from mail_rows(path, columns, layout.encoding)
    elif path.suffix.lower() in WORKBOOK_SUFFIXES:
        from pipeline.intake.xlsx_rows import xlsx_rows

        yield from xlsx_rows(path, columns, layout.sheet)
    else:
        yield from _text_rows(path, columns, layout)


def _text_rows(path: Path, columns: Columns, layout: Layout) -> Iterator[Row | BadRow]:
    with open_text(path, layout.encoding) as file:
        if not layout.encoding and not file.encoding.lower().startswith("utf"):
            log.warning(
                "the encoding is a guess; if letters look wrong, give --encoding",
                file=path.name,
                encoding=file.encoding,
            )
        head = file.read(_HEAD_CHARACTERS).lstrip("\ufeff")
        file.seek(0)
        if path.suffix.lower() in JSON_SUFFIXES or _JSON_START.match(head):
            yield from json_rows(file, head, columns)
        elif head.strip():
            yield from csv_rows(file, path, columns, layout.separator)
