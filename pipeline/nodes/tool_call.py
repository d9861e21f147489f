"""`tool_call`: a tool of the user's, or one of the two that are built in."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from pipeline.errors import CallError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.resources import Resources
from pipeline.nodes.tool_use import KB_SEARCH, SEND_REPLY, Tool, outcome_of, withheld
from pipeline.records.knowledge import Passage
from pipeline.records.outcome import Outcome
from pipeline.workflow.faults import at
from pipeline.workflow.templates import compile_tree, render_tree, scope_of

_PASSAGES = TypeAdapter(list[Passage])
_OWN_ARGS = {KB_SEARCH: ("query", "intent"), SEND_REPLY: ("text",)}


class ToolCall(Runnable):
    tool: str
    args: Annotated[dict[str, Any], AfterValidator(compile_tree)] = Field(default_factory=dict)

    outcomes_key: ClassVar[str] = "tool"

    def outcomes(self) -> set[str]:
        if self.tool == KB_SEARCH:
            return {"found", "not_found", "error"}
        return {"success", "empty", "unknown"} | ({"held", "capped"} if self.sends_reply else set())

    def allows(self, outcome: str) -> bool:
        """Any other name is one of the tool's error codes, unless it looks like a slip of the pen."""
        if super().allows(outcome) or self.tool == KB_SEARCH:
            return super().allows(outcome)
        if outcome == outcome.upper() and outcome.lower() not in {"success", "failure"}:
            return True
        if self.sends_reply and "success" not in self.transitions:
            return False
        return not get_close_matches(outcome.lower(), self.outcomes() | {"failure"}, 1, 0.75)

    @classmethod
    def would_send_reply(cls, written: Mapping[str, Any]) -> bool:
        return written.get("tool") == SEND_REPLY

    @property
    def sends_reply(self) -> bool:
        return self.tool == SEND_REPLY

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        with at("tool"):
            tool = resources.tool(self.tool, {*self.args, *_OWN_ARGS.get(self.tool, ())})
        use = {KB_SEARCH: self._search, SEND_REPLY: self._send}.get(self.tool, self._use)
        return lambda call: use(tool, call, render_tree(self.args, scope_of(call.task)))

    async def _use(self, tool: Tool, call: Call, args: dict[str, Any]) -> Outcome:
        return outcome_of(await tool.use(call, args, self.timeout_sec, self.retry), self)

    async def _send(self, tool: Tool, call: Call, args: dict[str, Any]) -> Outcome:
        if outcome := withheld(call):
            return outcome
        text = args.get("text", call.task.output.draft)
        if not isinstance(text, str) or not text.strip():
            raise CallError("NO_DRAFT", "there is no draft to send")
        outcome = await self._use(tool, call, args | {"text": text})
        if not outcome.error:
            outcome.reply = text
            # A reply that was taken with no content was sent, and must not be offered to a person to send again.
            outcome.name = outcome.name if outcome.name in self.transitions else "success"
        return outcome

    async def _search(self, tool: Tool, call: Call, args: dict[str, Any]) -> Outcome:
        task = call.task
        args = {"query": task.request.full_text, "intent": task.memory.facts.get("intent")} | args
        result = await tool.use(call, args, self.timeout_sec, self.retry)
        if result.error_code:
            return Outcome("error", {"error_code": result.error_code}, reason=result.error_message, passages=[])
        try:
            passages = _PASSAGES.validate_python([] if result.status == "empty" else result.data.get("passages"))
        except ValidationError:
            return Outcome("error", reason='kb_search must give {"passages": [{"id", "title", "text"}]}', passages=[])
        call.source_digest = result.data.get("digest") if isinstance(result.data.get("digest"), str) else None
        data = {"passages": [{"id": passage.id, "title": passage.title} for passage in passages]}
        if not passages:
            return Outcome("not_found", data, reason="no article matches the ticket", passages=[])
        return Outcome("found", data, passages=passages)
