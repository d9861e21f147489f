"""`forget`: a task's text goes from every file, and comes back neither by a rebuild nor by a task under way."""

import json
import sqlite3
from contextlib import closing
from itertools import product

import pytest
from cramjam import lz4

from tests.harness.site import eventually
from tests.support import chinese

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
    assert erased == {"tasks": ["done", "failed", "held", "review", "running"], "ledger_done": True, "unlearnt": 0}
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


def test_a_reply_that_waits_for_its_ticket_is_forgotten_by_its_id_or_its_customer(site):
    site.define(DESK, steps=STEPS)
    worker = site.worker()
    early = [{"task_id": name, "kind": "reply", "text": SECRET, "customer_id": f"of-{name}"} for name in "ab"]
    site.produce(early, "signals")
    eventually(lambda: not any(stage["backlog"] for stage in site.json("status")["stages"]))
    worker.terminate()
    worker.wait()

    assert site.json("forget", "a", "--customer", "of-b")["tasks"] == ["a", "b"]
    assert files_with(site, SECRET) == []
    results = site.run([ticket(name, "c2", OTHER) for name in "ab"])
    assert [result["reply"] for result in results] == [f"Re: my {OTHER} is gone"] * 2
    assert (len(site.read("results")), SECRET in json.dumps(site.read("events"))) == (2, False)


def test_a_forgotten_task_reopens_for_the_customer_that_the_reply_names_and_can_be_forgotten_again(embedded):
    embedded.define(DESK, steps=STEPS)
    embedded.run([ticket("named"), ticket("nameless")])
    embedded.cli("forget", "--customer", "c1")
    embedded.worker()
    reply = {"kind": "reply", "text": OTHER}
    embedded.produce([reply | {"task_id": "named", "customer_id": "c1"}, reply | {"task_id": "nameless"}], "signals")
    for topic in ("results", "replies"):
        again = embedded.wait_for(4, topic)[2:]
        assert {record["task_id"]: record["customer_id"] for record in again} == {"named": "c1", "nameless": None}
    assert embedded.json("forget", "--customer", "c1")["tasks"] == ["named"]


def test_learnt_cases_go_by_their_id_customer_or_words_with_the_classifier_that_knows_them(embedded):
    examples = embedded.file_of({"text": text, "intent": intent} for text, intent in chinese.EXAMPLES)
    answers = embedded.file_of([{"id": "a", "title": "登录", "text": "请重置密码。", "intent": "login"}])
    embedded.cli("init", "--examples", examples, "--kb", answers)
    real = product(("", "请问", "急"), chinese.QUESTIONS)
    cases = [{"text": start + text, "intent": intent} for start, (text, intent) in real]
    words = ["账号登录不了 anna@example.org 鳄鱼", "账号登录不了 长颈鹿", "账号登录不了 犀牛"]
    owners = [{}, {"id": "old"}, {"customer_id": "c9"}]
    theirs = [{"text": text, "intent": "login"} | owner for text, owner in zip(words, owners, strict=True)]
    learnt = embedded.folder / "learnt.jsonl"
    embedded.cli("calibrate", embedded.file_of(cases + theirs), "--precision", 0.9)
    embedded.run([{"id": "t1", "text": words[0]}])
    before = learnt.read_text().splitlines()
    knowing = json.dumps("犀").strip('"')
    assert [name[:10] for name in files_with(embedded, knowing)] == ["classifier"]

    assert "Took 3 cases out of learnt.jsonl" in embedded.cli("forget", "t1", "old", "--customer", "c9").stdout
    gone = set(before) - set(learnt.read_text().splitlines())
    assert {json.loads(line)["text"] for line in gone} == set(words)
    assert files_with(embedded, knowing) == files_with(embedded, "鳄鱼") == []
    assert "the examples changed after calibration" in embedded.cli("check").stderr
    assert embedded.run([{"text": "账号登录不了！"}])[0]["status"] == "waiting"


def test_a_fleet_starts_again_without_a_learnt_case_and_holds_the_old_versions_drafts(kafka):
    classify = "- {id: intent, type: classify, threshold: 0, transitions: {success: draft}}\n      - {id: draft"
    kafka.define(DESK.replace("- {id: draft", classify), steps=STEPS)
    kafka.write("examples.csv", "text,intent\n" + "".join(f"{text},{intent}\n" for text, intent in chinese.EXAMPLES))
    kafka.write("learnt.jsonl", json.dumps({"id": "old", "text": "账号登录不了 犀牛", "intent": "login"}))
    kafka.cli("topics", "--create")
    version = kafka.json("deploy")["version"]
    assert kafka.json("forget", "old")["unlearnt"] == 1

    [result] = kafka.run([{"text": "我忘记密码了"}])
    assert (result["version"], result["status"]) == (version, "waiting")
    assert "own classifier is missing" in result["reason"]
    assert files_with(kafka, json.dumps("犀").strip('"')) == []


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
