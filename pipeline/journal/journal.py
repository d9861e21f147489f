"""The projection: each task's latest report, its events, and the refused records."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock
from pydantic import AwareDatetime

from pipeline import clock
from pipeline.errors import ServiceError
from pipeline.records import topics
from pipeline.records.codec import Codec
from pipeline.runtime.inbox import Message

FORMAT = 2
PRUNE_SECONDS = 3600

_SCHEMA = """
CREATE TABLE cursors (topic TEXT, partition INTEGER, next INTEGER, PRIMARY KEY (topic, partition)) WITHOUT ROWID;
CREATE TABLE tasks (
    task_id TEXT PRIMARY KEY, digest TEXT, status TEXT, state TEXT, waits_for TEXT, cause TEXT, redrivable INTEGER,
    attempt INTEGER, remembered_until REAL, redriven INTEGER, trace_id TEXT, progress INTEGER, at REAL, report BLOB
);
CREATE INDEX tasks_waiting ON tasks (state) WHERE status = 'waiting';
CREATE INDEX tasks_by_age ON tasks (at);
CREATE TABLE events (task_id TEXT, event_id TEXT, at REAL, event BLOB, UNIQUE (task_id, event_id));
CREATE INDEX events_by_age ON events (at);
CREATE TABLE dead (partition INTEGER, offset INTEGER, task_id TEXT, at REAL, record BLOB, UNIQUE (partition, offset));
CREATE TABLE source (origin TEXT);
"""

# `results` and `waiting` are read side by side, so a task's reports may come in any order.
_KEEP_LATEST = """
INSERT OR REPLACE INTO tasks SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14 WHERE NOT EXISTS (
    SELECT 1 FROM tasks WHERE task_id = ?1 AND iif(trace_id = ?11, (attempt, progress, at) >= (?8, ?12, ?13), at > ?13)
)"""


class Standing(NamedTuple):
    """Where a task stood at its latest report."""

    task_id: str
    digest: str
    status: str
    state: str
    waits_for: str | None
    cause: str | None
    redrivable: bool
    attempt: int
    remembered_until: float | None
    redriven: bool = False  # from this machine, since that report: another one will come

    @property
    def remembered(self) -> bool:
        """Whether the ledger still has its row."""
        return self.remembered_until is None or self.remembered_until > clock.now()


@dataclass(slots=True)
class _Report:
    task_id: str
    digest: str
    status: str
    state: str
    cause: str | None
    redrivable: bool
    attempt: int
    trace_id: str
    path: list[str]
    timestamp: AwareDatetime
    waits_for: str | None = None
    remembered_until: AwareDatetime | None = None


@dataclass(slots=True)
class _Event:
    task_id: str
    event_id: str
    timestamp: AwareDatetime


@dataclass(slots=True)
class _Dead:
    task_id: str | None
    digest: str | None
    timestamp: AwareDatetime


_HEADS: dict[str, Codec[Any]] = {
    topics.RESULTS: Codec(_Report),
    topics.WAITING: Codec(_Report),
    topics.EVENTS: Codec(_Event),
    topics.DEAD: Codec(_Dead),
}
_STANDING = ", ".join(Standing._fields)


class Journal:
    def __init__(self, path: Path | None, origin: str) -> None:
        """It starts afresh if it was made from other topics than those of `origin`, or by another release.

        Without a path it is kept in memory.
        """
        self._path = path
        # SQLite does not wait for another process that is switching a new file to WAL.
        with self._errors(), FileLock(f"{path}.lock") if path else nullcontext():
            self._db = sqlite3.connect(path or ":memory:", timeout=60, isolation_level=None)
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        with self._transaction():
            current = self._db.execute("PRAGMA user_version").fetchone() == (FORMAT,)
            if not current or self._db.execute("SELECT origin FROM source").fetchone() != (origin,):
                self._reset(origin)
            self.prune(clock.now())

    def close(self) -> None:
        self._db.close()

    def cursor(self, topic: str) -> dict[int, int]:
        return dict(self._rows("SELECT partition, next FROM cursors WHERE topic = ?", topic))

    def add(self, messages: Sequence[Message]) -> list[Standing]:
        """Take in a batch of one partition. Gives what it says of tasks; a refused ticket's status is `refused`."""
        topic, last = messages[-1].topic, messages[-1]
        heads = list(_readable(_HEADS[topic], messages))
        with self._transaction():
            if (now := clock.now()) > self._pruned_at + PRUNE_SECONDS:  # a program may keep it open for months
                self.prune(now)
            self._db.execute(
                "INSERT INTO cursors VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET next = max(next, excluded.next)",
                (topic, last.partition, last.offset + 1),
            )
            if topic == topics.EVENTS:
                events = [(e.task_id, e.event_id, e.timestamp.timestamp(), m.value) for e, m in heads]
                self._db.executemany("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?)", events)
                return []
            if topic == topics.DEAD:
                dead = [(m.partition, m.offset, d.task_id, d.timestamp.timestamp(), m.value) for d, m in heads]
                self._db.executemany("INSERT OR IGNORE INTO dead VALUES (?, ?, ?, ?, ?)", dead)
                return [Standing(d.task_id, d.digest, "refused", "", None, None, False, 0, None) for d, _ in heads]
            standings = [_standing(report) for report, _ in heads]
            self._db.executemany(
                _KEEP_LATEST,
                [
                    (*standing, r.trace_id, 2 * len(r.path) + (r.status != "waiting"), r.timestamp.timestamp(), m.value)
                    for standing, (r, m) in zip(standings, heads, strict=True)
                ],
            )
            return standings

    def note_redrive(self, standings: Sequence[Standing]) -> None:
        query = "UPDATE tasks SET redriven = 1 WHERE task_id = ? AND attempt = ? AND redrivable"
        with self._transaction():
            self._db.executemany(query, [(standing.task_id, standing.attempt) for standing in standings])

    def standing(self, task_id: str) -> Standing | None:
        found = self._row(f"SELECT {_STANDING} FROM tasks WHERE task_id = ?", task_id)
        return Standing(*found) if found else None

    def report(self, task_id: str, digest: str | None = None) -> bytes | None:
        found = self._row(
            "SELECT report FROM tasks WHERE task_id = ? AND digest = coalesce(?, digest)", task_id, digest
        )
        return found[0] if found else None

    def events(self, task_id: str) -> list[bytes]:
        """A task's events share a partition, so they came in order."""
        return [event for (event,) in self._rows("SELECT event FROM events WHERE task_id = ? ORDER BY rowid", task_id)]

    def waiting(self) -> Iterator[bytes]:
        return (report for (report,) in self._rows("SELECT report FROM tasks WHERE status = 'waiting' ORDER BY at"))

    def waits(self) -> dict[str, int]:
        return dict(self._rows("SELECT state, count(*) FROM tasks WHERE status = 'waiting' GROUP BY state"))

    def totals(self) -> dict[str, int]:
        return dict(self._rows("SELECT status, count(*) FROM tasks GROUP BY status"))

    def redrivable(self) -> list[Standing]:
        return [Standing(*row) for row in self._rows(f"SELECT {_STANDING} FROM tasks WHERE redrivable ORDER BY at")]

    def dead(self, task_id: str) -> list[bytes]:
        return [record for (record,) in self._rows("SELECT record FROM dead WHERE task_id = ? ORDER BY at", task_id)]

    def dead_count(self) -> int:
        return int(self._row("SELECT count(*) FROM dead")[0])

    def prune(self, now: float) -> None:
        """It keeps nothing longer than its topics do. An open wait is announced again before then."""
        self._pruned_at = now
        for table, days in (("tasks", topics.OUTPUT_DAYS), ("dead", topics.OUTPUT_DAYS), ("events", topics.EVENT_DAYS)):
            self._db.execute(f"DELETE FROM {table} WHERE at < ?", (now - days * topics.DAY,))

    def _reset(self, origin: str) -> None:
        for (table,) in self._db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
            self._db.execute(f'DROP TABLE "{table}"')
        for statement in (*_SCHEMA.split(";"), f"PRAGMA user_version = {FORMAT}"):
            self._db.execute(statement)
        self._db.execute("INSERT INTO source VALUES (?)", (origin,))

    def _row(self, query: str, *values: object) -> Any:
        try:  # asked for each ticket of a run, where a context manager would cost as much as the query
            return self._db.execute(query, values).fetchone()
        except sqlite3.DatabaseError as error:
            raise self._failure(error) from None

    def _rows(self, query: str, *values: object) -> Iterator[Any]:
        with self._errors():
            for row in self._db.execute(query, values):  # noqa: UP028 (`yield from` may close a cursor of a closed file)
                yield row

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.DatabaseError) -> ServiceError:
        fix = "Nothing is lost: make room on its disk, or delete the file, which is only a copy."
        return ServiceError(f"the journal {self._path} failed: {error}. {fix}")


def _readable(codec: Codec[Any], messages: Sequence[Message]) -> Iterator[tuple[Any, Message]]:
    for message in messages:
        try:
            yield codec.decode(message.value), message
        except ValueError:
            continue  # someone else wrote it, so it says nothing of a task


def _standing(r: _Report) -> Standing:
    until = r.remembered_until.timestamp() if r.remembered_until else None
    return Standing(r.task_id, r.digest, r.status, r.state, r.waits_for, r.cause, r.redrivable, r.attempt, until)
