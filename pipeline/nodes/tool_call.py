"""`tool_call`: a tool of the user's, one of the two that are built in, or one that a model chooses."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from pipeline.errors import CallError, InputError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.kb_search import SearchTool
from pipeline.nodes.resources import DEFAULT_MODEL, Resources
from pipeline.nodes.tool_choice import Chooser, Offer, name_for_model
from pipeline.nodes.tool_use import KB_SEARCH, OWN_ARGS, SEND_REPLY, Tool, outcome_of, withheld
from pipeline.records.knowledge import Passage
from pipeline.records.outcome import Outcome
from pipeline.workflow.faults import Keys, at
from pipeline.workflow.templates import compile_tree, render_tree, scope_of

_PASSAGES = TypeAdapter(list[Passage])


class ToolCall(Runnable):
    tool: str | None = None
    tools: Annotated[list[str], Field(min_length=1)] | None = None
    model: str = DEFAULT_MODEL
    max_retries: Annotated[int, Field(ge=0, le=10)] = 1
    args: Annotated[dict[str, Any], AfterValidator(compile_tree)] = Field(default_factory=dict)

    outcomes_key: ClassVar[str] = "tool"

    def outcomes(self) -> set[str]:
        if self.tool == KB_SEARCH:
            return {"found", "not_found", "error"}
        if self.tools:
            return {"success", "empty", "unknown", "over_budget"}
        return {"success", "empty", "unknown"} | ({"held", "capped"} if self.sends_reply else set())

    def faults(self) -> Iterator[tuple[Keys, str]]:
        if self.tool is None and self.tools is None:
            yield ["type"], f'{self.id} needs "tool", or "tools" for a model to choose from.'
        elif self.tool is not None:
            for key in sorted(self.model_fields_set & {"tools", "model", "max_retries"}):
                yield [key], f'{self.id} calls {self.tool}, so no model chooses. Remove "{key}" or "tool".'
        names = [name_for_model(name) for name in self.tools or ()]
        for index, name in enumerate(names):
            if name in (SEND_REPLY, KB_SEARCH):
                yield ["tools", index], f'a model cannot choose {name}. Give it a node of its own, with "tool: {name}".'
            elif name in names[:index]:
                yield ["tools", index], f"{self.id} has two tools called {name}. Remove or rename one."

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

    @property
    def sends_draft(self) -> bool:
        return self.sends_reply and "text" not in self.args

    @property
    def may_have_effect(self) -> bool:
        return self.tool != KB_SEARCH

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        if self.tool is None:
            return self._prepare_choice(resources)
        with at("tool"):
            tool = resources.tool(self.tool, {*self.args, *OWN_ARGS.get(self.tool, ())})
        if self.sends_reply and "text" in self.args:
            with at("args", "text"):
                tool.must_send_text()
        use = {KB_SEARCH: self._search, SEND_REPLY: self._send}.get(self.tool, self._use)
        return lambda call: use(tool, call, render_tree(self.args, scope_of(call.task)))

    def _prepare_choice(self, resources: Resources) -> Run:
        offers = []
        for index, name in enumerate(self.tools or ()):
            with at("tools", index):
                offers.append(Offer(resources.tool(name), set(self.args)))
        # A misspelt one would leave the real argument, such as a recipient, to the model.
        for name in sorted(self.args.keys() - {name for offer in offers for name in offer.fixed}):
            with at("args", name):
                raise InputError(f'none of its tools takes "{name}". Mend the name, or remove it.')
        with at("model"):
            model = resources.model(self.model, optional=False)
        assert model is not None
        chooser = Chooser(self, model, offers, self.max_retries)
        return lambda call: chooser.run(call, render_tree(self.args, scope_of(call.task)))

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
        args = {"query": task.question, "intent": task.memory.facts.get("intent")} | args
        async with tool.transport.turn(args) if isinstance(tool.transport, SearchTool) else nullcontext():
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
