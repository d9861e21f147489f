"""`classify`: the ticket's intent by a local classifier or else a model, and whether that is sure enough."""

import asyncio
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pipeline.errors import CallError, InputError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.context import customers_words
from pipeline.nodes.resources import Resources
from pipeline.nodes.second_opinion import SecondOpinion
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.support.details import find_details
from pipeline.tools.functions import in_thread
from pipeline.workflow.faults import at, suggest

NOT_CALIBRATED = "no threshold is set, so drafts are not sent without a person"
CLASSIFIER_THREADS = 2  # it is bound by the CPU, where more only add waiting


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

    def threshold_of(self, intent: str | None) -> float | None:
        return self.thresholds.get(intent or "", self.threshold)

    def judge(self, task: Task, intent: str | None, confidence: Any, data: dict[str, Any]) -> Outcome:
        # The hold does not depend on the outcome, since any transition may lead to a reply.
        outcome = Outcome("success", data, hold=NOT_CALIBRATED if self.threshold is None else None)
        if doubt := _doubt(intent, confidence, self.threshold_of(intent)):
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
    model: str | None = None

    def outcomes(self) -> set[str]:
        return super().outcomes() | ({"over_budget"} if self.model else set())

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
        with at("model"):
            model = resources.model(self.model, optional=True) if self.model else None
        # The intents are the version's own, even if examples.csv has changed since.
        second_opinion = cache(lambda: SecondOpinion(classifier().intents, resources.desk.examples))
        threads = asyncio.Semaphore(CLASSIFIER_THREADS)

        async def run(call: Call) -> Outcome:
            task = call.task
            async with threads:
                predicting = in_thread(classifier().predict, task.question)
                intent, confidence = await within(self.timeout_sec, predicting)
            guess = {"intent": intent, "confidence": round(confidence, 4)}
            local = self.judge(task, intent, guess["confidence"], guess)
            if model is None or guess["confidence"] >= (self.threshold_of(intent) or 0):
                return local
            try:
                intent, confidence = await second_opinion().ask(call, self, model)
            except CallError as error:
                local.reason = f"{local.reason}; asking {self.model} failed: {error}"
                return local
            data = {"intent": intent, "confidence": confidence, "model": self.model, "classifier": guess}
            return self.judge(task, intent, confidence, data)

        return run
