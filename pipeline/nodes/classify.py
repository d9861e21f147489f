"""`classify`: the ticket's intent by a local classifier, and whether that is sure enough to act on."""

from typing import Annotated, Any

from pydantic import Field

from pipeline.errors import InputError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.support.details import find_details
from pipeline.tools.functions import in_thread
from pipeline.workflow.faults import at, suggest

Threshold = Annotated[float, Field(ge=0, le=1)]
NOT_CALIBRATED = "no threshold is set, so drafts are not sent without a person"


class Judging(Runnable):
    """The keys and outcomes of any node that names an intent with a confidence."""

    threshold: Threshold | None = None
    thresholds: dict[str, Threshold] = Field(default_factory=dict)
    required: dict[str, list[str]] = Field(default_factory=dict)

    def outcomes(self) -> set[str]:
        return {"success", "low_confidence", "need_more_info"}

    def judge(self, task: Task, intent: str | None, confidence: float, data: dict[str, Any]) -> Outcome:
        threshold = self.thresholds.get(intent or "", self.threshold)
        if intent == OUT_OF_SCOPE:
            return Outcome("low_confidence", data, reason="the ticket is about none of the known intents")
        if threshold is not None and not confidence >= threshold:
            reason = f"the best guess, {intent}, has confidence {confidence:g}; the threshold is {threshold:g}"
            return Outcome("low_confidence", data, reason=reason)

        outcome = Outcome("success", data, facts={"intent": intent}, hold=NOT_CALIBRATED if threshold is None else None)
        if wanted := [name for name in self.required.get(intent or "", ()) if task.fields.get(name) in (None, "")]:
            said = [turn.content for turn in task.request.history or () if turn.role == "user"]
            outcome.fields = find_details("\n".join([task.request.full_text, *reversed(said)]), wanted)
            if missing := [name for name in wanted if name not in outcome.fields]:
                outcome.name, outcome.data = "need_more_info", data | {"missing": missing}
                outcome.reason = f"{intent} needs {' and '.join(missing)}"
        return outcome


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
