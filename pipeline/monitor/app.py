"""The Faust app that sinks the public topics into the journal.

It joins no group and commits no offset. Every monitor reads every partition, from its own journal's cursors, which
move in one SQLite transaction with the records. So Faust's acknowledgements, right or wrong, decide nothing.
"""

import asyncio
import logging
import sys
from collections.abc import Iterable
from typing import Any
from unittest.mock import patch

from aiokafka import AIOKafkaConsumer, ConsumerRecord, TopicPartition
from aiokafka.errors import KafkaError
from msgspec import msgpack

from pipeline.backends.kafka import reader
from pipeline.backends.kafka.admin import Admin
from pipeline.backends.kafka.cluster import FINAL_ERRORS, Cluster, cause_of
from pipeline.errors import Unavailable
from pipeline.journal.journal import TOPICS, Journal
from pipeline.log import log
from pipeline.monitor.sink import sink
from pipeline.runtime.inbox import Message

with patch.object(sys, "argv", sys.argv[:1]):  # on import, Faust takes -L, --loop and --datadir for its own
    import faust
    from faust.app import BootStrategy
    from faust.transport.drivers import aiokafka as driver

RECORDS_PER_FETCH = 2000
LOOK_SECONDS = 0.5
LOOKS_FOR_PARTITIONS = 20
RETRY_SECONDS = 5
STOP_SECONDS = 5

logging.getLogger(__name__).setLevel(logging.CRITICAL)  # Faust's services tell of each start and stop under this name


async def follow(journal: Journal, cluster: Cluster, admin: Admin) -> None:
    """For ever. A new app takes over when a topic has grown, or when the broker has failed in a way that may pass."""
    while True:
        try:
            await _run(journal, cluster, admin)
        except (KafkaError, Unavailable) as error:
            if isinstance(error, FINAL_ERRORS) or isinstance(error.__cause__, FINAL_ERRORS):
                raise cluster.failure("feeding the journal", error) from None
            log.warning("feeding the journal failed; trying again", cause=cause_of(error))
            await asyncio.sleep(RETRY_SECONDS)


def consumer_of(cluster: Cluster) -> AIOKafkaConsumer:
    """All of the app's broker settings. Faust's own consumer would read aborted transactions."""
    return reader.new_consumer(cluster)


async def _run(journal: Journal, cluster: Cluster, admin: Admin) -> None:
    async def places() -> list[tuple[str, int]]:
        counts = await admin.partitions(TOPICS)
        return [(topic, number) for topic in TOPICS for number in range(counts.get(topic, 0))]

    if not (known := await places()):
        raise Unavailable(f"the broker has none of the topics {cluster.prefix}*.")
    starts = {TopicPartition(cluster.prefix + topic, n): journal.cursor(topic).get(n, 0) for topic, n in known}
    app = _App(journal, cluster, starts)
    try:
        async with cluster.asking("starting the monitor"):
            await app.begin()
        while True:
            for _ in range(LOOKS_FOR_PARTITIONS):
                await asyncio.sleep(LOOK_SECONDS)
                app.check()
            if await places() != known:
                return
    finally:
        stopping = asyncio.create_task(app.stop())
        await asyncio.wait([stopping], timeout=STOP_SECONDS)
        stopping.cancel()


class _Boot(BootStrategy):
    def client_only(self) -> Iterable[Any]:
        """No producer, reply topic, table or web server. The fetcher starts once the agent can hear it."""
        return [self.app.consumer, self.app.agents, self.app.topics]


class _App(faust.App):
    BootStrategy = _Boot

    def __init__(self, journal: Journal, cluster: Cluster, starts: reader.Offsets) -> None:
        super().__init__(
            f"{cluster.prefix}monitor",
            broker="aiokafka://",
            web_enabled=False,
            key_serializer="raw",
            value_serializer="raw",
            stream_buffer_maxsize=4,
            stream_wait_empty=False,
            loop=asyncio.get_running_loop(),
        )
        self.client_only = True
        self.cluster, self.starts = cluster, starts
        self._journal = journal
        self._listening = asyncio.Event()
        self._failure: Exception | None = None
        topics = self.topic(*(cluster.prefix + topic for topic in TOPICS), acks=False)
        self.agent(topics, name="sink")(self._sink)
        self.transport.Consumer = _Consumer  # type: ignore[misc]

    async def _sink(self, stream: faust.StreamT[bytes]) -> None:
        """Faust would restart an agent that raises, and go on after the batch that failed."""
        events = aiter(stream.events())
        self._listening.set()
        try:
            async for event in events:
                topic, partition = event.message.topic.removeprefix(self.cluster.prefix), event.message.partition
                records = msgpack.decode(event.value)
                await sink(self._journal, [Message(topic, partition, at, None, value, 0) for at, value in records])
        except Exception as error:
            self._failure = error
            await asyncio.Event().wait()

    async def begin(self) -> None:
        await self.start()
        await self._listening.wait()
        await self.topics.on_client_only_start()
        self.flow_control.resume()
        await self.add_runtime_dependency(self._fetcher)

    def check(self) -> None:
        """A crashed app only falls silent."""
        if failure := self._failure or self._crash_reason:
            raise failure

    def _create_directories(self) -> None:
        """It has no state of its own."""


class _ConsumerThread(driver.AIOKafkaConsumerThread):
    app: _App

    async def on_start(self) -> None:
        """It connects at the first fetch. An error here would end the thread, with a traceback on stderr."""
        self._positions: dict[TopicPartition, int] = {}
        self._consumer = consumer_of(self.app.cluster)

    async def _connect(self, consumer: AIOKafkaConsumer) -> None:
        async with self.app.cluster.asking("connecting"):
            await consumer.start()
        self._positions = dict(self.app.starts)
        consumer.assign(list(self._positions))
        for place, offset in self._positions.items():
            consumer.seek(place, offset)

    async def on_thread_stop(self) -> None:
        consumer, self._consumer = self._consumer, None
        await super().on_thread_stop()
        if consumer:
            await reader.stop(consumer)

    async def subscribe(self, topics: Iterable[str]) -> None:
        """Its partitions are assigned already."""

    async def _fetch_records(self, consumer: AIOKafkaConsumer, *_: Any, **__: Any) -> reader.Batches:
        """Faust spends 150 µs on a message, which is more than the journal does. So one message holds a whole fetch."""
        if not self._positions:
            await self._connect(consumer)
        fetched, batches = await consumer.getmany(timeout_ms=500, max_records=RECORDS_PER_FETCH), {}
        for place, before in self._positions.items():
            records = [(record.offset, record.value) for record in fetched.get(place, ())]
            position = self._positions[place] = await consumer.position(place)
            if position > (records[-1][0] + 1 if records else before):
                records.append((position - 1, None))  # takes the cursor past markers and aborted records
            if records:
                value = msgpack.encode(records)
                batches[place] = [ConsumerRecord(*place, position - 1, 0, 0, None, value, None, 0, len(value), ())]
        return batches

    def verify_event_path(self, now: float, tp: Any) -> None:
        """The monitor's health watches the cursors instead."""


class _Consumer(driver.Consumer):
    def _new_consumer_thread(self) -> _ConsumerThread:
        return _ConsumerThread(self, loop=self.loop, beacon=self.beacon)
