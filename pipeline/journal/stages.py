"""Each stage's steps, errors and latency, counted as the events come in."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from pipeline import clock
from pipeline.journal import spans
from pipeline.journal.database import Database
from pipeline.journal.heads import EventHead
from pipeline.journal.spans import DAY, HOUR, MOMENT

if TYPE_CHECKING:
    from pipeline.journal.journal import Journal

NOW_SECONDS = 60
BINS_PER_DOUBLING = 4

_ADD = """
INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
SET steps = steps + excluded.steps, errors = errors + excluded.errors, micros = micros + excluded.micros"""


@dataclass(frozen=True, slots=True)
class StageFigures:
    """A stage's own work, without the time in its queue or in a wait. A percentile is right to within 19 %."""

    stage: str
    steps: int
    errors: int
    per_second: float
    mean_ms: float
    p50_ms: float
    p95_ms: float


def now(journal: "Journal") -> list[StageFigures]:
    """Over the last minute, by name. A stage that took no step is left out, and `start` counts the admissions."""
    since = spans.ceiling(clock.now() - NOW_SECONDS, MOMENT)
    return _figures(journal.db, since, (MOMENT,), None)


def since(journal: "Journal", since: float = 0, version: str | None = None) -> list[StageFigures]:
    """From the start of the hour that `since` lies in."""
    return _figures(journal.db, max(spans.floor(since, HOUR), spans.horizon()), (HOUR, DAY), version)


def count(db: Database, events: Sequence[tuple[EventHead, float]]) -> None:
    moments: defaultdict[tuple[int, str, str, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for event, at in events:
        # The transition that ends a wait is the ledger's. The stage's own step is the `wait`.
        if event.action in ("transition", "wait", "admit") and not event.wait_id:
            micros = max(round(event.latency_ms * 1000), 0)
            size = int(math.log2(micros + 1) * BINS_PER_DOUBLING)
            sums = moments[spans.floor(at, MOMENT), event.node, event.version, size]
            sums[0] += 1
            sums[1] += event.is_error
            sums[2] += micros
    recent = clock.now() - 2 * NOW_SECONDS
    rows = [
        (span, spans.floor(at, span), *key, *sums)
        for (at, *key), sums in moments.items()
        for span in ((MOMENT, HOUR, DAY) if at > recent else (HOUR, DAY))
    ]
    db.change_many(_ADD, rows)
    db.change("DELETE FROM steps WHERE span = ? AND at < ?", MOMENT, recent)


def prune(db: Database) -> None:
    db.change("DELETE FROM steps WHERE span IN (?, ?, ?) AND at < ?", MOMENT, HOUR, DAY, spans.horizon())


def _figures(db: Database, since: int, lengths: Sequence[int], version: str | None) -> list[StageFigures]:
    query = f"""
        SELECT node, sum(steps), sum(errors), total(micros) FROM steps
        WHERE {spans.cover(since, lengths)} AND version = coalesce(?, version) GROUP BY node, bin ORDER BY node, bin"""
    seconds, figures = max(clock.now() - since, 1), []
    for node, rows in groupby(db.rows(query, version), lambda row: row[0]):
        _, steps, errors, micros = zip(*rows, strict=True)
        total = sum(steps)
        places = [next(i for i, n in enumerate(accumulate(steps)) if n >= share * total) for share in (0.5, 0.95)]
        latencies = [sum(micros) / total, *(micros[place] / steps[place] for place in places)]
        figures.append(StageFigures(node, total, sum(errors), total / seconds, *(each / 1000 for each in latencies)))
    return figures
