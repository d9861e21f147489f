"""A session whose journal is fed all the time.

The queries in `pipeline.journal` take its `journal`. Call them on the event loop's thread, and do not keep the journal:
until a worker has run, it is an empty stand-in.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import scipy.special  # noqa: F401 (else the first comparison would hold up its page for a quarter of a second)

from pipeline.client.guarding import guard
from pipeline.client.session import Session, Target, connect
from pipeline.errors import first_of
from pipeline.monitor import sink
from pipeline.monitor.health import Health, Watch


class Monitor(Session):
    def __init__(self, session: Session, stack: AsyncExitStack) -> None:
        super().__init__(session.target, session.backend, stack)
        self.control = session.control
        self._watch = Watch()

    def health(self) -> Health:
        """As of the latest look, which is taken every two seconds. Asking costs nothing."""
        return self._watch.health

    async def _feed(self) -> None:
        while self.control.rollout is None:
            await asyncio.sleep(sink.IDLE_SECONDS)
        if self.journal.db.path is None:
            del self.journal  # the stand-in
        async with asyncio.TaskGroup() as group:
            group.create_task(sink.project(self.journal))
            group.create_task(self._watch.keep(self.journal, self.backend))
            group.create_task(guard(self))
            await self._read()

    async def _read(self) -> None:
        if not self.target.broker:
            return await sink.follow(self.journal, self.backend)
        from pipeline.backends.kafka.backend import KafkaBackend
        from pipeline.monitor import app

        assert isinstance(self.backend, KafkaBackend)
        return await app.follow(self.journal, self.backend.cluster, self.backend.admin)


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
            first = first_of(failed)
            raise first from first.__cause__
