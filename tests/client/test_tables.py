import pytest
from openpyxl import load_workbook

from pipeline.client.tables import TABLE_SUFFIXES, open_table
from pipeline.intake.examples import read_examples

TEXTS = ["=1+1", "'=1", "-5 off", "＝1", "@ann", "#N/A", "00123", "'tis", "It’s\nlate, 退款"]


@pytest.mark.parametrize("suffix", TABLE_SUFFIXES)
def test_a_table_is_read_back_as_it_was_written(tmp_path, suffix):
    with open_table(path := tmp_path / f"t{suffix}", ["text", "intent"]) as write:
        for text in TEXTS:
            write([text, "a"])
    assert [example.text for example in read_examples(path)] == TEXTS


def test_text_in_a_workbook_is_text_and_numbers_are_numbers(tmp_path):
    with open_table(tmp_path / "t.xlsx", TEXTS) as write:
        write(["bell\x07", 1.5])
    texts, others = load_workbook(tmp_path / "t.xlsx").active.iter_rows()
    assert [(cell.value, cell.data_type) for cell in texts] == [(text, "s") for text in TEXTS]
    assert [cell.value for cell in others[:2]] == ["bell\ufffd", 1.5]
