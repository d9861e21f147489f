"""One run of one node for one task: what the node is given, and the single retry layer."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import tenacity

from pipeline.engine import events
from pipeline.errors import CallError
from pipeline.records.outcome import Outcome
from pipeline.records.public import Event, Reply
from pipeline.records.task import Task, Wait
from pipeline.workflow.definition import Workflow

T = TypeVar("T")

DEFAULT_TIMEOUT = 600.0
MAX_BACKOFF = 60
_backoff = tenacity.wait_exponential(max=MAX_BACKOFF) + tenacity.wait_random(0, 0.25)


class Call(ABC):
    """Whatever a node leaves here is committed together with its transition."""

    def __init__(self, workflow: Workflow, task: Task, call_id: str) -> None:
        self.workflow = workflow
        self.task = task
        self.id = call_id
        self.events: list[Event] = []
        self.replies: list[Reply] = []
        self.source_digest: str | None = None

    @abstractmethod
    async def intend(self) -> bool:
        """Commit that an effect is about to happen. False if an earlier run got this far, and may have caused it."""

    @abstractmethod
    async def sleep(self, seconds: float) -> None:
        """Wait between two tries. A stage that is being handed over gives the call up here."""

    def log(self, action: events.Action, status: str, started: float, **details: Any) -> None:
        now = time.time()
        event = events.event(self.workflow, self.task, self.id, action, status, now, now - started, len(self.events))
        event.update(details)  # type: ignore[typeddict-item]
        self.events.append(event)

    async def retrying(self, attempt: Callable[[], Awaitable[T]], retries: int) -> T:
        """Try again after passing errors: after about 1, 2, 4… seconds, or when the other side says."""
        try:
            return await attempt()
        except CallError as error:
            first = [error]  # tenacity costs more than a whole hop, so it starts only with the first failure

        async def again() -> T:
            if first:
                raise first.pop()
            return await attempt()

        return await tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(lambda error: isinstance(error, CallError) and error.passing),
            stop=tenacity.stop_after_attempt(retries + 1),
            wait=_delay,
            sleep=self.sleep,
            reraise=True,
        )(again)


Run = Callable[[Call], Awaitable[Outcome | Wait]]


async def within(seconds: float | None, work: Awaitable[T]) -> T:
    seconds = seconds or DEFAULT_TIMEOUT
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise CallError("TIMEOUT", f"no answer within {seconds:g} s", passing=True, doubtful=True) from None


def _delay(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.retry_after if isinstance(error, CallError) else None
    return _backoff(state) if asked is None else min(asked, MAX_BACKOFF)


class Pace:
    """Spaces one worker's calls to a connection evenly."""

    def __init__(self, per_minute: float | None) -> None:
        self._gap = 60 / per_minute if per_minute else 0
        self._free_at = 0.0

    async def wait(self, call: Call) -> None:
        now = time.monotonic()
        turn = max(now, self._free_at)
        self._free_at = turn + self._gap
        if turn > now:
            await call.sleep(turn - now)
