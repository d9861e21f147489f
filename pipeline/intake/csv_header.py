"""Finds a CSV file's header: the line that names the most known columns. That line also shows the delimiter."""

import csv
from collections import Counter
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from pipeline.intake.columns import Columns
from pipeline.records import limits

_DELIMITERS = ",;\t|，"
_NO_DELIMITER = "\x1f"  # in a file of one column, a comma is part of the text


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]
    width: int = 0  # the cells that a row may have, counting the empty ones with which some programs end each row

    def keys(self) -> list[str]:
        """A name of its own for every column, so that no cell is lost to another."""
        seen: Counter[str] = Counter()
        keys = []
        for number, name in enumerate(self.names, 1):
            seen[name] += 1
            keys.append(f"column_{number}" if not name else name if seen[name] == 1 else f"{name}_{seen[name]}")
        return keys


def find_header(lines: list[str], columns: Columns) -> Header:
    """`lines` are the file's first. The header is the first of them, unless a later one plainly is, under a title."""
    candidates = list(_candidates(lines, columns)) or [Header(1, ",", [])]
    first = candidates[0]

    def merit(header: Header) -> int:
        known = columns.known(header.names)
        # A lone known word, such as "message", may be a value: it counts only if what is above it looks like a title.
        set_apart = len(first.names) < len(header.names) or not lines[header.line - 2].strip(_DELIMITERS + " \n")
        return len(known) if "text" in known and (header is first or len(known) > 1 or set_apart) else 0

    header = max(candidates, key=merit)
    if header.delimiter not in lines[header.line - 1]:
        return header._replace(delimiter=_NO_DELIMITER, width=1)
    widths = [len(cells) for cells in _split(lines[header.line - 1 :], header.delimiter) if any(cells)] or [0]
    return header._replace(width=max(widths[0], mode(widths[1:] or widths)))


def trimmed(cells: list[str]) -> list[str]:
    """Without the space around each cell, and without empty cells at the end."""
    cells = [cell.strip().lstrip("\ufeff") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _candidates(lines: list[str], columns: Columns) -> Iterator[Header]:
    """Each line that is not empty, split as it makes the best header."""
    for number, line in enumerate(lines, 1):
        splits = [Header(number, each, trimmed(next(_split([line], each)))) for each in _DELIMITERS]
        if all(split.names for split in splits):
            yield max(splits, key=lambda split: (len(columns.known(split.names)), len(split.names)))


def _split(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    cut = (line[: limits.TICKET_BYTES // len(lines)] for line in lines)
    return csv.reader(cut, delimiter=delimiter, skipinitialspace=True)
