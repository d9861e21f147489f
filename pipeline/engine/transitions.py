"""Where a task goes next.

The rules:

1. An outcome follows its transition. Without their own, `skip` follows `success` and `error` follows `failure`.
2. An outcome without a transition goes to the workflow's fallback. So does a task that has used `max_steps` since
   its last wait, unless it is about to wait or end. Only a tool's `unknown` goes to `human_review` instead.
3. A task that the fallback cannot bring to a wait or an end fails. So every task comes to rest.
4. A call's id depends only on the workflow, the admission, the node, the visit, the branch and the reopening.

A task is decoded for one step and belongs to it, so these functions change it in place.
"""

from hashlib import blake2b
from itertools import dropwhile, takewhile
from typing import Any

from pipeline.errors import CallError
from pipeline.records.limits import brief
from pipeline.records.outcome import Outcome
from pipeline.records.task import Cause, Task, Wait
from pipeline.records.ticket import Ticket
from pipeline.workflow.definition import STANDS_FOR, Workflow
from pipeline.workflow.settings import FAILED, HUMAN_REVIEW

FALLBACK_STEPS = 10
MAX_PASSAGES = 5
MAX_TOOL_RESULTS = 3
MAX_HISTORY = 4  # two turns, of two messages each

_PLAIN = frozenset({"success", "pass", "found", "skip", "default"})
_ERRORS = frozenset({"failure", "error"})


def begin(workflow: Workflow, task_id: str, ticket: Ticket, trace_id: str) -> Task:
    task = Task(id=task_id, request=ticket, version=workflow.source.id, trace_id=trace_id, node=workflow.first)
    task.fields.update(ticket.model_extra or ())
    if ticket.history:
        task.memory.history = ticket.history[-MAX_HISTORY:]
    _enter(workflow, task, workflow.first)
    return task


def call_id(workflow: Workflow, task: Task) -> str:
    if task.call_id and not task.branch:
        return task.call_id
    node, branch = task.node, task.branch.of if task.branch else ""
    visits = [step for step in task.output.intermediate_steps if step["node"] == node and "redriven" not in step]
    place = f"{workflow.name} {task.trace_id} {node} {len(visits)} {branch} {task.reopened}"
    return blake2b(place.encode(), digest_size=16).hexdigest()


def is_error(outcome: Outcome) -> bool:
    return outcome.error or outcome.name in _ERRORS


def advance(workflow: Workflow, task: Task, outcome: Outcome) -> dict[str, Any]:
    """Take a node's outcome into the task, and move the task on. Returns what the outcome changed."""
    here, name = task.node, outcome.name
    steps = task.output.intermediate_steps
    updates = absorb(task, outcome)
    plain = outcome.plain or name in _PLAIN
    if not plain:
        failed_step = len(steps) if is_error(outcome) else None
        task.cause = Cause(name, here, outcome.reason and brief(outcome.reason), failed_step)
    elif task.cause is not None and task.cause.node == here:
        task.cause = None
    _note_step(task, name)
    task.steps += 1

    transitions, settings = workflow.nodes[here].transitions, workflow.settings
    target = transitions.get(name) or transitions.get(STANDS_FOR.get(name, ""))
    if target is None:
        if plain:
            task.cause = Cause(name, here, "this outcome has no transition")
        target = HUMAN_REVIEW if outcome.error and name == "unknown" else settings.fallback
        if target == here:
            target = FAILED
    if task.steps >= settings.max_steps:
        target = _past_the_limit(workflow, task, target)
    _enter(workflow, task, target)
    return updates


def _note_step(task: Task, outcome: str) -> None:
    steps = task.output.intermediate_steps
    steps.append({"node": task.node, "outcome": outcome})
    if task.call_id:
        steps[-1]["call_id"], task.call_id = task.call_id, None


def _past_the_limit(workflow: Workflow, task: Task, target: str) -> str:
    nodes, fallback = workflow.nodes, workflow.settings.fallback
    over = task.steps - workflow.settings.max_steps
    if nodes[target].ends or (nodes[target].waits and over < FALLBACK_STEPS):
        return target
    # A wait that was skipped, or that failed to ask, takes a task past the limit without its fallback.
    since = [step["node"] for step in task.output.intermediate_steps[-over:]] if over else []
    fell_back = any(name == fallback or not nodes[name].waits for name in since)
    if fell_back and over < FALLBACK_STEPS:
        return target
    task.cause = Cause("max_steps", task.node, f"the task took {task.steps} steps without ending")
    return FAILED if fell_back else fallback


def park(task: Task, wait: Wait) -> None:
    task.status, task.wait = "waiting", wait
    task.handoff |= wait.kind == "decision"
    if task.cause is not None and task.cause.node == task.node and task.cause.failed_step is not None:
        task.cause = None  # it failed to ask before, and has asked now


def resume(workflow: Workflow, task: Task, outcome: Outcome) -> dict[str, Any]:
    """End a task's wait with this outcome."""
    task.status, task.wait, task.steps = "running", None, -1
    return advance(workflow, task, outcome)


def repeat(workflow: Workflow, task: Task, outcome: Outcome) -> dict[str, Any]:
    """End a task's wait, and send it to the same node for another. Why it came there still holds."""
    task.status, task.wait, task.steps = "running", None, 0
    _note_step(task, outcome.name)
    return absorb(task, outcome)


def failed_step(task: Task) -> int | None:
    """Where a redrive would resume a task at rest."""
    return task.cause.failed_step if task.cause and task.status in ("failed", "waiting") else None


def rewind(workflow: Workflow, task: Task, failed_step: int) -> None:
    """Start a new attempt at the step that failed. What came before it stays, and is not paid for again."""
    step = task.output.intermediate_steps[failed_step]
    step["redriven"] = True
    for branch in takewhile(lambda later: "fork" in later, task.output.intermediate_steps[failed_step + 1 :]):
        if "amiss" in branch:
            branch["redriven"] = True
    if workflow.nodes[task.node].has_message:  # it was never sent, whereas any other reply stays so
        task.output.final_answer = None
    task.attempt += 1
    task.node, task.status, task.steps = step["node"], "running", 0
    task.wait, task.cause, task.handoff, task.call_id = None, None, False, step.get("call_id")


def rewind_may_repeat(workflow: Workflow, task: Task) -> bool:
    """Whether the failed call may have had its effect, or the error was followed by one, such as an apology."""
    assert task.cause is not None and task.cause.failed_step is not None
    after = dropwhile(lambda step: "fork" in step, task.output.intermediate_steps[task.cause.failed_step + 1 :])
    since = [*(step["node"] for step in after), task.node]
    return task.cause.outcome == "unknown" or any(workflow.nodes[name].may_have_effect for name in since)


def _enter(workflow: Workflow, task: Task, name: str) -> None:
    task.node = name
    node = workflow.nodes[name]
    if not node.ends:
        return
    try:
        task.status, reply = node.conclude(task)
    except CallError as error:
        task.status, reply = "failed", None
        if task.cause is None or task.cause.failed_step is None:  # an earlier error is the one to redrive
            task.cause = Cause("failure", name, brief(str(error)))
    if reply is not None:
        task.output.final_answer = reply


def absorb(task: Task, outcome: Outcome) -> dict[str, Any]:
    """Take what a node changed into the task. Returns the same, as its event tells it."""
    updates: dict[str, Any] = {}
    memory = task.memory
    if outcome.data is not None:
        updates["data"] = task.data[task.node] = outcome.data
    if outcome.fields:
        updates["fields"] = outcome.fields
        task.fields.update(outcome.fields)
    if outcome.facts:
        updates["facts"] = outcome.facts
        memory.facts.update(outcome.facts)
    if outcome.passages is not None:
        updates["retrieved_chunks"] = memory.retrieved_chunks = outcome.passages[:MAX_PASSAGES]
    if outcome.tool_result is not None:
        updates["tool_result"] = outcome.tool_result
        memory.tool_results = [*memory.tool_results, outcome.tool_result][-MAX_TOOL_RESULTS:]
    if outcome.draft is not None:
        task.approved &= outcome.draft == task.output.draft
        updates["draft"] = task.output.draft = outcome.draft
    if outcome.reply is not None:
        updates["final_answer"] = task.output.final_answer = outcome.reply
    if outcome.hold is not None:
        updates["hold"] = task.hold = outcome.hold
    return updates
