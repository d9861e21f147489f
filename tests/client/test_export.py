import csv
import json

import pytest

from pipeline.client.export import check_writable, open_export
from pipeline.errors import InputError


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t=1", "\n=1"])
def test_a_spreadsheet_takes_no_cell_for_a_formula(tmp_path, text):
    with open_export(tmp_path / "out.CSV") as write:
        write(json.dumps({"task_id": text, "reply": text, "draft": text, "error": text}).encode())
    with (tmp_path / "out.CSV").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert {row[column] for column in ("task_id", "reply", "draft", "reason")} == {f"'{text}"}


def test_checking_a_place_changes_nothing_there(tmp_path):
    tickets, old = tmp_path / "tickets.csv", tmp_path / "old.jsonl"
    for file in (tickets, old):
        file.write_text("kept")
    check_writable(old, tickets)
    check_writable(tmp_path / "new.jsonl", tickets)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == {tickets: "kept", old: "kept"}


@pytest.mark.parametrize("out", [".", "missing/out.jsonl", "tickets.csv/out.jsonl", "tickets.csv", "link.csv"])
def test_a_place_that_cannot_take_the_results_is_refused(tmp_path, out):
    (tmp_path / "tickets.csv").touch()
    (tmp_path / "link.csv").symlink_to("tickets.csv")
    with pytest.raises(InputError, match="--out"):
        check_writable(tmp_path / out, tmp_path / "tickets.csv")
