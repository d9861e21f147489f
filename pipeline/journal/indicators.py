"""How well the workflow does, by version and over time.

A ticket counts for the time and the version of its admission. It is settled once it has ended or has been handed to
a person, unless it was cancelled before that. Rates and means are over the settled tickets.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from pipeline import clock
from pipeline.errors import InputError
from pipeline.journal import spans, sums
from pipeline.journal.journal import Journal
from pipeline.journal.schema import NANO
from pipeline.journal.spans import DAY, HOUR, MINUTE

RESOLUTION_AT_LEAST = 0.75
HANDOFF_AT_MOST = 0.30
COST_USD_AT_MOST = 0.05

STEPS = (MINUTE, 5 * MINUTE, HOUR, 6 * HOUR, DAY)
POINTS, MOST_POINTS = 72, 400


@dataclass(frozen=True, slots=True)
class Indicator:
    """`value` and `met` are None while there is nothing to measure."""

    value: float | None
    target: float
    met: bool | None


@dataclass(frozen=True, slots=True)
class Indicators:
    admitted: int
    settled: int
    failed: int
    reopened: int
    resolution: Indicator  # finished with no person, and never reopened; at least its target
    handoff: Indicator  # at most its target
    handoff_reasons: dict[str, int]  # most frequent first
    cost_usd: Indicator  # per ticket, without the `unpriced`; at most its target
    unpriced: int  # tickets that called a model without a price
    tokens: float | None  # per ticket
    invalid_reply_rate: float | None


@dataclass(frozen=True, slots=True)
class Point:
    start: datetime
    indicators: Indicators


@dataclass(frozen=True, slots=True)
class Series:
    step_seconds: int
    points: list[Point]  # one for each step up to now, empty ones too


def overall(journal: Journal, since: float = 0, version: str | None = None) -> Indicators:
    """For the tickets admitted since then, in seconds since 1970, as far back as events are kept."""
    return _indicators([group for group in sums.groups(journal.db, since) if version in (None, group.version)])


def by_version(journal: Journal, since: float = 0) -> dict[str, Indicators]:
    groups = sums.groups(journal.db, since)
    versions = dict.fromkeys(group.version for group in groups)
    return {version: _indicators([group for group in groups if group.version == version]) for version in versions}


def over_time(journal: Journal, since: float = 0, version: str | None = None, step: int | None = None) -> Series:
    """From the step that `since` lies in; by default, from the first ticket. `step` is one of STEPS, or is chosen."""
    now = clock.now()
    since = max(since or journal.db.row("SELECT coalesce(min(at), ?) FROM admissions", now)[0], spans.horizon())
    step = step or next(step for step in STEPS if now - since <= POINTS * step)
    if step not in STEPS or now - since > MOST_POINTS * step:
        raise InputError(f"the step must be one of {STEPS} seconds, and make at most {MOST_POINTS} points.")
    starts = range(spans.floor(since, step), int(now) + 1, step)
    by_start = defaultdict(list)
    for group in sums.groups(journal.db, starts.start, step):
        if version in (None, group.version):
            by_start[group.start].append(group)
    return Series(step, [Point(datetime.fromtimestamp(start, UTC), _indicators(by_start[start])) for start in starts])


def _indicators(groups: list[sums.Group]) -> Indicators:
    counts, reasons = sums.total(groups), Counter[str]()
    for group in groups:
        reasons[group.reason] += group.counts.handed_off
    resolution, handoff = _per(counts.resolved, counts.settled), _per(counts.handed_off, counts.settled)
    cost = _per(counts.cost, counts.priced * NANO)
    return Indicators(
        admitted=counts.admitted,
        settled=counts.settled,
        failed=counts.failed,
        reopened=counts.reopened,
        resolution=Indicator(
            resolution, RESOLUTION_AT_LEAST, None if resolution is None else resolution >= RESOLUTION_AT_LEAST
        ),
        handoff=Indicator(handoff, HANDOFF_AT_MOST, None if handoff is None else handoff <= HANDOFF_AT_MOST),
        handoff_reasons=dict(sorted((+reasons).items(), key=lambda item: (-item[1], item[0]))),
        cost_usd=Indicator(cost, COST_USD_AT_MOST, None if cost is None else cost <= COST_USD_AT_MOST),
        unpriced=counts.settled - counts.priced,
        tokens=_per(counts.tokens, counts.settled),
        invalid_reply_rate=_per(counts.invalid, counts.settled),
    )


def _per(amount: int, number: int) -> float | None:
    return amount / number if number else None
