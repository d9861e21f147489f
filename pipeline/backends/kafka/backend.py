"""The port on Kafka."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from functools import cached_property, partial
from pathlib import Path

from aiokafka import TopicPartition
from aiokafka.errors import KafkaError

from pipeline.backends.kafka import reader
from pipeline.backends.kafka.admin import END, STABLE, START, Admin
from pipeline.backends.kafka.cache import Cache
from pipeline.backends.kafka.cluster import FINAL_ERRORS, Cluster, cause_of
from pipeline.backends.kafka.group import RETRY_SECONDS, Group
from pipeline.backends.kafka.partition import KafkaPartition
from pipeline.backends.kafka.writer import Writer
from pipeline.errors import Unavailable
from pipeline.log import log
from pipeline.records import topics
from pipeline.records.topics import TopicSpec
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Cursor, Record, Serve

# Transaction markers take up offsets too, so a backlog of up to this many offsets is counted by reading it.
COUNTED_OFFSETS = 2000


class KafkaBackend:
    def __init__(self, cluster: Cluster, cache_folder: Path, partitions: int | None = None) -> None:
        self._cluster = cluster
        self._cache_folder = cache_folder
        self._new_topics_partitions = partitions
        self.admin = Admin(cluster)
        self._pinned: dict[str, int] = {}  # a task must keep its ledger partition, whatever is done to that topic
        self._writer: Writer | None = None
        self._appending = asyncio.Lock()

    @property
    def cluster(self) -> Cluster:
        return self._cluster

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self._cache_folder)

    async def ensure(self, specs: Sequence[TopicSpec]) -> dict[str, int]:
        counts = await self.admin.ensure(specs, self._new_topics_partitions)
        for lane in topics.lanes(topics.LEDGER):
            self._pinned.setdefault(lane, counts[lane])
        return counts

    async def append(self, records: Sequence[Record]) -> None:
        if not records:
            return
        async with self._appending:
            writer, self._writer = self._writer, None
            try:
                async with self._cluster.asking("writing"):
                    if writer is None:
                        writer = Writer(self._cluster)
                        await writer.start()
                    await writer.send(await writer.route(records, self._pinned))
                self._writer, writer = writer, None
            finally:
                if writer:
                    await writer.close()

    async def read(self, topic: str, after: Cursor, *, follow: bool) -> AsyncGenerator[list[Message]]:
        cursor, caught_up = dict(after), False
        while True:
            try:
                async with aclosing(self._read_from(topic, cursor, follow)) as batches:
                    async for batch in batches:
                        cursor.update({message.partition: message.offset + 1 for message in batch[-1:]})
                        if batch or not caught_up:
                            caught_up |= not batch
                            yield batch
                if not follow:
                    return
            except (KafkaError, Unavailable) as error:
                if not caught_up or isinstance(error, FINAL_ERRORS):
                    raise error if isinstance(error, Unavailable) else self._cluster.failure("reading", error) from None
                log.warning("reading failed; trying again", topic=topic, cause=cause_of(error))
            await asyncio.sleep(RETRY_SECONDS)

    async def _read_from(self, topic: str, cursor: Cursor, follow: bool) -> AsyncGenerator[list[Message]]:
        places = self._places(topic, await self.admin.partitions([topic]))
        if not places:
            if follow:
                yield []
            return
        first, ends = await self.admin.offsets(places, START), await self.admin.offsets(places, END)
        starts = {place: max(first[place], cursor.get(place.partition, 0)) for place in places}
        unread = {place: end for place, end in ends.items() if starts[place] < end}
        if not unread and not follow:
            return
        async with reader.consuming(self._cluster, starts) as consumer:
            async for batches in reader.until(self._cluster, consumer, unread):
                for records in batches.values():
                    yield reader.messages(topic, records)
            if follow:
                yield []
            # It starts again when the topic has grown.
            while follow and len(consumer.partitions_for_topic(places[0].topic) or places) == len(places):
                for records in (await consumer.getmany(timeout_ms=5000)).values():
                    yield reader.messages(topic, records)

    async def own(self, stage: str, serve: Serve) -> None:
        new_partition = partial(KafkaPartition, self._cluster, self.admin, self._cache, self._pinned, stage)
        while True:
            await Group(self._cluster, self.admin, stage, new_partition, serve).run()
            await asyncio.sleep(RETRY_SECONDS)

    async def backlog(self, stages: Sequence[str]) -> dict[str, int]:
        counts = await self.admin.partitions(lane for stage in stages for lane in topics.lanes(stage))
        places = {stage: [p for lane in topics.lanes(stage) for p in self._places(lane, counts)] for stage in stages}
        if not any(places.values()):
            return dict.fromkeys(stages, 0)
        done: dict[TopicPartition, int] = {}
        async with self._cluster.asking("reading offsets"):
            for stage in stages:
                done |= await self.admin.group_offsets(self._cluster.prefix + stage)
        every = [place for some in places.values() for place in some]
        first, ends, stable = [await self.admin.offsets(every, which) for which in (START, END, STABLE)]
        starts = {place: min(max(first[place], done.get(place, 0)), ends[place]) for place in ends}
        sizes = {place: ends[place] - starts[place] for place in ends}
        # What lies behind an open transaction cannot be read yet, and a dead worker's stays open for many seconds.
        readable = {place: min(stable[place], ends[place]) for place in ends if sizes[place] <= COUNTED_OFFSETS}
        if small := {place: end for place, end in readable.items() if starts[place] < end}:
            for place, counted in (await self._count({place: starts[place] for place in small}, small)).items():
                sizes[place] = counted + ends[place] - small[place]
        return {stage: sum(sizes[place] for place in places[stage]) for stage in stages}

    async def progress(self, stage: str, lane: str) -> Cursor:
        async with self._cluster.asking("reading offsets"):
            done = await self.admin.group_offsets(self._cluster.prefix + stage)
        return {place.partition: offset for place, offset in done.items() if place.topic == self._cluster.prefix + lane}

    async def end(self, topic: str) -> Cursor:
        places = self._places(topic, await self.admin.partitions([topic]))
        ends = await self.admin.offsets(places, END)
        return {place.partition: offset for place, offset in ends.items()}

    def own_alone(self) -> bool:
        return False

    def rows_due(self, stage: str, by: float) -> list[bytes]:
        """None are needed, since an input stays in its topic for an hour."""
        return []

    async def rewrite(self, topics: Sequence[str], change: Callable[[Message], bytes | None]) -> None:
        """They cannot. They go by retention and compaction."""

    async def close(self) -> None:
        if self._writer:
            await self._writer.close()
        await self.admin.close()
        if "_cache" in vars(self):
            self._cache.close()

    async def _count(self, starts: reader.Offsets, ends: reader.Offsets) -> dict[TopicPartition, int]:
        counted = dict.fromkeys(starts, 0)
        async with reader.consuming(self._cluster, starts) as consumer:
            async for batches in reader.until(self._cluster, consumer, ends):
                for place, records in batches.items():
                    counted[place] += sum(record.offset < ends[place] for record in records)
        return counted

    def _places(self, topic: str, counts: Mapping[str, int]) -> list[TopicPartition]:
        return [TopicPartition(self._cluster.prefix + topic, number) for number in range(counts.get(topic, 0))]
