"""Two versions side by side.

Only a task's first run counts: from its admission until it ends or first waits for a decision. What a reviewer, a
redrive or a reopening makes of it is not the version's doing, and one that was migrated on the way speaks for neither.
"""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import NormalDist

from pipeline.engine.guard import Moments, Tally
from pipeline.journal import sums
from pipeline.journal.journal import Journal
from pipeline.journal.schema import NANO, PICO

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    """With its 95 % interval. A rate needs one task, and the interval of a mean needs two."""

    value: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class VersionFigures:
    version: str
    tally: Tally
    handoff: Estimate
    invalid_replies: Estimate
    failures: Estimate
    cost_usd: Estimate  # the mean
    latency_ms: Estimate  # the geometric mean


@dataclass(frozen=True, slots=True)
class Comparison:
    since: datetime
    stable: VersionFigures
    canary: VersionFigures


def tallies(journal: Journal, since: float, *versions: str) -> list[Tally]:
    """For each of these versions, its tasks admitted since then, in seconds since 1970."""
    groups = sums.groups(journal.db, since)
    return [
        Tally(
            admitted=counts.admitted,
            rested=counts.first_rested,
            handed_off=counts.first_handed_off,
            failed=counts.first_failed,
            invalid=counts.first_invalid,
            log_latency=Moments(
                counts.first_rested, counts.first_log_latency / NANO, counts.first_log_latency_squared / NANO
            ),
            cost_usd=Moments(counts.first_priced, counts.first_cost / NANO, counts.first_cost_squared / PICO),
        )
        for counts in (sums.total([group for group in groups if group.version == version]) for version in versions)
    ]


def compare(journal: Journal, stable: str, canary: str, since: float) -> Comparison:
    """The intervals are for one look. Whoever looks again and again needs a sequential test on the `tallies`."""
    figures = map(figures_of, (stable, canary), tallies(journal, since, stable, canary))
    return Comparison(datetime.fromtimestamp(since, UTC), *figures)


def figures_of(version: str, tally: Tally) -> VersionFigures:
    log = _mean(tally.log_latency)
    return VersionFigures(
        version=version,
        tally=tally,
        handoff=_rate(tally.handed_off, tally.rested),
        invalid_replies=_rate(tally.invalid, tally.rested),
        failures=_rate(tally.failed, tally.rested),
        cost_usd=_mean(tally.cost_usd),
        latency_ms=Estimate(*(each and math.expm1(each) for each in (log.value, log.low, log.high))),
    )


def _rate(hits: int, n: int) -> Estimate:
    """Wilson's interval."""
    if n == 0:
        return Estimate(None, None, None)
    middle = (hits + _Z**2 / 2) / (n + _Z**2)
    reach = _Z * math.sqrt(hits * (n - hits) / n + _Z**2 / 4) / (n + _Z**2)
    return Estimate(hits / n, middle - reach if hits else 0, middle + reach if hits < n else 1)


def _mean(moments: Moments) -> Estimate:
    """Student's interval, for amounts that cannot be negative."""
    from scipy.special import stdtrit  # a quarter of a second, which only a comparison should cost

    n = moments.n
    if n < 2:
        return Estimate(moments.sum if n else None, None, None)
    mean = moments.mean
    reach = float(stdtrit(n - 1, 0.975)) * math.sqrt(moments.variance)
    return Estimate(mean, max(mean - reach, 0), mean + reach)
