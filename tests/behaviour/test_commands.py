"""The commands around a worker, and what each says when a user gets it wrong."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.harness.broker import PIPELINE, free_port
from tests.harness.site import eventually, tickets

WORKFLOW = """
    nodes:
      - id: route
        type: switch
        cases: {unsure: request.text == "help"}
        transitions: {unsure: human_review, default: send}
      - {id: send, type: tool_call, tool: send_reply, args: {text: "Hello {{ id }}"}, transitions: {success: finished}}
"""


def stages(site, column):
    return {stage["stage"]: stage[column] for stage in site.json("status")["stages"] if stage[column]}


def test_submitted_tickets_can_be_followed_from_backlog_to_result(site):
    site.define(WORKFLOW)
    follower = site.start("results", "--follow", "--json")  # before any topic exists
    submitted = site.cli("submit", site.file_of([*tickets(3), {"id": "h", "text": "help"}, {"id": "bad"}])).stdout
    assert submitted.startswith("Submitted 4 tickets.\nSkipped 1 row that could not be read:\n  line 5:")
    assert "No worker is running" in submitted
    assert stages(site, "backlog") == {"start": 4}

    partial = site.worker("--stage", "start,ledger", "--stage", "route,human_review")
    site.wait_for(1, "waiting")
    eventually(lambda: stages(site, "backlog") == {"send": 3})
    eventually(lambda: stages(site, "workers") == {"start": 1, "ledger": 1, "route": 1, "human_review": 1})
    assert "No worker takes the backlog of send" in site.cli("status").stdout
    assert site.cli("trace", "t1").stdout.endswith("Still on its way.\n")
    partial.terminate()
    assert partial.wait() == 0

    site.worker()
    site.produce([b"not json"])
    eventually(lambda: follower.log.read_text().count('"finished"') >= 6)
    site.wait_for(1, "dead")
    printed = site.cli("results", "--json").stdout.splitlines()
    assert sorted(json.loads(line)["reply"] for line in printed) == ["Hello t0", "Hello t1", "Hello t2"]
    assert sorted(follower.log.read_text().splitlines()) == sorted(printed)
    assert site.cli("results", "--waiting").stdout.split() == ["h", "waiting", "unsure", "at", "route"]

    status = site.json("status")
    assert (status["tasks"], status["dead"]) == ({"finished": 3, "waiting": 1}, 1)
    assert [stage["stage"] for stage in status["stages"] if stage["waiting"]] == ["human_review"]
    assert partial.pid not in [worker["pid"] for worker in status["workers"]]
    story = site.cli("trace", "t1").stdout
    for words in ("text: ticket 1", "default → send", "tool send_reply: success", "Finished.\nReply: Hello t1"):
        assert words in story
    place, value = site.cli("dead").stdout.splitlines()
    assert place.startswith(f"{site.name}.tickets[") and "not JSON" in place
    assert value.strip() == "not json"


def test_topics_lists_without_a_broker_and_creates_with_one(kafka):
    kafka.define(WORKFLOW)
    listed = kafka.json("topics", "--broker", f"127.0.0.1:{free_port()}")["topics"]
    created = {topic["topic"]: topic["partitions"] for topic in kafka.json("topics", "--create")["topics"]}
    assert list(created) == [topic["topic"] for topic in listed]
    assert (created[f"{kafka.name}.stage.send.high"], created[f"{kafka.name}.control"]) == (2, 1)


def test_a_second_worker_on_one_store_is_refused_and_the_first_goes_on(embedded):
    embedded.define(WORKFLOW)
    first, file = embedded.worker(), embedded.file_of(tickets(1))
    for second in (["worker"], ["run", file]):
        assert f"another worker (process {first.pid})" in embedded.cli(*second, status=2).stderr
    embedded.cli("submit", file)
    assert embedded.wait_for(1)[0]["reply"] == "Hello t0"


def test_where_there_is_nothing_to_print_stdout_stays_empty(embedded):
    embedded.define(WORKFLOW)
    for command, words in (("results", "No task has ended."), ("dead", "No record was refused.")):
        done = embedded.cli(command)
        assert (done.stdout, done.stderr) == ("", f"{words}\n")


def test_printing_survives_its_surroundings(embedded):
    embedded.define(WORKFLOW)
    embedded.run(tickets(3))
    embedded.produce([b"[1]", b"\xff"], "results")
    assert embedded.cli("results").stdout.count("another program's record") == 2

    def results_to(stdout):
        done = subprocess.run([*PIPELINE, "results", embedded.folder], stdout=stdout, stderr=subprocess.PIPE, text=True)
        return done.returncode, done.stderr

    reader, writer = os.pipe()
    os.close(reader)  # as `head` does
    assert results_to(writer) == (0, "")
    os.close(writer)
    if Path("/dev/full").exists():
        with Path("/dev/full").open("wb") as full:
            assert results_to(full) == (1, "error: No space left on device.\n")
    embedded.env["PYTHONIOENCODING"] = "latin-1"
    assert "default ? send" in embedded.cli("trace", "t0").stdout


def test_check_names_each_fault_and_no_command_touches_a_ticket_before_it_is_mended(embedded):
    embedded.define(WORKFLOW)
    assert "route" in embedded.cli("check", "--diagram").stdout
    embedded.define(WORKFLOW.replace("default: send", "default: sendd"))
    checked = embedded.cli("check", "--json", status=2)
    assert ("workflow.yaml", 6) in [(fault["file"], fault["line"]) for fault in json.loads(checked.stdout)["faults"]]
    assert 'Did you mean "send"?' in checked.stderr
    assert embedded.cli("run", embedded.file_of(tickets(1)), status=2).stderr == checked.stderr
    assert embedded.read("tickets") == []


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("run {root}/missing.csv", 2, "no such file"),
        ("submit {root}", 2, "this is a folder"),
        ("run {file} --out {file}/out.jsonl", 2, "Choose another --out"),
        ("run {file} --store {file}", 2, "cannot be made"),
        ("run {file} --store {root}/" + "long" * 70, 2, "too long"),
        ("run {file} --broker 127.0.0.1:{closed}", 1, "no broker answers at 127.0.0.1:"),
        ("results --follow --broker 127.0.0.1:{closed}", 1, "no broker answers"),
        ("status --broker 127.0.0.1", 2, "HOST:PORT"),
        ("worker --stage rout", 2, 'Did you mean "route"?'),
        ("trace \udcff", 2, "there is no task"),
        ("redrive t9", 2, "Nothing was redriven"),
        ("init", 2, "not empty"),
    ],
    ids=lambda value: ascii(value)[1:40] if isinstance(value, str) else None,
)
def test_a_mistake_gets_one_line_and_its_exit_status(embedded, line, status, words):
    embedded.define(WORKFLOW)
    values = {"root": embedded.root, "file": embedded.file_of(tickets(1)), "closed": free_port()}
    done = embedded.cli(*(word.format(**values) for word in line.split()), status=status)
    [message] = done.stderr.splitlines()
    assert message.startswith("error: ") and words in message
    assert (done.stdout, embedded.read("results")) == ("", [])


def test_a_folder_without_a_workflow_is_named_and_nothing_is_made_in_it(embedded):
    embedded.folder.mkdir()
    for line in (["run", embedded.file_of(tickets(1))], ["trace", "--shadow", "t0"], ["status"]):
        assert "is not a workflow folder" in embedded.cli(*line, status=2).stderr
    assert list(embedded.folder.iterdir()) == []
