import json
import time
from contextlib import closing
from datetime import UTC, datetime
from itertools import permutations

import pytest

from pipeline.errors import ServiceError
from pipeline.journal.journal import Journal
from pipeline.records.topics import DAY
from pipeline.runtime.inbox import Message

NOW = time.time()


def message(topic, offset=0, *, at=NOW, **keys):
    record = {"task_id": "t1", "digest": "d", "timestamp": datetime.fromtimestamp(at, UTC).isoformat()} | keys
    return Message(topic, 0, offset, b"t1", json.dumps(record).encode(), at)


def report(status, steps=1, *, state="review", attempt=1, trace_id="first", redrivable=False, **keys):
    keys |= {"state": state, "attempt": attempt, "trace_id": trace_id, "redrivable": redrivable, "cause": None}
    return message("waiting" if status == "waiting" else "results", status=status, path=["node"] * steps, **keys)


@pytest.fixture
def journal(tmp_path):
    with closing(Journal(tmp_path / "journal.db", "origin")) as journal:
        yield journal


def test_reading_the_same_records_again_changes_nothing(journal):
    events = [message("events", offset, event_id=name) for offset, name in enumerate("ba")]
    for batch in [[report("finished")], [message("dead")], events, events[:1]] * 2:
        journal.add(batch)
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
        with closing(Journal(None, "")) as journal:
            for one in order:
                journal.add([one])
            assert journal.report("t1") == story[-1].value


def test_a_wait_is_open_until_a_result_follows(journal):
    journal.add([report("waiting"), report("waiting", task_id="t2", offset=1)])
    journal.add([report("finished", 2)])
    assert journal.waits() == {"review": 1}
    assert [json.loads(record)["task_id"] for record in journal.waiting()] == ["t2"]


def test_a_task_counts_as_redriven_until_its_next_report(journal):
    failed = report("failed", redrivable=True)
    asked = journal.add([failed])
    journal.note_redrive(asked)
    journal.add([failed])
    assert journal.standing("t1").redriven
    journal.add([report("failed", attempt=2, redrivable=True)])
    journal.note_redrive(asked)
    assert not journal.standing("t1").redriven


def test_another_programs_records_are_passed_over(journal):
    assert (
        journal.add([Message("results", 0, n, None, value, NOW) for n, value in enumerate([None, b"?", b"{}"])]) == []
    )
    assert (journal.totals(), journal.cursor("results")) == ({}, {0: 3})


@pytest.mark.parametrize(("origin", "kept"), [("origin", True), ("topics made anew", False)])
def test_it_is_kept_only_for_the_topics_that_it_was_made_from(journal, tmp_path, origin, kept):
    journal.add([report("finished")])
    with closing(Journal(tmp_path / "journal.db", origin)) as again:
        assert (again.totals(), again.cursor("results")) == (({"finished": 1}, {0: 1}) if kept else ({}, {}))


@pytest.mark.parametrize(("days", "left"), [(13, (1, 1, 1)), (15, (0, 1, 1)), (31, (0, 0, 0))])
def test_it_keeps_nothing_longer_than_its_topics_do(journal, tmp_path, days, left):
    at = NOW - days * DAY
    for one in (message("events", event_id="e", at=at), report("finished", at=at), message("dead", at=at)):
        journal.add([one])
    with closing(Journal(tmp_path / "journal.db", "origin")) as again:
        assert (len(again.events("t1")), len(again.totals()), again.dead_count()) == left


def test_a_damaged_file_is_named_with_the_fix(tmp_path):
    (tmp_path / "journal.db").write_bytes(b"not a database" * 100)
    with pytest.raises(ServiceError, match=r"journal\.db failed.*delete the file"):
        Journal(tmp_path / "journal.db", "origin")
