"""The SQLite file. As in Kafka, a topic is a run of batches; one row holds the records of one append."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from cramjam import lz4
from msgspec import msgpack

from pipeline import sqlite
from pipeline.backends import rows
from pipeline.errors import InputError, ServiceError
from pipeline.records.topics import DAY, TopicSpec
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record

FORMAT = 1
BATCH_BYTES = 500_000
BUSY_SECONDS = 60

Pairs = list[tuple[bytes, bytes | None]]  # keys and values

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS topics (
    name TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    days REAL,
    next INTEGER NOT NULL DEFAULT 0,       -- the offset that the next record gets
    checkpoint INTEGER NOT NULL DEFAULT 0  -- of the stage that reads it
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS batches (
    topic TEXT NOT NULL,
    next INTEGER NOT NULL,  -- one past its last record's offset
    at REAL NOT NULL,
    key BLOB,               -- set in table topics, where a batch is one record and replaces the key's last
    records BLOB NOT NULL,  -- an LZ4 block of MessagePack: [[key, value], …]
    UNIQUE (topic, next)
);
CREATE UNIQUE INDEX IF NOT EXISTS batches_by_key ON batches (topic, key) WHERE key IS NOT NULL;
{rows.SCHEMA}
PRAGMA user_version = {FORMAT};
"""


class Store:
    def __init__(self, path: Path, prefix: str) -> None:
        self._path = path
        self._prefix = prefix
        self._errors = sqlite.Errors(self._failure)
        with self._errors:
            self.db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            found = self.db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                raise InputError(f"{path} was written by a newer release, in format {found}. Upgrade to open it.")
            # FULL syncs the log at each commit, so a power failure loses nothing. macOS needs fullfsync for that.
            self.db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -32000")
            # Some builds overwrite every page that is freed, which doubles what a hop writes. `shred` does it once.
            self.db.execute("PRAGMA secure_delete = FAST")
            if found < FORMAT:
                self.db.executescript(f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {_SCHEMA} COMMIT")

    def _failure(self, error: sqlite3.DatabaseError) -> Exception:
        name = getattr(error, "sqlite_errorname", "")  # only an error of SQLite's own has one
        if name == "SQLITE_NOTADB":
            return InputError(f"{self._path} is not a store. Name another folder with --store.")
        writing = name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
        fix = " Is the disk full? Nothing that was stored is lost: make room, and run this again." if writing else ""
        return ServiceError(f"the store {self._path} failed: {error}.{fix}")

    def transaction(self) -> AbstractContextManager[None]:
        return sqlite.transaction(self.db, self._errors)

    def create(self, topics: Sequence[TopicSpec]) -> None:
        specs = [(self._prefix + topic.name, topic.kind, topic.days) for topic in topics]
        self.db.executemany("INSERT OR IGNORE INTO topics (name, kind, days) VALUES (?, ?, ?)", specs)

    def append(self, records: Sequence[Record]) -> list[str]:
        """Gives the topics that grew."""
        by_topic: defaultdict[str, Pairs] = defaultdict(list)
        for record in records:
            by_topic[record.topic].append((record.key, record.value))
        now = time.time()
        for topic, pairs in by_topic.items():
            name = self._prefix + topic
            grow = "UPDATE topics SET next = next + ? WHERE name = ? RETURNING next, kind"
            [(end, kind)] = self.db.execute(grow, (len(pairs), name)).fetchall()
            offset = end - len(pairs)
            for batch in ([pair] for pair in pairs) if kind == "table" else _batches(pairs):
                offset += len(batch)
                row = (name, offset, now, batch[0][0] if kind == "table" else None, _pack(batch))
                self.db.execute("INSERT OR REPLACE INTO batches VALUES (?, ?, ?, ?, ?)", row)
        return list(by_topic)

    def fetch(self, topic: str, offset: int) -> list[Message]:
        """The rest of the first batch that has anything at or after `offset`."""
        query = "SELECT next, at, records FROM batches WHERE topic = ? AND next > ? ORDER BY next LIMIT 1"
        with self._errors:
            found = self.db.execute(query, (self._prefix + topic, offset)).fetchone()
        if found is None:
            return []
        end, at, packed = found
        pairs = _unpack(packed)
        numbered = enumerate(pairs, end - len(pairs))
        return [Message(topic, 0, place, key, value, at) for place, (key, value) in numbered if place >= offset]

    def replace(self, batch: list[Message], values: list[bytes | None]) -> None:
        """Give a whole batch other values."""
        packed = _pack([(message.key or b"", value) for message, value in zip(batch, values, strict=True)])
        place = (self._prefix + batch[-1].topic, batch[-1].offset + 1)
        self.db.execute("UPDATE batches SET records = ? WHERE topic = ? AND next = ?", (packed, *place))

    def shred(self) -> None:
        with self._errors:
            sqlite.shred(self.db)

    def span(self, topic: str) -> tuple[int, int]:
        """Its checkpoint and its end."""
        with self._errors:
            found = self.db.execute("SELECT checkpoint, next FROM topics WHERE name = ?", (self._prefix + topic,))
            return found.fetchone() or (0, 0)

    def advance(self, topic: str, checkpoint: int) -> None:
        """An input's records go once its stage is done with them."""
        name = self._prefix + topic
        self.db.execute("UPDATE topics SET checkpoint = ? WHERE name = ?", (checkpoint, name))
        self.db.execute("DELETE FROM batches WHERE topic = ? AND next <= ?", (name, checkpoint))

    def prune(self, now: float) -> None:
        """Outputs go by age, and so do the tombstones of table topics."""
        oldest_kept = "SELECT next FROM batches WHERE topic = :topic AND at >= :since ORDER BY next LIMIT 1"
        delete = f"DELETE FROM batches WHERE topic = :topic AND next < coalesce(({oldest_kept}), :end + 1)"
        for name, days, end in self.db.execute("SELECT name, days, next FROM topics WHERE days").fetchall():
            self.db.execute(delete, {"topic": name, "since": now - days * DAY, "end": end})
        keyed = self.db.execute("SELECT rowid, records FROM batches WHERE key IS NOT NULL AND at < ?", (now - DAY,))
        tombstones = [(rowid,) for rowid, packed in keyed.fetchall() if _unpack(packed)[0][1] is None]
        self.db.executemany("DELETE FROM batches WHERE rowid = ?", tombstones)

    def table(self, stage: str) -> rows.Rows:
        return rows.Rows(self.db, self._prefix + stage)

    def foreign_commits(self) -> int:
        """A number that changes whenever another process commits."""
        with self._errors:
            return int(self.db.execute("PRAGMA data_version").fetchone()[0])


def _batches(pairs: Pairs) -> Iterator[Pairs]:
    start = size = 0
    for end, (_, value) in enumerate(pairs, 1):
        size += len(value or b"")
        if size >= BATCH_BYTES or end == len(pairs):
            yield pairs[start:end]
            start, size = end, 0


def _pack(pairs: Pairs) -> memoryview:
    return memoryview(lz4.compress_block(msgpack.encode(pairs)))


def _unpack(packed: bytes) -> Pairs:
    pairs: Pairs = msgpack.decode(memoryview(lz4.decompress_block(packed)))
    return pairs
