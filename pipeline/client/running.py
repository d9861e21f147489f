"""The main job: a file of tickets in, one result per ticket out.

It keeps no state of its own. A ticket whose result is in the journal is not sent again, and one that is on its way is
dropped by the ledger, so a run that was stopped goes on where it was.
"""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic_core import to_json

from pipeline.client.awaiting import Awaited, Key, on_lasting_fault
from pipeline.client.export import check_writable, open_export
from pipeline.client.session import Session, Target
from pipeline.client.shadow import ShadowResources, shadowing
from pipeline.client.submitting import Intake, send, tickets_in
from pipeline.client.summary import Summary
from pipeline.client.working import working
from pipeline.engine.ledger import CONFLICT
from pipeline.errors import InputError
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.log import log
from pipeline.nodes.desk import Progress
from pipeline.nodes.resources import Resources
from pipeline.records.ticket import Ticket
from pipeline.runtime.worker import Worker

PROGRESS_SECONDS = 0.2


class Run:
    def __init__(self, session: Session, worker: Worker, tickets: Iterator[Ticket], summary: Summary) -> None:
        self._session = session
        self._worker = worker
        self._tickets = tickets
        self._summary = summary
        self._order: list[Key] = []
        self._earlier: set[Key] = set()
        self._news = asyncio.Event()
        self._awaited = Awaited(session, lambda keys: self._news.set())
        self._pending = self._awaited.pending
        self._stopped = False
        self._fault: Exception | None = None
        worker.resources.on_outage = on_lasting_fault(self._fail, "run this again")

    def stop(self) -> None:
        self._stopped = True
        self._news.set()
        self._worker.stop()

    async def finish(self, progress: Callable[[int, int], None]) -> Summary | None:
        """None if it was stopped first."""
        started = time.monotonic()
        session = self._session
        await self._awaited.catch_up()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._worker.run())
            chores = [*self._awaited.listen(group), group.create_task(self._show(progress))]
            try:
                await send(session, self._unanswered())
            except InputError as error:
                log.warning("the file broke off; stopping when the running calls are done")
                self._fail(error)
            while self._pending and not self._stopped:
                await self._news.wait()
                self._news.clear()
            await self._empty_the_store()
            stopped = self._stopped
            self._worker.stop()
            for chore in chores:
                chore.cancel()
        if self._fault:
            raise self._fault
        if stopped:
            return None
        if not session.target.broker:
            await self._awaited.catch_up()
        self._write()
        self._summary.seconds = round(time.monotonic() - started, 3)
        return self._summary

    def _fail(self, fault: Exception) -> None:
        self._fault = fault
        self.stop()

    def _unanswered(self) -> Iterator[Ticket]:
        for ticket in self._tickets:
            if self._stopped:
                return
            key = (str(ticket.id), ticket.digest)
            self._order.append(key)
            if self._awaited.at_rest(key):
                self._earlier.add(key)
            elif key not in self._pending:
                self._pending.add(key)
                yield ticket

    async def _show(self, progress: Callable[[int, int], None]) -> None:
        while True:
            progress(len(self._order) - len(self._pending), len(self._order))
            await asyncio.sleep(PROGRESS_SECONDS)

    async def _empty_the_store(self) -> None:
        """Nobody else will do what is left there, such as submitted tickets and repeats that have yet to be dropped."""
        session = self._session
        while not (self._stopped or session.target.broker):
            if not any((await session.backend.backlog(session.control.stages)).values()):
                return
            await asyncio.sleep(0.01)

    def _write(self) -> None:
        seen: set[Key] = set()
        with open_export(self._summary.results) as write:
            for key in self._order:
                report = self._awaited.report(key) or _refusal(key[0])
                write(report)
                if key in seen:
                    self._summary.repeats += 1
                else:
                    self._summary.count(report, earlier=key in self._earlier)
                    if isinstance(self._worker.resources, ShadowResources):
                        self._worker.resources.note_draft(report)
                seen.add(key)


def _refusal(task_id: str) -> bytes:
    return to_json({"schema": 1, "task_id": task_id, "status": "refused", "error": CONFLICT})


@asynccontextmanager
async def running(
    target: Target,
    file: Path,
    out: Path | None,
    *,
    concurrency: int | None,
    shadow: bool,
    learning: Progress,
    layout: Layout = AS_FOUND,
) -> AsyncIterator[Run]:
    intake = Intake()
    _ = target.prefix  # a wrong folder is named before anything is made in it
    tickets = tickets_in(file, intake, layout, closed_too=shadow)
    out = out or target.kept(f"{file.stem}{'.shadow' if shadow else ''}.jsonl")
    check_writable(out, file)
    summary = Summary(intake=intake, results=out, shadow=shadow)
    with ExitStack() as stack:
        resources = Resources(target.folder, progress=learning)
        if shadow:
            check_writable(unsent := target.kept(f"{file.stem}.unsent.csv"), file)
            target = stack.enter_context(_afresh(target.shadow))
            resources = stack.enter_context(shadowing(target.folder, unsent, learning))
            summary.unsent = resources.unsent
        async with working(target, concurrency=concurrency, resources=resources, as_is=True) as (session, worker):
            yield Run(session, worker, tickets, summary)


@contextmanager
def _afresh(shadow: Target) -> Iterator[Target]:
    try:
        lock = FileLock(f"{shadow.home}.lock").acquire(blocking=False)
    except Timeout:
        raise InputError("another shadow run is under way. Wait for it, or give this one its own --store.") from None
    with lock:
        if shadow.home.exists():
            shutil.rmtree(shadow.home)
        yield shadow
