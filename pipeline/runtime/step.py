"""One step: run a node for a task, and turn whatever happens into the records of one commit."""

from pipeline import clock
from pipeline.engine import branches, events, transitions
from pipeline.errors import CallError
from pipeline.log import log
from pipeline.nodes.call import Call, Diverted, Fork, Run, Verdict
from pipeline.records import limits, topics
from pipeline.records.codec import encode
from pipeline.records.ledger import NEWS, Join
from pipeline.records.outcome import Outcome
from pipeline.records.public import REPLY, Event
from pipeline.records.task import TASK, Wait
from pipeline.runtime import outbox
from pipeline.runtime.port import Record
from pipeline.workflow.templates import scope_of


async def step(call: Call, run: Run, stored: bytes | None) -> list[Record]:
    """Never fails for a fault of the node: the task then takes `failure`, from its `stored` state."""
    started, task = clock.now(), call.task
    node = call.workflow.nodes[task.node]
    try:
        try:
            verdict = await run(call) if node.when is None or node.when.holds(scope_of(task)) else Outcome("skip")
        except Diverted as diverted:
            verdict = diverted.outcome
        if call.interrupted and isinstance(verdict, Outcome) and verdict.name != "unknown":
            raise CallError("INTERRUPTED", "its worker stopped before the answer was stored")
        return _records(call, verdict, started)
    except Exception as error:
        code = error.code if isinstance(error, CallError) else type(error).__name__
        reason = str(error) if isinstance(error, CallError) else f"{code}: {error}"
    # The message may quote the ticket, so it goes to the task's story and not to the log.
    log.warning("step failed", node=node.id, task_id=task.id, error_code=code)
    call.task = TASK.decode(stored)
    if task.memory.summary != call.task.memory.summary and task.tokens > call.task.tokens:  # it has been paid for
        call.task.memory = task.memory
    call.task.tokens, call.task.cost_usd = task.tokens, task.cost_usd
    call.events = [event for event in call.events if _fits(event)]
    call.replies.clear()
    reason = limits.brief(reason)
    failure = Outcome("failure", reason=reason)
    if call.intended or call.interrupted:  # a plain failure would invite somebody to cause the effect again
        failure = Outcome("unknown", reason=f"call {call.id} may or may not have taken effect: {reason}", error=True)
    return _records(call, failure, started, check=False)


def stopped(call: Call, stored: bytes | None) -> list[Record]:
    """A cancelled task goes back to the ledger as it came, but for what its call has spent."""
    spent, task = call.task, TASK.decode(stored)
    task.tokens, task.cost_usd = spent.tokens, spent.cost_usd
    mask = call.workflow.nodes[task.node].mask
    records = [outbox.logged(event, masked=mask) for event in call.events if _fits(event)]
    if task.branch:
        join = Join(task=task, arrived=branches.arrival(task, Outcome("cancelled")))
        return [*records, outbox.to_ledger(task, NEWS.encode(join))]
    task.status = "cancelled"
    return [*records, outbox.forward(call.workflow, task)]


def _records(call: Call, verdict: Verdict, started: float, *, check: bool = True) -> list[Record]:
    task, node = call.task, call.workflow.nodes[call.task.node]
    # All the branches of a fork have to fit into the ledger's row, and then into the task.
    room = limits.TASK_BYTES // (len(task.branch.names) + 1 if task.branch else 1)
    try:
        records, event = _move(call, verdict, started)
        for reply in call.replies:
            records.append(Record(topics.REPLIES, task.id.encode(), REPLY.encode(reply)))
        for logged in call.events:
            records.append(outbox.logged(logged, masked=node.mask))
        if event is not None:
            records.append(outbox.logged(event, masked=node.mask))
    except ValueError as error:
        raise CallError("BAD_OUTPUT", f"the output of {node.id} is not plain JSON: {error}") from None
    if check:
        # A record that the broker or the next stage would refuse must not join a commit.
        for record in records:
            _check_size(node.id, record, limits.TASK_BYTES)
        if isinstance(verdict, Outcome):
            _check_size(node.id, records[-1], room)
            _check_output(node.id, verdict, records[-1].value or b"")
    return records


def _move(call: Call, verdict: Verdict, started: float) -> tuple[list[Record], Event | None]:
    """The task's next messages, and the event that tells of them."""
    workflow, task, now = call.workflow, call.task, clock.now()
    if isinstance(verdict, Wait):
        transitions.park(task, verdict)
        return [outbox.forward(workflow, task)], None
    if isinstance(verdict, Fork):
        copies = branches.fork(task, call.id, verdict.names)
        event = events.event(workflow, task, call.id, "fork", "success", now, now - started)
        event["next"] = ", ".join(copy.node for copy in copies)
        return [outbox.forward(workflow, copy) for copy in copies], event
    event = events.event(workflow, task, call.id, "transition", verdict.name, now, now - started)
    if task.branch is None:
        updates = transitions.advance(workflow, task, verdict)
        record = outbox.forward(workflow, task)
    else:
        record = outbox.to_ledger(task, NEWS.encode(Join(task=task, arrived=branches.arrival(task, verdict))))
        updates = transitions.absorb(task, verdict)
        task.node = task.branch.of
    if call.recalled and task.memory.summary:
        updates["recalled"] = call.recalled
    events.describe_move(event, task, verdict, updates)
    if call.source_digest:
        event["source_digest"] = call.source_digest
    return [record], event


def _check_size(node: str, record: Record, limit: int) -> None:
    if (size := len(record.value or b"")) > limit:
        raise CallError("TOO_LARGE", f"the output of {node} makes a record of {size:,} bytes; the limit is {limit:,}")


def _check_output(node: str, outcome: Outcome, transition: bytes) -> None:
    """The transition holds the output, and is quicker to scan than that is to walk."""
    openings = len(transition) - len(transition.replace(b"{", b"").replace(b"[", b""))  # `count` takes 5 times as long
    if openings > limits.NESTING and limits.too_deep([outcome.data, outcome.fields]):
        raise CallError("TOO_DEEP", f"the output of {node} is nested more than {limits.NESTING} levels deep")


def _fits(event: Event) -> bool:
    try:
        return len(encode(event)) <= limits.TASK_BYTES
    except ValueError:
        return False
