"""Whether a canary is doing worse than the stable version.

1. Each figure has a mixture sequential test (Robbins 1970), whose error does not grow with the number of looks. Each
   errs for 1 % of equally good canaries at most, so all five together for 5 %.
2. A canary's unfinished tasks count in its favour. Hand-offs tend to finish first, above all while a new stage starts.
3. Time and money count only beyond a margin, since any new node adds a little of both.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

ERROR = 0.01
EFFECT = 0.4  # the size of a difference, in standard deviations, that the tests are quickest to see
FEWEST = 30  # tasks, before a mean is taken to be normal
SLOWER, SLOWER_SECONDS = 2, 5
DEARER, DEARER_USD = 1.5, 0.005


@dataclass(frozen=True, slots=True)
class Moments:
    n: int
    sum: float
    sum_of_squares: float

    @property
    def mean(self) -> float:
        return self.sum / self.n

    @property
    def variance(self) -> float:
        """Of the mean."""
        return max(self.sum_of_squares / self.n - self.mean**2, 1e-18) / (self.n - 1)


@dataclass(frozen=True, slots=True)
class Tally:
    """One version's tasks since a time."""

    admitted: int
    rested: int  # ended, or with a person; and of these:
    handed_off: int
    failed: int
    invalid: int
    log_latency: Moments  # of log(1 + milliseconds), queues included, without waits for a reply or a delay
    cost_usd: Moments  # without the tasks that called a model without a price


def why_worse(stable: Tally, canary: Tally) -> str | None:
    return "; ".join(_findings(stable, canary)) or None


def _findings(stable: Tally, canary: Tally) -> Iterator[str]:
    for what, old, new in (
        ("hand-offs", stable.handed_off, canary.handed_off),
        ("failures", stable.failed, canary.failed),
        ("invalid replies", stable.invalid, canary.invalid),
    ):
        if _more_often(old, stable.rested, new, max(canary.admitted, canary.rested)):
            yield (
                f"{what} rose from {100 * old / stable.rested:.1f} % of {stable.rested:,} tasks "
                f"to {100 * new / canary.rested:.1f} % of {canary.rested:,}"
            )
    if min(stable.log_latency.n, canary.log_latency.n) >= FEWEST:
        before, after = (math.expm1(score.log_latency.mean) / 1000 for score in (stable, canary))
        bound = math.log1p(1000 * max(before * SLOWER, before + SLOWER_SECONDS))
        if _above(stable.log_latency, canary.log_latency, bound, 1):
            yield f"a typical task's time rose from {before:.1f} s to {after:.1f} s"
    if min(stable.cost_usd.n, canary.cost_usd.n) >= FEWEST:
        before, after = stable.cost_usd.mean, canary.cost_usd.mean
        if _above(stable.cost_usd, canary.cost_usd, max(before * DEARER, before + DEARER_USD), DEARER):
            yield f"the cost of a task rose from ${before:.4f} to ${after:.4f}"


def _more_often(old: int, of_old: int, new: int, of_new: int) -> bool:
    if new * of_old <= old * of_new:
        return False
    # The deviance is nearer to a squared normal than the usual z is, when such tasks are rare.
    share = (old + new) / (of_old + of_new)
    cells = [(old, of_old * share), (of_old - old, of_old * (1 - share))]
    cells += [(new, of_new * share), (of_new - new, of_new * (1 - share))]
    return _significant(2 * sum(seen * math.log(seen / due) for seen, due in cells if seen > 0), of_old, of_new)


def _above(old: Moments, new: Moments, bound: float, scale: float) -> bool:
    """`bound` varies `scale` times as much as the old mean, at most."""
    z_squared = (new.mean - bound) ** 2 / (new.variance + scale**2 * old.variance)
    return new.mean > bound and _significant(z_squared, old.n, new.n)


def _significant(z_squared: float, old: int, new: int) -> bool:
    """The likelihood ratio, mixed over differences of either sign, passes 1 / (2 × ERROR) on this side so rarely."""
    weight = EFFECT**2 * old * new / (old + new)
    return z_squared * weight / (1 + weight) - math.log1p(weight) >= -2 * math.log(2 * ERROR)
