"""An event loop whose clock jumps whenever there is nothing to do but wait.

1. It never jumps past a timer, except those of the engine's pollers, which would tick through a whole day. They get
   one tick after each jump, and the jumps double while nothing else happens, so what depends on a tick is not late.
2. While a thread works for it or a socket is open, its clock goes at the real pace, since their answers take real time.
"""

import asyncio
import heapq
import selectors
import sys
from collections.abc import Callable
from contextvars import Context
from typing import Any

_POLLERS = {"_poll", "beat", "watch"}  # of the embedded store, the worker and the stages
_TURN_SECONDS = 1e-6  # no two turns of the loop happen at the same time

_Ready = list[tuple[selectors.SelectorKey, int]]


class _Selector(selectors.DefaultSelector):
    def __init__(self, wait: Callable[[Callable[[float | None], _Ready], float | None], _Ready]) -> None:
        super().__init__()
        self._wait = wait

    def select(self, timeout: float | None = None) -> _Ready:
        return self._wait(super().select, timeout)


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._now = self._stirred_at = 0.0
        self._timers: list[asyncio.TimerHandle] = []  # a heap, without the pollers'
        self._threads: set[asyncio.Future[Any]] = set()
        self._sockets = _Selector(self._wait)
        super().__init__(self._sockets)
        self._own_sockets = len(self._sockets.get_map())

    def time(self) -> float:
        return self._now

    def call_at(  # type: ignore[override]
        self, when: float, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        timer = super().call_at(when, callback, *args, context=context)
        if not _is_poller(asyncio.current_task(self)):
            heapq.heappush(self._timers, timer)
            self._stirred_at = self._now
        return timer

    def create_future(self) -> asyncio.Future[Any]:
        future = super().create_future()
        # Every way to await a thread goes through `wrap_future`, and this future is done only once the loop knows.
        if sys._getframe(1).f_code is asyncio.wrap_future.__code__:
            self._threads.add(future)
            future.add_done_callback(self._threads.discard)
        return future

    def _wait(self, select: Callable[[float | None], _Ready], timeout: float | None) -> _Ready:
        self._now += _TURN_SECONDS
        if timeout is None or self._threads or len(self._sockets.get_map()) > self._own_sockets:
            started = super().time()
            ready = select(timeout)
            self._now = self._stirred_at = self._now + super().time() - started
            return ready
        if not (ready := select(0)) and timeout > 0:
            self._now = max(self._now + timeout, min(self._next_timer(), 2 * self._now - self._stirred_at))
        return ready

    def _next_timer(self) -> float:
        while self._timers and (self._timers[0].cancelled() or self._timers[0].when() < self._now - _TURN_SECONDS):
            if not heapq.heappop(self._timers).cancelled():
                self._stirred_at = self._now
        return self._timers[0].when() if self._timers else self._now


def _is_poller(task: asyncio.Task[Any] | None) -> bool:
    frame = getattr(task and task.get_coro(), "cr_frame", None)
    return bool(frame and frame.f_code.co_name in _POLLERS and frame.f_globals["__name__"].startswith("pipeline."))
