import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from pipeline.intake.layout import Layout
from pipeline.intake.row import BadRow
from pipeline.intake.tickets import read_tickets


@pytest.fixture
def write(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def public_data():
    folder = Path(__file__).parents[3] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not in shared/data, beside the repository")
    return folder


@pytest.fixture
def workbook(tmp_path):
    def workbook(name="t.xlsx", edit=lambda book: None, **sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        edit(book)
        book.save(tmp_path / name)
        return tmp_path / name

    return workbook


@pytest.fixture
def contents():
    """A file's tickets as they would be produced, and the cause of each bad row."""

    def contents(path, **layout):
        rows = read_tickets(path, Layout(**layout))
        return [row.cause if isinstance(row, BadRow) else json.loads(row.ticket.encode()) for row in rows]

    return contents
