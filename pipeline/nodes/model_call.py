"""`model_call`: a draft, or a JSON object, from any OpenAI-compatible server."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from pipeline.engine import transitions
from pipeline.errors import CallError
from pipeline.models.output import OutputSchema
from pipeline.nodes import context
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.classify import Judging, Threshold
from pipeline.nodes.resources import DEFAULT_MODEL, ModelHandle, Resources
from pipeline.records.outcome import Outcome
from pipeline.records.task import Task
from pipeline.workflow.faults import Keys, at
from pipeline.workflow.files import JsonFile, PromptFile
from pipeline.workflow.templates import scope_of

if TYPE_CHECKING:
    from pipeline.models.client import Completion

_NOTHING = "the model's answer was empty"


class _OverBudget(Exception):
    pass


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

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        with at("output_schema"):
            schema = OutputSchema(self.output_schema.content) if self.output_schema else None
        with at("model"):
            model = resources.model(self.model, optional=self.approved_first)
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
            prompt = self.system_prompt.template.text(scope_of(task)) if self.system_prompt else None
            messages = context.messages(prompt, task)
            try:
                completion = await call.retrying(lambda: self._ask(model, call, messages, schema), self.retry)
            except _OverBudget:
                budget = call.workflow.settings.budget.tokens
                return Outcome("over_budget", reason=f"the task has used {task.tokens:,} of its {budget:,} tokens")
            return self._outcome(task, completion, judged=judged)

        return run

    async def _ask(
        self, model: ModelHandle, call: Call, messages: list[dict[str, str]], schema: OutputSchema | None
    ) -> "Completion":
        if not transitions.within_budget(call.workflow, call.task):
            raise _OverBudget
        await model.pace.wait(call)
        started = time.time()
        details: dict[str, Any] = {
            "model": model.name,
            "model_input": messages,
            "model_output": None,
            "prompt_version": self.system_prompt.path if self.system_prompt else None,
            "tokens": 0,
            "cost_usd": 0,
        }
        try:
            answer = await within(self.timeout_sec, model.client().complete(messages, call_id=call.id, schema=schema))
            transitions.charge(call.task, answer.tokens, answer.cost_usd)
            details.update(tokens=answer.tokens, tokens_estimated=answer.estimated, cost_usd=answer.cost_usd)
            details["model_output"] = answer.text if answer.value is None else answer.value
            if answer.error:
                raise answer.error
        except CallError as error:
            call.log("model_call", "error", started, **details, error_code=error.code, reason=str(error))
            raise
        call.log("model_call", "success", started, **details)
        return answer

    def _outcome(self, task: Task, completion: "Completion", *, judged: bool) -> Outcome:
        value = completion.value
        if value is None:
            text = completion.text.strip()
            return Outcome("success", {"text": text}, draft=text) if text else Outcome("empty", reason=_NOTHING)
        intent = value.get("intent") if isinstance(value.get("intent"), str) else None
        if judged or "confidence" in value:
            return self.judge(task, intent, value.get("confidence"), value)
        return Outcome("success", value, facts={"intent": intent} if intent else None)
