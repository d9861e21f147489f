"""Looking at a workflow without changing it."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from itertools import islice
from typing import Any

from pydantic_core import from_json

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.records import topics


async def status(session: Session) -> dict[str, Any]:
    control = session.control
    workers, stages = control.workers, control.stages
    backlog = await session.backend.backlog(stages)
    journal = await session.catch_up(topics.RESULTS, topics.WAITING, topics.DEAD)
    waits = journal.waits()
    return {
        "workflow": session.target.prefix.removesuffix("."),
        "version": control.rollout and control.rollout.version,
        "stages": [
            {
                "stage": stage,
                "backlog": backlog[stage],
                "workers": sum(stage in worker.stages for worker in workers),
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
    async with aclosing(session.backend.read(topic, {}, follow=follow)) as batches:
        async for batch in batches:
            yield [message.value for message in batch if message.value]


async def open_waits(session: Session) -> AsyncGenerator[list[bytes]]:
    reports = (await session.catch_up(topics.RESULTS, topics.WAITING)).waiting()
    while batch := list(islice(reports, 1000)):
        yield batch
