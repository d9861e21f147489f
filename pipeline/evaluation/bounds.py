"""The lowest threshold above which a precision is proven, and stays proven although it was searched for.

Each candidate gets an exact binomial test. Keeping whichever passes would reward luck, so they are tested in an
order that is fixed before any label is read, from strict to lenient, and a failure ends the search (Learn then Test,
Angelopoulos et al. 2021). A small share of the risk starts earlier, in case only the surest few hold; if that search
gets as far as the main one's start, it hands its share on (the fallback procedure, Wiens 2003).
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr, betaincinv

_MAIN_SHARE = 0.9
_MAIN_START, _EARLY_START = 0.25, 0.05  # as shares of the answers. A few alone could not survive one wrong label


class Point(NamedTuple):
    """The answers at or above a threshold."""

    threshold: float
    answered: int
    right: int

    @property
    def precision(self) -> float:
        return self.right / self.answered

    def lower_bound(self, risk: float) -> float:
        """Clopper and Pearson's, for this point taken alone."""
        return float(betaincinv(self.right, self.answered - self.right + 1, risk)) if self.right else 0


def curve(answers: Iterable[tuple[float, bool]]) -> list[Point]:
    """From each answer's confidence and whether it is right. The strictest threshold comes first."""
    points, right = {}, 0
    for answered, (confidence, is_right) in enumerate(sorted(answers, reverse=True), 1):
        right += is_right
        points[confidence] = Point(confidence, answered, right)
    return list(points.values())


def needed(precision: float, risk: float, errors: int = 0) -> int:
    """The fewest answers that prove the precision, with that many wrong ones among them."""
    low, high = errors, errors + 1
    while bdtr(errors, high, 1 - precision) > risk * _MAIN_SHARE:
        low, high = high, 2 * high
    return low + bisect_left(range(low, high), True, key=lambda n: bdtr(errors, n, 1 - precision) <= risk * _MAIN_SHARE)


def proven(points: list[Point], precision: float, risk: float) -> Point | None:
    """The most lenient point that holds. The chance that its true precision is lower is at most `risk`."""
    candidates = _candidates(points, precision, risk)
    if not candidates:
        return None
    sizes = [point.answered for point in candidates]
    shares = np.zeros(len(candidates))
    for start, share in (_EARLY_START, 1 - _MAIN_SHARE), (_MAIN_START, _MAIN_SHARE):
        shares[min(bisect_left(sizes, start * sizes[-1]), len(sizes) - 1)] += share
    best, level = None, 0.0
    for point, share in zip(candidates, shares, strict=True):
        level += share * risk
        if level and point.lower_bound(level) >= precision:
            best = point
        else:
            level = 0
    return best


def _candidates(points: list[Point], precision: float, risk: float) -> list[Point]:
    """The first point that can bear no error, one error, and so on. Those between would only be chances to fail."""
    sizes, chosen = [point.answered for point in points], {}
    for errors in count():
        place = bisect_left(sizes, needed(precision, risk, errors))
        if place == len(points):
            break
        chosen[place] = points[place]
    return list((chosen | {len(points) - 1: points[-1]}).values()) if chosen else []
