"""Moving the tasks that wait or are queued now to another version."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.client.session import Session
from pipeline.engine.migration import misfit
from pipeline.errors import InputError
from pipeline.journal import heads
from pipeline.records import topics
from pipeline.records.control import Migration
from pipeline.records.ledger import NEWS, Move
from pipeline.records.public import WAITING
from pipeline.records.task import TASK
from pipeline.runtime.control import Control
from pipeline.runtime.port import Record
from pipeline.runtime.unread import hear_out
from pipeline.workflow.faults import suggest

BATCH = 5000

Progress = tuple[int, int, bool]  # a task's attempt, its steps, and whether it has come to rest after them


class Place(NamedTuple):
    task_id: str
    version: str
    node: str
    wait_id: str | None  # None for a task in a stage's backlog, where it is queued or in its call
    in_branch: bool = False


@dataclass
class Plan:
    version: str
    moves: list[tuple[Place, str]] = field(default_factory=list)  # waiting tasks, with the node that each goes to
    queued: list[tuple[Place, str]] = field(default_factory=list)  # likewise, unless the call has begun
    left: list[tuple[Place, str]] = field(default_factory=list)  # with the reason


async def migrate(
    session: Session, sources: Collection[str], to: str | None, mapping: Mapping[str, str], *, dry_run: bool
) -> Plan:
    """By default from every version that takes no new tasks, to the stable one. A node keeps its name unless mapped."""
    control = session.control
    if control.rollout is None:
        raise InputError("this workflow has not run here yet, so there is nothing to migrate.")
    new = control.workflow(_version(control, to or control.rollout.version))
    named = {_version(control, name) for name in sources} or control.versions.keys() - set(control.live)
    old = named - {new.source.id}
    stages = [stage for stage in control.stages if any(stage in control.versions[name].stages for name in old)]
    for node, target in mapping.items():
        if node not in stages:
            raise InputError(f'"{node}" is not a stage of a version to migrate from. {suggest(node, stages)}')
        if target not in new.stages:
            raise InputError(f'"{target}" is not a stage of version {new.source.id}. {suggest(target, new.stages)}')

    # First, so that the workers move no task that the plan has not seen.
    ends = {lane: dict(await session.backend.end(lane)) for stage in stages for lane in topics.lanes(stage)}
    plan = Plan(new.source.id)
    for place in await _places(session, stages, ends):
        if place.version in old:
            target = mapping.get(place.node, place.node)
            why = misfit(control.workflow(place.version), place.node, new, target)
            why = "it is in the middle of a parallel node" if place.in_branch else why
            (plan.left if why else plan.moves if place.wait_id else plan.queued).append((place, why or target))
    if not dry_run:
        await _carry_out(session, plan, ends)
    return plan


async def _carry_out(session: Session, plan: Plan, ends: dict[str, dict[int, int]]) -> None:
    queued: dict[str, dict[str, str]] = {}
    for place, target in plan.queued:
        queued.setdefault(place.version, {})[place.node] = target
    records = []
    for place, target in plan.moves:
        assert place.wait_id is not None
        move = Move(task_id=place.task_id, wait_id=place.wait_id, version=plan.version, node=target)
        records.append(Record(topics.lane(topics.LEDGER, urgent=True), move.task_id.encode(), NEWS.encode(move)))
    for version, nodes in queued.items():
        lanes = {lane: ends[lane] for node in nodes for lane in topics.lanes(node)}
        await session.control.post(Migration(id=version, version=plan.version, nodes=nodes, ends=lanes))
    await session.control.ensure_topics(())
    for start in range(0, len(records), BATCH):
        await session.backend.append(records[start : start + BATCH])
    if records and session.control.workers:
        await hear_out(session.backend, session.control)


async def _places(session: Session, stages: list[str], ends: dict[str, dict[int, int]]) -> list[Place]:
    """Each task's furthest. One slow call holds a checkpoint back, so a backlog also has tasks that have moved on."""
    seen: defaultdict[str, list[tuple[Progress, Place | None]]] = defaultdict(list)  # by trace id
    queued = set()
    for stage in stages:
        for lane in topics.lanes(stage):
            async for message in session.scan(lane, await session.backend.progress(stage, lane)):
                with suppress(ValueError):  # its stage will refuse it
                    task = TASK.decode(message.value)
                    place = Place(task.id, task.version, task.node, None, task.branch is not None)
                    in_time = message.offset < ends[lane].get(message.partition, 0)
                    seen[task.trace_id].append(((task.attempt, len(task.path), False), place if in_time else None))
                    queued.add(task.id)
    journal = await session.catch_up(topics.RESULTS, topics.WAITING)
    for wait in map(WAITING.decode, journal.waiting()):
        place = Place(wait.task_id, wait.version, wait.state, wait.wait_id)
        seen[wait.trace_id].append(((wait.attempt, len(wait.path), True), place))
    for report in map(heads.REPORT.decode, filter(None, map(journal.report, queued))):
        seen[report.trace_id].append(((report.attempt, len(report.path), True), None))
    furthest = {trace: max(progress for progress, _ in found) for trace, found in seen.items()}
    return [place for trace in seen for progress, place in seen[trace] if place and progress == furthest[trace]]


def _version(control: Control, name: str) -> str:
    if name not in control.versions:
        raise InputError(f'there is no version "{name}". {suggest(name, control.versions)}')
    return name
