"""This worker's copy of its partitions' tables, on disk, so that a restore reads only what is new.

It is only ever a copy of the table topics: deleting it costs one longer restore.
"""

import itertools
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from pipeline import sqlite
from pipeline.backends import rows
from pipeline.backends.kafka.settings import TOMBSTONE_SECONDS
from pipeline.errors import ServiceError
from pipeline.runtime.port import Row

FORMAT = 1  # in the file's name, so that a release never opens another's copy
USABLE_SECONDS = TOMBSTONE_SECONDS / 2
SWEEP_SECONDS = 3600

_SCHEMA = f"""
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA journal_size_limit = 0;
PRAGMA cache_size = -16000;
CREATE TABLE IF NOT EXISTS shards (shard TEXT PRIMARY KEY, table_id TEXT, position INTEGER, saved REAL);
{rows.SCHEMA}
"""


class Cache:
    """Workers on one machine each take the first file that no other holds, so a restarted one finds its own."""

    def __init__(self, folder: Path) -> None:
        for slot in itertools.count():
            self._path = folder / f"cache-{slot}.{FORMAT}.db"
            self._lock = FileLock(folder / f"cache-{slot}.lock")
            with suppress(Timeout):
                self._lock.acquire(blocking=False)
                break
        self._errors = sqlite.Errors(self._failure)
        with self._errors:
            self._db = sqlite3.connect(self._path, isolation_level=None)
            self._db.executescript(_SCHEMA)
        self._held: WeakValueDictionary[str, rows.Rows] = WeakValueDictionary()
        self._swept = 0.0

    def close(self) -> None:
        self._db.close()
        self._lock.release()

    def position(self, shard: str) -> tuple[str, int] | None:
        """The table's id and where to read on from, unless deletions may have been compacted away since."""
        query = "SELECT table_id, position FROM shards WHERE shard = ? AND saved > ?"
        with self._errors:
            found: tuple[str, int] | None = self._db.execute(query, (shard, time.time() - USABLE_SECONDS)).fetchone()
        return found

    def table(self, shard: str) -> rows.Rows:
        with self._errors:
            table = self._held[shard] = rows.Rows(self._db, shard)
        return table

    def save(self, table: rows.Rows, changes: Sequence[Row], position: tuple[str, int] | None) -> None:
        if time.time() > self._swept + SWEEP_SECONDS:
            self._sweep()
        with sqlite.transaction(self._db, self._errors):
            table.write(changes)
            if position:
                self._db.execute(
                    "INSERT OR REPLACE INTO shards VALUES (?, ?, ?, ?)", (table.shard, *position, time.time())
                )

    def clear(self, table: rows.Rows) -> None:
        with sqlite.transaction(self._db, self._errors):
            table.clear()
            self._db.execute("DELETE FROM shards WHERE shard = ?", (table.shard,))

    def _sweep(self) -> None:
        """A copy of a partition that has gone to another worker would keep rows that have been erased since."""
        self._swept = time.time()
        with self._errors:
            stale = self._db.execute("SELECT shard FROM shards WHERE saved < ?", (self._swept - USABLE_SECONDS,))
            for shard in {shard for (shard,) in stale} - set(self._held):
                self.clear(rows.Rows(self._db, shard))

    def _failure(self, error: sqlite3.DatabaseError) -> ServiceError:
        fix = "Make room on its disk, or delete the file: it is only a copy."
        return ServiceError(f"the cache {self._path} failed: {error}. {fix}")
