"""Asking a model, for any node that does: masked, within the budget, through the gate, with an event for each try."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic_core import to_json

from pipeline import clock
from pipeline.engine import budget
from pipeline.errors import CallError
from pipeline.masking import Mask
from pipeline.models import continuation
from pipeline.models.completion import CUT_OFF, Completion
from pipeline.models.connection import ModelConnection
from pipeline.models.output import OutputSchema
from pipeline.models.text import with_instruction
from pipeline.models.tokens import estimate_prompt
from pipeline.nodes.call import MAX_BACKOFF, Call, Diverted, within
from pipeline.nodes.gate import Gate
from pipeline.records.outcome import Outcome
from pipeline.workflow.definition import Node

if TYPE_CHECKING:
    from pipeline.models.client import Model

Messages = list[dict[str, str]]

MAX_CONTINUATIONS = 3
USUAL_ANSWER = 200  # tokens, held against `tokens_per_minute` until the server has counted
_ABOUT_PLACEHOLDERS = (
    "Personal data is shown as labels in square brackets. To use such a value, copy its label. Never make one up."
)
# A prompt prints an object as JSON, where an escaped line break would hide a number from masking.
_ESCAPE_IN_NUMBER = re.compile(r"(?<=\d)[ -]?(?:\\[nrt]){1,4}(?=[ -]?\d)")


class ModelHandle(NamedTuple):
    connection: ModelConnection
    client: Callable[[], "Model"]
    gate: Gate


async def ask(
    call: Call,
    node: Node,
    model: ModelHandle,
    messages: Messages,
    *,
    schema: OutputSchema | None = None,
    prompt_version: str | None = None,
    retries: int | None = None,
    part: str | None = None,
) -> Completion:
    """A whole, usable answer, already charged. Raises CallError, or Diverted if the budget does not allow the call.

    A node that asks several things in one call names each `part`, which gives it an idempotency key of its own.
    """
    mask = Mask() if node.mask else None
    messages = _hidden(messages, mask) if mask else messages
    question = _Question(call, node, model, mask, schema, prompt_version, node.retry if retries is None else retries)
    key = f"{call.id}.{part}" if part else call.id

    answer = await question.put(messages, key)
    for nth in range(1, MAX_CONTINUATIONS + 1):
        if answer.error:
            # Under the same key, a server that honours it would send the first half again.
            half = answer.as_written
            answer = await question.put([*messages, *continuation.request(half)], f"{key}.rest{nth}", half)
    if answer.error:
        raise answer.error
    if mask is None:
        return answer
    return replace(answer, text=mask.reveal(answer.text, secrets=False), value=mask.reveal(answer.value))


def _hidden(messages: Messages, mask: Mask) -> Messages:
    hidden = [turn | {"content": mask.hide(_unescaped(turn["content"]))} for turn in messages]
    return messages if hidden == messages else with_instruction(hidden, _ABOUT_PLACEHOLDERS)


def _unescaped(text: str) -> str:
    return _ESCAPE_IN_NUMBER.sub("\n", text) if "\\" in text else text


@dataclass(frozen=True, slots=True)
class _Question:
    """Everything here is as the model sees it, with placeholders."""

    call: Call
    node: Node
    model: ModelHandle
    mask: Mask | None
    schema: OutputSchema | None
    prompt_version: str | None
    retries: int

    async def put(self, messages: Messages, key: str, half: str = "") -> Completion:
        """The answer so far. It has an error only if it is a draft that can be continued."""
        size = estimate_prompt(with_instruction(messages, self.schema.instruction) if self.schema else messages)
        expected = size + min(self._room(size), USUAL_ANSWER)

        async def attempt() -> Completion:
            before = self.call.task.tokens
            try:
                return await self._try(messages, key, half, self.model.connection.answer_limit(self._room(size)))
            finally:
                self.model.gate.correct(self.call.task.tokens - before - expected)

        try:
            return await self.model.gate.through(self.call, attempt, self.retries, tokens=expected)
        except CallError as error:
            if error.code == CUT_OFF:
                self._room(0)  # it may have been the budget that cut it off
            raise

    def _room(self, prompt_tokens: int) -> int:
        prices = self.model.connection.usd_per_million_tokens
        try:
            return budget.room(self.call.workflow, self.call.task, prompt_tokens, prices)
        except budget.OverBudget as spent:
            raise Diverted(Outcome("over_budget", reason=str(spent))) from None

    async def _try(self, messages: Messages, key: str, half: str, limit: int | None) -> Completion:
        details: dict[str, Any] = {
            "model": self.model.connection.model,
            "model_input": messages,
            "model_output": None,
            "prompt_version": self.prompt_version,
            "tokens": 0,
            "cost_usd": 0,
        }
        started, complete = clock.now(), self.model.client().complete
        if limit is not None:
            complete = partial(complete, max_tokens=limit)
        try:
            answer = await within(self.node.timeout_sec, complete(messages, call_id=key, schema=self.schema))
            budget.charge(self.call.task, answer.tokens, answer.cost_usd)
            details.update(tokens=answer.tokens, tokens_estimated=answer.estimated, cost_usd=answer.cost_usd)
            details["output_tokens"] = answer.output_tokens
            details["model_output"] = answer.text if answer.value is None else answer.value
            answer = self._checked(answer, half)
        except CallError as error:
            capped = f" We wait {MAX_BACKOFF} s at most." if (error.retry_after or 0) > MAX_BACKOFF else ""
            self.call.log("model_call", "error", started, **details, error_code=error.code, reason=f"{error}{capped}")
            raise
        self.call.log("model_call", "cut_off" if answer.error else "success", started, **details)
        return answer

    def _checked(self, answer: Completion, half: str) -> Completion:
        if answer.error and not (answer.error.code == CUT_OFF and answer.text and self.schema is None):
            raise answer.error
        if half:
            whole = continuation.join(half, answer.as_written)
            if whole.strip() == half.strip():
                raise CallError(CUT_OFF, "The model's answer was cut off, and it added nothing when asked to go on.")
            answer = replace(answer, text=whole.strip(), untrimmed=whole)
        said = answer.text if answer.value is None else to_json(answer.value).decode()
        if self.mask and (made_up := self.mask.unknown(said)):
            raise CallError(
                "INVALID_OUTPUT", f"The model made up {made_up[0]}, which stands for nothing.", passing=True
            )
        return answer
