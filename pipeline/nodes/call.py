"""One run of one node for one task: what the node is given, and the single retry layer."""

import asyncio
import types
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Generator
from typing import Any, NamedTuple, TypeVar, cast

import tenacity

from pipeline import clock
from pipeline.engine import events
from pipeline.errors import CallError
from pipeline.records.outcome import Outcome
from pipeline.records.public import Action, Event, Reply
from pipeline.records.task import Task, Wait
from pipeline.workflow.definition import Workflow

T = TypeVar("T")

DEFAULT_TIMEOUT = 600.0
MAX_BACKOFF = 60
_backoff = tenacity.wait_exponential(max=MAX_BACKOFF) + tenacity.wait_random(0, 0.25)


class Call(ABC):
    """Whatever a node leaves here is committed together with its transition."""

    def __init__(self, workflow: Workflow, task: Task, call_id: str, slots: int) -> None:
        self.workflow = workflow
        self.task = task
        self.id = call_id
        self.slots = slots  # how many calls its stage runs at once
        self.intended = False
        self.interrupted = False  # an earlier run left an intent behind
        self.in_doubt = False  # a try may have had its effect
        self.halted = False  # its task is cancelled, or its stage paused
        self.events: list[Event] = []
        self.replies: list[Reply] = []
        self.source_digest: str | None = None
        self.recalled: dict[str, Any] | None = None  # the summary and the facts, if it has folded a long thread

    @abstractmethod
    async def intend(self) -> bool:
        """Commit that an effect is about to happen. False if an earlier run got this far, and may have caused it."""

    @abstractmethod
    async def idle(self, waiter: asyncio.Future[None]) -> None:
        """Wait before or between tries. A stage that is being handed over gives the call up here."""

    async def go_ahead(self) -> None:  # noqa: B027
        """Comes before each try of a `halted` call: it waits out a pause, and a cancelled task stops here."""

    @abstractmethod
    def tally(self, name: str, most: int, seconds: float) -> bool:
        """Count this call under a name, unless `most` others were counted there within `seconds`."""

    async def sleep(self, seconds: float) -> None:
        timer = asyncio.ensure_future(asyncio.sleep(seconds))
        try:
            await self.idle(timer)
        finally:
            timer.cancel()

    def log(self, action: Action, status: str, started: float, **details: Any) -> None:
        now = clock.now()
        event = events.event(self.workflow, self.task, self.id, action, status, now, now - started, len(self.events))
        event.update(details)  # type: ignore[typeddict-item]
        self.events.append(event)

    async def retrying(self, attempt: Callable[[], Awaitable[T]], retries: int) -> T:
        """Try again after passing errors: after about 1, 2, 4… seconds, or when the other side says."""
        try:
            if self.halted:
                await self.go_ahead()
            return await attempt()
        except CallError as error:
            first = [error]  # tenacity costs more than a whole hop, so it starts only with the first failure

        async def again() -> T:
            if first:
                raise first.pop()
            await self.go_ahead()
            return await attempt()

        return await tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(lambda error: isinstance(error, CallError) and error.passing),
            stop=tenacity.stop_after_attempt(retries + 1),
            wait=_delay,
            sleep=self.sleep,
            reraise=True,
        )(again)


class Fork(NamedTuple):
    names: list[str]


class Diverted(Exception):
    """Ends a node with this outcome, from however deep within it."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


Verdict = Outcome | Wait | Fork
Run = Callable[[Call], Awaitable[Verdict]]


async def within(seconds: float | None, work: Coroutine[Any, Any, T]) -> T:
    """A timer costs more than most steps do, so it is set only once the work first has to wait."""
    try:
        awaited = work.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    seconds = seconds or DEFAULT_TIMEOUT
    try:
        async with asyncio.timeout(seconds):
            return await _rest_of(work, awaited)
    except TimeoutError:
        raise CallError("TIMEOUT", f"no answer within {seconds:g} s", passing=True, doubtful=True) from None


@types.coroutine
def _rest_of(work: Coroutine[Any, Any, T], awaited: Any) -> Generator[Any, None, T]:
    """What `await` does, for a coroutine that has been started."""
    try:
        while True:
            try:
                yield awaited
            except BaseException as error:
                awaited = work.throw(error)
            else:
                awaited = work.send(None)
    except StopIteration as done:
        return cast(T, done.value)


def _delay(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.retry_after if isinstance(error, CallError) else None
    return _backoff(state) if asked is None else min(asked, MAX_BACKOFF)
