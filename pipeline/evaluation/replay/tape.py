"""The calls that a recorded task made, and their answers. A call is known by all that was sent, masking apart."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from pydantic_core import to_json

from pipeline.engine.budget import total_cost
from pipeline.errors import CallError
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.course import outcome_of
from pipeline.evaluation.replay.recording import Visit
from pipeline.models.completion import Completion
from pipeline.nodes.asking import Messages
from pipeline.nodes.model_call import ModelCall
from pipeline.nodes.tool_use import KB_SEARCH
from pipeline.records.public import Event
from pipeline.records.task import TASK, Task
from pipeline.records.tool import ToolResult
from pipeline.workflow.definition import Node


def question(model: str, node: Node, messages: Messages) -> bytes:
    """Any other node's form for the answer follows from its prompt."""
    schema = node.output_schema.content if isinstance(node, ModelCall) and node.output_schema else None
    return disguise.gist([model, schema, [(turn["role"], turn["content"].strip()) for turn in messages]])


class Tape:
    """The same call may have had several answers. That of the `own` visit goes first, and then the latest."""

    def __init__(self, visits: Sequence[Visit], own: Visit | None) -> None:
        self._visits = [*([own] if own else []), *(visit for visit in reversed(visits) if visit is not own)]

    def completion(self, asked: bytes) -> Completion | None:
        return next((_completion(tries) for key, tries in self._questions() if key == asked), None)

    def result(
        self, tool: str, request: bytes, request_of: Callable[[Task, dict[str, Any]], bytes], digest: str | None
    ) -> ToolResult | None:
        """`digest` is that of the articles which a search reads now."""
        for visit in self._visits:
            tries = [event for event in visit.events if event.get("tool") == tool]
            if tries and request_of(TASK.decode(visit.before), tries[-1]["args"]) == request:
                end = visit.events[-1]
                if digest is None or end.get("source_digest", digest) == digest:
                    return _result(tries[-1], end)
        return None

    def _questions(self) -> Iterator[tuple[bytes, list[Event]]]:
        for visit in self._visits:
            node = visit.workflow.nodes[visit.node]
            calls = (event for event in visit.events if event["action"] == "model_call")
            for (model, messages), tries in groupby(calls, lambda event: (event["model"], event["model_input"])):
                yield question(model, node, messages), list(tries)


def _completion(tries: list[Event]) -> Completion:
    """The last try's answer, at the price of them all."""
    last = tries[-1]
    said = last["model_output"]
    text = disguise.as_first(said if isinstance(said, str) else "" if said is None else to_json(said).decode())
    error = None
    if last["status"] != "success":
        code = last.get("error_code", "CUT_OFF")
        error, text = CallError(code, last.get("reason") or code), text if last["status"] == "cut_off" else ""
    cost = total_cost([event["cost_usd"] for event in tries])
    tokens = sum(event["tokens"] for event in tries)
    return Completion(text, None, tokens, last.get("tokens_estimated", False), cost, error)


def _result(last_try: Event, end: Event) -> ToolResult:
    outcome = outcome_of(end) if end["action"] == "transition" else None
    if outcome and outcome.tool_result:
        return outcome.tool_result
    if "error_code" in last_try:
        return ToolResult("error", {}, last_try["error_code"], outcome.reason if outcome else last_try["reason"])
    if outcome and last_try["tool"] == KB_SEARCH:
        return ToolResult("success", {"passages": outcome.passages, "digest": end.get("source_digest")})
    return ToolResult("success")  # a wait keeps no answer of the tool that it tells
