"""Reading committed records outside any consumer group."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord, TopicPartition

from pipeline.backends.kafka.cluster import Cluster, shut
from pipeline.runtime.inbox import Message

Offsets = Mapping[TopicPartition, int]
Batches = dict[TopicPartition, list[ConsumerRecord]]


def new_consumer(cluster: Cluster, **options: Any) -> AIOKafkaConsumer:
    defaults = {"isolation_level": "read_committed", "auto_offset_reset": "earliest", "enable_auto_commit": False}
    return AIOKafkaConsumer(**cluster.options | defaults | options)


async def stop(consumer: AIOKafkaConsumer) -> None:
    try:
        await shut(consumer.stop(), consumer._client)
    finally:
        # A stop that is cut short leaves the heartbeats going, and the group would wait for this member to join again.
        for name in ("_coordination_task", "_heartbeat_task"):
            if routine := getattr(consumer._coordinator, name, None):
                routine.cancel()


@asynccontextmanager
async def consuming(cluster: Cluster, starts: Offsets, **options: Any) -> AsyncIterator[AIOKafkaConsumer]:
    consumer = new_consumer(cluster, **options)
    try:
        async with cluster.asking("connecting"):
            await consumer.start()
        consumer.assign(list(starts))
        for place, offset in starts.items():
            consumer.seek(place, offset)
        yield consumer
    finally:
        await stop(consumer)


async def until(cluster: Cluster, consumer: AIOKafkaConsumer, ends: Offsets) -> AsyncGenerator[Batches]:
    """Records until each partition's position has reached its end. A few later ones may come with them."""
    behind = dict(ends)
    while behind:
        batches: Batches = {}
        async with cluster.asking("reading"):
            while behind and not batches:
                # Transaction markers move the position without ending this wait, so it is short.
                batches = await consumer.getmany(timeout_ms=10)
                behind = {place: end for place, end in behind.items() if await consumer.position(place) < end}
        if batches:
            yield batches


def messages(topic: str, records: list[ConsumerRecord]) -> list[Message]:
    return [
        Message(
            topic, r.partition, r.offset, r.key, r.value, r.timestamp / 1000, _traceparent(r) if r.headers else None
        )
        for r in records
    ]


def _traceparent(record: ConsumerRecord) -> bytes | None:
    return next((value for name, value in record.headers if name == "traceparent"), None)
