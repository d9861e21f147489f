"""Tables for people to open in a spreadsheet. Whatever a cell holds, it is never run as a formula."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.intake.table import SHEET_ROWS, as_text

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")

Write = Callable[[Sequence[Any]], object]


@contextmanager
def open_table(path: Path, header: Sequence[str]) -> Iterator[Write]:
    """The name's suffix chooses among TABLE_SUFFIXES."""
    with (_workbook if path.suffix.lower() == ".xlsx" else _separated)(path) as write:
        write(header)
        yield write


@contextmanager
def _separated(path: Path) -> Iterator[Write]:
    with path.open("w", newline="", encoding="utf-8-sig") as file:  # the BOM tells Excel that it is UTF-8
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        yield lambda row: writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])


@contextmanager
def _workbook(path: Path) -> Iterator[Write]:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    room = iter(range(SHEET_ROWS))

    def text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value).translate({0xFFFE: None, 0xFFFF: None}))
        cell.data_type, cell.number_format = "s", "@"  # so it stays text even after an edit
        return cell

    def write(row: Sequence[Any]) -> None:
        if next(room, None) is None:
            raise InputError(f"{path}: a sheet holds {SHEET_ROWS:,} rows at most. Name a .csv file")
        sheet.append([text(cell) if isinstance(cell, str) else cell for cell in row])

    yield write
    book.save(path)
