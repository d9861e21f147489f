"""What any node does that names an intent with a confidence: is it sure enough, and are the details there?"""

import math
from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from pipeline.nodes.base import Runnable
from pipeline.nodes.context import customers_words
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.support.details import find_details
from pipeline.workflow.settings import Section

NOT_CALIBRATED = "no threshold is set, so drafts are not sent without a person"
NEVER = math.inf  # written as `never`


def _number_or_never(value: Any, number: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(value, bool):  # `false` would be 0, which sends everything
        raise ValueError("this should be a number from 0 to 1.")
    return NEVER if value == "never" else number(value)


Threshold = Annotated[float, Field(ge=0, le=1), WrapValidator(_number_or_never)]


class Calibrated(Section):
    """What `pipeline calibrate` promised, and for what. A threshold that is not among `values` was typed by hand."""

    precision: float
    confidence: float
    cases: int
    values: list[float]
    examples: str | None = None
    classifier: str | None = None
    model: str | None = None
    prompt: str | None = None


class Drift(NamedTuple):
    """The thresholds that were calibrated for something else than what decides now, and why."""

    values: Collection[float] = ()
    reason: str | None = None


class Judging(Runnable):
    threshold: Threshold | None = None
    thresholds: dict[str, Threshold] = Field(default_factory=dict)
    required: dict[str, list[str]] = Field(default_factory=dict)
    calibrated: Calibrated | None = None

    def outcomes(self) -> set[str]:
        return {"success", "low_confidence", "need_more_info"}

    @abstractmethod
    def basis(self, resources: Resources, examples_digest: str | None) -> dict[str, str]:
        """What its confidences depend on, by the keys of `calibrated`."""

    def in_use(self) -> set[float | None]:
        return {self.threshold, *self.thresholds.values()}

    def drift(self, basis: dict[str, str]) -> Drift:
        if self.calibrated is None:
            return Drift()
        changed = [key for key, now in basis.items() if getattr(self.calibrated, key) != now]
        if not changed or self.in_use().isdisjoint(self.calibrated.values):
            return Drift()
        return Drift(self.calibrated.values, f"the {' and the '.join(changed)} changed after calibration")

    def warning(self, resources: Resources, examples_digest: str | None) -> str | None:
        if self.calibrated and (reason := self.drift(self.basis(resources, examples_digest)).reason):
            return f"{reason}, so nothing is sent on the calibrated thresholds. Run `pipeline calibrate` again."
        return None

    def threshold_of(self, intent: str | None) -> float | None:
        return self.thresholds.get(intent or "", self.threshold)

    def judge(
        self, task: Task, data: dict[str, Any], threshold: float | None, drift: Drift, doubt: str | None = None
    ) -> Outcome:
        # The hold does not depend on the outcome, since any transition may lead to a reply.
        outcome, intent = Outcome("success", data), intent_in(data)
        if self.threshold is None:
            outcome.hold = NOT_CALIBRATED
        elif threshold in drift.values:
            outcome.hold = f"{drift.reason}, so drafts are not sent without a person"
        if doubt := doubt or _doubt(intent, data.get("confidence"), threshold):
            outcome.name, outcome.reason = "low_confidence", doubt
            return outcome

        outcome.facts = {"intent": intent} if intent else None
        if wanted := [name for name in self.required.get(intent or "", ()) if task.fields.get(name) in (None, "")]:
            outcome.fields = find_details(customers_words(task), wanted)
            if missing := [name for name in wanted if name not in outcome.fields]:
                outcome.name, outcome.data = "need_more_info", data | {"missing": missing}
                outcome.reason = f"{intent} needs {' and '.join(missing)}"
        return outcome


def intent_in(data: dict[str, Any]) -> str | None:
    return intent if isinstance(intent := data.get("intent"), str) else None


def is_confidence(value: Any) -> bool:
    return not isinstance(value, bool) and isinstance(value, int | float) and 0 <= value <= 1


def _doubt(intent: str | None, confidence: Any, threshold: float | None) -> str | None:
    if not is_confidence(confidence):
        return "the model gave no confidence from 0 to 1"
    if threshold is not None and confidence < threshold:
        guess = f"the best guess, {intent}," if intent else "the answer"
        limit = "never" if threshold == NEVER else f"{threshold:g}"
        return f"{guess} has confidence {confidence:g}; the threshold is {limit}"
    return "the ticket is about none of the known intents" if intent == OUT_OF_SCOPE else None
