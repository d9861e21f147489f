"""`forget`: a task's text goes from every file, and comes back neither by a rebuild nor by a task under way."""

import json
import sqlite3
from contextlib import closing

import pytest
from cramjam import lz4

from tests.harness.site import eventually

DESK = """
    nodes:
      - {id: draft, type: step, function: "steps:draft", transitions: {success: send, review: human_review, hold: held}}
      - {id: held, type: step, function: "steps:draft", transitions: {hold: send}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    import time
    from pathlib import Path
    from pipeline import Outcome

    def draft(task):
        hold = Path(__file__).with_name("hold")
        if task.fields.get("slow"):
            hold.touch()
            while hold.exists():
                time.sleep(0.01)
        if task.fields.get("way") == "fail":
            raise ValueError(task.question)
        return Outcome(task.fields.get("way", "success"), {"echo": task.question}, draft=f"Re: {task.question}")
"""
SECRET, OTHER = "qzxjvkwbhy", "plumbwyrtz"


def ticket(name, customer="c1", word=SECRET, **fields):
    return {"id": name, "text": f"my {word} is gone", "customer_id": customer, "note": word, **fields}


def files_with(site, word):
    """With the store's batches unpacked, since packing may hide a word."""
    home = site.folder / ".pipeline"
    found = [path.name for path in home.rglob("*") if path.is_file() and word.encode() in path.read_bytes()]
    if not site.broker:
        with closing(sqlite3.connect(home / "store.db")) as db:
            batches = db.execute("SELECT topic, records FROM batches")
            found += [topic for topic, packed in batches if word.encode() in bytes(lz4.decompress_block(packed))]
    return [name for name in found if not name.startswith("cache-")]  # which follows the ledger's topic


def shown(site):
    commands = [("results",), ("results", "--waiting"), ("dead",), ("trace", "done"), ("trace", "review")]
    return "".join(site.cli(*command, "--json").stdout for command in commands)


def test_all_of_a_customers_text_goes_wherever_their_tasks_are(site):
    site.define(DESK, steps=STEPS)
    worker = site.worker()
    site.cli("pause", "--stage", "held")
    eventually(lambda: "stage paused" in worker.log.read_text())
    theirs = [ticket("done"), ticket("review", way="review"), ticket("failed", way="fail"), ticket("held", way="hold")]
    site.produce([*theirs, ticket("other", "c2", OTHER), {"customer_id": "c1", "txet": SECRET}])
    site.wait_for(5, "results", "waiting", "dead")
    site.produce([ticket("running", slow=True)])
    eventually((site.folder / "hold").exists)
    site.cli("trace", "done")
    assert files_with(site, SECRET)

    assert "no task" in site.cli("forget", "done", "nobody", status=2).stderr
    erased = site.json("forget", "--customer", "c1")
    assert erased == {"tasks": ["done", "failed", "held", "review", "running"], "ledger_done": True}
    assert files_with(site, SECRET) == []

    (site.folder / "hold").unlink()
    site.cli("resume")
    site.produce([ticket("done"), ticket("last", "c2", OTHER)])
    statuses = {result["task_id"]: result["status"] for result in site.wait_for(7)}
    assert [task for task in sorted(statuses) if statuses[task] == "cancelled"] == [
        "failed",
        "held",
        "review",
        "running",
    ]
    assert sorted(reply["task_id"] for reply in site.read("replies")) == ["done", "last", "other"]
    for journal in (site.folder / ".pipeline").glob("journal-*"):
        journal.unlink()
    rebuilt = shown(site)
    assert (SECRET in rebuilt, OTHER in rebuilt) == (False, True)
    assert [name for name in files_with(site, SECRET) if name.startswith("journal")] == []

    site.cli("signal", "done", "reply", "--text", "a new matter")
    site.wait_for(8)
    assert "Re: a new matter" in site.cli("trace", "done").stdout


@pytest.mark.parametrize("admitted", [True, False])
def test_the_embedded_store_forgets_without_a_worker_and_answers_nobody_again(embedded, admitted):
    embedded.define(DESK, steps=STEPS)
    file = embedded.file_of([ticket("done"), ticket("review", way="review"), ticket("other", "c2", OTHER)])
    if admitted:
        embedded.cli("run", file, "--shadow")
        embedded.cli("eval", embedded.file_of([ticket("done") | {"path": ["held"]}]))
        embedded.cli("run", file)
    embedded.cli("submit", file)
    embedded.cli("forget", "done", "review")
    assert (files_with(embedded, SECRET), bool(files_with(embedded, OTHER))) == ([], True)
    results = embedded.run(file if admitted else [ticket("other", "c2", OTHER)])
    assert [result["status"] for result in results] == (
        ["finished", "cancelled", "finished"] if admitted else ["finished"]
    )
    assert SECRET not in json.dumps(results + embedded.read("replies") + embedded.read("dead"))
    assert len(embedded.read("replies")) == 1 + admitted


def test_nobody_elses_task_goes_for_having_the_same_id(embedded):
    embedded.define(DESK, steps=STEPS)
    embedded.run([ticket("7", "8"), *(ticket(name, "c2", OTHER, way="review") for name in ("8", "9", "10"))])
    embedded.worker()
    embedded.produce([ticket("10", "8")])
    embedded.cli("signal", "8", "approve", "--wait-id", "old", "--text", OTHER, status=1)
    embedded.produce([{"task_id": "9", "id": "7", "kind": "resolve", "wait_id": "old", "text": OTHER}], "signals")
    embedded.wait_for(3, "dead")
    embedded.cli("dead")

    assert embedded.json("forget", "--customer", "8")["tasks"] == ["7"]
    assert files_with(embedded, SECRET) == []
    assert embedded.cli("dead", "--json").stdout.count(OTHER) == 2
    assert [result["task_id"] for result in embedded.read("results")] == ["7"]
