import zipfile
from datetime import datetime

import pytest

from pipeline.errors import InputError
from pipeline.intake import xlsx_rows
from pipeline.intake.articles import read_articles
from pipeline.intake.cases import read_cases
from pipeline.intake.examples import read_examples
from pipeline.intake.tickets import read_tickets

ROWS = [["id", "text"], [1, "Hi"], [2, "Bye"]]
TICKETS = [{"id": "1", "text": "Hi"}, {"id": "2", "text": "Bye"}]


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, change(content) if "worksheets/" in name else content)
    return path


def test_cells_are_read_as_the_sheet_shows_them(workbook, contents):
    def pad(book):
        book["S"]["C2"].number_format = "00000"

    header = ["id", "text", "order", "sum", "paid", "day"]
    path = workbook(S=[header, [1500656884401, "a_x000D_\nb", 123, 0.1 + 0.2, True, datetime(2024, 3, 5)]], edit=pad)
    cells = ["1500656884401", "a\nb", "00123", "0.3", "TRUE", "2024-03-05"]
    assert contents(path) == [dict(zip(header, cells, strict=True))]


def test_an_id_whose_digits_excel_has_dropped_is_refused(workbook, contents):
    assert 'rounded "id"' in contents(workbook(S=[ROWS[0], [1234567890123450000, "Hi"]]))[0]


def test_a_title_empty_rows_and_a_margin_are_passed_over(workbook, contents):
    path = workbook(S=[["Open tickets"], [], *([None, *row] for row in [ROWS[0], ROWS[1], [], ROWS[2]])])
    assert (contents(path), [row.line for row in read_tickets(path)]) == (TICKETS, [4, 6])


def test_every_reader_takes_a_workbook(workbook):
    path = workbook(S=[["ID", "Text", "Intent"], [7, "Five days", "refund"]])
    assert read_examples(path) == [("Five days", "refund")]
    assert read_articles(path) == [("7", "7", "Five days", "refund")]
    assert [(case.ticket.id, case.intent) for case in read_cases(path)] == [("7", "refund")]


def test_the_only_sheet_on_show_with_text_is_read(workbook, contents):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    assert contents(workbook(Cover=[["Report"]], Old=ROWS[:2], Empty=[], New=ROWS, edit=hide)) == TICKETS


def test_two_sheets_with_text_need_the_option(workbook, contents):
    path = workbook(May=ROWS[:2], June=ROWS)
    for sheet in (None, "July"):
        with pytest.raises(InputError, match='Give --sheet with one of "May", "June"'):
            contents(path, sheet=sheet)
    assert contents(path, sheet="june") == TICKETS


def test_a_wrong_stated_size_loses_no_row(workbook, contents):
    assert contents(rewritten(workbook(S=ROWS), lambda xml: xml.replace(b'ref="A1:B3"', b'ref="A1:A1"'))) == TICKETS


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml[: xml.index(b'<row r="3"') + 5], "the workbook is damaged"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="2000000000"'), "the sheet has over 100 rows"),
        (lambda xml: xml + b" " * 100_000, "unpacks to over 100,000 bytes"),
    ],
)
def test_a_broken_or_huge_workbook_is_refused(workbook, contents, monkeypatch, change, message):
    monkeypatch.setattr(xlsx_rows, "UNPACKED_BYTES", 100_000)
    monkeypatch.setattr(xlsx_rows, "SHEET_ROWS", 100)
    with pytest.raises(InputError, match=message):
        contents(rewritten(workbook(S=ROWS), change))
