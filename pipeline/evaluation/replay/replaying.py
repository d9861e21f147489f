"""`pipeline replay`: a task's state at one of its steps, or recorded tasks on another version."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pipeline.client.session import Session, Target, connect
from pipeline.client.working import check
from pipeline.engine.budget import total_cost
from pipeline.errors import CallError, InputError, ServiceError
from pipeline.evaluation.evaluating import DEPLOYED
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.changes import KINDS, Change, change_of
from pipeline.evaluation.replay.likeness import Likeness
from pipeline.evaluation.replay.recording import Unusable, recording_of
from pipeline.evaluation.replay.rerun import Cast, Rerun
from pipeline.evaluation.replay.understudies import Bill, Understudies
from pipeline.journal.journal import Journal
from pipeline.nodes.desk import Progress
from pipeline.records import topics
from pipeline.records.task import TASK, Task
from pipeline.runtime.control import Control
from pipeline.runtime.runs import Runs
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import suggest


class _Outage(BaseException):
    """Every task would take its failure path, which is no change of the workflow's."""


@dataclass
class Replay:
    version: str
    bill: Bill
    tasks: list[Change] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # why, by task

    def as_dict(self) -> dict[str, Any]:
        sides = {"before": [task.before for task in self.tasks], "after": [task.after for task in self.tasks]}
        known = [not task.unknown for task in self.tasks]
        return {
            "version": self.version,
            "replayed": len(self.tasks),
            "changed": sum(bool(task.changes) for task in self.tasks),
            "unknown": known.count(False),
            "changes": {kind: sum(kind in task.changes for task in self.tasks) for kind in KINDS},
            **{
                name: {
                    "tokens": sum(side.tokens for side, whole in zip(side, known, strict=True) if whole),
                    "cost_usd": total_cost([side.cost_usd for side, whole in zip(side, known, strict=True) if whole]),
                }
                for name, side in sides.items()
            },
            "spent": self.bill,
            "tasks": self.tasks,
            "skipped": self.skipped,
        }


async def state_at(target: Target, task_id: str, step: int, reading: Callable[[int], None]) -> Task:
    async with connect(target) as session:
        journal = await _journal(session, [task_id], reading)
        try:
            states = recording_of(journal.events(task_id), session.control.workflow).states
        except Unusable as unusable:
            raise InputError(f'the task "{task_id}" cannot be rebuilt: {unusable}.') from None
    if step not in states:
        steps = ", ".join(f"{number} {TASK.decode(states[number]).node}" for number in sorted(states))
        raise InputError(f'the task "{task_id}" has no step {step}. Its steps are {steps}.')
    return TASK.decode(states[step])


async def replay(
    target: Target,
    task_ids: Sequence[str],
    *,
    last: int,
    version: str | None,
    calls: bool,
    at_once: int,
    reading: Callable[[int], None],
    learning: Progress,
    progress: Progress,
) -> Replay:
    """The named tasks, or else the `last` that came to rest. Without a `version`, on the folder as it is."""
    async with connect(target) as session:
        workflow = _stored(session.control, version) if version else check(target.folder)[0]
        journal = await _journal(session, task_ids, reading)
        if not (names := list(dict.fromkeys(task_ids)) or journal.latest(last)):
            raise InputError("no task has ended or waits here, so there is nothing to replay. Run some tickets first.")
        resources, done = Understudies(target.folder, learning), Replay(workflow.source.id, Bill())
        resources.on_outage = _give_up
        likeness = Likeness(workflow, resources)
        cast = Cast(workflow, resources, Runs(resources), likeness, done.bill if calls else None, at_once)

        async def work(left: Iterator[str]) -> None:
            for task_id in left:
                try:
                    done.tasks.append(await _replay(cast, session.control, journal.events(task_id)))
                except Unusable as unusable:
                    done.skipped[task_id] = str(unusable)
                except _Outage as outage:
                    raise ServiceError(f"{outage} The replay has stopped, after {done.bill.tokens:,} tokens.") from None
                progress(len(done.tasks) + len(done.skipped), len(names))
                await asyncio.sleep(0)

        try:
            left = iter(names)
            async with asyncio.TaskGroup() as group:
                for _ in range(at_once):
                    group.create_task(work(left))
        finally:
            await resources.close()
    places = {task_id: place for place, task_id in enumerate(names)}
    done.tasks.sort(key=lambda task: places[task.task_id])
    return done


async def _replay(cast: Cast, control: Control, events: list[bytes]) -> Change:
    recording = recording_of([disguise.put_on(event) for event in events], control.workflow)
    if not recording.rests:
        raise Unusable("it is on its way, or was cancelled there")
    rerun = Rerun(cast, recording)
    await rerun.run()
    return change_of(recording, rerun)


async def _journal(session: Session, task_ids: Sequence[str], reading: Callable[[int], None]) -> Journal:
    # Reports first: the events that led to one were committed before it.
    journal = await session.catch_up(topics.RESULTS, topics.WAITING, topics.EVENTS, progress=reading)
    for task_id in task_ids:
        if not (journal.report(task_id) or journal.events(task_id)):
            raise InputError(
                f'there is no task "{task_id}". If its ticket is new, `pipeline status` shows the backlog.'
            )
    return journal


def _stored(control: Control, version: str) -> Workflow:
    if version == DEPLOYED and control.rollout:
        return control.current
    if version not in control.versions:
        raise InputError(f'"{version}" is no version in the workflow\'s topics. {suggest(version, control.versions)}')
    return control.workflow(version)


def _give_up(connection: str, error: CallError) -> None:
    raise _Outage(f"the {connection} cannot be used ({error.code}): {error}")
