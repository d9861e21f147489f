"""Taking records in, and what can be told from the reports alone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from pipeline import clock
from pipeline.journal import erasing, heads, projection, spans, stages
from pipeline.journal.database import Database
from pipeline.records import topics
from pipeline.records.codec import Codec
from pipeline.records.control import Erasure
from pipeline.records.erasure import scrubbed
from pipeline.runtime.inbox import Message

T = TypeVar("T")
TOPICS = (topics.RESULTS, topics.WAITING, topics.DEAD, topics.EVENTS)

# `results` and `waiting` are read side by side, so a task's reports may come in any order.
_SUPERSEDE = """
UPDATE reports SET superseded = 1 WHERE id IN (
    SELECT iif(
        iif(old.trace_id = new.trace_id,
            (old.attempt, old.progress, old.at) > (new.attempt, new.progress, new.at), old.at > new.at),
        new.id, old.id
    )
    FROM reports AS new CROSS JOIN reports AS old
    WHERE new.id > ? AND old.task_id = new.task_id AND old.id < new.id AND NOT old.superseded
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


_STANDING = ", ".join(Standing._fields)
_LATEST = "FROM reports WHERE NOT superseded"


class Journal:
    def __init__(self, path: Path | None, origin: str, erasures: Mapping[str, Erasure] | None = None) -> None:
        """Without a path it is kept in memory. It follows `erasures` as they change."""
        self._erasures = {} if erasures is None else erasures
        self._erased = dict(self._erasures)
        self.db = Database(path, origin)
        self._prune_at = 0.0
        self.erase()
        self.prune()

    def close(self) -> None:
        self.db.close()

    def cursor(self, topic: str) -> dict[int, int]:
        return dict(self.db.rows("SELECT partition, next FROM cursors WHERE topic = ?", topic))

    def add(self, messages: Sequence[Message]) -> list[Standing]:
        """Take in a batch of one partition. Gives what it says of tasks; a refused ticket's status is `refused`.

        The cursor moves with the records, so each one is taken once, however many processes bring it.
        """
        topic, partition = messages[-1].topic, messages[-1].partition
        self.prune()  # a program may keep it open for months
        with self.db.writing():
            start = self.cursor(topic).get(partition, 0)
            end = max(start, messages[-1].offset + 1)
            self.db.change("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?)", topic, partition, end)
            if topic == topics.EVENTS:
                self._add_events([message for message in messages if message.offset >= start])
                return []
            return self._add_dead(messages, start) if topic == topics.DEAD else self._add_reports(messages, start)

    def _readable(self, codec: Codec[T], messages: Sequence[Message]) -> Iterator[tuple[T, float, Message]]:
        for found in heads.readable(codec, messages):
            head: Any = found[0]
            if self._erasures and (found[2].topic == topics.DEAD or head.task_id in self._erasures):
                message = found[2]
                yield from heads.readable(
                    codec, [replace(message, value=scrubbed(message.value or b"", self._erasures))]
                )
            else:
                yield found

    def _add_events(self, messages: Sequence[Message]) -> None:
        oldest = spans.horizon()
        events = [found for found in self._readable(heads.EVENT, messages) if found[1] >= oldest]
        self.db.change_many(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (
                    *(e.task_id, m.partition, at, e.trace_id, e.attempt, e.action, e.status, e.node, e.next),
                    *(e.updates.version or e.version, e.wait_id, e.wrote, m.value),
                )
                for e, at, m in events
            ],
        )
        stages.count(self.db, [(event, at) for event, at, _ in events])

    def _add_dead(self, messages: Sequence[Message], start: int) -> list[Standing]:
        dead, oldest = list(self._readable(heads.DEAD, messages)), spans.horizon(topics.OUTPUT_DAYS)
        self.db.change_many(
            "INSERT INTO dead VALUES (?, ?, ?, ?, ?)",
            [
                (m.partition, m.offset, d.task_id, at, m.value)
                for d, at, m in dead
                if m.offset >= start and at >= oldest
            ],
        )
        return [Standing(d.task_id or "", d.digest or "", "refused", "", None, None, False, 0, None) for d, *_ in dead]

    def _add_reports(self, messages: Sequence[Message], start: int) -> list[Standing]:
        reports, oldest = list(self._readable(heads.REPORT, messages)), spans.horizon(topics.OUTPUT_DAYS)
        standings = [_standing(report) for report, *_ in reports]
        (before,) = self.db.row("SELECT coalesce(max(id), 0) FROM reports")
        self.db.change_many(
            "INSERT INTO reports VALUES (NULL, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (*standing, r.trace_id, 2 * len(r.path) + (r.status != "waiting"), at, m.value)
                for standing, (r, at, m) in zip(standings, reports, strict=True)
                if m.offset >= start and at >= oldest
            ],
        )
        self.db.change(_SUPERSEDE, before)
        return standings

    def refresh(self) -> None:
        """Bring the tasks and the figures up to the records that have been added. A monitor does so all the time."""
        for _ in projection.slices(self.db):
            pass

    def note_redrive(self, standings: Sequence[Standing]) -> None:
        query = "UPDATE reports SET redriven = 1 WHERE task_id = ? AND attempt = ? AND redrivable"
        with self.db.writing():
            self.db.change_many(query, [(standing.task_id, standing.attempt) for standing in standings])

    def standing(self, task_id: str) -> Standing | None:
        found = self.db.row(f"SELECT {_STANDING} {_LATEST} AND task_id = ?", task_id)
        return Standing(*found) if found else None

    def report(self, task_id: str, digest: str | None = None) -> bytes | None:
        query = f"SELECT record {_LATEST} AND task_id = ? AND digest = coalesce(?, digest)"
        return found[0] if (found := self.db.row(query, task_id, digest)) else None

    def events(self, task_id: str) -> list[bytes]:
        query = f"SELECT record FROM events WHERE task_id = ? ORDER BY {projection.EVENT_ORDER}"
        return [event for (event,) in self.db.rows(query, task_id)]

    def latest(self, most: int) -> list[str]:
        """The tasks that last ended or began to wait."""
        return [task_id for (task_id,) in self.db.rows(f"SELECT task_id {_LATEST} ORDER BY at DESC LIMIT ?", most)]

    def waiting(self) -> Iterator[bytes]:
        return (report for (report,) in self.db.each(f"SELECT record {_LATEST} AND status = 'waiting' ORDER BY at"))

    def waits(self) -> dict[str, int]:
        return dict(self.db.rows(f"SELECT state, count(*) {_LATEST} AND status = 'waiting' GROUP BY state"))

    def totals(self) -> dict[str, int]:
        return dict(self.db.rows(f"SELECT status, count(*) {_LATEST} GROUP BY status"))

    def redrivable(self) -> list[Standing]:
        return [Standing(*row) for row in self.db.each(f"SELECT {_STANDING} {_LATEST} AND redrivable ORDER BY at")]

    def dead(self, task_id: str) -> list[bytes]:
        return [record for (record,) in self.db.rows("SELECT record FROM dead WHERE task_id = ? ORDER BY at", task_id)]

    def dead_count(self) -> int:
        return int(self.db.row("SELECT count(*) FROM dead")[0])

    def erase(self, again: Collection[str] = ()) -> None:
        """A process that has waited for another finds the work done."""
        if self._erasures:
            with self.db.alone():
                erasing.erase(self.db, self._erasures, again)

    def prune(self) -> None:
        """It keeps nothing longer than its topics do. An open wait is announced again before then."""
        if self._erasures != self._erased:
            self.erase([name for name, erasure in self._erasures.items() if erasure != self._erased.get(name)])
            self._erased = dict(self._erasures)
        if clock.now() < self._prune_at:
            return
        self._prune_at = spans.floor(clock.now(), spans.PRUNE_SECONDS) + spans.PRUNE_SECONDS
        with self.db.writing():
            for table, days in (("reports", topics.OUTPUT_DAYS), ("events", topics.EVENT_DAYS)):
                projection.expire(self.db, table, spans.horizon(days))
            self.db.change("DELETE FROM dead WHERE at < ?", spans.horizon(topics.OUTPUT_DAYS))
            stages.prune(self.db)


def _standing(r: heads.ReportHead) -> Standing:
    until = r.remembered_until.timestamp() if r.remembered_until else None
    return Standing(r.task_id, r.digest, r.status, r.state, r.waits_for, r.cause, r.redrivable, r.attempt, until)
