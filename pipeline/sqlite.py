"""What the store, the cache and the journal all ask of SQLite."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Errors:
    """A block in which SQLite's errors become ours. It is cheap enough to go around one query."""

    def __init__(self, explain: Callable[[sqlite3.DatabaseError], Exception]) -> None:
        self._explain = explain

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, sqlite3.DatabaseError):
            raise self._explain(error) from None


@contextmanager
def transaction(db: sqlite3.Connection, errors: Errors, *, writes: bool = True) -> Iterator[None]:
    """One that writes takes its lock first: SQLite would not wait for it after a read."""
    with errors, db:
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


def shred(db: sqlite3.Connection) -> None:
    """Write the file anew and empty its log, since deleted rows stay readable in both."""
    db.execute("VACUUM")
    deadline = time.monotonic() + db.execute("PRAGMA busy_timeout").fetchone()[0] / 1000
    # SQLite waits for readers and writers, but not for another process's checkpoint.
    while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > deadline:
            raise sqlite3.OperationalError("another process has been reading it for a minute")
        time.sleep(0.02)
