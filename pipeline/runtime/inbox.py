"""The messages of one partition that have been fetched and not yet taken. A full inbox is the backpressure."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from msgspec import Struct

LANE_BYTES = 1_000_000
_OVERHEAD = 200  # of a message on the heap, so that empty ones fill a lane too
FAIR_TURN = 5  # while both lanes have work, every fifth message comes from the normal one


class Message(Struct, frozen=True, gc=False):
    topic: str
    partition: int
    offset: int
    key: bytes | None
    value: bytes | None
    timestamp: float
    traceparent: bytes | None = None  # the header


class Inbox:
    """A backend puts messages into a lane while it `has_room`, and is told through `refill` when it has again."""

    def __init__(self, lanes: Sequence[str], refill: Callable[[str], None]) -> None:
        self._queues: dict[str, deque[Message]] = {lane: deque() for lane in lanes}
        self._urgent, self._normal = self._queues[lanes[0]], self._queues[lanes[-1]]
        self._bytes = dict.fromkeys(lanes, 0)
        self.urgent_lane = lanes[0]
        self.size = 0
        self._turn = 0
        self._refill = refill
        self.on_arrival: Callable[[], None] = lambda: None
        self.closed = asyncio.Event()

    def has_room(self, lane: str) -> bool:
        return self._bytes[lane] < LANE_BYTES

    def put(self, lane: str, messages: Sequence[Message]) -> None:
        self.size += len(messages)
        self._queues[lane].extend(messages)
        self._bytes[lane] += sum(len(message.value or b"") + _OVERHEAD for message in messages)
        self.on_arrival()

    def take(self) -> Message | None:
        queue = self._urgent or self._normal
        if not queue:
            return None
        if queue is not self._normal and self._normal:
            self._turn += 1
            if self._turn % FAIR_TURN == 0:
                queue = self._normal
        message = queue.popleft()
        self.size -= 1
        before = self._bytes[message.topic]
        after = self._bytes[message.topic] = before - len(message.value or b"") - _OVERHEAD
        if after < LANE_BYTES <= before:
            self._refill(message.topic)
        return message
