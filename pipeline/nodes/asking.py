"""Asking a model, for any node that does: within the budget, through the gate, and with an event for each try."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pipeline import clock
from pipeline.engine import budget
from pipeline.errors import CallError
from pipeline.models.connection import ModelConnection
from pipeline.models.output import OutputSchema
from pipeline.nodes.call import Call, Diverted, within
from pipeline.nodes.gate import Gate
from pipeline.records.outcome import Outcome
from pipeline.workflow.definition import Node

if TYPE_CHECKING:
    from pipeline.models.client import Completion, Model

Messages = list[dict[str, str]]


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
) -> "Completion":
    """A usable answer. Raises CallError, or Diverted if the task's budget does not allow the call."""
    expected = sum(len(message["content"]) for message in messages) // 4

    async def attempt() -> "Completion":
        if spent := budget.exceeded(call.workflow, call.task):
            raise Diverted(Outcome("over_budget", reason=spent))
        started = clock.now()
        details: dict[str, Any] = {
            "model": model.connection.model,
            "model_input": messages,
            "model_output": None,
            "prompt_version": prompt_version,
            "tokens": 0,
            "cost_usd": 0,
        }
        try:
            answer = await within(node.timeout_sec, model.client().complete(messages, call_id=call.id, schema=schema))
            budget.charge(call.task, answer.tokens, answer.cost_usd)
            details.update(tokens=answer.tokens, tokens_estimated=answer.estimated, cost_usd=answer.cost_usd)
            details["model_output"] = answer.text if answer.value is None else answer.value
            if answer.error:
                raise answer.error
        except CallError as error:
            call.log("model_call", "error", started, **details, error_code=error.code, reason=str(error))
            raise
        finally:
            model.gate.correct(details["tokens"] - expected)
        call.log("model_call", "success", started, **details)
        return answer

    return await model.gate.through(call, attempt, node.retry if retries is None else retries, tokens=expected)
