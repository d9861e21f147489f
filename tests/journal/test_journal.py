import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import permutations
from types import SimpleNamespace

import pytest

from pipeline import sqlite
from pipeline.errors import ServiceError
from pipeline.journal import indicators, tasks
from pipeline.journal.journal import Journal
from pipeline.records.control import Erasure
from pipeline.records.topics import DAY
from pipeline.runtime.inbox import Message
from tests.harness.site import eventually
from tests.journal.records import NOW, admit, event, feed, record, report, review, shown


def message(offset, topic, value, partition=0):
    return Message(topic, partition, offset, b"t1", json.dumps(value).encode(), NOW)


def test_reading_the_same_records_again_changes_nothing(journal):
    events = [message(0, *admit()), message(1, *event("transition"))]
    batches = [[message(0, *report("finished"))], [message(0, *record("dead"))], events[:1], events]
    heard = [journal.add(batch) for batch in batches]
    journal.refresh()
    before = shown(journal)
    assert [journal.add(batch) for batch in batches] == heard  # whoever awaits a report still hears it
    journal.refresh()
    assert shown(journal) == before
    assert (journal.totals(), journal.dead_count()) == ({"finished": 1}, 1)
    assert journal.events("t1") == [event.value for event in events]
    assert journal.cursor("events") == {0: 2}


@pytest.mark.parametrize(
    "story",
    [
        # The clocks of the workers that own a task's row in turn need not agree.
        [report("waiting", 1, at=NOW), report("waiting", 2, at=NOW - 1), report("finished", 2, at=NOW - 2)],
        [report("waiting", 2), report("failed", 3), report("waiting", 1, attempt=2, at=NOW - 1)],
        [report("waiting", at=NOW - 21 * DAY), report("waiting", at=NOW)],
        [report("failed", 5, attempt=2, at=NOW - 8 * DAY), report("waiting", trace_id="second")],
    ],
    ids=["moves on", "redriven", "announced again", "admitted anew"],
)
def test_the_latest_report_stands_in_whatever_order_they_come(story):
    for order in permutations(story):
        with closing(Journal(None, "")) as singly, closing(Journal(None, "")) as at_once:
            feed(singly, *order)
            at_once.add([message(offset, "results", value) for offset, (_, value) in enumerate(order)])
            for journal in (singly, at_once):
                assert json.loads(journal.report("t1")) == tasks.task(journal, "t1").report == story[-1][1]
                assert tasks.task(journal, "t1").reports == [value for _, value in story]
                assert sum(journal.totals().values()) == 1


def test_a_tasks_events_stay_in_order_when_their_topic_grows(journal):
    early = [message(0, *admit(at=NOW - 9), 3), message(1, *event("transition", at=NOW - 10), 3)]
    late = [message(0, *event("wait", at=NOW - 5), 1)]
    journal.add(late)
    journal.add(early)
    assert journal.events("t1") == [each.value for each in early + late]


def test_a_wait_is_open_until_a_result_follows(journal):
    feed(journal, report("waiting"), report("waiting", task_id="t2"), report("finished", 2))
    assert journal.waits() == {"review": 1}
    assert [json.loads(record)["task_id"] for record in journal.waiting()] == ["t2"]


def test_a_task_counts_as_redriven_until_its_next_report(journal):
    failed = message(0, *report("failed", redrivable=True))
    asked = journal.add([failed])
    journal.note_redrive(asked)
    journal.add([failed])
    assert journal.standing("t1").redriven
    feed(journal, report("failed", attempt=2, redrivable=True))
    journal.note_redrive(asked)
    assert not journal.standing("t1").redriven


@pytest.mark.parametrize("topic", ["results", "events", "dead"])
def test_another_programs_records_are_passed_over(journal, topic):
    values = [None, b"?", b"{}", b'{"task_id": "t1", "timestamp": 1e30}']
    assert journal.add([Message(topic, 0, n, None, value, NOW) for n, value in enumerate(values)]) == []
    journal.refresh()
    assert (tasks.task(journal, "t1"), journal.dead_count(), journal.cursor(topic)) == (None, 0, {0: 4})


def test_absurd_amounts_do_not_stop_it(journal):
    for name in "abc":
        feed(journal, admit(task_id=name), report("finished", task_id=name, cost_usd=1e11))
    feed(
        journal, report("finished", tokens=10**30), event("transition", latency_ms=1e300), event("wait", latency_ms=-5)
    )
    assert (indicators.overall(journal).settled, indicators.overall(journal).cost_usd.met) == (3, False)


@pytest.mark.parametrize(("origin", "kept"), [("origin", True), ("topics made anew", False)])
def test_it_is_kept_only_for_the_topics_that_it_was_made_from(journal, tmp_path, origin, kept):
    feed(journal, admit(), report("finished"))
    with closing(Journal(tmp_path / "journal.db", origin)) as again:
        assert (again.totals(), again.cursor("results")) == (({"finished": 1}, {0: 1}) if kept else ({}, {}))
        assert len(tasks.search(again, "help").items) == kept


@pytest.mark.parametrize(("days", "left"), [(13.9, (1, 2, 1, 2)), (14, (0, 2, 1, 1)), (30, (0, 0, 0, 0))])
def test_it_keeps_nothing_longer_than_its_topics_do(journal, tmp_path, set_time, days, left):
    records = [admit("parcel"), report("finished"), record("dead"), review(text="parcel", task_id="t2")]
    feed(journal, *records)
    set_time(NOW + days * DAY)
    with closing(Journal(tmp_path / "journal.db", "origin")) as again, closing(Journal(None, "")) as rebuilt:
        assert again.db.row("SELECT count(*) FROM words")[0] == left[3]  # with no monitor to tidy up
        again.refresh()
        found = tasks.search(again, "parcel").items
        assert (len(again.events("t1")), len(again.totals()), again.dead_count(), len(found)) == left
        assert shown(again) == shown(feed(rebuilt, *records))


def test_a_damaged_file_is_named_with_the_fix(tmp_path):
    (tmp_path / "journal.db").write_bytes(b"not a database" * 100)
    with pytest.raises(ServiceError, match=r"journal\.db failed.*delete the file"):
        Journal(tmp_path / "journal.db", "origin")


def test_what_a_process_added_before_it_heard_of_an_erasure_goes_too(tmp_path):
    erasure, heard = Erasure(id="t1", at=time.time() + 60), {}
    with closing(Journal(tmp_path / "journal.db", "origin", heard)) as late:
        Journal(tmp_path / "journal.db", "origin", {"t1": erasure}).close()
        feed(late, report("finished", reply="my secret"))
        assert b"my secret" in late.report("t1")
        heard["t1"] = erasure
        late.prune()
        assert not [path for path in tmp_path.iterdir() if b"my secret" in path.read_bytes()]


def test_shredding_waits_for_the_checkpoint_of_another_process(journal):
    feed(journal, report("finished"))
    with (
        closing(sqlite3.connect(journal.db.path)) as reader,
        closing(sqlite3.connect(journal.db.path, timeout=60, check_same_thread=False)) as other,
        ThreadPoolExecutor() as thread,
    ):
        reader.executescript("BEGIN; SELECT * FROM reports")  # which keeps the other's checkpoint going
        execute, refused = journal.db._db.execute, []
        passive, full = "PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(FULL)"

        def racing(query):
            """The other begins between the two steps of the shredding."""
            if "checkpoint" in query and not refused:
                refused.append(thread.submit(eventually, lambda: other.execute(full).fetchone()[0] == 0))
                eventually(lambda: execute(passive).fetchone()[0])
                answer = execute(query)
                reader.rollback()
                return answer
            return execute(query)

        sqlite.shred(SimpleNamespace(execute=racing))
    assert journal.db.path.with_suffix(".db-wal").stat().st_size == 0
