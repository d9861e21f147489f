"""The way to one model or tool. Every try waits here for its quota, for room, and for the end of an outage."""

import asyncio
import heapq
import math
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import TypeVar

from pipeline.errors import CallError
from pipeline.log import log
from pipeline.nodes.call import MAX_BACKOFF, Call
from pipeline.traffic.health import TOO_FAST, Health, Tries, is_trouble
from pipeline.traffic.limits import Limits
from pipeline.traffic.quota import Quota
from pipeline.traffic.window import Window

T = TypeVar("T")
OnOutage = Callable[[str, CallError], None]


class Gate:
    def __init__(self, name: str, limits: Limits, on_outage: OnOutage, tokens_per_minute: float | None = None) -> None:
        self.name = name
        self._outage_sec = limits.outage_sec
        self._on_outage = on_outage
        self._health = Health(limits.outage_sec)
        self._window = Window()
        self._requests = Quota(limits.requests_per_minute) if limits.requests_per_minute else None
        self._tokens = Quota(tokens_per_minute) if tokens_per_minute else None
        self.quotas = [quota for quota in (self._requests, self._tokens) if quota]
        self._queue: list[tuple[bool, int, int, asyncio.Future[None]]] = []  # a heap: urgent tasks, then by arrival
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None
        self._in_flight = 0
        self._passed = 0
        self._cause: CallError | None = None

    @property
    def outage(self) -> CallError | None:
        """While there is one, the error that began it."""
        return self._cause if self._health.paused(_now()) else None

    async def through(
        self,
        call: Call,
        attempt: Callable[[], Awaitable[T]],
        retries: int,
        *,
        tokens: int = 0,
        repeatable: Callable[[CallError], bool] = lambda error: True,
        patient: Callable[[CallError], bool] = lambda error: True,
    ) -> T:
        """`attempt`, with retries, and again after an outage. `tokens` is what each try is expected to use.

        An error that is not `repeatable` ends the call at once. One that it is not `patient` with starts no outage.
        """
        began = _now()
        while True:
            tries = Tries(_now())
            try:
                return await call.retrying(partial(self._try, call, attempt, tries, tokens, repeatable), retries)
            except CallError as error:
                held = tries.code == error.code and patient(error) and self._holds_back(call, tries, error, began)
                if not (held and repeatable(error)):
                    raise
                pause = min(error.retry_after or 1, MAX_BACKOFF)
            await call.sleep(pause)

    def correct(self, tokens: int) -> None:
        """By how many tokens a try used more than was expected; less than 0 if it used fewer."""
        if self._tokens:
            self._tokens.spend(tokens)
            self._let_in()

    def demand(self) -> int:
        """The calls that got through since it was last asked, and those that wait."""
        passed, self._passed = self._passed, 0
        return passed + sum(not waiter.done() for *_, waiter in self._queue)

    def set_share(self, share: float) -> None:
        for quota in self.quotas:
            quota.set_share(share, _now())
        self._let_in()

    async def _try(
        self,
        call: Call,
        attempt: Callable[[], Awaitable[T]],
        tries: Tries,
        tokens: int,
        repeatable: Callable[[CallError], bool],
    ) -> T:
        waiter = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (not call.task.request.urgent, next(self._arrivals), tokens, waiter))
        self._let_in()
        try:
            if not waiter.done():
                await call.idle(waiter)
                await call.go_ahead()
            started = _now()
            try:
                answer = await attempt()
            except CallError as error:
                self._note(error, tries, started)
                error.passing &= repeatable(error)
                raise
            self._answered(started)
            self._window.answered(started, _now(), self._in_flight)
            return answer
        finally:
            if not waiter.cancel() and not waiter.cancelled():  # it was let in
                self._in_flight -= 1
                self._let_in()

    def _note(self, error: CallError, tries: Tries, started: float) -> None:
        if is_trouble(error):
            self._health.failed(tries, error, _now())
            if error.code in TOO_FAST:
                self._window.refused(started, _now(), self._in_flight)
        elif not error.doubtful:
            self._answered(started)

    def _answered(self, started: float) -> None:
        was_down = self._health.down_since is not None
        self._health.answered(started, _now())
        if was_down and self._health.down_since is None:
            log.info("connection is back; going on", connection=self.name)

    def _holds_back(self, call: Call, tries: Tries, error: CallError, began: float) -> bool:
        was_paused, now = self._health.paused(_now()), _now()
        if self._health.is_outage(tries, call.slots, now):
            if not was_paused:
                log.warning("connection is down; its tasks wait", connection=self.name, error_code=error.code)
                self._cause = error
                self._on_outage(self.name, error)
            return True
        return self._health.is_crowded_out(tries) and now < began + self._outage_sec

    def _let_in(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._queue and self._in_flight + 1 <= self._window.size:
            *_, tokens, waiter = self._queue[0]
            if not waiter.done():
                now = _now()
                delay = max([self._health.delay(now), *(quota.delay(now) for quota in self.quotas)])
                if delay > 0:
                    if delay < math.inf:
                        self._timer = asyncio.get_running_loop().call_later(max(delay, 0.001), self._let_in)
                    return
                self._health.let_through(now)
                for quota, cost in ((self._requests, 1), (self._tokens, tokens)):
                    if quota:
                        quota.spend(cost)
                self._in_flight += 1
                self._passed += 1
                waiter.set_result(None)
            heapq.heappop(self._queue)


def _now() -> float:
    return asyncio.get_running_loop().time()
