"""What `pipeline calibrate` came to."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.evaluation.bounds import Point
from pipeline.evaluation.thresholds import Answer, Promise, best_promise, cases_needed, curve_of
from pipeline.nodes.judging import NEVER
from pipeline.records.knowledge import OUT_OF_SCOPE

_WEAK_FROM = 10  # answers


class Setting(NamedTuple):
    """One threshold, and the answers that it was chosen among."""

    key: str
    intent: str | None
    point: Point | None  # None if nothing could be proven
    answers: list[Answer]

    @property
    def threshold(self) -> float:
        return self.point.threshold if self.point else NEVER

    @property
    def written(self) -> float | str:
        return self.point.threshold if self.point else "never"

    @property
    def given(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.possible and answer.confidence >= self.threshold]


class Learnt(NamedTuple):
    cases: int
    accuracy_before: float


@dataclass
class Calibration:
    node: str
    promise: Promise
    answers: list[Answer] = field(default_factory=list)  # one for each case, by what decides first
    settings: list[Setting] = field(default_factory=list)
    accuracy: float = 0
    learnt: Learnt | None = None
    tokens: int = 0
    cost_usd: float | None = 0
    notes: list[str] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)
    plot: Path | None = None

    @property
    def proven(self) -> bool:
        return any(setting.point for setting in self.settings)

    @property
    def given(self) -> list[Answer]:
        return [answer for setting in self.settings for answer in setting.given]

    @property
    def cases_needed(self) -> int | None:
        return None if self.proven else cases_needed(self.answers, self.promise)

    @property
    def best_promise(self) -> float | None:
        return None if self.proven else best_promise(self.answers, self.promise)

    @property
    def weak_intents(self) -> dict[str, float]:
        """The promise is for all answers together. These intents' own are clearly less precise."""
        answered, right = Counter(a.intent for a in self.given), Counter(a.intent for a in self.given if a.right)
        shares = {intent: right[intent] / size for intent, size in answered.items() if size >= _WEAK_FROM}
        clearly = 1 - 3 * (1 - self.promise.precision)
        return {intent: share for intent, share in sorted(shares.items(), key=lambda x: x[1]) if share < clearly}

    def as_keys(self) -> dict[str, Any]:
        """As they stand in workflow.yaml."""
        keys = {setting.key: setting.written for setting in self.settings if setting.intent is None}
        own = {setting.intent: setting.written for setting in self.settings if setting.intent is not None}
        return {"threshold": keys.pop("threshold"), "thresholds": own} | keys

    def as_dict(self) -> dict[str, Any]:
        given, cases = self.given, len(self.answers)
        return {
            "node": self.node,
            "calibrated": self.proven,
            "promise": vars(self.promise),
            **self.as_keys(),
            "cases": cases,
            "out_of_scope": sum(answer.expected == OUT_OF_SCOPE for answer in self.answers),
            "accuracy": self.accuracy,
            "answered": len(given),
            "coverage": len(given) / cases,
            "precision": sum(answer.right for answer in given) / len(given) if given else None,
            "weak_intents": self.weak_intents,
            "cases_needed": self.cases_needed,
            "best_promise": self.best_promise,
            "learnt": self.learnt and self.learnt._asdict(),
            "tokens": self.tokens,
            "cost_usd": self.cost_usd,
            "notes": self.notes,
            "written": list(map(str, self.written)),
            "plot": self.plot and str(self.plot),
            "curve": self.curve(100),
        }

    def passed_over(self, most: int) -> float | None:
        """A threshold of that curve whose own bound keeps the promise, though the search ended before it."""
        chosen, *further = (setting for setting in self.settings if setting.key != "model_threshold")
        holding = (row["threshold"] for row in self.curve(most) if row["lower_bound"] >= self.promise.precision)
        return None if further else min((each for each in holding if each < chosen.threshold), default=None)

    def curve(self, most: int) -> list[dict[str, float]]:
        """Of what decides first, under one threshold for all intents."""
        points = curve_of(self.answers)
        steps = (len(points) * step // most for step in range(1, most + 1))
        return [
            {
                "threshold": point.threshold,
                "coverage": point.answered / len(self.answers),
                "precision": point.precision,
                "lower_bound": point.lower_bound(self.promise.risk),
            }
            for point in (points[place - 1] for place in dict.fromkeys(steps) if place)
        ]
