"""What a release has stored opens whole, and its tasks go on. Each numbered folder was written in that format."""

import asyncio
import gzip
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from pydantic_core import from_json

from pipeline import clock
from pipeline.client.pausing import set_paused
from pipeline.client.session import Target, connect
from pipeline.client.working import check
from pipeline.evaluation.replay.recording import recording_of
from pipeline.records import public
from pipeline.records.control import NOTICE
from pipeline.records.ledger import ENTRY, NEWS
from pipeline.records.task import TASK
from pipeline.records.topics import topics_of
from tests.formats import dump
from tests.harness.site import eventually

FORMATS = sorted(path for path in Path(__file__).parent.iterdir() if path.name.isdigit())
CODECS = {"results": public.RESULT, "waiting": public.WAITING, "replies": public.REPLY, "events": public.EVENT}
CODECS |= {"dead": public.DEAD, "control": NOTICE, "ledger": NEWS, "stage": TASK}
STATES = {
    "ended": "finished",
    "reply": "ask",
    "canary": "ask",
    "decision": "human_review",
    "error": "human_review",
    "delay": "nap",
    "queue": "held",
    "cancelled": "held",
    "written_again": "held",
    "join": "both",
}


def lines_of(kept):
    return [json.loads(line) for line in (kept / "topics.jsonl").read_text().splitlines()]


def restore(site, kept, monkeypatch, change=lambda value: value):
    """`change` is given each value in the stages' tables."""
    shutil.copytree(kept / "workflow", site.folder)
    if site.broker:
        monkeypatch.setenv("PIPELINE_TOPIC_PREFIX", prefix := f"{site.name}.")
        lines = lines_of(kept)
        for line in lines:
            if ".table." in line["topic"] and line.get("value"):
                line["value"] = change(line["value"])
        dump.load(site.broker, prefix, lines)
        site.name += ".formats"
    else:
        (site.folder / ".pipeline").mkdir()
        (site.folder / ".pipeline/store.db").write_bytes(gzip.decompress((kept / "store.db.gz").read_bytes()))
        with closing(sqlite3.connect(site.folder / ".pipeline/store.db")) as store, store:
            store.create_function("change", 1, lambda value: change(value.decode()).encode())
            store.execute("UPDATE rows SET value = change(value)")


def holds(read, stored):
    """Whether nothing that was stored has been dropped or altered."""
    if isinstance(stored, dict):
        return all(key in read and holds(read[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


def check_whole(codec, value):
    stored = from_json(value)
    assert next(key for key in stored if key != "kind") == "schema"
    assert holds(from_json(codec.encode(codec.decode(value))), stored), stored


async def open_whole(site):
    """On the day that it was written. Gives the waits."""
    clock.source.set(lambda: dump.WRITTEN + 600)
    async with connect(Target(site.folder, site.broker)) as session:
        control, read = session.control, Counter()
        for topic in topics_of(control.stages):
            if (kind := topic.name.split(".")[0]) in CODECS and any((await session.backend.end(topic.name)).values()):
                async for batch in session.backend.read(topic.name, {}, follow=False):
                    for message in (message for message in batch if message.value):
                        check_whole(CODECS[kind], message.value)
                        read[kind] += 1
        assert [read[kind] for kind in ("results", "waiting", "replies", "dead")] == [1, 5, 3, 1]
        assert read["stage"] >= 4

        assert control.rollout.canary == check(site.folder)[0].source.id != control.current.source.id
        assert (sorted(control.pauses), len(control.cancels)) == (["held", "slow"], 1)
        journal = await session.catch_up("results", "waiting", "events")
        for task_id, node in STATES.items():
            *_, now = recording_of(journal.events(task_id), control.workflow).states.values()
            assert TASK.decode(now).node == node
        await set_paused(session, [], paused=False)
        return {wait["task_id"]: wait for wait in map(json.loads, journal.waiting())}


@pytest.mark.parametrize("kept", FORMATS, ids=lambda path: path.name)
def test_it_opens_whole_and_its_tasks_finish(site, kept, monkeypatch):
    rows = []
    restore(site, kept, monkeypatch, lambda value: rows.append(value) or value)
    entries = [row for row in rows if '"trace_id"' in row]
    for entry in entries:
        check_whole(ENTRY, entry.encode())
    assert len({json.loads(entry)["trace_id"] for entry in entries}) == len(STATES)
    waits = asyncio.run(open_whole(site))

    site.worker()
    signals = [{"task_id": task_id, "kind": "reply", "text": "A-1"} for task_id in ("reply", "canary")]
    signals += [{"task_id": "decision", "kind": "approve", "wait_id": waits["decision"]["wait_id"]}]
    site.produce([*signals, {"task_id": "error", "kind": "resolve"}], topic="signals")

    # The store's old outputs have expired by now, and a broker's have not.
    def since(topic):
        return [record for record in from_the_start(site, topic) if record["timestamp"] > "2025-02"]

    results = eventually(lambda: len(found := since("results")) >= 11 and found)
    assert sorted((r["task_id"], r["attempt"], r["status"], r["path"][1:], r["reply"]) for r in results) == [
        ("canary", 1, "finished", ["ask", "send"], "Good day."),
        ("cancelled", 1, "cancelled", [], None),
        ("decision", 1, "finished", ["draft", "human_review", "send"], "About 订单 A-1, from al@example.org"),
        ("delay", 1, "finished", ["nap", "send"], "Hello."),
        ("error", 1, "finished", ["flaky", "human_review"], None),
        ("join", 1, "finished", ["both", "quick", "slow", "send"], "Hello."),
        ("queue", 1, "finished", ["held", "send"], "Hello."),
        ("reply", 1, "finished", ["ask", "send"], "Hello."),
        ("unread", 1, "finished", ["send"], "Good day."),
        ("written_again", 1, "finished", ["held", "send"], "Hello."),
        ("written_again", 2, "finished", ["held", "send"], "Good day."),
    ]
    assert since("dead") == []
    assert "quick" not in {event["node"] for event in since("events")}


def from_the_start(site, topic):
    return site.read(topic) if site.broker else asyncio.run(site._read_store(topic, 0))


def newer(value):
    return value.replace('{"schema":1,', '{"schema":2,', 1)


def test_a_ledger_row_of_a_newer_release_stops_the_worker(embedded, monkeypatch):
    restore(embedded, FORMATS[-1], monkeypatch, newer)
    assert "formats.ledger holds a record of a newer release" in embedded.cli("worker", status=1).stderr


def test_so_does_a_newer_table_on_kafka(kafka, monkeypatch):
    restore(kafka, FORMATS[-1], monkeypatch, lambda value: value.replace('{"schema": 1,', '{"schema": 2,'))
    said = kafka.cli("worker", "--stage", "start", status=1).stderr
    assert "table.start holds a record of a newer release" in said


@pytest.mark.parametrize("topic", ["results", "control"])
def test_a_command_refuses_a_newer_record(embedded, monkeypatch, topic):
    restore(embedded, FORMATS[-1], monkeypatch)
    embedded.produce([b'{"schema":2,"task_id":"t"}'], topic=topic)
    assert "newer" in embedded.cli("status", status=1).stderr
