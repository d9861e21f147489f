"""The journal's file, which several processes read and feed at once."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock

from pipeline import sqlite
from pipeline.errors import ServiceError
from pipeline.journal import schema


class Database:
    def __init__(self, path: Path | None, origin: str) -> None:
        """It starts afresh if it was made from other topics than those of `origin`, or by another release."""
        self.path = path
        self._errors = sqlite.Errors(self._failure)
        # SQLite does not wait for another process that is switching a new file to WAL.
        with self._errors, self.alone():
            self._db = sqlite3.connect(path or ":memory:", timeout=60, isolation_level=None)
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            if not self._fits(origin):
                self._reset(origin)

    def close(self) -> None:
        self._db.close()

    def row(self, query: str, *values: object) -> Any:
        with self._errors:
            return self._db.execute(query, values).fetchone()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._errors:
            return self._db.execute(query, values).fetchall()

    def each(self, query: str, *values: object) -> Iterator[Any]:
        with self._errors:
            for row in self._db.execute(query, values):  # noqa: UP028 (`yield from` may close a cursor of a closed file)
                yield row

    def change(self, query: str, *values: object) -> None:
        """Within `writing`, like `change_many`."""
        self._db.execute(query, values)

    def change_many(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        self._db.executemany(query, rows)

    def writing(self) -> AbstractContextManager[None]:
        return sqlite.transaction(self._db, self._errors)

    def reading(self) -> AbstractContextManager[None]:
        """The queries within see one state of the file."""
        return sqlite.transaction(self._db, self._errors, writes=False)

    def alone(self) -> AbstractContextManager[object]:
        """For what one process at a time should do, and a transaction cannot hold."""
        return FileLock(f"{self.path}.lock") if self.path else nullcontext()

    def shred(self) -> None:
        with self._errors:
            sqlite.shred(self._db)

    def _fits(self, origin: str) -> bool:
        current = self.row("PRAGMA user_version") == (schema.FORMAT,)
        return bool(current and self.row("SELECT origin FROM source") == (origin,))

    def _reset(self, origin: str) -> None:
        # A virtual table takes the tables that it is made of with it.
        own = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rootpage"
        with self.writing():
            for (table,) in self.rows(own):
                self.change(f'DROP TABLE IF EXISTS "{table}"')
            for statement in schema.STATEMENTS:
                self.change(statement)
            self.change("INSERT INTO source (origin) VALUES (?)", origin)

    def _failure(self, error: sqlite3.DatabaseError) -> ServiceError:
        fix = "Nothing is lost: make room on its disk, or delete the file, which is only a copy."
        return ServiceError(f"the journal {self.path} failed: {error}. {fix}")
