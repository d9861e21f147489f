"""Rows of an Excel workbook, with each cell as a CSV file would hold it."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

# python-calamine is faster, but holds a sheet as a dense grid: two cells far apart abort the process.
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.row import BadRow, Row
from pipeline.intake.table import HEADER_ROWS, SHEET_ROWS, find_header, table_rows
from pipeline.intake.text import readable

UNPACKED_BYTES = 300_000_000  # a workbook's texts are all held in memory
_EXACT_DIGITS = 15


def xlsx_rows(path: Path, columns: Columns, sheet_name: str | None) -> Iterator[Row | BadRow]:
    with readable(path), path.open("rb") as file:
        with _unless_broken(path), warnings.catch_warnings(action="ignore"):  # of styles, which are of no matter here
            if sum(part.file_size for part in ZipFile(file).infolist()) > UNPACKED_BYTES:
                raise InputError(f"{path}: the workbook unpacks to over {UNPACKED_BYTES:,} bytes. Save it as CSV")
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            sheet = _choose(path, book.worksheets, columns, sheet_name)
            line, header = _header(path, sheet, columns)
            yield from table_rows(
                header, islice(enumerate(_cells(path, sheet), 1), line, None), columns, f"{path}:{line}"
            )


def _choose(path: Path, sheets: list[Any], columns: Columns, name: str | None) -> Any:
    """The one that is named, or the only one on show that has a column of text."""
    if name is None:
        shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        fitting = [sheet for sheet in shown if "text" in columns.known(_header(path, sheet, columns)[1])] or shown
        problem = "it is not clear which sheet to read"
    else:
        fitting = [sheet for sheet in sheets if sheet.title.casefold() == name.casefold()]
        problem = f'there is no sheet "{name}"'
    if len(fitting) != 1:
        titles = ", ".join(f'"{sheet.title}"' for sheet in fitting or sheets)
        raise InputError(f"{path}: {problem}. Give --sheet with one of {titles}")
    return fitting[0]


def _header(path: Path, sheet: Any, columns: Columns) -> tuple[int, list[str]]:
    top = list(islice(_cells(path, sheet), HEADER_ROWS)) or [[]]
    index = find_header(top, columns)
    return index + 1, top[index]


def _cells(path: Path, sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs write a wrong size, and the rows outside it would be lost
    with _unless_broken(path):
        for number, row in enumerate(sheet.iter_rows()):
            if number == SHEET_ROWS:
                raise InputError(f"{path}: the sheet has over {SHEET_ROWS:,} rows. Save it as CSV")
            yield [_string(cell) for cell in row]


def _string(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case str(text):
            return unescape(text).replace("\r\n", "\n").replace("\r", "\n")
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            # Excel has dropped any further digits, and a longer id shows that by its exponent.
            zeros = 0 if cell.number_format.strip("0") else len(cell.number_format)
            return f"{number:.{_EXACT_DIGITS}G}".zfill(zeros)
        case datetime() as moment:
            return str(moment).removesuffix(" 00:00:00")
    return str(cell.value)


@contextmanager
def _unless_broken(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever the zip, the XML or its own parsing raises
        fix = "Open it, and save it again without a password, as .xlsx or CSV"
        raise InputError(f"{path}: the workbook is damaged, locked or not an .xlsx file. {fix}") from None
