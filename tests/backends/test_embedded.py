"""The embedded store's file."""

import resource
import sqlite3
import time

import pytest

from pipeline.backends.embedded.store import Store
from pipeline.errors import InputError, ServiceError
from pipeline.records.topics import DAY, topics_of
from pipeline.runtime.port import Record
from tests.harness.site import tickets

WORKFLOW = (
    "nodes: [{id: answer, type: tool_call, tool: send_reply, args: {text: hi}, transitions: {success: finished}}]"
)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "store.db", "w.")
    store.create(topics_of(["work"]))
    return store


def values(store, topic):
    found = []
    while batch := store.fetch(topic, found[-1].offset + 1 if found else 0):
        found += batch
    return [message.value for message in found]


def test_every_commit_is_synced_to_the_disk_also_after_reopening(store, tmp_path):
    reopened = Store(tmp_path / "store.db", "w.")
    pragmas = [reopened.db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    assert pragmas == ["wal", 2]


def test_outputs_go_by_age_and_a_backlog_never_does(store):
    store.append([Record(topic, b"key", b"value") for topic in ("events", "results", "tickets", "control")])

    def left_after(days):
        store.prune(time.time() + days * DAY)
        return [topic for topic in ("events", "results", "tickets", "control") if values(store, topic)]

    assert left_after(13) == ["events", "results", "tickets", "control"]
    assert left_after(15) == ["results", "tickets", "control"]
    assert left_after(3650) == ["tickets", "control"]


def test_a_table_topic_keeps_each_keys_last_value_and_in_time_not_even_its_tombstone(store):
    store.append([Record("control", b"a", b"1"), Record("control", b"b", b"2"), Record("control", b"a", b"3")])
    store.append([Record("control", b"b", None)])
    assert values(store, "control") == [b"3", None]
    store.prune(time.time() + 2 * DAY)
    assert values(store, "control") == [b"3"]


def test_finished_work_leaves_only_the_public_topics_and_the_ledgers_rows(embedded):
    embedded.define(WORKFLOW)
    embedded.run(tickets(50))
    db = sqlite3.connect(embedded.folder / ".pipeline" / "store.db")
    topics = {topic.partition(".")[2] for (topic,) in db.execute("SELECT topic FROM batches")}
    assert topics == {"control", "events", "replies", "results"}
    assert db.execute("SELECT shard, count(*) FROM rows GROUP BY 1").fetchall() == [(f"{embedded.name}.ledger", 50)]


def test_a_store_of_a_newer_format_is_refused(store, tmp_path):
    store.db.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="newer release, in format 2"):
        Store(tmp_path / "store.db", "w.")


@pytest.mark.parametrize("room", [150_000, 1_000_000, 2_500_000])
def test_a_full_disk_stops_the_run_with_a_clear_error_and_loses_nothing(embedded, room):
    embedded.define(WORKFLOW)
    rows = tickets(4000)
    file = embedded.file_of(rows)
    full = embedded.start("run", file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert full.wait() == 1
    assert "make room" in full.log.read_text()
    assert "Traceback" not in full.log.read_text()
    assert {result["status"] for result in embedded.run(file)} == {"finished"}
    for topic in ("results", "replies"):
        assert sorted(record["task_id"] for record in embedded.read(topic)) == sorted(row["id"] for row in rows)


def test_a_reader_that_keeps_erased_rows_alive_is_reported(store, tmp_path):
    reader = Store(tmp_path / "store.db", "w.").db
    reader.executescript("BEGIN; SELECT * FROM topics")
    store.db.execute("PRAGMA busy_timeout = 0")
    with pytest.raises(ServiceError, match="another process has been reading it"):
        store.shred()
