"""A workflow under test: the real engine on a throwaway store and a clock of its own."""

import asyncio
import os
import time
from collections.abc import Coroutine, Mapping
from contextlib import AsyncExitStack, aclosing
from contextvars import copy_context
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

from pipeline import clock
from pipeline.client.api import Client, serving
from pipeline.client.session import Session, Target
from pipeline.client.working import working
from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.records.public import EVENT, RESULT, WAITING, Event, Reply, Result, Waiting
from pipeline.records.signal import Kind
from pipeline.records.ticket import Ticket
from pipeline.runtime.ledger import TIMER_SECONDS
from pipeline.testing.loop import SkippingLoop
from pipeline.testing.script import ModelCall, ToolCall
from pipeline.testing.stand_ins import StandIns
from pipeline.workflow.faults import suggest

T = TypeVar("T")

YEAR = 365 * topics.DAY
MAX_LOOK_SECONDS = 5


class Simulation:
    """Use it in a `with` block. What it has recorded can be read after the block too.

    `model` is one script for all nodes, or a dict of scripts by node; `tools` is a dict of scripts by tool. A script
    is a list of replies, each given once, or one reply for every call. A reply is a text, a JSON value, a `CallError`,
    or a function that gives one: of a `ModelCall`, or of the tool's arguments.

    A call that has no reply fails the test, and so does a reply that is left at the end.
    """

    _session: Session
    _client: Client

    def __init__(
        self, folder: str | os.PathLike[str], /, *, model: object = None, tools: Mapping[str, object] | None = None
    ) -> None:
        self._stand_ins = StandIns(Path(folder).absolute(), model, tools or {})
        self._runner: asyncio.Runner | None = None
        self._context = copy_context()
        self._stack = AsyncExitStack()
        self._is_open = self._failed = False
        self._read = dict.fromkeys((topics.RESULTS, topics.WAITING, topics.EVENTS), 0)
        self._latest: dict[str, Result | Waiting] = {}
        self.results: list[Result] = []
        self.events: list[Event] = []
        self.replies: list[Reply] = self._stand_ins.replies
        self.model_calls: list[ModelCall] = self._stand_ins.model_calls
        self.tool_calls: list[ToolCall] = self._stand_ins.tool_calls

    def __enter__(self) -> Self:
        if asyncio._get_running_loop():
            raise InputError("a Simulation runs its own event loop. Make the test a plain `def`.")
        if self._runner:
            raise InputError("a Simulation is used once. Make another.")
        self._runner = asyncio.Runner(loop_factory=SkippingLoop)
        try:
            self._run(self._open())
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        __tracebackhide__ = True
        self._close()
        if kind is None and not self._failed:
            scripts = (*self._stand_ins.model_scripts.values(), *self._stand_ins.tool_scripts.values())
            if unused := [said for script in scripts if (said := script.unused())]:
                raise AssertionError("\n".join([*unused, *self._stories()]))

    def submit(self, ticket: str | Mapping[str, Any] | Ticket, /) -> Result | Waiting:
        """Run a ticket until it ends, or waits for a reply or a decision. Back-offs and delays are skipped."""
        __tracebackhide__ = True
        return self._run(self._client_or_refuse().submit(ticket, timeout=YEAR))

    def signal(self, task_id: str, kind: Kind, text: str | None = None, /, **details: Any) -> Result | Waiting:
        """As `Client.signal`. A decision is for the task's open wait, unless it names another."""
        __tracebackhide__ = True
        details.setdefault("wait_id", getattr(self._latest.get(task_id), "wait_id", None))
        return self._run(self._client_or_refuse().signal(task_id, kind, text, timeout=YEAR, **details))

    def skip(self, *, days: float = 0, hours: float = 0, minutes: float = 0, seconds: float = 0) -> None:
        """Let that much time pass, and the tasks that it wakes run until they end or wait again."""
        __tracebackhide__ = True
        span = timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds).total_seconds()
        if span < 0:
            raise InputError("time can only be skipped forwards.")
        self._client_or_refuse()
        self._run(self._skip(span))

    def result(self, task_id: str, /) -> Result | Waiting:
        """How a task ended, or what it is waiting for now."""
        if task_id not in self._latest:
            raise InputError(f'no ticket "{task_id}" was submitted. {suggest(task_id, self._latest)}')
        return self._latest[task_id]

    def _client_or_refuse(self) -> Client:
        if not self._is_open:
            raise InputError("this Simulation is not open. Use it in a `with` block.")
        return self._client

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        __tracebackhide__ = True
        assert self._runner
        try:
            return self._runner.run(work, context=self._context)
        finally:
            if self._is_open:
                self._runner.run(self._collect(), context=self._context)
            self._raise_failure()

    def _raise_failure(self) -> None:
        __tracebackhide__ = True
        if failures := self._stand_ins.failures:
            first, self._failed = failures[0], True
            failures.clear()
            raise first

    async def _open(self) -> None:
        loop, began, stand_ins = asyncio.get_running_loop(), time.time(), self._stand_ins
        clock.source.set(lambda: began + loop.time())
        target = Target(stand_ins.folder, store=Path(self._stack.enter_context(TemporaryDirectory())))
        opening = working(target, resources=stand_ins, traced=False, warn=False)  # of keys, which a test does not need
        self._session, worker = await self._stack.enter_async_context(opening)
        for kind, names, known in (
            ("node", stand_ins.model_scripts, self._session.control.current.nodes),
            ("tool", stand_ins.tool_scripts, stand_ins.looked_up),
        ):
            for name in names:
                if name is not None and name not in known:
                    raise InputError(
                        f'"{name}" is scripted, but the workflow has no such {kind}. {suggest(name, known)}'
                    )
        self._client = await self._stack.enter_async_context(serving(self._session, worker, patient=True))
        self._stack.callback(asyncio.create_task(self._mark_deadlines()).cancel)
        self._is_open = True

    def _close(self) -> None:
        assert self._runner
        self._is_open = False
        with self._runner:
            self._runner.run(self._stack.aclose(), context=self._context)

    async def _mark_deadlines(self) -> None:
        """A deadline is a row, not a timer, so the clock would jump past it."""
        loop = asyncio.get_running_loop()
        async with aclosing(self._session.backend.read(topics.WAITING, {}, follow=True)) as batches:
            async for batch in batches:
                for message in batch:
                    if deadline := WAITING.decode(message.value).deadline:
                        loop.call_later(deadline.timestamp() - clock.now() + 0.001, lambda: None)

    async def _skip(self, seconds: float) -> None:
        await asyncio.sleep(seconds + TIMER_SECONDS)  # the ledger looks at its deadlines that often
        pause = 0.01
        while True:
            await asyncio.sleep(pause)
            self._client._raise_if_stopped()
            if not any((await self._session.backend.backlog(self._session.control.stages)).values()):
                return
            pause = min(2 * pause, MAX_LOOK_SECONDS)

    async def _collect(self) -> None:
        self.results += map(RESULT.decode, await self._unread(topics.RESULTS))
        self.events += map(EVENT.decode, await self._unread(topics.EVENTS))
        waits = map(WAITING.decode, await self._unread(topics.WAITING))
        for report in sorted([*waits, *self.results, *self._latest.values()], key=lambda report: report.timestamp):
            self._latest[report.task_id] = report

    async def _unread(self, topic: str) -> list[bytes | None]:
        values = [message.value async for message in self._session.scan(topic, {0: self._read[topic]})]
        self._read[topic] += len(values)
        return values

    def _stories(self) -> list[str]:
        return [f"task {r.task_id}: {' > '.join(r.path)} ({r.status} at {r.state})" for r in self._latest.values()]
