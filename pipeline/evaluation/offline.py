"""Tickets through a workflow's real stages, on a store that is thrown away, and with no effect.

A ticket goes until it ends or waits for somebody. Its way depends neither on the clock nor on the other tickets:
delays pass at once, no wait times out, and there is no send limit.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from pipeline.client.session import Session, Target, connect
from pipeline.client.submitting import send
from pipeline.errors import CallError, InputError, ServiceError
from pipeline.nodes.desk import Progress
from pipeline.nodes.resources import Resources
from pipeline.nodes.wait import Wait
from pipeline.records import topics
from pipeline.records.public import DEAD, EVENT, RESULT, WAITING, Event, Result, Waiting
from pipeline.records.signal import Signal
from pipeline.records.ticket import Ticket
from pipeline.runtime.control import Control
from pipeline.runtime.port import Backend, Record
from pipeline.runtime.worker import Worker
from pipeline.traffic.health import BAD_FOR_ALL
from pipeline.workflow.definition import Workflow

MOST_DELAYS = 10  # a task that polls for something may never end

_DELAY_SECONDS = 1e-6


@dataclass(slots=True)
class Trial:
    """What came of one ticket."""

    report: Result | Waiting
    seconds: float
    transitions: list[Event] = field(default_factory=list)


async def run_offline(
    folder: Path,
    workflow: Workflow,
    tickets: Sequence[Ticket],
    *,
    at_once: int,
    learning: Progress | None = None,
    progress: Progress = lambda done, total: None,
) -> list[Trial]:
    """One trial for each ticket, in order. The workflow is any version; the folder gives what versions do not hold.

    With many tickets `at_once`, their seconds are those of a queue.
    """
    by_id: dict[str, Ticket] = {}
    for ticket in tickets:
        if by_id.setdefault(str(ticket.id), ticket) != ticket:
            raise InputError(f'two different tickets have the id "{ticket.id}". Give each its own.')
    resources = Resources(folder, shadow=True, progress=learning)
    with TemporaryDirectory(prefix="pipeline-") as store, own_modules(folder):
        try:
            async with connect(Target(folder, store=Path(store)), as_worker=True) as session:
                control = session.control = _Timeless(session.backend, workflow)
                worker = Worker(session.backend, control, resources, session.target.prefix, concurrency=at_once)
                await worker.prepare(control.workflow(workflow.source.id))
                await control.publish(workflow)
                trials = await _Trials(session, worker, progress).run(list(by_id.values()), at_once)
        finally:
            await resources.close()
    return [trials[str(ticket.id)] for ticket in tickets]


class _Timeless(Control):
    def __init__(self, backend: Backend, workflow: Workflow) -> None:
        super().__init__(backend)
        waits = {
            node.id: node.model_copy(update={"timeout_sec": None if node.waits_for else _DELAY_SECONDS})
            for node in workflow.nodes.values()
            if isinstance(node, Wait)
        }
        settings = workflow.settings.model_copy(update={"send_limit": None})
        self._only = replace(workflow, settings=settings, nodes={**workflow.nodes, **waits})

    def workflow(self, version: str) -> Workflow:
        return self._only


class _Trials:
    def __init__(self, session: Session, worker: Worker, progress: Progress) -> None:
        self._session = session
        self._worker = worker
        self._progress = progress
        self._delays: Counter[str] = Counter()
        self._news: asyncio.Queue[Result | Waiting | Exception | None] = asyncio.Queue()
        worker.resources.on_outage = self._on_outage

    async def run(self, tickets: list[Ticket], at_once: int) -> dict[str, Trial]:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._worker.run())
            readers = [group.create_task(self._hear(topic)) for topic in (topics.RESULTS, topics.WAITING, topics.DEAD)]
            trials = await self._feed(tickets, at_once)
            self._worker.stop()
            for reader in readers:
                reader.cancel()
        async for message in self._session.scan(topics.EVENTS):
            if (event := EVENT.decode(message.value))["action"] == "transition":
                trials[event["task_id"]].transitions.append(event)
        return trials

    async def _feed(self, tickets: list[Ticket], at_once: int) -> dict[str, Trial]:
        trials: dict[str, Trial] = {}
        started: dict[str, float] = {}
        while len(trials) < len(tickets):
            if self._news.empty():
                # One that is delayed gives up its place, since the ledger looks at its timers only twice a second.
                batch = tickets[len(started) : len(trials) + len(self._delays) + at_once]
                started |= {str(ticket.id): monotonic() for ticket in batch}
                await send(self._session, iter(batch))
            if isinstance(report := await self._news.get(), Exception):
                raise report
            if report:
                trials.setdefault(report.task_id, Trial(report, monotonic() - started[report.task_id]))
                del self._delays[report.task_id]
                self._progress(len(trials), len(tickets))
        return trials

    async def _hear(self, topic: str) -> None:
        async with aclosing(self._session.backend.read(topic, {}, follow=True)) as batches:
            async for batch in batches:
                for message in batch:
                    if topic == topics.RESULTS:
                        self._news.put_nowait(RESULT.decode(message.value))
                    elif topic == topics.WAITING:
                        await self._on_wait(WAITING.decode(message.value))
                    elif (dead := DEAD.decode(message.value)).signal_id is None:
                        raise InputError(f"the ticket {dead.task_id or ''} was refused: {dead.reason}.")

    async def _on_wait(self, waiting: Waiting) -> None:
        if waiting.waits_for == "delay":
            self._delays[waiting.task_id] += 1
            if self._delays[waiting.task_id] != MOST_DELAYS:
                return self._news.put_nowait(None)
            cancel = Signal(task_id=waiting.task_id, kind="cancel", id="enough")
            await self._session.backend.append([Record(topics.SIGNALS, waiting.task_id.encode(), cancel.encode())])
        return self._news.put_nowait(waiting)

    def _on_outage(self, connection: str, error: CallError) -> None:
        if error.code in BAD_FOR_ALL:  # a worker would wait for it, and then send every ticket down its failure path
            self._news.put_nowait(ServiceError(f"the {connection} cannot be used ({error.code}): {error}"))


@contextmanager
def own_modules(folder: Path) -> Iterator[None]:
    """Forget the folder's Python afterwards, or another folder's `import common` would get this one's."""
    root = folder.resolve()
    try:
        yield
    finally:
        sys.path[:] = [entry for entry in sys.path if entry != str(root)]
        for name, module in list(sys.modules.items()):
            top = name.partition(".")[0]
            file = Path(getattr(module, "__dict__", {}).get("__file__") or "/")
            if top != "pipeline" and (file.parent == root or file.is_relative_to(root / top)):
                del sys.modules[name]
