"""A workflow's topics, opened on the backend that the user chose."""

import os
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from pipeline.errors import InputError
from pipeline.journal.journal import Journal, Standing
from pipeline.nodes.folder import workflow_name
from pipeline.nodes.home import STORE, private_folder
from pipeline.runtime.control import Control
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Backend, Cursor

KEPT = "results"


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

    @property
    def shadow(self) -> "Target":
        """Where the latest shadow run is kept: apart, so that the real run of its tickets is not a repeat."""
        _ = self.prefix  # a wrong folder is named before anything is made in it
        return replace(self, broker=None, store=private_folder(self.home) / ".shadow")

    def kept(self, name: str) -> Path:
        """Where a command's file goes if the user names no place for it."""
        return private_folder(private_folder(self.home) / KEPT) / name

    @cached_property
    def prefix(self) -> str:
        prefix = os.environ.get("PIPELINE_TOPIC_PREFIX", "")
        if not re.fullmatch(r"[A-Za-z0-9._-]{0,60}", prefix):
            raise InputError('PIPELINE_TOPIC_PREFIX may hold up to 60 of A-Z, a-z, 0-9, ".", "_" and "-".')
        name = prefix + workflow_name(self.folder)
        if taken := re.fullmatch(r"(.+)\.(stage|table)", name):
            raise InputError(f'the topics of "{name}" would be those of the workflow "{taken[1]}". Rename it.')
        return f"{name}."


class Session:
    def __init__(self, target: Target, backend: Backend, stack: AsyncExitStack) -> None:
        self.target = target
        self.backend = backend
        self.control = Control(backend)
        self._stack = stack

    @cached_property
    def journal(self) -> Journal:
        if self.control.rollout is None:  # nothing has run, and the file may be a worker's that is just starting
            journal = Journal(None, "")
        else:
            name = blake2b(f"{self.target.broker} {self.target.prefix}".encode(), digest_size=4).hexdigest()
            path = private_folder(self.target.home) / f"journal-{name}.db"
            journal = Journal(path, self.control.rollout.origin, self.control.erasures)
        self._stack.callback(journal.close)
        return journal

    def workers_of(self, stage: str) -> int:
        return sum(stage in worker.stages for worker in self.control.workers)

    async def scan(self, topic: str, after: Cursor | None = None) -> AsyncIterator[Message]:
        """Each message, up to the topic's present end. Read it to that end."""
        async with aclosing(self.backend.read(topic, after or {}, follow=False)) as batches:
            async for batch in batches:
                for message in batch:
                    yield message

    async def catch_up(self, *topics: str, progress: Callable[[int], None] = lambda records: None) -> Journal:
        records = 0
        for topic in topics:
            async with aclosing(self.backend.read(topic, self.journal.cursor(topic), follow=False)) as batches:
                async for batch in batches:
                    self.journal.add(batch)
                    progress(records := records + len(batch))
        return self.journal

    async def follow(self, topic: str, after: Cursor, hear: Callable[[list[Standing]], None]) -> None:
        """Feed the journal for ever. Other processes move its cursor too, so the caller says where to start."""
        async with aclosing(self.backend.read(topic, after, follow=True)) as batches:
            async for batch in batches:
                if batch:
                    hear(self.journal.add(batch))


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

            if not os.access(private_folder(target.home), os.W_OK | os.X_OK):
                raise InputError(f"the store {target.home} cannot be written. Check its owner, or use another --store.")
            backend = embedded = EmbeddedBackend(target.home, prefix)
            stack.push_async_callback(backend.close)
            if as_worker:
                embedded.become_the_worker()
        session = Session(target, backend, stack)
        await session.control.read()
        yield session
