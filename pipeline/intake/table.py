"""What CSV files and sheets share: a header, perhaps under a title, and rows of cells below it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pipeline.errors import InputError
from pipeline.intake.columns import Columns, keys_of
from pipeline.intake.row import BadRow, Row

HEADER_ROWS = 30
SHEET_ROWS = 1_048_576  # Excel's own limit
_ALSO_VALUES = {"closed", "resolved", "deleted", "spam"}  # of a status, so they do not show a header
_FORMULA = re.compile(r"'*([\t\r]|\s*[=+\-@＝＋－＠])")


def find_header(top: Sequence[list[str]], columns: Columns) -> int:
    """Its index among the first rows. It is the first that is not empty, unless a later one plainly is the header."""
    rows = [trimmed(cells) for cells in top]
    filled = [index for index, cells in enumerate(rows) if cells] or [0]

    known = [columns.known(cells) - _ALSO_VALUES for cells in rows]

    def merit(index: int) -> int:
        if len(known[index]) > 1:
            return len(known[index]) + ("text" in known[index])
        # A lone known word, such as "message", may be a value: it counts only if what is above it looks like a title.
        set_apart = index == filled[0] or len(rows[filled[0]]) < len(rows[index]) or not rows[index - 1]
        return 2 if "text" in known[index] and set_apart and not any(known[:index]) else 0

    return max(filled, key=merit)


def table_rows(
    header: list[str], records: Iterable[tuple[int, list[str]] | BadRow], columns: Columns, place: str
) -> Iterator[Row | BadRow]:
    """`place` is the header's, for messages."""
    names = trimmed(header)
    try:
        located = columns.locate(tuple(names))
    except InputError as error:
        raise InputError(f"{place}: {error}. A table needs a header line, such as id,text") from None
    keys = keys_of(names)
    for record in records:
        if isinstance(record, BadRow):
            yield record
        elif (cells := trimmed(record[1])) and cells != names:  # exports that were joined repeat their header
            named = keys if len(cells) <= len(keys) else keys_of(names + [""] * (len(cells) - len(keys)))
            yield Row(record[0], {key: cell for key, cell in zip(named, cells, strict=False) if cell}, located)


def trimmed(cells: list[str]) -> list[str]:
    """Without the space around each cell, and without empty cells at the end."""
    cells = [cell.strip().lstrip("\ufeff") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def as_text(cell: str) -> str:
    """For a CSV file: an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_typed(cell: str) -> str:
    """Undoes `as_text`, which help desks apply to their exports too."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
