"""Rows of a CSV or TSV file. The header is the line that names the most known columns; it shows the delimiter."""

import csv
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.row import BadRow, Row
from pipeline.intake.text import MIXED_ENCODINGS, UNDECODED
from pipeline.records import limits

_DELIMITERS = ",;\t|，"
_NO_DELIMITER = "\x1f"  # in a file of one column, a comma is part of the text
_HEADER_LINES = 30
_BAD_QUOTE = 'a quote is not closed, or text follows it. Put the whole cell in quotes, and write each " in it as ""'


class _Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def csv_rows(file: TextIO, path: Path, columns: Columns) -> Iterator[Row | BadRow]:
    # The limit only has to stop an unclosed quote from pulling the whole file into memory.
    csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_BYTES))
    header = _find_header(list(islice(file, _HEADER_LINES)), columns)
    try:
        located = columns.locate(tuple(header.names))
    except InputError as error:
        raise InputError(f"{path}:{header.line}: {error}, in a header line such as id,text") from None
    names = _distinct(header.names)
    file.seek(0)
    for record in _records(islice(file, header.line, None), header):
        if isinstance(record, BadRow):
            yield record
            continue
        line, cells = record
        if len(cells) > len(names):
            fix = f"Put quotes around a cell that contains {header.delimiter!r}"
            yield BadRow(line, f"the row has {len(cells)} cells, but the header has {len(names)}. {fix}")
        elif cells and cells != header.names:  # exports that were joined repeat their header
            yield Row(line, {name: cell for name, cell in zip(names, cells, strict=False) if cell}, located)


def _find_header(lines: list[str], columns: Columns) -> _Header:
    """The first line, unless a later one is plainly a header under a title."""
    best, most = None, 0
    first = None
    for number, line in enumerate(lines, 1):
        splits = (_Header(number, each, _split(line, each)) for each in _DELIMITERS)
        header = max(splits, key=lambda split: (len(columns.known(split.names)), len(split.names)))
        if not header.names:
            continue
        first = first or header
        known = columns.known(header.names)
        # A lone known word, such as "message", may be a value: it counts only if what is above it is narrower.
        under_a_title = len(first.names) < len(header.names) or not lines[number - 2].strip(_DELIMITERS + " \n")
        if "text" in known and len(known) > most and (header is first or len(known) > 1 or under_a_title):
            best, most = header, len(known)
    header = best or first or _Header(1, ",", [])
    return header if header.delimiter in "".join(lines[header.line - 1]) else header._replace(delimiter=_NO_DELIMITER)


def _records(source: Iterator[str], header: _Header) -> Iterator[tuple[int, list[str]] | BadRow]:
    """Each record's line and cells. The lines that a bad quote swallowed are read again, as rows of their own."""
    taken: list[str] = []
    again: deque[str] = deque()

    def lines() -> Iterator[str]:
        while text := again.popleft() if again else next(source, ""):
            taken.append(text)
            yield text

    line = header.line + 1
    while True:
        swallowed = bool(again)
        try:
            for cells in csv.reader(lines(), delimiter=header.delimiter, skipinitialspace=True, strict=True):
                if UNDECODED.search("".join(taken)):
                    yield BadRow(line, MIXED_ENCODINGS)
                elif swallowed and len(cells) < len(header.names) and any(cells):
                    yield BadRow(line, "the line seems to be the rest of a cell above it. Mend that cell's quotes")
                else:
                    yield line, _trimmed(cells)
                line += len(taken)
                taken.clear()
                swallowed = bool(again)
            return
        except csv.Error:
            huge = len(taken[0]) > limits.RECORD_BYTES
            yield BadRow(line, f"the row has over {limits.RECORD_BYTES:,} characters" if huge else _BAD_QUOTE)
            line += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _split(line: str, delimiter: str) -> list[str]:
    return _trimmed(next(csv.reader([line[: limits.TICKET_BYTES]], delimiter=delimiter, skipinitialspace=True)))


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip().lstrip("\ufeff") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _distinct(names: list[str]) -> list[str]:
    """A name for every column, so that no cell is lost to another."""
    seen: Counter[str] = Counter()
    distinct = []
    for number, name in enumerate(names, 1):
        seen[name] += 1
        distinct.append(f"column_{number}" if not name else name if seen[name] == 1 else f"{name}_{seen[name]}")
    return distinct
