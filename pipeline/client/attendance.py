"""Whether anybody runs the stages, for a program that leaves them to workers."""

import asyncio
from collections.abc import Callable, Sized

from pipeline.client.session import Session
from pipeline.errors import ServiceError
from pipeline.records.topics import BUILT_IN_STAGES

PATIENCE_SECONDS = 15.0  # for a worker that is just starting
LOOKS = 30

_FIX = "Start `pipeline worker`, or connect without worker=False."


async def until_deployed(session: Session) -> None:
    for _ in range(LOOKS):
        if session.control.rollout:
            return
        await asyncio.sleep(PATIENCE_SECONDS / LOOKS)
        await session.control.read()
    place = session.target.broker or session.target.home
    raise ServiceError(f"no worker has ever run {session.target.prefix.rstrip('.')} on {place}. {_FIX}")


async def watch_workers(session: Session, waiters: Sized, give_up: Callable[[ServiceError], None]) -> None:
    """Runs until it is cancelled."""
    control, misses = session.control, 0
    async with asyncio.TaskGroup() as group:
        group.create_task(control.read(follow=True))
        while True:
            await asyncio.sleep(PATIENCE_SECONDS / LOOKS)
            idle = [stage for stage in (*BUILT_IN_STAGES, *control.current.stages) if not session.workers_of(stage)]
            misses = misses + 1 if idle and len(waiters) else 0
            if misses >= LOOKS:
                give_up(ServiceError(f"no worker runs {', '.join(dict.fromkeys(idle))}. The ticket is kept. {_FIX}"))
