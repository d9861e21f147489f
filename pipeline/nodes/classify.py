"""`classify`: the ticket's intent by a local classifier or else a model, and whether that is sure enough."""

import asyncio
from collections.abc import Sequence
from functools import cache
from typing import Any

from pipeline.errors import CallError, InputError
from pipeline.nodes import second_opinion
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.cores import TURNS, at_length, on_a_core
from pipeline.nodes.judging import NEVER, Judging, Threshold
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.outcome import Outcome
from pipeline.support.recipe import RECIPE
from pipeline.workflow.faults import at, suggest

STANDING_IN = "this version's own classifier is missing, so drafts are not sent without a person"


class Classify(Judging):
    model: str | None = None
    model_threshold: Threshold | None = None  # without one, the model meets the classifier's

    def outcomes(self) -> set[str]:
        return super().outcomes() | ({"over_budget"} if self.model else set())

    def in_use(self) -> set[float | None]:
        return super().in_use() | {self.model_threshold}

    def basis(self, resources: Resources, examples_digest: str | None) -> dict[str, str]:
        basis = _local_basis(examples_digest)
        if self.model and self.model_threshold != NEVER and (model := resources.model(self.model, optional=True)):
            basis |= {"model": model.connection.model, "prompt": second_opinion.VERSION}
        return basis

    def warning(self, resources: Resources, examples_digest: str | None) -> str | None:
        if warning := super().warning(resources, examples_digest):
            return warning
        left_out = self.calibrated and not self.calibrated.model and self.model_threshold == NEVER
        if left_out and self.model and resources.model(self.model, optional=True):
            return f"{self.model} was not calibrated, so it is not asked. Run `pipeline calibrate` again."
        return None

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
            model_drift = self.drift(self.basis(resources, examples_digest))
        drift = self.drift(_local_basis(examples_digest))
        # The intents are the version's own, even if examples.csv has changed since.
        opinion = cache(lambda: second_opinion.SecondOpinion(classifier().intents, resources.desk.examples))
        turns = asyncio.Semaphore(TURNS)

        async def run(call: Call) -> Outcome:
            task = call.task
            async with turns:
                predicting = (at_length if classifier().large else on_a_core)(classifier().predict, task.question)
                intent, confidence, others = await within(self.timeout_sec, predicting)
            guess: dict[str, Any] = {"intent": intent, "confidence": confidence}
            threshold = self.threshold_of(intent)
            if others:
                intents = [intent, *others]
                return self.judge(task, guess | {"intents": intents}, threshold, drift, _several(intents))
            local = self.judge(task, guess, threshold, drift)
            if model is None or self.model_threshold == NEVER or confidence >= (threshold or 0):
                return local
            try:
                intent, confidence = await opinion().ask(call, self, model)
            except CallError as error:
                local.reason = f"{local.reason}; asking {self.model} failed: {error}"
                return local
            data = {"intent": intent, "confidence": confidence, "model": self.model, "classifier": guess}
            threshold = self.threshold_of(intent) if self.model_threshold is None else self.model_threshold
            return self.judge(task, data, threshold, model_drift)

        return run

    def stand_in(self, resources: Resources) -> Run:
        """With the folder's classifier in place of the version's. No threshold was set for that, even by hand."""
        classify = self.prepare(resources, resources.desk.examples_digest)

        async def run(call: Call) -> Outcome:
            outcome = await classify(call)
            assert isinstance(outcome, Outcome)
            outcome.hold = STANDING_IN
            return outcome

        return run


def _local_basis(examples_digest: str | None) -> dict[str, str]:
    return {"examples": str(examples_digest), "classifier": RECIPE}


def _several(intents: Sequence[str]) -> str:
    named = ("something else" if intent == OUT_OF_SCOPE else intent for intent in intents)
    return f"the ticket asks about several things: {', '.join(named)}"
