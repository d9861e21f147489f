"""The stage loop: take messages from this worker's partitions in turn, at most `concurrency` at once."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from time import perf_counter
from typing import Protocol

from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Backend, Partition, PartitionLost, Record
from pipeline.runtime.shift import Shift

# Steps that never wait would otherwise keep commits, heartbeats and the other stages from the event loop.
SLICE_SECONDS = 0.01
# Such steps take so many messages in a row from one partition, which keeps its batch together in memory.
STREAK = 64


class Observer(Protocol):
    """Hears how each commit went. It runs on the event loop, so it must not wait."""

    def committed(self, stage: str, records: Sequence[Record]) -> None: ...

    def lost(self, stage: str) -> None: ...


class Stage(ABC):
    def __init__(self, name: str, concurrency: int) -> None:
        self.name = name
        self.concurrency = concurrency
        self.paused = False
        self.observers: Sequence[Observer] = ()
        self._shifts: deque[Shift] = deque()
        self._runners = 0
        self._group = asyncio.TaskGroup()
        self._owner: asyncio.Task[None] | None = None
        self._slice_end: float | None = None
        self._stopping = False
        self._changed = asyncio.Event()

    @property
    def is_ending(self) -> bool:
        """Whether its tasks are being cancelled."""
        return self._owner is None or self._owner.done() or self._owner.cancelling() > 0

    @property
    def in_flight(self) -> int:
        return self._runners

    @property
    def partitions(self) -> int:
        return len(self._shifts)

    @abstractmethod
    async def handle(self, shift: Shift, message: Message) -> None:
        """End with one of the shift's `finish`, `finish_call` or `give_up`. An exception stops the worker."""

    async def watch(self, shift: Shift) -> None:  # noqa: B027
        """Work that no message asks for. It runs beside each shift, and returns when that closes."""

    def on_lost(self, shift: Shift) -> None:  # noqa: B027
        """A commit of the shift failed."""

    def steer(self, *, paused: bool) -> None:
        """Something has changed on the control topic."""
        self.paused = paused
        self._start_runners()

    async def run(self, backend: Backend) -> None:
        async with self._group:
            self._owner = self._group.create_task(backend.own(self.name, self._serve))
            while not self._stopping or self._shifts:
                await self._changed.wait()
                self._changed.clear()
            self._owner.cancel()

    def stop(self) -> None:
        """Take nothing more. `run` returns when the running calls are committed."""
        self._stopping = True
        for shift in self._shifts:
            shift.inbox.closed.set()
        self._changed.set()

    async def _serve(self, partition: Partition) -> None:
        if self._stopping:
            return
        shift = Shift(partition, self._start_runners, self._committed)
        self._shifts.append(shift)
        partition.inbox.on_arrival = self._start_runners
        self._start_runners()
        self._group.create_task(self.watch(shift))
        try:
            await shift.run()
        except PartitionLost:
            self.on_lost(shift)
            for observer in self.observers:
                observer.lost(self.name)
            raise
        finally:
            self._shifts.remove(shift)
            self._changed.set()

    def _committed(self, records: Sequence[Record]) -> None:
        for observer in self.observers:
            observer.committed(self.name, records)

    def _start_runners(self) -> None:
        if self._runners:
            self._add_runners(self.concurrency)
        else:  # one is enough for steps that never wait, so the others come after its first turn
            self._add_runners(1)
            asyncio.get_running_loop().call_soon(self._top_up)

    def _top_up(self) -> None:
        if self._runners and not self.is_ending:
            self._add_runners(self.concurrency)

    def _add_runners(self, most: int) -> None:
        waiting = 0 if self.paused else sum(shift.inbox.size for shift in self._shifts)
        for _ in range(min(waiting, most - self._runners)):
            self._runners += 1
            self._group.create_task(self._run_messages())

    async def _run_messages(self) -> None:
        shifts, turn, streak = self._shifts, None, 0
        try:
            while self._runners <= self.concurrency and not self.paused:  # a deploy may lower it
                if self._slice_end is None:
                    self._slice_end = perf_counter() + SLICE_SECONDS
                    asyncio.get_running_loop().call_soon(self._end_slice)
                elif perf_counter() > self._slice_end:
                    await asyncio.sleep(0)
                    continue
                streak += 1
                if turn != self._slice_end or streak == STREAK:
                    turn, streak = self._slice_end, 0
                    shifts.rotate()
                for _ in range(len(shifts)):
                    if message := shifts[0].take():
                        break
                    shifts.rotate()
                else:
                    return
                await self.handle(shifts[0], message)
        finally:
            self._runners -= 1

    def _end_slice(self) -> None:
        self._slice_end = None
