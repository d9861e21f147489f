"""Keeping `tasks`, `words`, `admissions` and `sums` in step with the records.

A task with a new or an expired record is stale. Its rows are then made anew from all that is left of its story.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from pydantic_core import to_json

from pipeline.journal import heads, texts
from pipeline.journal.database import Database
from pipeline.journal.schema import COUNTS
from pipeline.journal.spans import DAY, HOUR, MINUTE
from pipeline.journal.story import Position, Reported, Story, Told

SPANS = (MINUTE, HOUR, DAY)
TASKS_AT_ONCE = 50
RECORDS_AT_ONCE = 5000

# A task's events share a partition, and so are in order, unless the topic has grown meanwhile.
EVENT_ORDER = "min(at) OVER (PARTITION BY task_id, partition), id"
REPORT_ORDER = "attempt, progress, at, id"

_THESE = "task_id IN (SELECT value FROM json_each(?1))"
_counts = attrgetter(*COUNTS)
_ADD_TO_SUMS = f"""
INSERT INTO sums
SELECT span.value, CAST(at / span.value AS INTEGER) * span.value AS start, version, reason,
    {", ".join(f"?2 * {name}" for name in COUNTS)}
FROM (
    SELECT CAST(at / {MINUTE} AS INTEGER) * {MINUTE} AS at, version, reason,
        {", ".join(f"sum({name} >> 31) * {2**31} + sum({name} & {2**31 - 1}) AS {name}" for name in COUNTS)}
    FROM admissions WHERE {_THESE} GROUP BY 1, 2, 3
), json_each('{list(SPANS)}') AS span WHERE true
ON CONFLICT DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in COUNTS)}"""
_COLUMNS = (*Position._fields, "report", "admission")
_PLACE = f"""
INSERT INTO tasks (task_id, {", ".join(_COLUMNS)}) VALUES (?{", ?" * len(_COLUMNS)})
ON CONFLICT (task_id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _COLUMNS)}"""


def behind(db: Database) -> int:
    """How many records have not been looked at, plus how many tasks are stale."""
    query = """
        SELECT max(coalesce((SELECT max(id) FROM reports), 0) - reports_seen, 0) + (SELECT count(*) FROM stale)
            + max(coalesce((SELECT max(id) FROM events), 0) - events_seen, 0) FROM source"""
    return int(db.row(query)[0])


def slices(db: Database) -> Iterator[None]:
    """Deal with the records that are there now, a few milliseconds' work at a time. It ends however many more come."""
    for table in ("reports", "events"):
        seen, last = db.row(f"SELECT {table}_seen, (SELECT coalesce(max(id), 0) FROM {table}) FROM source")
        for start in range(seen, last, RECORDS_AT_ONCE):
            end = min(start + RECORDS_AT_ONCE, last)
            with db.writing():
                db.change(
                    f"INSERT OR IGNORE INTO stale SELECT task_id FROM {table} WHERE id > ? AND id <= ?", start, end
                )
                db.change(f"UPDATE source SET {table}_seen = max({table}_seen, ?)", end)
            yield
    query, after = f"SELECT task_id FROM stale WHERE task_id > ? ORDER BY task_id LIMIT {TASKS_AT_ONCE}", ""
    while task_ids := [task_id for (task_id,) in db.rows(query, after)]:
        with db.writing():
            _make_anew(db, task_ids)
        after = task_ids[-1]
        yield


def make_current(db: Database, task_id: str) -> None:
    """One task need not wait for its turn."""
    if behind(db):
        with db.writing():
            _make_anew(db, [task_id])


def expire(db: Database, table: str, oldest: float) -> None:
    """The words go at once, since no monitor may ever come to make the rest anew."""
    theirs = f"FROM tasks WHERE task_id IN (SELECT task_id FROM {table} WHERE at < ?1)"
    db.change(f"INSERT OR IGNORE INTO stale SELECT task_id {theirs}", oldest)
    db.change(f"DELETE FROM words WHERE rowid IN (SELECT id {theirs})", oldest)
    db.change(f"UPDATE tasks SET sources = NULL, customer_id = NULL WHERE id IN (SELECT id {theirs})", oldest)
    db.change(f"DELETE FROM {table} WHERE at < ?", oldest)


def _make_anew(db: Database, task_ids: list[str]) -> None:
    these = to_json(task_ids).decode()
    admissions, latest = [], dict[str, Story]()
    for (task_id, _), story in _stories(db, these).items():
        if admit := story.admission:
            reason, counts = story.counts()
            admissions.append((task_id, admit.at, admit.version, reason, *_counts(counts)))
        if task_id not in latest or story.started > latest[task_id].started:
            latest[task_id] = story

    db.change(_ADD_TO_SUMS, these, -1)
    db.change(f"DELETE FROM admissions WHERE {_THESE}", these)
    db.change_many(f"INSERT INTO admissions VALUES (?, ?, ?, ?{', ?' * len(COUNTS)})", admissions)
    db.change(_ADD_TO_SUMS, these, 1)

    db.change_many(
        _PLACE,
        [
            (task_id, *s.position(), s.reports[-1].id if s.reports else None, s.admission and s.admission.id)
            for task_id, s in latest.items()
        ],
    )
    known = db.rows(f"SELECT task_id, id, sources FROM tasks WHERE {_THESE}", these)
    texts.index(db, [(row, sources, latest.get(task_id)) for task_id, row, sources in known])
    db.change_many("DELETE FROM tasks WHERE task_id = ?", [(gone,) for gone in task_ids if gone not in latest])
    db.change(f"DELETE FROM stale WHERE {_THESE}", these)


def _stories(db: Database, these: str) -> dict[tuple[str, str], Story]:
    """By task id and trace id."""
    stories: defaultdict[tuple[str, str], Story] = defaultdict(lambda: Story([], []))
    for row in db.rows(
        f"SELECT task_id, {', '.join(Told._fields)} FROM events WHERE {_THESE} ORDER BY {EVENT_ORDER}", these
    ):
        event = Told._make(row[1:])
        stories[row[0], event.trace_id].events.append(event)
    for number, at, record in db.rows(
        f"SELECT id, at, record FROM reports WHERE {_THESE} ORDER BY {REPORT_ORDER}", these
    ):
        head = heads.REPORT.decode(record)
        stories[head.task_id, head.trace_id].reports.append(Reported(number, at, head))
    return stories
