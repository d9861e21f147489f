"""Adding up the admissions since a time, from the longest spans that fit."""

from typing import NamedTuple

from pipeline.journal import spans
from pipeline.journal.database import Database
from pipeline.journal.projection import SPANS
from pipeline.journal.schema import COUNTS, Counts


class Group(NamedTuple):
    start: int
    version: str
    reason: str  # for a hand-off, or ""
    counts: Counts


def groups(db: Database, since: float, step: int | None = None) -> list[Group]:
    """With a `step`, which is a multiple of a minute, there are groups for each. Without, their `start` is 0."""
    since = max(since, spans.horizon())
    whole = spans.ceiling(since, SPANS[0])
    fitting = [span for span in SPANS if step is None or step % span == 0]
    columns = f"at, version, reason, {', '.join(COUNTS)}"
    query = f"""
        SELECT {f"CAST(at / {step} AS INTEGER) * {step}" if step else "0"}, version, reason,
            {", ".join(f"total({name})" for name in COUNTS)}
        FROM (
            SELECT {columns} FROM admissions WHERE at >= ? AND at < ?
            UNION ALL SELECT {columns} FROM sums WHERE {spans.cover(whole, fitting)} AND admitted > 0
        ) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    return [Group(row[0], row[1], row[2], Counts(*map(int, row[3:]))) for row in db.rows(query, since, whole)]


def total(some: list[Group]) -> Counts:
    return Counts(*(sum(getattr(group.counts, name) for group in some) for name in COUNTS))
