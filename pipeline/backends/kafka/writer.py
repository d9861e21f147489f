"""Writing records: one batch per partition, in a transaction or not."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from zlib import crc32

from aiokafka import AIOKafkaProducer, TopicPartition
from aiokafka.errors import KafkaError
from aiokafka.producer import sender
from aiokafka.producer.message_accumulator import BatchBuilder
from aiokafka.protocol.transaction import EndTxnRequest
from aiokafka.record.default_records import DefaultRecordBatch

from pipeline.backends.kafka.access import needing
from pipeline.backends.kafka.cluster import Cluster, shut
from pipeline.records.topics import LEDGER
from pipeline.runtime.port import Record

BATCH_BYTES = 900_000
TRANSACTION_SECONDS = 15

Parcel = list[tuple[bytes, bytes | None, list[tuple[str, bytes]]]]  # keys, values and headers
Parcels = dict[TopicPartition, Parcel]
NO_HEADERS: list[tuple[str, bytes]] = []

# A transaction that follows another at once is told to wait for that one's markers, which takes far less than 20 ms.
sender.BACKOFF_OVERRIDE = 0.002


class DoubtfulCommit(KafkaError):  # type: ignore[misc]
    pass


class _Batch(BatchBuilder):  # type: ignore[misc]
    def fill(self, parcel: Parcel) -> int:
        """Take as many as fit, and at least one. `append` would cost more for each record than encoding it does."""
        append, now, count = self._builder.append, int(time.time() * 1000), 0
        for key, value, headers in parcel:
            if append(count, now, key, value, headers) is None:
                break
            count += 1
        self._relative_offset = count
        return count


class Writer:
    """After any error it is closed and replaced: aiokafka's sequence numbers do not survive one."""

    def __init__(self, cluster: Cluster, transactional_id: str | None = None) -> None:
        self._producer = AIOKafkaProducer(
            **cluster.options,
            enable_idempotence=True,
            transactional_id=transactional_id,
            transaction_timeout_ms=TRANSACTION_SECONDS * 1000,
        )
        self._prefix = cluster.prefix
        self._transactional = transactional_id is not None
        self._endings = 0
        self._producer.client.send = self._counting_endings(self._producer.client.send)

    async def start(self) -> None:
        """With a transactional id, this fences its earlier holder and ends that one's open transaction."""
        await self._producer.start()

    async def close(self) -> None:
        await shut(self._producer.stop(), self._producer.client)
        if (routine := self._producer._sender.sender_task) is not None:
            routine.cancel()  # or it would try to deliver for ever

    async def route(self, records: Iterable[Record], pinned: Mapping[str, int]) -> Parcels:
        """A key has the same partition number in all topics of one size, which keeps transactions narrow.

        A topic's new partitions come into use by themselves, unless its count is `pinned`.
        """
        counts = dict(pinned)
        places: defaultdict[tuple[str, int], Parcel] = defaultdict(list)
        for record in records:
            if (topic := record.topic) not in counts:
                with needing("Write"):
                    counts[topic] = len(await self._producer.partitions_for(self._prefix + topic))
            places[topic, crc32(record.key) % counts[topic]].append((record.key, record.value, NO_HEADERS))
        return {TopicPartition(self._prefix + topic, number): parcel for (topic, number), parcel in places.items()}

    async def send(self, parcels: Parcels) -> dict[TopicPartition, int]:
        """Gives the offset of each partition's last batch, once the broker has every batch."""
        deliveries: list[tuple[TopicPartition, asyncio.Future[Any]]] = []
        try:
            with needing("Write"):
                for place, parcel in parcels.items():
                    for batch in self._batches(place.topic, parcel):
                        delivery = await self._producer.send_batch(batch, place.topic, partition=place.partition)
                        deliveries.append((place, delivery))
                return {place: (await delivery).offset for place, delivery in deliveries}
        finally:
            for _, delivery in deliveries:
                if not delivery.cancel() and not delivery.cancelled():
                    delivery.exception()  # the first error has been raised; the others are its echoes

    async def commit(self, parcels: Parcels) -> dict[TopicPartition, int]:
        async with asyncio.timeout(TRANSACTION_SECONDS):
            await self._producer.begin_transaction()
            # `commit_transaction` succeeds even if a batch was refused, so every batch is awaited first.
            try:
                offsets = await self.send(parcels)
            except KafkaError:
                # If one topic may not join the transaction, none does, and the others' batches fail without a cause.
                if (ending := self._producer._txn_manager.wait_for_transaction_end()).done():
                    with needing("Write"):
                        ending.result()
                raise
            self._endings = 0
            await self._producer.commit_transaction()
        if self._endings > 1:
            # Both copies have the same epoch, so the late one could end this producer's next transaction half way.
            raise DoubtfulCommit("the commit had to be sent twice")
        return offsets

    def _batches(self, topic: str, parcel: Parcel) -> Iterable[BatchBuilder]:
        # Public topics stay uncompressed, so that reading them takes no codec.
        internal = topic.removeprefix(self._prefix).startswith(("stage.", "table.", LEDGER))
        codec = DefaultRecordBatch.CODEC_SNAPPY if internal else DefaultRecordBatch.CODEC_NONE
        start = 0
        while start < len(parcel):
            batch = _Batch(BATCH_BYTES, codec, is_transactional=self._transactional)
            start += batch.fill(parcel[start:])
            yield batch

    def _counting_endings(self, send: Callable[..., Any]) -> Callable[..., Any]:
        def counted(node: int, request: object, **options: Any) -> Any:
            self._endings += isinstance(request, EndTxnRequest)
            return send(node, request, **options)

        return counted
