"""`wait`: ask the customer or tell a tool, then hand the task to the ledger, which keeps it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, Literal

from pydantic import Field

from pipeline import clock
from pipeline.errors import CallError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.resources import Resources
from pipeline.nodes.tool_use import SEND_REPLY, outcome_of, withheld
from pipeline.records import task as records
from pipeline.records.outcome import Outcome
from pipeline.support.details import find_details
from pipeline.workflow.faults import Keys, at
from pipeline.workflow.templates import Template, scope_of

_OUTCOMES = {"reply": {"success", "incomplete"}, "decision": {"approve", "resolve", "reject"}, None: {"success"}}


class Wait(Runnable):
    """`timeout_sec` is how long it waits."""

    waits_for: Literal["reply", "decision"] | None = Field(None, alias="for")
    ask: Template | None = None
    notify: str | None = None

    waits: ClassVar[bool] = True
    outcomes_key: ClassVar[str] = "for"

    def outcomes(self) -> set[str]:
        return _OUTCOMES[self.waits_for] | {"timeout"} | ({"held", "capped", "unknown"} if self.ask else set())

    def faults(self) -> Iterator[tuple[Keys, str]]:
        if self.waits_for is None and self.timeout_sec is None:
            yield ["type"], f'{self.id} would wait for nothing. Add "for: reply", "for: decision" or "timeout_sec".'
        if self.ask is not None and self.notify is not None:
            yield ["notify"], f'{self.id} has both "ask" and "notify". Move one of the two to a tool_call before it.'
        if self.notify == SEND_REPLY:
            yield ["notify"], f'{self.id} would notify the customer. Write the message under "ask".'

    @property
    def writes_to_customer(self) -> bool:
        return self.ask is not None

    @property
    def wait_kind(self) -> records.WaitKind:
        return self.waits_for or "delay"

    def answered(self, task: records.Task, text: str, fields: dict[str, Any]) -> Outcome:
        """If the task came here for missing details, the reply is searched for them."""
        asker = task.data.get(task.cause.node) if task.cause and task.cause.outcome == "need_more_info" else None
        named = asker.get("missing") if isinstance(asker, dict) else None
        known = task.fields | fields
        wanted = [name for name in map(str, named if isinstance(named, list) else ()) if known.get(name) in (None, "")]
        found = find_details(text, wanted, asked=True) if wanted else {}
        outcome = Outcome("success", {"text": text}, fields=fields | found)
        if missing := [name for name in wanted if name not in found]:
            outcome.name, outcome.reason = "incomplete", f"the reply has no {' and no '.join(missing)}"
        elif asker:
            task.cause = None
        return outcome

    def _starts_anew(self, task: records.Task) -> bool:
        """The customer wrote during the review. To ask again would also answer every out-of-office reply."""
        return self.waits_for == "decision" and any(
            step["outcome"] == "reply" and step["node"] == self.id for step in task.output.intermediate_steps[-1:]
        )

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        with at("ask"):
            sender = resources.tool(SEND_REPLY, ["text"]) if self.ask else None
            if sender:
                sender.must_send_text()
        with at("notify"):
            args = None if self.notify == SEND_REPLY else ["wait_id", "reason", "draft"]  # `faults` reports that one
            notified = resources.tool(self.notify, args) if self.notify else None

        async def run(call: Call) -> Outcome | records.Wait:
            task, started, question = call.task, clock.now(), None
            wait_id = f"{call.id[:16]}-{task.attempt}"
            ask = None if self._starts_anew(task) else self.ask
            if ask and (outcome := withheld(call)):
                # A review needs no answer, and the fallback of such an outcome may be this very review.
                if self.waits_for != "decision" or outcome.name in self.transitions:
                    return outcome
            elif ask and sender:
                if not (question := ask.text(scope_of(task))).strip():
                    raise CallError("NO_DRAFT", "the question to ask is empty")
                asked = await sender.use(call, {"text": question}, None, self.retry)
                if asked.error_code:
                    return outcome_of(asked, self)
            if notified:
                # If this fails, its event says so and the task waits all the same: `waiting` still shows it.
                news = {"wait_id": wait_id, "reason": str(task.cause or self.id), "draft": task.output.draft}
                # A redrive can lead to the same call again, but to another wait.
                key = f"{call.id}-{task.attempt}" if task.attempt > task.reopened + 1 else None
                await notified.use(call, news, None, self.retry, patient=False, key=key)
            wait = records.Wait(wait_id, self.wait_kind, self.timeout_sec and clock.now() + self.timeout_sec)
            call.log("wait", "waiting", started, reason=task.cause and str(task.cause), wait=wait)
            return replace(wait, question=question)

        return run
