"""One step: run a node for a task, and turn whatever happens into the records of one commit."""

import time

import structlog

from pipeline.engine import events, transitions
from pipeline.errors import CallError
from pipeline.nodes.call import Call, Run
from pipeline.records import limits, topics
from pipeline.records.outcome import Outcome
from pipeline.records.public import EVENT, REPLY, Event
from pipeline.records.task import TASK, Wait
from pipeline.runtime import outbox
from pipeline.runtime.port import Record
from pipeline.workflow.templates import scope_of

log = structlog.get_logger()


async def step(call: Call, run: Run, stored: bytes | None) -> list[Record]:
    """Never fails for a fault of the node: the task then takes `failure`, from its `stored` state."""
    started, task = time.time(), call.task
    name, when = task.node, call.workflow.nodes[task.node].when
    try:
        outcome = await run(call) if when is None or when.holds(scope_of(task)) else Outcome("skip")
        return _records(call, outcome, started)
    except Exception as error:
        code = error.code if isinstance(error, CallError) else type(error).__name__
        reason = str(error) if isinstance(error, CallError) else f"{code}: {error}"
    # The message may quote the ticket, so it goes to the task's story and not to the log.
    log.warning("step failed", node=name, task_id=task.id, error_code=code)
    call.task = TASK.decode(stored)
    call.task.tokens, call.task.cost_usd = task.tokens, task.cost_usd
    call.events = [event for event in call.events if _fits(event)]
    call.replies.clear()
    reason = reason[: transitions.MAX_REASON].encode(errors="replace").decode()
    return _records(call, Outcome("failure", reason=reason), started, check=False)


def _records(call: Call, outcome: Outcome | Wait, started: float, *, check: bool = True) -> list[Record]:
    workflow, task, now = call.workflow, call.task, time.time()
    node, key, logged = task.node, task.id.encode(), call.events
    if isinstance(outcome, Wait):
        transitions.park(task, outcome)
    else:
        transition = events.event(workflow, task, call.id, "transition", outcome.name, now, now - started)
        updates = transitions.advance(workflow, task, outcome)
        events.describe_move(transition, task, outcome, updates)
        if call.source_digest:
            transition["source_digest"] = call.source_digest
        logged = [*logged, transition]
    try:
        records = [outbox.forward(task, key)]
        for reply in call.replies:
            records.append(Record(topics.REPLIES, key, REPLY.encode(reply)))
        for event in logged:
            records.append(Record(topics.EVENTS, key, EVENT.encode(event)))
    except ValueError as error:
        raise CallError("BAD_OUTPUT", f"the output of {node} is not plain JSON: {error}") from None
    if check:
        _check(node, records, outcome)
    return records


def _check(node: str, records: list[Record], outcome: Outcome | Wait) -> None:
    """A record that the broker or the next stage would refuse must not join a commit."""
    for record in records:
        if (size := len(record.value or b"")) > limits.TASK_BYTES:
            message = f"the output of {node} makes a record of {size:,} bytes; the limit is {limits.TASK_BYTES:,}"
            raise CallError("TOO_LARGE", message)
    updates = records[-1].value or b""  # the transition, which is quicker to scan than the output is to walk
    could_be_deep = updates.count(b"{") + updates.count(b"[") > limits.NESTING
    if could_be_deep and isinstance(outcome, Outcome) and limits.too_deep([outcome.data, outcome.fields]):
        raise CallError("TOO_DEEP", f"the output of {node} is nested more than {limits.NESTING} levels deep")


def _fits(event: Event) -> bool:
    try:
        return len(EVENT.encode(event)) <= limits.TASK_BYTES
    except ValueError:
        return False
