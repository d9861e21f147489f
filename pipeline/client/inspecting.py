"""Looking at a workflow without changing it."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from itertools import islice
from typing import Any

from pydantic_core import from_json

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.journal.comparison import compare
from pipeline.records import topics
from pipeline.records.erasure import scrubbed


async def status(session: Session) -> dict[str, Any]:
    control = session.control
    workers, stages = control.workers, control.stages
    backlog = await session.backend.backlog(stages)
    journal = await session.catch_up(topics.RESULTS, topics.WAITING, topics.DEAD)
    waits = journal.waits()
    return {
        "workflow": session.target.prefix.removesuffix("."),
        "version": control.rollout and control.rollout.version,
        "rollout": await _rollout(session),
        "stages": [
            {
                "stage": stage,
                "backlog": backlog[stage],
                "workers": session.workers_of(stage),
                "waiting": waits.get(stage, 0),
                "paused": control.is_paused(stage),
            }
            for stage in stages
            if stage in control.live_stages or backlog[stage] or stage in waits
        ],
        "workers": [{"host": worker.host, "pid": worker.pid, "stages": worker.stages} for worker in workers],
        "tasks": journal.totals(),
        "dead": journal.dead_count(),
    }


async def _rollout(session: Session) -> dict[str, Any] | None:
    """While there is a canary, or after a rollback."""
    rollout = session.control.rollout
    if rollout is None or not (rollout.canary or rollout.withdrawn):
        return None
    told = {key: getattr(rollout, key) for key in ("canary", "percent", "guarded", "withdrawn", "reason")}
    if rollout.canary is None:
        return told | {"comparison": None}
    (journal := await session.catch_up(topics.EVENTS, topics.RESULTS, topics.WAITING)).refresh()
    return told | {"comparison": compare(journal, rollout.version, rollout.canary, rollout.since)}


async def trace(session: Session, task_id: str, progress: Callable[[int], None]) -> dict[str, Any]:
    # Reports first: the events that led to one were committed before it.
    journal = await session.catch_up(topics.RESULTS, topics.WAITING, topics.DEAD, topics.EVENTS, progress=progress)
    report, events, refused = journal.report(task_id), journal.events(task_id), journal.dead(task_id)
    if not (report or events or refused):
        raise InputError(f'there is no task "{task_id}". If its ticket is new, `pipeline status` shows the backlog.')
    return {
        "task_id": task_id,
        "events": [from_json(event) for event in events],
        "result": report and from_json(report),
        "refused": [from_json(record) for record in refused],
    }


async def records(session: Session, topic: str, *, follow: bool = False) -> AsyncGenerator[list[bytes]]:
    erasures = session.control.erasures
    async with aclosing(session.backend.read(topic, {}, follow=follow)) as batches:
        async for batch in batches:
            values = [message.value for message in batch if message.value]
            yield [scrubbed(value, erasures) for value in values] if erasures else values


async def open_waits(session: Session) -> AsyncGenerator[list[bytes]]:
    reports = (await session.catch_up(topics.RESULTS, topics.WAITING)).waiting()
    while batch := list(islice(reports, 1000)):
        yield batch
