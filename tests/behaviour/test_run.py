"""`pipeline run`: a file in, one result per ticket out, and nothing sent twice."""

import asyncio
import csv
import json
import shutil
import signal
import threading
from collections import Counter

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.site import eventually, tickets

ECHO = """
    nodes:
      - id: send
        type: tool_call
        tool: send_reply
        args: {text: "{{ request.text }}"}
        transitions: {success: finished}
"""
MESSY = """\
Ticket ID,Description,Status
b,"=SUM(1,2)",open
a,"two
lines",open
c,,open
d,thanks,solved
b,"=SUM(1,2)",pending
a,something else,open
,no id,open
,no id,open
"""


class Desk(LoopbackServer):
    """A help desk that takes `quick` replies at once, and holds the later ones until it is opened."""

    def __init__(self, site, quick=0):
        super().__init__(self._take)
        self.sent, self.open, self._quick, self._site = [], threading.Event(), quick, site

    def __enter__(self):
        super().__enter__()
        self._site.write("connections.yaml", f"tools: {{send_reply: {{url: '{self.url}'}}}}")
        return self

    async def _take(self, request):
        self.sent.append((await request.json())["task_id"])
        held = len(self.sent) > self._quick
        while held and not self.open.is_set():
            await asyncio.sleep(0.01)
        return web.json_response({})


def test_every_row_of_a_messy_file_is_accounted_for_and_a_second_run_sends_nothing(site):
    site.define(ECHO)
    file, table = site.root / "export.csv", site.root / "out.csv"
    file.write_text(MESSY)
    results = site.run(file)
    assert [(result["status"], result.get("reply")) for result in results] == [
        ("finished", "=SUM(1,2)"),
        ("finished", "two\nlines"),
        ("finished", "=SUM(1,2)"),
        ("refused", None),
        ("finished", "no id"),
        ("finished", "no id"),
    ]
    ids = [result["task_id"] for result in results]
    assert ids[:4] == ["b", "a", "b", "a"] and ids[4] != ids[5]
    expected = {"tickets": 6, "answered": 4, "repeats": 1, "refused": 1, "closed": 1, "bad": 1, "from_earlier_runs": 0}
    assert site.summary.items() >= expected.items()
    assert site.summary["bad_rows"] == [{"line": 5, "cause": 'the ticket has no "text"'}]

    again = site.cli("run", file, "--out", table).stdout
    assert "Already done in an earlier run, and not sent again: 4 tickets." in again
    assert "Skipped 1 row that the help desk has closed." in again
    assert 'line 5: the ticket has no "text"' in again
    assert "Give it a new id." in again
    with table.open(encoding="utf-8-sig", newline="") as cells:
        rows = list(csv.DictReader(cells))
    assert [row["task_id"] for row in rows] == ids
    assert [row["reply"] for row in rows[:2]] == ["'=SUM(1,2)", "two\nlines"]
    assert Counter(reply["task_id"] for reply in site.read("replies")) == Counter(set(ids))


def test_after_ctrl_c_the_same_command_goes_on_and_sends_nothing_twice(site):
    site.define(ECHO)
    file = site.file_of(tickets(40))
    with file.open("a") as lines:
        lines.write('{"id": "cut off\n')
    with Desk(site, quick=5) as desk:
        first = site.start("run", file, "--concurrency", 3)
        eventually(lambda: len(desk.sent) > 5)
        first.send_signal(signal.SIGINT)
        eventually(lambda: "stopping" in first.log.read_text())
        desk.open.set()
        assert first.wait() == 130
        assert "Run the same command again" in first.log.read_text()
        assert len(desk.sent) < 40
        results = site.run(file)
    ids = [ticket["id"] for ticket in tickets(40)]
    assert [(result["task_id"], result["status"]) for result in results] == [(id_, "finished") for id_ in ids]
    assert Counter(desk.sent) == Counter(ids)
    assert [row["line"] for row in site.summary["bad_rows"]] == [41]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_run_that_is_told_to_end_finishes_its_calls(embedded, number):
    embedded.define(ECHO)
    with Desk(embedded) as desk:
        file = embedded.file_of(tickets(1))
        process = embedded.start("run", file, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
        eventually(lambda: desk.sent)
        process.send_signal(number)
        eventually(lambda: "stopping" in process.log.read_text())
        desk.open.set()
        assert process.wait() == 130
        assert [result["status"] for result in embedded.run(file)] == ["finished"]
    assert desk.sent == ["t0"]


def test_a_file_that_breaks_off_ends_the_run_with_no_call_in_doubt(embedded):
    embedded.define(ECHO)
    file = embedded.root / "tickets.csv"
    rows = "id,text\n" + "".join(f"{index},{'hello ' * 20}\n" for index in range(6000))
    file.write_bytes(rows.encode("utf-16") + b"x")
    with Desk(embedded) as desk:
        process = embedded.start("run", file)
        eventually(lambda: "broke off" in process.log.read_text())
        desk.open.set()
        assert process.wait() == 2
    assert "Save the file as UTF-8" in process.log.read_text()
    assert sum(event["action"] == "tool_call" for event in embedded.read("events")) == len(desk.sent)


def test_progress_is_logged_before_the_first_result(embedded):
    embedded.define(ECHO)
    with Desk(embedded):
        process = embedded.start("run", embedded.file_of(tickets(2)))
        eventually(lambda: '"done": 0, "total": 2' in process.log.read_text())


def test_a_shadow_run_takes_closed_rows_sends_nothing_and_spoils_no_real_run(site):
    site.define(ECHO)
    rows = [{"id": "open", "text": "hello"}, {"id": "closed", "text": "bye", "status": "closed"}]
    with Desk(site, quick=9) as desk:
        assert [result["reply"] for result in site.run(rows, "--shadow")] == ["hello", "bye"]
        assert (desk.sent, site.read("results")) == ([], [])
        assert "Reply: bye" in site.cli("trace", "--shadow", "closed").stdout
        assert [result["task_id"] for result in site.run(rows)] == desk.sent == ["open"]


def test_each_shadow_run_starts_afresh_and_offers_no_way_to_send_its_tasks(embedded):
    flow = 'nodes: [{id: work, type: step, function: "steps:work", transitions: {success: finished}}]'
    embedded.define(flow, steps="def work(task): raise KeyError")
    mine = embedded.root / "store/shadow/mine.txt"
    mine.parent.mkdir(parents=True)
    mine.touch()
    arguments = (embedded.file_of(tickets(1)), "--shadow", "--store", embedded.root / "store")
    summary = embedded.cli("run", *arguments).stdout
    assert "1 a step failed" in summary and "redrive" not in summary
    embedded.define(flow, steps="def work(task): return {}")
    assert [result["status"] for result in embedded.run(*arguments)] == ["finished"]
    assert mine.exists()


def test_a_shadow_run_does_not_wipe_one_that_is_under_way(embedded):
    flow = 'nodes: [{id: work, type: step, function: "steps:work", transitions: {success: finished}}]'
    embedded.define(flow, steps="import time\ndef work(task): print('working', flush=True); time.sleep(400)")
    file = embedded.file_of(tickets(1))
    first = embedded.start("run", file, "--shadow")
    eventually(lambda: "working" in first.log.read_text())
    assert "another shadow run" in embedded.cli("run", file, "--shadow", status=2).stderr
    assert "Still on its way" in embedded.cli("trace", "--shadow", "t0").stdout


def test_a_deleted_journal_is_rebuilt_and_nothing_is_sent_again(site):
    site.define(ECHO)
    first = site.run(tickets(3))
    journals = list(site.folder.glob(".pipeline/journal-*"))
    assert journals
    for path in journals:
        path.unlink()
    assert site.run(tickets(3)) == first
    assert len(site.read("replies")) == 3


def test_an_old_journal_does_not_speak_for_topics_that_were_made_anew(embedded):
    embedded.define(ECHO)
    embedded.run(tickets(3))
    for path in embedded.folder.glob(".pipeline/store.db*"):
        path.unlink()
    assert embedded.json("status")["tasks"] == {}
    embedded.run(tickets(2))
    assert embedded.summary["from_earlier_runs"] == 0
    assert embedded.json("status")["tasks"] == {"finished": 2}


def test_a_run_sits_out_a_delay(embedded):
    embedded.define("nodes: [{id: pause, type: wait, timeout_sec: 0.2, transitions: {success: finished}}]")
    assert [result["status"] for result in embedded.run(tickets(2))] == ["finished"] * 2


def test_a_print_in_a_step_stays_out_of_the_data(embedded):
    flow = 'nodes: [{id: work, type: step, function: "steps:work", transitions: {success: finished}}]'
    embedded.define(flow, steps="print('loading')\ndef work(task): print('working')")
    done = embedded.cli("run", embedded.file_of(tickets(1)), "--json")
    assert json.loads(done.stdout)["finished_without_reply"] == 1
    assert "loading" in done.stderr and "working" in done.stderr
    assert embedded.json("check")["ok"]


def test_a_new_user_gets_the_sample_answered_and_nothing_of_it_reaches_another_business(embedded):
    embedded.cli("init")
    sample = embedded.folder / "tickets.csv"
    summary = embedded.cli("run", sample).stdout
    for words in ("28 tickets", "Answered", "Handed to people", "stopped by a risk rule", "$0 (no tokens were used)"):
        assert words in summary
    assert len((embedded.folder / ".pipeline/results/tickets.jsonl").read_bytes().splitlines()) == 28

    file, examples = (shutil.move(embedded.folder / name, embedded.root) for name in ("tickets.csv", "examples.csv"))
    shutil.rmtree(embedded.folder)
    assert "every ticket goes to a person" in embedded.cli("init", "--examples", examples).stdout
    results = embedded.run(embedded.root / file)
    assert {(result["status"], result["draft"]) for result in results} == {("waiting", None)}
    assert embedded.read("replies") == []
