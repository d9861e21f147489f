"""From answers that are known to be right or wrong to thresholds. Pure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.evaluation.bounds import Point, curve, needed, proven
from pipeline.records.knowledge import OUT_OF_SCOPE

# Cases without off-topic tickets would let a threshold sink until every such ticket got an answer.
LEAST_THRESHOLD = 0.5
_ERRORS_OF_ITS_OWN = 10  # that a threshold's cases must be able to bear, for an intent to be set apart
_MULTIPLES = (1.25, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128)


class Answer(NamedTuple):
    """What was made of a case. The confidence is 0 if it would go to a person at any threshold."""

    intent: str
    confidence: float
    expected: str

    @property
    def right(self) -> bool:
        return self.intent == self.expected

    @property
    def possible(self) -> bool:
        return self.intent != OUT_OF_SCOPE and self.confidence >= LEAST_THRESHOLD


@dataclass(frozen=True)
class Promise:
    precision: float
    confidence: float

    @property
    def risk(self) -> float:
        return 1 - self.confidence

    @property
    def enough_for_an_intent(self) -> int:
        return needed(self.precision, self.risk, _ERRORS_OF_ITS_OWN)


def curve_of(answers: Sequence[Answer]) -> list[Point]:
    return curve((answer.confidence, answer.right) for answer in answers if answer.possible)


def groups_of(answers: Sequence[Answer], promise: Promise) -> dict[str | None, list[Answer]]:
    """Intents with enough answers stand apart, if enough are left for the rest, under None. No label is read."""
    possible = [answer for answer in answers if answer.possible]
    enough, left = promise.enough_for_an_intent, len(possible)
    groups: dict[str | None, list[Answer]] = {}
    for intent, size in Counter(answer.intent for answer in possible).most_common():
        if size < enough or left - size < enough:
            break
        groups[intent], left = [], left - size
    groups[None] = []
    for answer in possible:
        groups.get(answer.intent, groups[None]).append(answer)
    return groups


def cases_needed(answers: Sequence[Answer], promise: Promise) -> int | None:
    """About how many cases like these would prove the promise. None if their answers are simply not that precise."""
    points = curve_of(answers)
    if not points:
        return None
    at_least = needed(promise.precision, promise.risk) * len(answers) / points[-1].answered
    # The very surest few are nearly always right, which says nothing.
    usable = [point for point in points if 4 * point.answered >= points[-1].answered]
    for multiple in (max(at_least / len(answers), 1) * each for each in (1, *_MULTIPLES)):
        more = [Point(p.threshold, round(p.answered * multiple), round(p.right * multiple)) for p in usable]
        if multiple > 1 and proven(more, promise.precision, promise.risk):
            return round(len(answers) * multiple)
    return None


def best_promise(answers: Sequence[Answer], promise: Promise) -> float | None:
    """The highest lower precision, in whole per cent, that these answers prove."""
    points = curve_of(answers)
    lower = (percent / 100 for percent in range(99, 49, -1) if percent / 100 < promise.precision)
    return next((precision for precision in lower if proven(points, precision, promise.risk)), None)
