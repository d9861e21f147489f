"""`model_call`: a draft, or a JSON object, from any OpenAI-compatible server."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from typing import ClassVar

from pipeline.models.completion import Completion
from pipeline.models.output import OutputSchema
from pipeline.nodes import context
from pipeline.nodes.asking import ask
from pipeline.nodes.call import Call, Run
from pipeline.nodes.judging import Drift, Judging, Threshold, intent_in
from pipeline.nodes.resources import DEFAULT_MODEL, Resources
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.workflow.faults import Keys, at
from pipeline.workflow.files import JsonFile, PromptFile
from pipeline.workflow.templates import scope_of

_NOTHING = "the model's answer was empty"


class ModelCall(Judging):
    model: str = DEFAULT_MODEL
    system_prompt: PromptFile | None = None
    output_schema: JsonFile | None = None
    approved_first: bool = False
    threshold: Threshold | None = 0.6

    outcomes_key: ClassVar[str] = "output_schema"

    def outcomes(self) -> set[str]:
        return {"success", "empty", "over_budget"} | (super().outcomes() if self.output_schema else set())

    @property
    def _judging(self) -> set[str]:
        return self.model_fields_set & {"threshold", "thresholds", "required"}

    def faults(self) -> Iterator[tuple[Keys, str]]:
        for key in () if self.output_schema else self._judging:
            yield [key], f'{self.id} has no confidence for "{key}" to act on. Give it an output_schema that has one.'

    @property
    def names_intent(self) -> bool:
        """With a confidence, so that it can be calibrated."""
        schema = self.output_schema.content if self.output_schema else {}
        return {"intent", "confidence"} <= {*schema.get("properties", ()), *schema.get("required", ())}

    def basis(self, resources: Resources, examples_digest: str | None) -> dict[str, str]:
        texts = [file and file.text for file in (self.system_prompt, self.output_schema)]
        basis = {"prompt": blake2b(json.dumps(texts).encode(), digest_size=8).hexdigest()}
        model = resources.model(self.model, optional=self.approved_first)
        return basis | ({"model": model.connection.model} if model else {})

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        with at("output_schema"):
            schema = OutputSchema(self.output_schema.content) if self.output_schema else None
        with at("model"):
            model = resources.model(self.model, optional=self.approved_first)
        drift = self.drift(self.basis(resources, examples_digest))
        # A model that leaves out the confidence that it was asked for must not get round the threshold.
        judged = schema is not None and ("confidence" in schema.schema.get("properties", ()) or bool(self._judging))

        async def run(call: Call) -> Outcome:
            task = call.task
            for passage in task.memory.retrieved_chunks if self.approved_first else ():
                if passage.approved:
                    return Outcome("success", {"text": passage.text, "approved": passage.id}, draft=passage.text)
            if model is None:
                intent = task.memory.facts.get("intent", "this ticket")
                return Outcome("empty", reason=f"there is no approved answer to {intent}, and no model to draft one")
            await context.recall(call, self, model)
            prompt = self.system_prompt.template.text(scope_of(task)) if self.system_prompt else None
            version = self.system_prompt.path if self.system_prompt else None
            messages = context.messages(prompt, task, caps=call.workflow.settings.context)
            completion = await ask(call, self, model, messages, schema=schema, prompt_version=version)
            return self._outcome(task, completion, drift, judged=judged)

        return run

    def _outcome(self, task: Task, completion: Completion, drift: Drift, *, judged: bool) -> Outcome:
        value = completion.value
        if value is None:
            text = completion.text.strip()
            return Outcome("success", {"text": text}, draft=text) if text else Outcome("empty", reason=_NOTHING)
        intent = intent_in(value)
        if judged or "confidence" in value:
            return self.judge(task, value, self.threshold_of(intent), drift)
        return Outcome("success", value, facts={"intent": intent} if intent else None)
