"""A stage's consumer group: which partitions are this worker's, and fetching for them.

Nothing here is needed for safety. Two workers may both believe that a partition is theirs; only one can commit.
"""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from aiokafka import AIOKafkaConsumer, ConsumerRebalanceListener, TopicPartition
from aiokafka.coordinator.assignors.range import RangePartitionAssignor
from aiokafka.errors import IllegalStateError, KafkaError

from pipeline.backends.kafka import reader
from pipeline.backends.kafka.admin import Admin
from pipeline.backends.kafka.cluster import FINAL_ERRORS, Cluster, cause_of
from pipeline.backends.kafka.partition import KafkaPartition
from pipeline.errors import Denied, ServiceError, Unavailable
from pipeline.log import log
from pipeline.records import topics
from pipeline.runtime.inbox import Inbox
from pipeline.runtime.port import PartitionLost, Serve

SESSION_SECONDS = 10
DRAIN_SECONDS = 900  # longer than a call's default timeout
FETCH_BYTES = 128_000  # compressed, and so up to twenty times as much in an inbox
RETRY_SECONDS = 0.5
KEEP_SECONDS = 3600  # for how long a record stays after its stage is done with it
FIRST_TRIM_SECONDS = 10
TRIM_SECONDS = 300

NewPartition = Callable[[int, Inbox], KafkaPartition]


class Group(ConsumerRebalanceListener):  # type: ignore[misc]
    """One membership. After an error of the consumer, which would repeat on every fetch, a new one is made."""

    def __init__(self, cluster: Cluster, admin: Admin, stage: str, new_partition: NewPartition, serve: Serve) -> None:
        self._cluster = cluster
        self._admin = admin
        self._stage = stage
        self._lanes = topics.lanes(stage)
        self._new_partition = new_partition
        self._serve = serve
        self._size = 0
        self._tasks = asyncio.TaskGroup()
        self._holders: dict[int, asyncio.Task[None]] = {}
        self._serving: dict[int, KafkaPartition] = {}
        self._served: dict[int, KafkaPartition] = {}  # those too that have been drained
        self._fetched: dict[TopicPartition, int] = {}  # one past the newest record that went into an inbox
        self._published: dict[TopicPartition, int] = {}
        self._consumer: AIOKafkaConsumer = reader.new_consumer(
            cluster,
            group_id=cluster.prefix + stage,
            partition_assignment_strategy=[RangePartitionAssignor],  # keeps equal numbers of both lanes together
            session_timeout_ms=SESSION_SECONDS * 1000,
            max_partition_fetch_bytes=FETCH_BYTES,
            heartbeat_interval_ms=1000,
            rebalance_timeout_ms=DRAIN_SECONDS * 1000,
            max_poll_interval_ms=2 * DRAIN_SECONDS * 1000,
        )

    async def run(self) -> None:
        """Returns when the consumer has failed and the partitions are handed over."""
        try:
            async with self._tasks:
                chores = self._tasks.create_task(self._keep_house())
                try:
                    self._consumer.subscribe([self._cluster.prefix + lane for lane in self._lanes], listener=self)
                    await self._consumer.start()
                    await self._fetch()
                except asyncio.CancelledError:
                    self._holders = {}
                    raise
                except FINAL_ERRORS as error:
                    raise self._cluster.failure(f"reading for {self._stage}", error) from error
                except Exception as error:  # its background tasks pass on whatever ended them
                    log.warning("consumer failed; making a new one", stage=self._stage, cause=cause_of(error))
                chores.cancel()
                await self.on_partitions_revoked(())
        finally:
            try:
                await self._publish_lag()
            finally:  # a worker that fails may be cancelled twice
                await reader.stop(self._consumer)

    async def on_partitions_revoked(self, revoked: Collection[TopicPartition]) -> None:
        """Drains. Heartbeats go on meanwhile."""
        holders, self._holders = self._holders, {}
        for number, holder in holders.items():
            if number in self._serving:
                self._serving[number].inbox.closed.set()
            else:
                holder.cancel()
        if holders:
            await asyncio.wait(holders.values())
        await self._publish_lag()
        self._served.clear()

    def on_partitions_assigned(self, assigned: Collection[TopicPartition]) -> None:
        """No heartbeats are sent until this returns, and fetching may have begun: so pause, and restore elsewhere."""
        self._pause(*assigned)
        self._published.clear()
        for number in {place.partition for place in assigned}:
            # While the stage grows, one lane may have a partition that the other lacks.
            if all(place in assigned for place in self._places(number).values()):
                holding = self._hold(number)
                try:
                    self._holders[number] = self._tasks.create_task(holding)
                except RuntimeError:  # the task group is closing
                    holding.close()

    def _places(self, number: int) -> dict[str, TopicPartition]:
        return {lane: TopicPartition(self._cluster.prefix + lane, number) for lane in self._lanes}

    async def _hold(self, number: int) -> None:
        while self._holds(number):
            try:
                return await self._claim_and_serve(number)
            except FINAL_ERRORS as error:
                raise self._cluster.failure(f"committing for {self._stage}", error) from error
            except PartitionLost as error:
                log.warning("partition lost; restoring it", stage=self._stage, partition=number, cause=str(error))
            await self._await_membership(number)
        return None

    def _holds(self, number: int) -> bool:
        """A revoke cancels a holder that is not serving, but aiokafka's timeouts can swallow a cancellation."""
        return self._holders.get(number) is asyncio.current_task()

    async def _claim_and_serve(self, number: int) -> None:
        places = self._places(number)
        partition = self._new_partition(number, Inbox(self._lanes, lambda lane: self._resume(places[lane])))
        try:
            await partition.claim()
            if not self._holds(number):
                return
            for lane, place in places.items():
                self._fetched[place] = partition.checkpoint[lane]
                self._consumer.seek(place, partition.checkpoint[lane])  # never from the group's offset
            self._serving[number] = self._served[number] = partition
            self._resume(*places.values())
            await self._serve(partition)
        finally:
            self._serving.pop(number, None)
            self._pause(*places.values())
            await partition.close()

    async def _await_membership(self, number: int) -> None:
        """A worker that was frozen must not fence its successor. Only a member can commit an offset."""
        place = self._places(number)[self._lanes[-1]]
        while self._holds(number):
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(KafkaError):
                await self._consumer.commit({place: self._published.get(place, 0)})
                return

    async def _fetch(self) -> None:
        while True:
            for place, records in (await self._consumer.getmany(timeout_ms=5000)).items():
                if partition := self._serving.get(place.partition):
                    lane = place.topic.removeprefix(self._cluster.prefix)
                    self._fetched[place] = records[-1].offset + 1
                    if self._stage == topics.START:
                        partition.landmarks[lane] = records[-1].offset, records[-1].timestamp
                    partition.inbox.put(lane, reader.messages(lane, records))
                    if not partition.inbox.has_room(lane):
                        self._pause(place)

    def _pause(self, *places: TopicPartition) -> None:
        self._steer(self._consumer.pause, places)

    def _resume(self, *places: TopicPartition) -> None:
        self._steer(self._consumer.resume, places)

    def _steer(self, change: Callable[..., None], places: Collection[TopicPartition]) -> None:
        with suppress(IllegalStateError):  # no longer assigned
            change(*places)
            # A resumed partition waits for the fetch that is out for the others, so that one must not linger.
            self._consumer._fetcher._fetch_max_wait_ms = 50 if self._consumer.paused() else 1000

    async def _keep_house(self) -> None:
        trim_at = time.monotonic() + FIRST_TRIM_SECONDS
        while True:
            await asyncio.sleep(1)
            await self._publish_lag()
            await self._follow_growth()
            if time.monotonic() >= trim_at:
                trim_at = time.monotonic() + TRIM_SECONDS
                await self._trim()

    async def _follow_growth(self) -> None:
        """Somebody may have added partitions to only one of the stage's topics."""
        size = max(len(self._consumer.partitions_for_topic(self._cluster.prefix + lane) or ()) for lane in self._lanes)
        with suppress(Unavailable):
            if 0 < self._size < size:
                try:
                    await self._admin.ensure([s for s in topics.topics_of([self._stage]) if s.stage == self._stage])
                except Denied as error:
                    log.error("a new partition is not read", stage=self._stage, cause=str(error))
            self._size = max(size, self._size)

    async def _publish_lag(self) -> None:
        """The group's offsets are for `status` and for lag tools, so failing to commit them harms nothing."""
        with suppress(KafkaError, TimeoutError):
            async with asyncio.timeout(1):
                offsets = {}
                for number, partition in list(self._served.items()):
                    for lane, place in self._places(number).items():
                        position = await self._consumer.position(place)  # past the transaction markers too
                        idle = number in self._serving and partition.checkpoint[lane] >= self._fetched[place]
                        offsets[place] = position if idle else partition.checkpoint[lane]
                if offsets.items() - self._published.items():
                    await self._consumer.commit(offsets)
                    self._published |= offsets

    async def _trim(self) -> None:
        """Inputs have no retention, so their owner deletes what it is done with."""
        done = {
            place: partition.checkpoint[lane]
            for number, partition in self._serving.items()
            for lane, place in self._places(number).items()
            if partition.checkpoint[lane]
        }
        if not done:
            return
        try:
            async with self._cluster.asking("deleting finished records"):
                recent = await self._consumer.offsets_for_times(
                    dict.fromkeys(done, int((time.time() - KEEP_SECONDS) * 1000))
                )
                await self._admin.delete_before(
                    {p: min(done[p], r.offset) if r else done[p] for p, r in recent.items()}
                )
        except ServiceError as error:
            log.warning("finished records were not deleted", stage=self._stage, cause=str(error))
