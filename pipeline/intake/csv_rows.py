"""Rows of a CSV or TSV file."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import NamedTuple, TextIO

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.row import BadRow, Row
from pipeline.intake.table import HEADER_ROWS, as_typed, find_header, table_rows, trimmed
from pipeline.intake.text import MIXED_ENCODINGS, UNDECODED
from pipeline.records import limits

_SEPARATORS = ",;\t|，"
_NO_SEPARATOR = "\x1f"  # in a file of one column, a comma is part of the text
_HEADER_CHARACTERS = 100_000
_BAD_QUOTE = 'a quote is not closed, or text follows it. Put the whole cell in quotes, and write each " in it as ""'


class _Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    width: int  # the cells that a row may have, counting the empty ones with which some programs end each row


def csv_rows(file: TextIO, path: Path, columns: Columns, separator: str | None) -> Iterator[Row | BadRow]:
    # The limit only has to stop an unclosed quote from pulling the whole file into memory.
    csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_BYTES))
    top = [line[:_HEADER_CHARACTERS] for line in islice(file, HEADER_ROWS)]
    index = find_header([re.split(f"[{re.escape(separator or _SEPARATORS)}]", line) for line in top], columns)
    place = f"{path}:{index + 1}"
    separator = separator or _separator(top[index], place)
    reader = csv.reader(top[index:], delimiter=separator, skipinitialspace=True)
    names = next(reader)
    line = index + reader.line_num
    widths = [len(cells) for cells in reader if any(cells)]
    header = _Header(line, separator, trimmed(names), max(len(names), mode(widths or [0])))
    file.seek(0)
    return table_rows(names, _records(islice(file, line, None), header), columns, place)


def _separator(header: str, place: str) -> str:
    """The header shows it. The customers' punctuation below would only mislead."""
    from clevercsv import Detector

    dialect = Detector().detect(header, delimiters=list(_SEPARATORS))
    if dialect is None:
        raise InputError(f"{place}: the header does not show what separates its cells. Give --separator")
    return dialect.delimiter or _NO_SEPARATOR


def _records(source: Iterator[str], header: _Header) -> Iterator[tuple[int, list[str]] | BadRow]:
    """Each record's line and cells. The lines that a bad quote swallowed are read again, as rows of their own."""
    taken: list[str] = []
    again: deque[str] = deque()

    def lines() -> Iterator[str]:
        while text := again.popleft() if again else next(source, ""):
            taken.append(text)
            yield text

    line = header.line + 1
    suspect = False  # from a bad quote until the first whole row after what it swallowed
    while True:
        try:
            for cells in csv.reader(lines(), delimiter=header.separator, skipinitialspace=True, strict=True):
                written = "".join(taken)
                if UNDECODED.search(written):
                    yield BadRow(line, MIXED_ENCODINGS)
                elif suspect and any(cells) and _is_fragment(cells, written, header):
                    yield BadRow(line, "the line seems to be the rest of a cell above it. Mend that cell's quotes")
                else:
                    yield _too_wide(line, cells, header) or (line, [*map(as_typed, cells)] if "'" in written else cells)
                    suspect = suspect and (bool(again) or not any(cells))
                line += len(taken)
                taken.clear()
            return
        except csv.Error:
            huge = len(taken[0]) > limits.RECORD_BYTES
            yield BadRow(line, f"the row has over {limits.RECORD_BYTES:,} characters" if huge else _BAD_QUOTE)
            line += 1
            suspect = True
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _too_wide(line: int, cells: list[str], header: _Header) -> BadRow | None:
    named = len(header.names)
    if len(cells) <= named or len(trimmed(cells)) <= (named if len(cells) <= header.width else 0):
        return None
    fix = f"Put quotes around a cell that contains {header.separator!r}"
    return BadRow(line, f"the row has {len(cells)} cells, but the header names {named}. {fix}")


def _is_fragment(cells: list[str], written: str, header: _Header) -> bool:
    """Too short for a row, or it closes a quote that it did not open."""
    closes = any(cell.endswith('"') and cell.replace('"', '""') not in written for cell in cells)
    return closes or len(cells) < len(header.names)
