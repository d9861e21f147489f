"""Two versions on the same cases, and the gates that a version must pass."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pipeline.evaluation.marking import Mark
from pipeline.evaluation.scores import Scores

_WORDING = {
    "passed": ("the share that passed", "{:.2%}"),
    "worse": ("the number of worse cases", "{:,}"),
    "cost_per_case_usd": ("the cost per case", "${:.6f}"),
}


class Change(NamedTuple):
    before: Mark
    after: Mark

    @property
    def description(self) -> str:
        return f"{_standing(self.before)} → {_standing(self.after)}"


class Comparison:
    def __init__(self, before: Scores, after: Scores) -> None:
        self.before = before
        changes = list(map(Change, before.marks, after.marks))
        self.better = [change for change in changes if _is_better(change.after, change.before)]
        self.worse = [change for change in changes if _is_better(change.before, change.after)]

    def as_dict(self) -> dict[str, Any]:
        listed = {"better": self.better, "worse": self.worse}
        return self.before.as_dict() | {
            name: [{"id": c.after.id, "change": c.description, "before": c.before, "after": c.after} for c in changes]
            for name, changes in listed.items()
        }


def _is_better(one: Mark, other: Mark) -> bool:
    """A wrong answer is worst, then missed expectations, then a failure. An answer counts only if it is known right."""

    def rank(mark: Mark) -> tuple[bool, int, bool, bool]:
        checked = one.passed is not None and other.passed is not None
        return not mark.wrongly_sent, -len(mark.faults), mark.fate != "failed", checked and mark.resolved

    return rank(one) > rank(other)


def _standing(mark: Mark) -> str:
    return mark.fate.replace("_", " ") + (f" ({'; '.join(mark.faults)})" if mark.faults else "")


@dataclass(frozen=True)
class Gate:
    measure: str
    side: str  # "min" or "max"
    limit: float
    value: float | None

    @property
    def passed(self) -> bool:
        """What could not be measured does not pass, or a file without labels would pass everything."""
        if self.value is None:
            return False
        return self.value >= self.limit if self.side == "min" else self.value <= self.limit

    def __str__(self) -> str:
        name, form = _WORDING.get(self.measure, (self.measure, "{:.2%}"))
        wanted = f"{'at least' if self.side == 'min' else 'at most'} {form.format(self.limit)}"
        found = "could not be measured" if self.value is None else f"is {form.format(self.value)}"
        return f"{name} {found}, and must be {wanted}"
