"""The port on the embedded store. Each stage has one partition, and all stages share each commit."""

import asyncio
import os
import time
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.backends.embedded.store import Store
from pipeline.errors import InputError, ServiceError
from pipeline.log import log
from pipeline.records import topics
from pipeline.records.topics import TopicSpec
from pipeline.runtime.inbox import Inbox, Message
from pipeline.runtime.port import Checkpoint, Cursor, Record, Row, Serve

POLL_SECONDS = 0.025
PRUNE_SECONDS = 600


class EmbeddedBackend:
    def __init__(self, folder: Path, prefix: str) -> None:
        self._folder = folder
        self._store = Store(folder / "store.db", prefix)
        self._lock = FileLock(folder / "worker.lock")
        self._listeners: dict[str, list[Callable[[str], None]]] = {}
        self._poller: asyncio.Task[None] | None = None
        self._writes: list[Callable[[], list[str]]] = []
        self._written: asyncio.Future[None] | None = None

    def become_the_worker(self) -> None:
        """The lock is the fence. The system releases it when its process ends, however that happens."""
        holder = self._folder / "worker.pid"
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InputError(
                f"another worker (process {holder.read_text() if holder.exists() else '?'}) is using the store "
                f"{self._folder}, which takes only one. Stop it, give it your tickets with `pipeline submit` "
                "or `connect(worker=False)`, or use --broker to run several."
            ) from None
        with suppress(OSError):  # a full disk is reported by the store
            holder.write_text(str(os.getpid()))

    def own_alone(self) -> bool:
        with suppress(InputError):
            self.become_the_worker()
            return True
        return False

    async def ensure(self, specs: Sequence[TopicSpec]) -> dict[str, int]:
        with self._store.transaction():
            self._store.create(specs)
        return {topic.name: 1 for topic in specs}

    async def append(self, records: Sequence[Record]) -> None:
        if records:
            await self.write(lambda: self._store.append(records))

    async def read(self, topic: str, after: Cursor, *, follow: bool) -> AsyncGenerator[list[Message]]:
        offset, (_, end) = after.get(0, 0), self._store.span(topic)
        while offset < end and (batch := self._store.fetch(topic, offset)):
            offset = batch[-1].offset + 1
            yield batch
        if not follow:
            return
        yield []
        grown = asyncio.Event()
        with self._listening([topic], lambda _: grown.set()):
            while True:
                grown.clear()
                while batch := self._store.fetch(topic, offset):
                    offset = batch[-1].offset + 1
                    yield batch
                await grown.wait()

    async def own(self, stage: str, serve: Serve) -> None:
        assert self._lock.is_locked
        partition = _Partition(self, self._store, stage)
        with self._listening(topics.lanes(stage), partition.fill):
            await serve(partition)

    async def backlog(self, stages: Sequence[str]) -> dict[str, int]:
        spans = {stage: map(self._store.span, topics.lanes(stage)) for stage in stages}
        return {stage: sum(end - checkpoint for checkpoint, end in spans[stage]) for stage in stages}

    async def progress(self, stage: str, lane: str) -> Cursor:
        return {0: self._store.span(lane)[0]}

    async def end(self, topic: str) -> Cursor:
        return {0: self._store.span(topic)[1]}

    def rows_due(self, stage: str, by: float) -> list[bytes]:
        with self._store.transaction():
            table = self._store.table(stage)
            return [row for key in table.due(by, limit=-1) if (row := table.get(key))]

    async def rewrite(self, topics: Sequence[str], change: Callable[[Message], bytes | None]) -> None:
        for topic in topics:
            async for batch in self.read(topic, {}, follow=False):
                values = list(map(change, batch))
                if values != [message.value for message in batch]:
                    with self._store.transaction():
                        self._store.replace(batch, values)
        self._store.shred()

    async def close(self) -> None:
        if self._poller:
            self._poller.cancel()
        self._commit()
        self._store.db.close()
        self._lock.release()

    async def write(self, change: Callable[[], list[str]]) -> None:
        """The group commit: every change of this turn of the event loop shares one transaction and one sync."""
        if self._written is None:
            loop = asyncio.get_running_loop()
            self._written = loop.create_future()
            loop.call_soon(self._commit)
        self._writes.append(change)
        await asyncio.shield(self._written)

    def _commit(self) -> None:
        changes, written = self._writes, self._written
        self._writes, self._written = [], None
        if written is None:
            return
        try:
            with self._store.transaction():
                grown = {topic for change in changes for topic in change()}
            self._notify(grown)
        except Exception as error:
            written.set_exception(error)
        else:
            written.set_result(None)

    def _notify(self, grown: Iterable[str]) -> None:
        for topic in grown:
            for listener in self._listeners.get(topic, ()):
                listener(topic)

    @contextmanager
    def _listening(self, names: Sequence[str], listener: Callable[[str], None]) -> Iterator[None]:
        self._poller = self._poller or asyncio.create_task(self._poll(self._store.foreign_commits()))
        for name in names:
            self._listeners.setdefault(name, []).append(listener)
        try:
            self._notify(names)
            yield
        finally:
            for name in names:
                self._listeners[name].remove(listener)

    async def _poll(self, seen: int) -> None:
        """Notices what other processes append, and prunes."""
        prune_at = 0.0
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                if (commits := self._store.foreign_commits()) != seen:
                    self._notify(self._listeners)
                    seen = commits
                if self._lock.is_locked and time.monotonic() >= prune_at:
                    prune_at = time.monotonic() + PRUNE_SECONDS
                    with self._store.transaction():
                        self._store.prune(time.time())
            except ServiceError as error:
                log.warning("the store could not be read or pruned", cause=str(error))
                await asyncio.sleep(1)


class _Partition:
    def __init__(self, backend: EmbeddedBackend, store: Store, stage: str) -> None:
        self._backend = backend
        self._store = store
        self._table = store.table(stage)
        self._checkpoint = {lane: store.span(lane)[0] for lane in topics.lanes(stage)}
        self._fetched = dict(self._checkpoint)
        self.inbox = Inbox(topics.lanes(stage), self.fill)
        self.get = self._table.get
        self.due = self._table.due

    def fill(self, lane: str) -> None:
        while self.inbox.has_room(lane) and (batch := self._store.fetch(lane, self._fetched[lane])):
            self._fetched[lane] = batch[-1].offset + 1
            self.inbox.put(lane, batch)

    async def commit(self, checkpoint: Checkpoint, records: Sequence[Record], rows: Sequence[Row]) -> None:
        def change() -> list[str]:
            for lane, offset in checkpoint.items():
                if offset != self._checkpoint[lane]:
                    self._store.advance(lane, offset)
            self._table.write(rows)
            return self._store.append(records)

        await self._backend.write(change)
        self._checkpoint.update(checkpoint)
