"""The port, used directly, as the stage loop uses it."""

import asyncio
import uuid
from contextlib import AsyncExitStack

import pytest

from pipeline.backends.embedded.backend import EmbeddedBackend
from pipeline.backends.kafka.backend import KafkaBackend
from pipeline.backends.kafka.cluster import Cluster
from pipeline.records.topics import topics_of
from pipeline.runtime.port import PartitionLost


class Owner:
    """Holds a stage, and hands its partitions to the test."""

    def __init__(self, backend, stage):
        self._partitions = asyncio.Queue()
        self._lost = set()
        self._task = asyncio.create_task(backend.own(stage, self._serve))

    async def _serve(self, partition):
        self._partitions.put_nowait(partition)
        await partition.inbox.closed.wait()
        if partition in self._lost:
            raise PartitionLost

    async def partition(self):
        getting = asyncio.ensure_future(self._partitions.get())
        await asyncio.wait([getting, self._task], return_when=asyncio.FIRST_COMPLETED)
        return getting.result() if getting.done() else self._task.result()

    def lose(self, partition):
        self._lost.add(partition)
        partition.inbox.closed.set()

    async def stop(self):
        self._task.cancel()
        await asyncio.wait([self._task])


class Rig:
    """One workflow's topics, with a stage called `work`. Each `open` is like another process."""

    def __init__(self, folder, broker, stack):
        self.folder, self.broker, self._stack = folder, broker, stack
        self.prefix = f"p{uuid.uuid4().hex[:10]}."
        self.cluster = broker and Cluster(broker, self.prefix)
        self._embedded = None

    async def open(self, partitions=1, ensure=True):
        if self.broker:
            backend = KafkaBackend(self.cluster, self.folder, partitions)
            self._stack.push_async_callback(backend.close)
            await backend.admin.start()
        else:
            if self._embedded:
                await self._embedded.close()
            else:
                self._stack.push_async_callback(lambda: self._embedded.close())
            backend = self._embedded = EmbeddedBackend(self.folder, self.prefix)
            backend.become_the_worker()
        if ensure:
            await backend.ensure(topics_of(["work"]))
        return backend

    def own(self, backend):
        owner = Owner(backend, "work")
        self._stack.push_async_callback(owner.stop)
        return owner

    @staticmethod
    async def take(partition, number):
        taken = []
        while len(taken) < number:
            if message := partition.inbox.take():
                taken.append(message)
            else:
                await asyncio.sleep(0.01)
        return taken

    @staticmethod
    async def values(backend, topic):
        return [message.value async for batch in backend.read(topic, {}, follow=False) for message in batch]


@pytest.fixture
def address(request):
    return request.getfixturevalue("broker") if getattr(request, "param", "kafka") == "kafka" else None


@pytest.fixture
async def rig(tmp_path, address):
    async with AsyncExitStack() as stack:
        yield Rig(tmp_path, address, stack)
