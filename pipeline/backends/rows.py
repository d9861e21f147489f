"""Stages' tables in SQLite: the embedded store's own, and the Kafka backend's cache."""

import sqlite3
from collections.abc import Sequence

from pipeline.runtime.port import Row

SCHEMA = """
-- With a rowid, so that values are stored in the order in which they come, and only the index is written at random.
CREATE TABLE IF NOT EXISTS rows (
    shard TEXT NOT NULL, key BLOB NOT NULL, value BLOB NOT NULL, due REAL, UNIQUE (shard, key)
);
CREATE INDEX IF NOT EXISTS rows_by_due ON rows (shard, due) WHERE due IS NOT NULL;
"""
FEW_KEYS = 10_000


class Rows:
    """One partition's table, which nothing else writes to. Writes join the caller's transaction."""

    def __init__(self, db: sqlite3.Connection, shard: str) -> None:
        self._db = db
        self.shard = shard
        # Nearly every look-up in a dedup table is for a key that is not there. While the keys are few, this says so.
        keys = db.execute("SELECT key FROM rows WHERE shard = ? LIMIT ?", (shard, FEW_KEYS)).fetchall()
        self._keys = {key for (key,) in keys} if len(keys) < FEW_KEYS else None

    def get(self, key: bytes) -> bytes | None:
        if self._keys is not None and key not in self._keys:
            return None
        found = self._db.execute("SELECT value FROM rows WHERE shard = ? AND key = ?", (self.shard, key)).fetchone()
        return found[0] if found else None

    def due(self, now: float, limit: int) -> list[bytes]:
        query = "SELECT key FROM rows WHERE shard = ? AND due <= ? ORDER BY due LIMIT ?"
        return [key for (key,) in self._db.execute(query, (self.shard, now, limit))]

    def write(self, rows: Sequence[Row]) -> None:
        """Each key comes at most once."""
        if kept := [(self.shard, row.key, row.value, row.due) for row in rows if row.value is not None]:
            keep = "INSERT INTO rows VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET value = ?3, due = ?4"
            self._db.executemany(keep, kept)
        if gone := [(self.shard, row.key) for row in rows if row.value is None]:
            self._db.executemany("DELETE FROM rows WHERE shard = ? AND key = ?", gone)
        if self._keys is not None:
            self._keys.update(row[1] for row in kept)
            self._keys.difference_update(key for _, key in gone)
            self._keys = self._keys if len(self._keys) < FEW_KEYS else None

    def clear(self) -> None:
        self._db.execute("DELETE FROM rows WHERE shard = ?", (self.shard,))
        self._keys = set()
