"""One partition of a stage: fence, restore, commit.

Its table is partition n of the stage's table topic, which only the holder of its transactional id writes to:

    row/<key>    a row; its `due` is a header
    checkpoint   the last record of each commit: the lanes' offsets, the table's id, and `start`'s landmarks
    claim        written by each new holder. The table is whole up to there, whatever offsets the broker reports
"""

import asyncio
import json
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import aclosing, contextmanager

from aiokafka import ConsumerRecord, TopicPartition
from aiokafka.errors import IllegalOperation, KafkaError

from pipeline.backends.kafka import reader
from pipeline.backends.kafka.admin import END, START, Admin
from pipeline.backends.kafka.cache import Cache
from pipeline.backends.kafka.cluster import FINAL_ERRORS, PATIENCE_SECONDS, Cluster, cause_of
from pipeline.backends.kafka.writer import Writer
from pipeline.errors import Unavailable
from pipeline.log import log
from pipeline.records import topics
from pipeline.records.codec import refuse_newer
from pipeline.runtime.inbox import Inbox
from pipeline.runtime.port import Checkpoint, PartitionLost, Record, Row

SAVE_SECONDS = 5
_ROW = b"row/"


class KafkaPartition:
    def __init__(
        self,
        cluster: Cluster,
        admin: Admin,
        cache: Cache,
        pinned: Mapping[str, int],
        stage: str,
        number: int,
        inbox: Inbox,
    ) -> None:
        self._cluster = cluster
        self._admin = admin
        self._cache = cache
        self._pinned = pinned
        self._place = TopicPartition(cluster.prefix + topics.table(stage), number)
        self._shard = f"{cluster.prefix}{stage}.{number}"
        self._writer = Writer(cluster, transactional_id=self._shard)
        self._table_id = uuid.uuid4().hex  # tells this table from one of the same name that the cache once copied
        self._saved = 0.0
        self._table = cache.table(self._shard)
        self.get, self.due = self._table.get, self._table.due
        self.inbox = inbox
        # The offset and timestamp of a record of each topic that users write, and so may delete and make again.
        self.landmarks: dict[str, tuple[int, int]] = {}
        self.checkpoint: Checkpoint = dict.fromkeys(topics.lanes(stage), 0)

    async def claim(self) -> None:
        with _or_lost():
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._writer.start()
            end = (await self._writer.commit({self._place: [(b"claim", b"{}", [])]}))[self._place]
            if end < 0:
                raise KafkaError("the claim was delivered twice, so its offset is not known")
            if not await self._restore(self._cache.position(self._shard), end):
                await self._restore(None, end)
            for lane, landmark in list(self.landmarks.items()):
                if await self._was_made_anew(lane, *landmark):
                    message = f"the {lane} topic was made anew; reading it from its start"
                    log.warning(message, partition=self._place.partition)
                    self.checkpoint[lane] = 0
                    del self.landmarks[lane]

    async def close(self) -> None:
        await self._writer.close()

    async def commit(self, checkpoint: Checkpoint, records: Sequence[Record], rows: Sequence[Row]) -> None:
        checkpoint = self.checkpoint | checkpoint
        state = {"schema": 1, "table": self._table_id, "offsets": checkpoint, "landmarks": self.landmarks}
        with _or_lost():
            parcels = await self._writer.route(records, self._pinned)
            parcels[self._place] = [
                *((_ROW + row.key, row.value, [] if row.due is None else [("due", b"%r" % row.due)]) for row in rows),
                (b"checkpoint", json.dumps(state).encode(), []),
            ]
            position = (await self._writer.commit(parcels))[self._place]
        self.checkpoint = checkpoint
        if rows or time.monotonic() > self._saved + SAVE_SECONDS:
            self._cache.save(self._table, rows, (self._table_id, position) if position >= 0 else None)
            self._saved = time.monotonic()

    async def _was_made_anew(self, lane: str, offset: int, timestamp: int) -> bool:
        place = TopicPartition(self._cluster.prefix + lane, self._place.partition)
        first, ends = await self._admin.offsets([place], START), await self._admin.offsets([place], END)
        if not first[place] <= offset < ends[place]:
            return offset >= ends[place]
        async with (
            reader.consuming(self._cluster, {place: offset}, max_partition_fetch_bytes=1) as consumer,
            aclosing(reader.until(self._cluster, consumer, {place: offset + 1})) as batches,
        ):
            batch = await anext(batches, None)
        return batch is None or (batch[place][0].offset, batch[place][0].timestamp) != (offset, timestamp)

    async def _restore(self, cached: tuple[str, int] | None, end: int) -> bool:
        """Bring the cache up to `end`. False if it turns out to be a copy of another table."""
        if cached is None:
            self._cache.clear(self._table)
        elif cached[1] > end:
            return False
        if end == 0:
            return cached is None
        position = None
        starts = {self._place: cached[1] if cached else 0}
        async with (
            reader.consuming(self._cluster, starts, fetch_max_wait_ms=10) as consumer,
            aclosing(reader.until(self._cluster, consumer, {self._place: end})) as batches,
        ):
            async for batch in batches:
                rows, last = _sort_out(batch[self._place])
                refuse_newer(last and last.value, self._place.topic)
                state = json.loads(last.value) if last else None
                if last and state:
                    if cached and state["table"] != cached[0]:
                        return False
                    self._table_id, position = state["table"], (state["table"], last.offset)
                    self.checkpoint.update(state["offsets"])
                    self.landmarks = state["landmarks"]
                self._cache.save(self._table, rows, position)
        # The latest checkpoint survives compaction, so a true copy is always followed by one.
        return position is not None or cached is None


@contextmanager
def _or_lost() -> Iterator[None]:
    try:
        yield
    # Once it is fenced, aiokafka may raise IllegalOperation, which is no KafkaError, or fail one of its own assertions.
    except (KafkaError, IllegalOperation, Unavailable, TimeoutError, AssertionError) as error:
        for cause in (error, error.__cause__):
            if isinstance(cause, FINAL_ERRORS):
                raise cause from None
        raise PartitionLost(cause_of(error)) from error


def _sort_out(records: list[ConsumerRecord]) -> tuple[list[Row], ConsumerRecord | None]:
    latest = {record.key: record for record in records}
    rows = [
        Row(key.removeprefix(_ROW), record.value, float(record.headers[0][1]) if record.headers else None)
        for key, record in latest.items()
        if key and key.startswith(_ROW)
    ]
    return rows, latest.get(b"checkpoint")
