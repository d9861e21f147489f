"""A workflow inside a Python program: submit a ticket, and await what becomes of it."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from pipeline.client import session as sessions
from pipeline.client.attendance import until_deployed, watch_workers
from pipeline.client.awaiting import Awaited, Key, on_lasting_fault
from pipeline.client.session import Session, Target
from pipeline.client.signalling import send_signal, signal_of
from pipeline.client.submitting import send, ticket_of
from pipeline.client.working import working
from pipeline.engine.ledger import CONFLICT
from pipeline.errors import InputError, ServiceError, first_of
from pipeline.records.codec import Codec
from pipeline.records.public import Result, Waiting
from pipeline.records.signal import Kind, Signal
from pipeline.records.ticket import Ticket
from pipeline.runtime.worker import Worker

_REPORT: Codec[Result | Waiting] = Codec(Result | Waiting, tag="status")
_ANY_DIGEST = ""
_KEPT = "Its task goes on when the stages run: submit the same ticket again for the result."


class Client:
    """An open workflow, as `pipeline.connect` gives it. Any number of coroutines of its event loop may share it."""

    def __init__(self, session: Session, worker: Worker | None) -> None:
        self._session = session
        self._worker = worker
        self._awaited = Awaited(session, self._wake)
        self._waiters: dict[Key, list[asyncio.Future[bytes | Exception | None]]] = {}
        self._unsent: dict[Key, Ticket] = {}
        self._stirred = asyncio.Event()
        self._closed = False
        self._fault: Exception | None = None
        self._fault_told = False

    async def submit(
        self, ticket: str | Mapping[str, Any] | Ticket, /, *, timeout: float | None = None
    ) -> Result | Waiting:
        """How the ticket's task ended, or what it waits for. The same id and text again give the same answer.

        Raises InputError if the ticket is invalid or its id is another's, and ServiceError if the work cannot go on.
        After `timeout` seconds it raises TimeoutError. Neither that nor a cancellation stops the task.
        """
        checked = ticket_of(ticket)
        key = (str(checked.id), checked.digest)
        self._raise_if_stopped()
        known = self._awaited.at_rest(key)
        report = self._awaited.report(key) if known else await self._send_and_wait(key, checked, timeout)
        if report is None:
            raise InputError(f'ticket "{key[0]}": {CONFLICT}.')
        return _REPORT.decode(report)

    async def signal(
        self,
        task_id: str,
        kind: Kind,
        text: str | None = None,
        /,
        *,
        wait_id: str | None = None,
        fields: Mapping[str, Any] | None = None,
        intent: str | None = None,
        by: str | None = None,
        timeout: float | None = None,
    ) -> Result | Waiting:
        """Send a reply, a decision or a cancel. Gives how the task next ended, or what it next waits for.

        Raises InputError if the signal is invalid or cannot apply, and otherwise as `submit` does.
        """
        named = {"wait_id": wait_id, "fields": fields and dict(fields), "intent": intent, "by": by}
        signal = signal_of({"task_id": task_id, "kind": kind, "text": text, **named})
        self._raise_if_stopped()
        try:
            return await asyncio.wait_for(self._follow(signal), timeout)
        except TimeoutError:
            raise TimeoutError(f'task "{task_id}" has not come to rest after {timeout:g} s. It goes on.') from None

    async def _follow(self, signal: Signal) -> Result | Waiting:
        key = (signal.task_id, _ANY_DIGEST)
        sending = asyncio.create_task(send_signal(self._session, signal, patience=None))
        sending.add_done_callback(lambda _: self._wake([key]))
        try:
            while True:
                await self._wait(key, None)
                if not sending.done():
                    continue
                if (delivery := sending.result()).status == "refused":
                    raise InputError(f'task "{signal.task_id}": {delivery.reason}.')
                stored = self._session.journal.report(signal.task_id)
                report = _REPORT.decode(stored) if stored else None
                at_rest = report and getattr(report, "waits_for", None) != "delay"
                if report and at_rest and delivery.at and report.timestamp >= delivery.at:
                    return report
        finally:
            sending.cancel()

    def _raise_if_stopped(self) -> None:
        if self._fault:
            self._fault_told = True
            raise _anew(self._fault)
        if self._closed:
            raise InputError("this client is closed. Submit inside the `async with` block.")

    async def _send_and_wait(self, key: Key, ticket: Ticket, timeout: float | None) -> bytes | None:
        self._unsent[key] = ticket
        self._stirred.set()
        return await self._wait(key, timeout)

    async def _wait(self, key: Key, timeout: float | None) -> bytes | None:
        waiters = self._waiters.setdefault(key, [])
        waiter: asyncio.Future[bytes | Exception | None] = asyncio.get_running_loop().create_future()
        waiters.append(waiter)
        if self._worker:
            self._worker.resources.repeat_outages()
        try:
            answer = await (waiter if timeout is None else asyncio.wait_for(waiter, timeout))
        except TimeoutError:
            raise TimeoutError(f'ticket "{key[0]}" has no result after {timeout:g} s. {_KEPT}') from None
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._waiters[key]
        if isinstance(answer, Exception):
            self._fault_told |= answer is self._fault
            raise _anew(answer)
        return answer

    def _wake(self, keys: list[Key], error: Exception | None = None) -> None:
        for key in keys:
            for waiter in (*self._waiters.get(key, ()), *self._waiters.get((key[0], _ANY_DIGEST), ())):
                if not waiter.done():
                    waiter.set_result(error or self._awaited.report(key))

    def _give_up(self, error: Exception) -> None:
        self._wake(list(self._waiters), error)

    def _stop(self, fault: Exception | None = None) -> None:
        self._closed = True
        self._stirred.set()
        if fault and not self._fault:
            self._fault = fault
            self._give_up(fault)

    async def _serve(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                chores = self._awaited.listen(group)
                if self._worker is None:
                    chores.append(group.create_task(watch_workers(self._session, self._waiters, self._give_up)))
                    await self._send_until_closed()
                else:
                    work = group.create_task(self._worker.run())
                    await self._send_until_closed()
                    self._worker.stop()
                    await work
                for chore in chores:
                    chore.cancel()
        except Exception as error:
            self._stop(first_of(error))
        finally:
            self._stop()
            self._give_up(ServiceError(f"the client was closed before this ticket had a result. {_KEPT}"))

    async def _send_until_closed(self) -> None:
        """Whatever was submitted during one write shares the next."""
        while self._unsent or not self._closed:
            if not self._unsent:
                self._stirred.clear()
                await self._stirred.wait()
                continue
            batch, self._unsent = self._unsent, {}
            try:
                await send(self._session, iter(batch.values()))
            except ServiceError as error:
                self._wake(list(batch), error)


@asynccontextmanager
async def serving(session: Session, worker: Worker | None, *, patient: bool = False) -> AsyncIterator[Client]:
    """A `patient` client waits for the end of an outage, as a worker does."""
    client = Client(session, worker)
    if worker and not patient:
        worker.resources.on_outage = on_lasting_fault(client._give_up, "submit them again")
    await client._awaited.catch_up()
    # Not in a task group, which would cancel the caller's block and wrap its exceptions.
    service = asyncio.create_task(client._serve())
    try:
        yield client
    finally:
        client._stop()
        await service
    if client._fault and not client._fault_told:
        raise _anew(client._fault)


@asynccontextmanager
async def connect(
    folder: str | os.PathLike[str],
    /,
    *,
    broker: str | None = None,
    store: str | os.PathLike[str] | None = None,
    worker: bool = True,
    concurrency: int | None = None,
    partitions: int | None = None,
) -> AsyncIterator[Client]:
    """Open a workflow folder. The options and their environment variables are those of `pipeline run`.

    The stages run in this process, and leaving the block waits for their running calls. With `worker=False` they are
    left to `pipeline worker`, and this process needs neither keys nor the folder's Python.
    """
    for name, number in (("concurrency", concurrency), ("partitions", partitions)):
        if number is not None and number < 1:
            raise InputError(f"{name} must be at least 1.")
    if concurrency and not worker:
        raise InputError("concurrency has no effect with worker=False. Give it to `pipeline worker`.")
    broker = os.environ.get("PIPELINE_BROKER") if broker is None else broker
    store = store or os.environ.get("PIPELINE_STORE")
    target = Target(Path(folder).absolute(), broker or None, Path(store).absolute() if store else None, partitions)
    async with AsyncExitStack() as stack:
        if worker:
            session, own = await stack.enter_async_context(working(target, concurrency=concurrency))
        else:
            session, own = await stack.enter_async_context(sessions.connect(target)), None
            await until_deployed(session)
        yield await stack.enter_async_context(serving(session, own))


def _anew(error: Exception) -> Exception:
    """Each caller gets an exception of its own: one that they shared would gather all their frames."""
    if isinstance(error, ServiceError | InputError):
        return (InputError if isinstance(error, InputError) else ServiceError)(str(error))
    fault = ServiceError(f"the stages in this process stopped with {type(error).__name__}. The tickets are kept.")
    fault.__cause__ = error
    return fault
