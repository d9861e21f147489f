"""The commands that read files: their options, and what a shadow run shows."""

import csv
import json
from pathlib import Path

from click.testing import CliRunner

from pipeline.cli import command
from pipeline.client import scaffold
from pipeline.intake.articles import read_articles
from pipeline.intake.examples import read_examples
from pipeline.intake.layout import Layout

REFUND = """
    nodes:
      - id: pay
        type: tool_call
        tool: "steps:refund"
        args: {order: "{{ id }}"}
        transitions: {success: send}
      - id: send
        type: tool_call
        tool: send_reply
        args: {text: "{{ request.text }} Write to help@example.com."}
        transitions: {success: write}
      - {id: write, type: step, function: "steps:write", transitions: {success: human_review}}
"""
STEPS = """
    from pipeline import Outcome
    def refund(order: str): raise AssertionError
    def write(task): return Outcome("success", draft="Sorry")
"""


def test_a_shadow_run_shows_each_message_call_and_draft(embedded):
    embedded.define(REFUND, steps=STEPS)
    file = embedded.file_of([{"id": "a", "text": "=1", "status": "solved"}])
    summary = embedded.cli("run", file, "--shadow").stdout
    assert "Would have sent 1 message to customers:\n  a: =1\n    > =1 Write to help@example.com.\n" in summary
    assert "Would have called steps:refund 1 time" in summary
    assert "A real run would skip 1 row that the help desk has closed." in summary
    with Path(summary.partition("In full  ")[2].splitlines()[0]).open(encoding="utf-8-sig") as table:
        assert list(csv.reader(table))[1:] == [
            ["a", "'=1", "steps:refund", '{"order":"a"}'],
            ["a", "'=1", "send_reply", "'=1 Write to help@example.com."],
            ["a", "'=1", "draft for review", "Sorry"],
        ]


def test_run_and_submit_take_the_file_options(embedded):
    embedded.define(REFUND, steps=STEPS)
    file = embedded.root / "odd.csv"
    file.write_text("Nr^Treść\n7^Łódź\n", encoding="iso8859-2")
    options = ["--encoding", "iso8859-2", "--separator", "^", "--column", "text=Treść", "--column", "id=Nr"]
    embedded.cli("submit", file, *options)
    assert embedded.read("tickets") == [{"id": "7", "text": "Łódź"}]
    summary = json.loads(embedded.cli("run", file, "--shadow", "--json", *options).stdout)
    assert summary["unsent"]["examples"][0]["ticket"] == "Łódź"


def test_a_wrong_option_says_what_it_takes():
    for option, advice in [("--encoding", "cp1252"), ("--separator", "one character"), ("--column", "FIELD=NAME")]:
        done = CliRunner().invoke(command, ["run", "flow", "t.csv", option, "nonsense"])
        assert (done.exit_code, advice in done.output) == (2, True)


def test_init_keeps_what_the_options_read_in_a_form_that_needs_none(tmp_path):
    rows = ["id^Details^label", "1^=Money back^refund", "2^Repay me^refund", "3^Open today?^hours", "4^When?^hours"]
    (file := tmp_path / "odd.csv").write_text("\n".join(rows))
    layout = Layout(separator="^", columns=(("text", "Details"),))
    scaffold.init(tmp_path / "a", "customer_service", file, None, None, layout)
    assert read_examples(tmp_path / "a/examples.csv") == read_examples(file, layout)
    assert "'=Money back,refund" in (tmp_path / "a/examples.csv").read_text()
    scaffold.init(tmp_path / "b", "kb_agent", None, file, None, layout)
    assert read_articles(tmp_path / "b/kb") == read_articles(file, layout)
