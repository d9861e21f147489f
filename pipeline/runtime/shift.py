"""One spell of work on one partition, from its restore to its handover or loss: the group commit.

Whatever has finished since the last commit goes into the next one, with its rows and the checkpoint. A message at or
past the checkpoint is read again after a restart, so only such a message needs a dedup row, and only until the
checkpoint has passed it.

A commit costs as much as dozens of steps. So while messages queue in the inbox, it waits a moment for more of them,
unless it holds an urgent task, or an effect depends on it. Without a queue it never waits.
"""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence

from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Checkpoint, Partition, Record, Row
from pipeline.runtime.watermark import Watermark

DONE = b"done"
MAX_STEPS = 1000
MAX_BYTES = 4_000_000
LINGER_SECONDS = 0.05

Calls = dict[bytes, tuple[Message, list[Record]]]


class _Batch:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.rows: dict[bytes, Row] = {}
        self.calls: Calls = {}  # by dedup key
        self.steps = 0
        self.bytes = 0
        self.is_full = False
        self.timer: asyncio.TimerHandle | None = None
        self.settled = asyncio.Event()
        self.committed = False


class Shift:
    def __init__(
        self, partition: Partition, on_room: Callable[[], None], on_commit: Callable[[Sequence[Record]], None]
    ) -> None:
        self.partition = partition
        self.inbox = partition.inbox
        self.lost = False
        self._on_room = on_room
        self._on_commit = on_commit
        self._watermark = Watermark()
        self._busy = 0  # messages that were taken, and neither finished nor given up
        self._next, self._committing = _Batch(), _Batch()
        self._dedup_rows: defaultdict[str, list[tuple[int, bytes]]] = defaultdict(list)  # a heap for each lane
        self._stirred = asyncio.Event()
        self.closing = asyncio.ensure_future(self.inbox.closed.wait())
        self.closing.add_done_callback(lambda _: self._stirred.set())

    def take(self) -> Message | None:
        if self._next.is_full or self.inbox.closed.is_set():
            return None
        if message := self.inbox.take():
            self._watermark.take(message)
            self._busy += 1
        return message

    def get(self, key: bytes) -> bytes | None:
        """A row as it will be once all that has finished is committed."""
        for batch in (self._next, self._committing):
            if key in batch.calls:
                return DONE
            if key in batch.rows:
                return batch.rows[key].value
        return self.partition.get(key)

    def is_changing(self, key: bytes) -> bool:
        return key in self._next.rows or key in self._committing.rows

    def write(self, records: list[Record], row: Row | None = None) -> None:
        batch = self._next
        batch.records += records
        batch.steps += 1
        for record in records:
            batch.bytes += len(record.value or b"")
        if row is not None:
            batch.rows[row.key] = row
        batch.is_full = batch.steps >= MAX_STEPS or batch.bytes >= MAX_BYTES
        if batch.is_full or not self.inbox.size:
            self._stirred.set()
        elif batch.timer is None:
            batch.timer = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._stirred.set)

    def finish(self, message: Message, records: list[Record], row: Row | None = None) -> None:
        self.write(records, row)
        self._watermark.finish(message)
        self._busy -= 1
        if message.topic == self.inbox.urgent_lane:
            self._stirred.set()

    def finish_call(self, message: Message, records: list[Record], key: bytes, *, has_row: bool) -> None:
        self._next.calls[key] = (message, records)
        self.finish(message, records, Row(key, None) if has_row else None)
        if has_row:  # until its intent is gone, a crash would make the outcome unknown
            self._stirred.set()

    def give_up(self) -> None:
        """The message stays unfinished, for the partition's next owner."""
        self._busy -= 1
        self._stirred.set()

    async def flush(self) -> bool:
        """Wait for the commit of what has been written. False if the partition was lost."""
        batch = self._next
        if not self.lost:
            self._stirred.set()
            await batch.settled.wait()
        return batch.committed

    async def sleep(self, seconds: float) -> bool:
        """False if the shift began to close meanwhile."""
        await asyncio.wait([self.closing], timeout=seconds)
        return not self.inbox.closed.is_set()

    async def run(self) -> None:
        """Commit until the inbox is closed and the running calls are in."""
        try:
            while not (self.inbox.closed.is_set() and not self._busy and not self._next.steps):
                await self._stirred.wait()
                self._stirred.clear()
                if self._next.steps:
                    await self._commit()
        finally:
            self.lost = True
            self.inbox.closed.set()
            self._next.settled.set()
            self._committing.settled.set()

    def uncommitted(self) -> Calls:
        return self._committing.calls | self._next.calls

    async def _commit(self) -> None:
        batch = self._committing = self._next
        self._next = _Batch()
        if batch.timer:
            batch.timer.cancel()
        self._on_room()
        checkpoint = self._watermark.checkpoint()
        self._keep_dedup_rows(batch, checkpoint)
        await self.partition.commit(checkpoint, batch.records, list(batch.rows.values()))
        self._committing = _Batch()
        batch.committed = True
        batch.settled.set()
        self._on_commit(batch.records)

    def _keep_dedup_rows(self, batch: _Batch, checkpoint: Checkpoint) -> None:
        for lane, heap in self._dedup_rows.items():
            while heap and heap[0][0] < checkpoint[lane]:
                _, key = heapq.heappop(heap)
                batch.rows[key] = Row(key, None)
        for key, (message, _) in batch.calls.items():
            if message.offset >= checkpoint[message.topic]:
                batch.rows[key] = Row(key, DONE)
                heapq.heappush(self._dedup_rows[message.topic], (message.offset, key))
