"""A workflow's topics, opened on the backend that the user chose."""

import os
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from pipeline.errors import InputError
from pipeline.journal.journal import Journal, Standing
from pipeline.nodes.desk import STORE, private_folder
from pipeline.nodes.folder import workflow_name
from pipeline.runtime.control import Control
from pipeline.runtime.port import Backend


@dataclass(frozen=True)
class Target:
    folder: Path
    broker: str | None = None
    store: Path | None = None
    partitions: int | None = None  # of the Kafka topics that have yet to be made

    @property
    def home(self) -> Path:
        """The embedded store. With a broker, it holds only copies: the journal and the tables' cache."""
        return self.store or self.folder / STORE

    @cached_property
    def prefix(self) -> str:
        prefix = os.environ.get("PIPELINE_TOPIC_PREFIX", "")
        if not re.fullmatch(r"[A-Za-z0-9._-]{0,60}", prefix):
            raise InputError('PIPELINE_TOPIC_PREFIX may hold up to 60 of A-Z, a-z, 0-9, ".", "_" and "-".')
        return f"{prefix}{workflow_name(self.folder)}."


class Session:
    def __init__(self, target: Target, backend: Backend, stack: AsyncExitStack) -> None:
        self.target = target
        self.backend = backend
        self.control = Control(backend)
        self._stack = stack

    @cached_property
    def journal(self) -> Journal:
        name = blake2b(f"{self.target.broker} {self.target.prefix}".encode(), digest_size=4).hexdigest()
        origin = self.control.rollout.origin if self.control.rollout else ""
        journal = Journal(private_folder(self.target.home) / f"journal-{name}.db", origin)
        self._stack.callback(journal.close)
        return journal

    async def catch_up(self, *topics: str) -> Journal:
        for topic in topics:
            await self.feed_journal(topic)
        return self.journal

    async def feed_journal(self, topic: str, follower: Callable[[list[Standing]], None] | None = None) -> None:
        """With a follower, it goes on for ever. The follower gets an empty list on reaching the present."""
        batches = self.backend.read(topic, self.journal.cursor(topic), follow=follower is not None)
        async with aclosing(batches):
            async for batch in batches:
                standings = self.journal.add(batch) if batch else []
                if follower and (standings or not batch):
                    follower(standings)


@asynccontextmanager
async def connect(target: Target, *, as_worker: bool = False) -> AsyncIterator[Session]:
    prefix = target.prefix
    async with AsyncExitStack() as stack:
        backend: Backend
        # Each backend's libraries are imported only for those who use it.
        if target.broker:
            from pipeline.backends.kafka.backend import KafkaBackend
            from pipeline.backends.kafka.cluster import Cluster

            home = private_folder(target.home) if as_worker else target.home
            backend = kafka = KafkaBackend(Cluster(target.broker, prefix), home, target.partitions)
            stack.push_async_callback(backend.close)
            await kafka.admin.start()
        else:
            from pipeline.backends.embedded.backend import EmbeddedBackend

            backend = embedded = EmbeddedBackend(private_folder(target.home), prefix)
            stack.push_async_callback(backend.close)
            if as_worker:
                embedded.become_the_worker()
        session = Session(target, backend, stack)
        await session.control.read()
        yield session
