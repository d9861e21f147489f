"""Rows of a CSV or TSV file."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.csv_header import Header, find_header, trimmed
from pipeline.intake.row import BadRow, Row
from pipeline.intake.text import MIXED_ENCODINGS, UNDECODED
from pipeline.records import limits

_HEADER_LINES = 30
_BAD_QUOTE = 'a quote is not closed, or text follows it. Put the whole cell in quotes, and write each " in it as ""'


def csv_rows(file: TextIO, path: Path, columns: Columns) -> Iterator[Row | BadRow]:
    # The limit only has to stop an unclosed quote from pulling the whole file into memory.
    csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_BYTES))
    header = find_header(list(islice(file, _HEADER_LINES)), columns)
    try:
        located = columns.locate(tuple(header.names))
    except InputError as error:
        raise InputError(f"{path}:{header.line}: {error}, in a header line such as id,text") from None
    keys = header.keys()
    file.seek(0)
    for record in _records(islice(file, header.line, None), header):
        if isinstance(record, BadRow):
            yield record
            continue
        line, written = record
        cells = trimmed(written)
        if not cells or cells == header.names:  # exports that were joined repeat their header
            continue
        if len(cells) > len(keys) or len(written) > header.width:
            fix = f"Put quotes around a cell that contains {header.delimiter!r}"
            yield BadRow(line, f"the row has {len(written)} cells, but the header names {len(keys)}. {fix}")
        else:
            yield Row(line, {key: cell for key, cell in zip(keys, cells, strict=False) if cell}, located)


def _records(source: Iterator[str], header: Header) -> Iterator[tuple[int, list[str]] | BadRow]:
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
            for cells in csv.reader(lines(), delimiter=header.delimiter, skipinitialspace=True, strict=True):
                written = "".join(taken)
                if UNDECODED.search(written):
                    yield BadRow(line, MIXED_ENCODINGS)
                elif suspect and any(cells) and _is_fragment(cells, written, header):
                    yield BadRow(line, "the line seems to be the rest of a cell above it. Mend that cell's quotes")
                else:
                    yield line, cells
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


def _is_fragment(cells: list[str], written: str, header: Header) -> bool:
    """Too short for a row, or it closes a quote that it did not open."""
    closes = any(cell.endswith('"') and cell.replace('"', '""') not in written for cell in cells)
    return closes or len(cells) < len(header.names)
