"""Taking a task to another version.

1. A queued task goes only to a node that runs, and a waiting one only to a wait of the same kind.
2. Its next call keeps its id, whatever the node is called now: that call may have been cut off once already.
"""

from dataclasses import replace

from pipeline.engine import events, transitions
from pipeline.records.public import Event
from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow


def misfit(old: Workflow, node: str, new: Workflow, target: str) -> str | None:
    """Why tasks at `node` cannot go on at `target`."""
    if target not in new.stages:
        return f"{target} is {'an end' if target in new.nodes else 'no node'} in version {new.source.id}"
    before, after = old.nodes[node].wait_kind, new.nodes[target].wait_kind
    if before != after:
        does = [f"waits for a {kind}" if kind else "does not wait" for kind in (before, after)]
        return f"{node} {does[0]}, but {target} {does[1]} in version {new.source.id}"
    return None


def migrate(old: Workflow, task: Task, new: Workflow, target: str, now: float) -> Event:
    call_id = task.call_id = transitions.call_id(old, task)
    event = events.event(old, task, call_id, "migrate", "success", now, 0, task.migrated)
    task.migrated += 1
    event["next"], event["updates"] = target, {"version": new.source.id}
    task.version, task.node, task.steps = new.source.id, target, min(task.steps, new.settings.max_steps - 1)
    if task.cause and task.cause.failed_step is not None:
        since = task.output.intermediate_steps[task.cause.failed_step :]
        if not all(_is_kept(step["node"], old, new) for step in since):  # there is nowhere to redrive it to
            task.cause = replace(task.cause, failed_step=None)
    return event


def _is_kept(node: str, old: Workflow, new: Workflow) -> bool:
    """A fork without its failed branch would start nothing, and never be joined."""
    if node not in new.stages:
        return False
    before, after = (set(getattr(version.nodes[node], "branches", ())) for version in (old, new))
    return before <= after
