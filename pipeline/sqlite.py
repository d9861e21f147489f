"""What the store and the journal both ask of SQLite."""

import sqlite3


def shred(db: sqlite3.Connection) -> None:
    """Write the file anew and empty its log, since deleted rows stay readable in both."""
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise sqlite3.OperationalError("another process has been reading it for a minute")
