"""What the marks of a run add up to."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pipeline.engine.budget import total_cost
from pipeline.evaluation.marking import Mark
from pipeline.workflow.definition import Workflow

# Each share's name in JSON and in a gate, its label, and what it counts.
SHARES = {
    "accuracy": ("Accuracy", "intents named rightly"),
    "precision": ("Precision", "sent answers that were right"),
    "resolution": ("Resolution", "finished without a person"),
    "handoff": ("Hand-off", "handed to a person"),
    "paths": ("Paths", "took the expected path"),
    "articles": ("Articles", "found an expected article"),
    "reply_points": ("Reply points", "made every point"),
    "passed": ("Passed", "met every expectation"),
}


class Share(NamedTuple):
    hits: int
    of: int

    @property
    def value(self) -> float | None:
        return self.hits / self.of if self.of else None

    def __str__(self) -> str:
        return "–" if self.value is None else f"{self.value:.1%}"


def _share(flags: Iterable[bool | None]) -> Share:
    counted = [flag for flag in flags if flag is not None]
    return Share(sum(counted), len(counted))


@dataclass
class Scores:
    workflow: Workflow
    marks: list[Mark]
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        marks = self.marks
        self.shares = {
            "accuracy": self._checked("intent"),
            "precision": _share(mark.passed for mark in marks if mark.sent),
            "resolution": _share(mark.resolved for mark in marks),
            "handoff": _share(mark.fate == "handed_off" for mark in marks),
            "paths": self._checked("path"),
            "articles": self._checked("articles"),
            "reply_points": self._checked("reply_points"),
            "passed": _share(mark.passed for mark in marks),
        }
        self.fates = dict(Counter(mark.fate for mark in marks).most_common())
        self.tokens = sum(mark.tokens for mark in marks)
        self.cost_usd = total_cost([mark.cost_usd for mark in marks])
        seconds = sorted(mark.seconds for mark in marks)
        self.latency_ms = {f"p{p}": round(1000 * seconds[math.ceil(len(marks) * p / 100) - 1], 1) for p in (50, 95)}
        self.failures = sorted((mark for mark in marks if mark.passed is False), key=lambda mark: not mark.sent)

    def _checked(self, name: str) -> Share:
        return _share(mark.checks[name].passed for mark in self.marks if name in mark.checks)

    @property
    def confusions(self) -> list[dict[str, Any]]:
        """The commonest first."""
        pairs: dict[tuple[str, str | None], list[Mark]] = {}
        for mark in self.marks:
            if (check := mark.checks.get("intent")) and not check.passed:
                pairs.setdefault((check.expected, check.got), []).append(mark)
        rows = sorted(pairs.items(), key=lambda pair: -len(pair[1]))
        return [
            {"expected": expected, "got": got, "cases": len(marks), "sent": sum(mark.sent for mark in marks)}
            for (expected, got), marks in rows
        ]

    @property
    def intents(self) -> dict[str, dict[str, Share]]:
        """By expected intent, the least accurate first."""
        groups: dict[str, list[Mark]] = {}
        for mark in self.marks:
            if check := mark.checks.get("intent"):
                groups.setdefault(check.expected, []).append(mark)
        rows = {intent: Scores(self.workflow, marks).shares for intent, marks in sorted(groups.items())}
        return dict(sorted(rows.items(), key=lambda row: row[1]["accuracy"].value or 0))

    @property
    def values(self) -> dict[str, float | None]:
        """What a gate can hold."""
        per_case = None if self.cost_usd is None else self.cost_usd / len(self.marks)
        return {name: share.value for name, share in self.shares.items()} | {"cost_per_case_usd": per_case}

    def as_dict(self) -> dict[str, Any]:
        brief = ("accuracy", "precision", "resolution")
        return {
            "workflow": self.workflow.name,
            "version": self.workflow.source.id,
            "cases": len(self.marks),
            **self.values,
            "cost_usd": self.cost_usd,
            "tokens": self.tokens,
            "latency_ms": self.latency_ms,
            "counts": {name: share._asdict() for name, share in self.shares.items()},
            "fates": self.fates,
            "confusions": self.confusions,
            "intents": {
                intent: {"cases": shares["accuracy"].of} | {name: shares[name].value for name in brief}
                for intent, shares in self.intents.items()
            },
            "notes": self.notes,
        }
