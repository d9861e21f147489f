"""A call, and its hold on a partition's table."""

import asyncio
import uuid
from typing import Any

from pydantic_core import from_json, to_json

from pipeline import clock
from pipeline.engine import transitions
from pipeline.nodes.call import Call
from pipeline.records.task import Task
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Row
from pipeline.runtime.shift import Shift
from pipeline.workflow.definition import Workflow


class GivenUp(BaseException):
    """Like a cancellation, it passes through a node's own error handling."""


class Cancelled(BaseException):
    """The call's task has been cancelled. It passes through likewise."""


class HeldCall(Call):
    def __init__(self, workflow: Workflow, task: Task, shift: Shift, message: Message, slots: int) -> None:
        super().__init__(workflow, task, transitions.call_id(workflow, task), slots)
        self.key = f"{self.id}:{task.attempt}:{task.migrated}".encode()
        self.shift = shift
        self.message = message
        self.intent: bytes | None = None  # ours, written or perhaps written
        self.has_row = False
        self._cancelled = False
        self._steered: asyncio.Future[None] | None = None

    def steer(self, *, paused: bool, cancelled: bool) -> None:
        self.halted, self._cancelled = paused or cancelled, cancelled
        if self._steered:
            self._steered.set_result(None)
            self._steered = None

    async def go_ahead(self) -> None:
        while self.halted:
            await self.idle(self._next_steer())

    async def intend(self) -> bool:
        if self.intended:
            return True
        shift = self._open_shift()
        self.has_row = True
        if shift.get(self.key) not in (None, self.intent):
            return False
        self.intent = self.intent or b"intent " + uuid.uuid4().hex.encode()
        shift.write([], Row(self.key, self.intent))
        if not await shift.flush():
            raise GivenUp
        await self.go_ahead()  # a commit can take long
        self.intended = True
        return True

    async def idle(self, waiter: asyncio.Future[None]) -> None:
        while not self._cancelled:
            if waiter.done():
                return
            wakers: list[asyncio.Future[Any]] = [waiter, self._next_steer()]
            if not (self.intended and self.in_doubt):  # else whoever took it over could only call it unknown
                wakers.append(self._open_shift().closing)
            await asyncio.wait(wakers, return_when=asyncio.FIRST_COMPLETED)
        raise Cancelled

    def tally(self, name: str, most: int, seconds: float) -> bool:
        shift, key, now = self._open_shift(), f"tally {name}".encode(), clock.now()
        counted = {call: at for call, at in from_json(shift.get(key) or b"{}").items() if at > now - seconds}
        if self.id not in counted and len(counted) >= most:
            return False
        shift.write([], Row(key, to_json(counted | {self.id: now}), due=now + seconds))
        return True

    def _next_steer(self) -> asyncio.Future[None]:
        self._steered = self._steered or asyncio.get_running_loop().create_future()
        return self._steered

    def _open_shift(self) -> Shift:
        if self.shift.inbox.closed.is_set():
            raise GivenUp
        return self.shift
