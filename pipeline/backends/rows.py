"""Stages' tables in SQLite: the embedded store's own, and the Kafka backend's cache."""

import sqlite3
from collections.abc import Sequence

from pipeline.runtime.port import Row

SCHEMA = """
CREATE TABLE IF NOT EXISTS rows (
    shard TEXT NOT NULL, key BLOB NOT NULL, value BLOB NOT NULL, due REAL, PRIMARY KEY (shard, key)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS rows_by_due ON rows (shard, due) WHERE due IS NOT NULL;
"""


class Rows:
    """One partition's table. Writes join the caller's transaction."""

    def __init__(self, db: sqlite3.Connection, shard: str) -> None:
        self._db = db
        self._shard = shard

    def get(self, key: bytes) -> bytes | None:
        found = self._db.execute("SELECT value FROM rows WHERE shard = ? AND key = ?", (self._shard, key)).fetchone()
        return found[0] if found else None

    def due(self, now: float, limit: int) -> list[bytes]:
        query = "SELECT key FROM rows WHERE shard = ? AND due <= ? ORDER BY due LIMIT ?"
        return [key for (key,) in self._db.execute(query, (self._shard, now, limit))]

    def write(self, rows: Sequence[Row]) -> None:
        """Each key comes at most once."""
        if kept := [(self._shard, *row) for row in rows if row.value is not None]:
            self._db.executemany("INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?)", kept)
        if gone := [(self._shard, row.key) for row in rows if row.value is None]:
            self._db.executemany("DELETE FROM rows WHERE shard = ? AND key = ?", gone)

    def clear(self) -> None:
        self._db.execute("DELETE FROM rows WHERE shard = ?", (self._shard,))
