"""Using a tool: its arguments are checked, its effect decides what is repeated, and each try is an event."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, Protocol

from pipeline import clock
from pipeline.errors import CallError, InputError
from pipeline.nodes.call import Call, within
from pipeline.nodes.gate import Gate
from pipeline.records.limits import brief
from pipeline.records.outcome import Outcome
from pipeline.records.public import Reply
from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.tools.declaring import Effect
from pipeline.tools.results import HttpError
from pipeline.workflow.definition import Node

KB_SEARCH = "kb_search"
SEND_REPLY = "send_reply"
OWN_ARGS = {KB_SEARCH: ("query", "intent"), SEND_REPLY: ("text",)}


class Transport(Protocol):
    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult: ...
    async def close(self) -> None: ...


@dataclass(frozen=True)
class Tool:
    name: str
    transport: Transport | None  # None: the `replies` topic, which is written in the step's own transaction
    effect: Effect
    gate: Gate | None = None  # None for what is built in
    check: Callable[[dict[str, Any]], object] | None = None  # raises CallError for arguments that do not fit
    shadow: bool = False
    description: str = ""
    schema: Callable[[], Any] | None = None  # of its arguments, for a model that chooses them
    name_checks: tuple[Callable[[Collection[str]], None], ...] = ()  # each raises InputError for names that cannot fit
    sends_args: bool = True
    instead: Callable[[Task, str, dict[str, Any]], None] | None = None  # hears of a call that `shadow` leaves out

    def must_send_text(self) -> None:
        """A request that takes its text from the task would send the draft, checked or not, in this text's place."""
        if not self.sends_args:
            raise InputError(f'the request of {self.name} leaves this text out. Put "{{{{ args.text }}}}" in its body.')

    async def use(
        self,
        call: Call,
        args: dict[str, Any],
        timeout: float | None,
        retries: int,
        *,
        patient: bool = True,
        key: str | None = None,
    ) -> ToolResult:
        """A `patient` call waits for the end of an outage, unless its node has a transition for that very error.

        `key` is what the tool gets as the call's id.
        """
        key = key or call.id
        handled = call.workflow.nodes[call.task.node].transitions

        async def attempt() -> ToolResult:
            started = clock.now()
            try:
                result = await self._once(call, key, args, timeout)
            except CallError as error:
                if isinstance(error, HttpError) and error.code not in handled:
                    error.name_by_status()
                call.in_doubt |= error.doubtful
                status = "unknown" if self._unknown(error) else "error"
                call.log(
                    "tool_call",
                    status,
                    started,
                    tool=self.name,
                    args=args,
                    error_code=error.code,
                    reason=brief(str(error)),
                )
                raise
            call.log("tool_call", result.status, started, tool=self.name, args=args)
            return result

        try:
            if self.gate is None or (self.shadow and self.effect != "none"):
                result = await call.retrying(attempt, retries)
            else:
                result = await self.gate.through(
                    call,
                    attempt,
                    retries,
                    repeatable=lambda error: not self._unknown(error),
                    patient=lambda error: patient and error.code not in handled,
                )
        except CallError as error:
            result = ToolResult("error", {}, error.code, f"{self.name} failed: {brief(str(error))}")
            if self._unknown(error):
                message = f"{self.name} may or may not have taken effect (call {key}): {brief(str(error))}"
                result = ToolResult("unknown", {}, error.code, message)
        return replace(result, request_id=key, tool=self.name)

    async def _once(self, call: Call, key: str, args: dict[str, Any], timeout: float | None) -> ToolResult:
        task = call.task
        if self.check:
            self.check(args)
        if self.shadow and self.effect != "none":
            if self.instead:
                self.instead(task, self.name, args)
            return ToolResult("success", {"shadow": True})
        if self.transport is None:
            customer = task.request.customer_id
            call.replies.append(Reply(task_id=task.id, call_id=call.id, customer_id=customer, text=args["text"]))
            return ToolResult("success")
        if self.effect == "once" and not await call.intend():
            raise CallError("INTERRUPTED", "its worker stopped before the answer was stored", doubtful=True)
        return await within(timeout, self.transport.call(task, key, args))

    def _unknown(self, error: CallError) -> bool:
        return self.effect == "once" and error.doubtful


def outcome_of(result: ToolResult, node: Node) -> Outcome:
    if result.error_code is None:
        return Outcome(result.status, result.data, tool_result=result)
    name = "unknown" if result.status == "unknown" else "failure"
    # A server must not be able to pick the transition of a call that went well.
    if name == "failure" and result.error_code in node.transitions.keys() - node.outcomes() - {"skip"}:
        name = result.error_code
    data = {"error_code": result.error_code, "error_message": result.error_message}
    return Outcome(name, data, reason=result.error_message, tool_result=result, error=True)


def withheld(call: Call) -> Outcome | None:
    """Why nothing may be written to the customer now. Without a transition, such an outcome leads to the fallback."""
    task, limit = call.task, call.workflow.settings.send_limit
    if task.hold and not task.approved:
        return Outcome("held", reason=task.hold)
    if task.approved and task.output.draft != task.output.final_answer:  # the limit is for what nobody has seen
        return None
    if limit and task.request.customer_id and not call.tally(task.request.customer_id, limit.messages, limit.per_sec):
        reason = f"the customer has had {limit.messages} messages within {limit.per_sec:g} s, which is the send_limit"
        return Outcome("capped", reason=reason, error=True)
    return None
