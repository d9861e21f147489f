"""`classify`: the ticket's intent by a local classifier, and whether that is sure enough to act on."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pipeline.errors import InputError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.context import customers_words
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.support.details import find_details
from pipeline.tools.functions import in_thread
from pipeline.workflow.faults import at, suggest

NOT_CALIBRATED = "no threshold is set, so drafts are not sent without a person"


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):  # `false` would be 0, which sends everything
        raise ValueError("this should be a number from 0 to 1.")
    return value


Threshold = Annotated[float, Field(ge=0, le=1), BeforeValidator(_not_a_switch)]


class Judging(Runnable):
    """The keys and outcomes of any node that names an intent with a confidence."""

    threshold: Threshold | None = None
    thresholds: dict[str, Threshold] = Field(default_factory=dict)
    required: dict[str, list[str]] = Field(default_factory=dict)

    def outcomes(self) -> set[str]:
        return {"success", "low_confidence", "need_more_info"}

    def judge(self, task: Task, intent: str | None, confidence: Any, data: dict[str, Any]) -> Outcome:
        threshold = self.thresholds.get(intent or "", self.threshold)
        # The hold does not depend on the outcome, since any transition may lead to a reply.
        outcome = Outcome("success", data, hold=NOT_CALIBRATED if self.threshold is None else None)
        if doubt := _doubt(intent, confidence, threshold):
            outcome.name, outcome.reason = "low_confidence", doubt
            return outcome

        outcome.facts = {"intent": intent} if intent else None
        if wanted := [name for name in self.required.get(intent or "", ()) if task.fields.get(name) in (None, "")]:
            outcome.fields = find_details(customers_words(task), wanted)
            if missing := [name for name in wanted if name not in outcome.fields]:
                outcome.name, outcome.data = "need_more_info", data | {"missing": missing}
                outcome.reason = f"{intent} needs {' and '.join(missing)}"
        return outcome


def _doubt(intent: str | None, confidence: Any, threshold: float | None) -> str | None:
    if isinstance(confidence, bool) or not isinstance(confidence, int | float) or not 0 <= confidence <= 1:
        return "the model gave no confidence from 0 to 1"
    if intent == OUT_OF_SCOPE:
        return "the ticket is about none of the known intents"
    if threshold is not None and confidence < threshold:
        guess = f"the best guess, {intent}," if intent else "the answer"
        return f"{guess} has confidence {confidence:g}; the threshold is {threshold:g}"
    return None


class Classify(Judging):
    # The classifier is bound by the CPU, where more threads only add waiting.
    concurrency: Annotated[int, Field(ge=1)] = 2

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        classifier = resources.desk.classifier(examples_digest)
        with at("type"):
            current = examples_digest == resources.desk.examples_digest
        intents = {example.intent for example in resources.desk.examples}
        for key, named in (("thresholds", self.thresholds), ("required", self.required)):
            for intent in named:
                with at(key, intent):
                    if current and intent not in intents:
                        raise InputError(f'"{intent}" is not an intent in examples.csv. {suggest(intent, intents)}')

        async def run(call: Call) -> Outcome:
            text = call.task.request.full_text
            intent, confidence = await within(self.timeout_sec, in_thread(classifier().predict, text))
            confidence = round(confidence, 4)
            return self.judge(call.task, intent, confidence, {"intent": intent, "confidence": confidence})

        return run
