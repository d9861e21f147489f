"""Letting a model choose within bounds. Its answer is only a proposal, until the node has accepted it."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic_core import to_json

from pipeline.errors import CallError
from pipeline.models.completion import CUT_OFF
from pipeline.models.output import OutputSchema
from pipeline.nodes.asking import Messages, ModelHandle, ask
from pipeline.nodes.call import Call
from pipeline.workflow.definition import Node

T = TypeVar("T")

_ANY_OBJECT = OutputSchema({})


class BadChoice(CallError):
    """The model answered, but not with one of its choices."""


class Form(OutputSchema):
    """Guides the server, but refuses no answer: a wrong choice is not a passing error, to be sent again unchanged."""

    def __init__(self, properties: dict[str, Any], example: str) -> None:
        super().__init__({"properties": properties, "required": list(properties), "additionalProperties": False})
        self.instruction = f"Answer with one JSON object and nothing else: {example}"

    def read(self, text: str) -> dict[str, Any]:
        try:
            return _ANY_OBJECT.read(text)
        except ValueError:
            return {"text": text}


async def choose(
    call: Call,
    node: Node,
    model: ModelHandle,
    messages: Messages,
    form: Form,
    accept: Callable[[dict[str, Any]], T],
    retries: int,
) -> T:
    """What `accept` makes of the first answer for which it raises no BadChoice. Each retry is told what was wrong."""
    correction: Messages = []
    tried = 0
    while True:
        answer: dict[str, Any] = {}
        try:
            answer = await _answer(call, node, model, [*messages, *correction], form, tried)
            return accept(answer)
        except BadChoice as bad:
            if (tried := tried + 1) > retries:
                raise
            correction = [
                {"role": "assistant", "content": to_json(answer).decode()},
                {"role": "user", "content": f"That cannot be used: {bad}. Answer again, in JSON."},
            ]


async def _answer(
    call: Call, node: Node, model: ModelHandle, messages: Messages, form: Form, tried: int
) -> dict[str, Any]:
    try:
        completion = await ask(call, node, model, messages, schema=form, part=f"again{tried}" if tried else None)
    except CallError as error:
        if error.code == CUT_OFF:
            raise BadChoice(CUT_OFF, "the answer was too long, and was cut off") from None
        raise
    return completion.value or {}
