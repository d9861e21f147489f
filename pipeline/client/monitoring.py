"""A session whose journal is fed all the time.

Its queries are plain functions of `session.journal`, in `pipeline.journal`: `tasks` (inbox, other_waits, search,
redrivable, dead, task, open_by_version, waits_by_stage), `indicators` (overall, by_version, over_time), `stages` (now,
since) and `comparison` (compare, tallies). Call them on the event loop's thread, and do not keep the journal: until a
worker has run, it is an empty stand-in.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from pipeline.client.session import Session, Target, connect
from pipeline.journal import projection
from pipeline.journal.journal import TOPICS
from pipeline.monitor import sink

LOOK_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Health:
    healthy: bool
    problem: str | None  # why not
    started: bool  # whether any worker has ever run
    behind: int  # records that the figures do not show yet


class Monitor(Session):
    def __init__(self, session: Session, stack: AsyncExitStack) -> None:
        super().__init__(session.target, session.backend, stack)
        self.control = session.control
        self._behind = 0

    def health(self) -> Health:
        """As it was a second ago at most. It costs nothing."""
        return Health(True, None, self.control.rollout is not None, self._behind)

    async def caught_up(self) -> None:
        """Returns when the figures show all that was committed before the call."""
        (await self.catch_up(*TOPICS)).refresh()

    async def _feed(self) -> None:
        while self.control.rollout is None:
            await asyncio.sleep(sink.IDLE_SECONDS)
        vars(self).pop("journal", None)
        async with asyncio.TaskGroup() as group:
            group.create_task(sink.project(self.journal))
            group.create_task(sink.follow(self.journal, self.backend))
            while True:
                self._behind = projection.behind(self.journal.db)
                await asyncio.sleep(LOOK_SECONDS)


@asynccontextmanager
async def monitoring(target: Target) -> AsyncIterator[Monitor]:
    """The journal is fed, and `control` followed, while the block lasts. If either dies, the block ends with why."""
    async with connect(target) as session, AsyncExitStack() as stack:
        monitor = Monitor(session, stack)
        try:
            async with asyncio.TaskGroup() as group:
                jobs = [
                    group.create_task(job) for job in (monitor.control.read_patiently(follow=True), monitor._feed())
                ]
                yield monitor
                for job in jobs:
                    job.cancel()
        except ExceptionGroup as failed:
            first: Exception = failed
            while isinstance(first, ExceptionGroup):
                first = first.exceptions[0]
            raise first from first.__cause__
