"""Taking forgotten tasks' text out of the journal's file."""

from collections.abc import Collection, Mapping

from pydantic_core import to_json

from pipeline.journal.database import Database
from pipeline.records.control import Erasure
from pipeline.records.erasure import scrubbed


def erase(db: Database, erasures: Mapping[str, Erasure], news: Collection[str]) -> None:
    """Apply those that this file has not seen, and the `news`, which this process may have heard too late."""
    done = set(db.rows("SELECT task_id, at FROM erased"))
    unseen = [erasure.id for erasure in erasures.values() if (erasure.id, erasure.at) not in done]
    if not (unseen or news):
        return
    names, these = to_json([*unseen, *news]).decode(), "task_id IN (SELECT value FROM json_each(?1))"
    needed = bool(unseen)
    with db.writing():
        for table in ("reports", "events", "dead"):
            by_place = " OR TRUE" if table == "dead" else ""
            rows = db.rows(f"SELECT rowid, record FROM {table} WHERE {these}{by_place}", names)
            changed = [(blank, row) for row, record in rows if (blank := scrubbed(record, erasures)) != record]
            db.change_many(f"UPDATE {table} SET record = ? WHERE rowid = ?", changed)
            needed |= bool(changed)
        if not needed:
            return
        db.change(f"UPDATE reports SET redrivable = 0 WHERE {these}", names)
        db.change(f"INSERT OR IGNORE INTO stale SELECT task_id FROM tasks WHERE {these}", names)
        db.change(f"DELETE FROM words WHERE rowid IN (SELECT id FROM tasks WHERE {these})", names)
        db.change(f"UPDATE tasks SET sources = NULL, customer_id = NULL WHERE {these}", names)
        db.change("INSERT INTO words (words) VALUES ('optimize')")  # until then, a deleted word is only marked so
    db.shred()
    with db.writing():
        db.change("DELETE FROM erased")
        db.change_many("INSERT INTO erased VALUES (?, ?)", [(erasure.id, erasure.at) for erasure in erasures.values()])
