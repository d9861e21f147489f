"""`ledger`: one row per task. It alone admits tasks and emits results and waits; `engine/ledger.py` decides how."""

import asyncio
from collections.abc import Callable
from typing import Any

from pipeline import clock
from pipeline.engine import ledger
from pipeline.engine.verdict import Verdict, Versions
from pipeline.records import topics
from pipeline.records.codec import refuse_newer
from pipeline.records.control import NOTICE, key_of
from pipeline.records.ledger import ENTRY, NEWS, Arrival, Entry, Forget, Heard, Join, Move, Redrive, Rest
from pipeline.records.public import RESULT, WAITING, Result
from pipeline.runtime import outbox
from pipeline.runtime.control import Control, UnknownVersion
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record, Row
from pipeline.runtime.shift import MAX_STEPS, Shift
from pipeline.runtime.stage import Stage

TIMER_SECONDS = 0.5
TOUCH_SECONDS = 900  # Kafka compacts an erased row away only after a later write has closed its segment

_DECIDE: dict[type, Callable[[Versions, Entry | None, Any, float], Verdict | None]] = {
    Arrival: ledger.admit,
    Heard: ledger.hear,
    Rest: ledger.settle,
    Join: ledger.join,
    Redrive: ledger.redrive,
    Move: ledger.move,
    Forget: ledger.erase,
}


class Ledger(Stage):
    """Messages finish in order, and nothing waits between reading a row and writing it."""

    def __init__(self, prefix: str, control: Control, heard_out: asyncio.Event) -> None:
        """No timer fires before `heard_out`: the reply that it waits for may have come in time, and lie unread."""
        super().__init__(topics.LEDGER, concurrency=1)
        self._prefix = prefix
        self._control = control
        self._heard_out = heard_out

    async def handle(self, shift: Shift, message: Message) -> None:
        try:
            news = NEWS.decode(message.value)
        except ValueError as error:
            return shift.finish(message, outbox.unreadable(self._prefix, message, error))
        if self._control.erasures and isinstance(news, Arrival | Heard) and self._control.erased(news.task_id, message):
            return shift.finish(message, [])
        key = (news.task.id if isinstance(news, Rest | Join) else news.task_id).encode()
        try:
            verdict = _DECIDE[type(news)](self._control, self._entry(shift, key), news, clock.now())
        except UnknownVersion as unknown:
            if await self._control.look_for(unknown):
                return await self.handle(shift, message)
            return shift.finish(message, [outbox.refusal(self._prefix, message, str(unknown))])
        except ledger.Conflict as conflict:
            assert isinstance(news, Arrival)
            origin = Message(topics.TICKETS, news.partition, news.offset, key, news.ticket.encode(), message.timestamp)
            dead = outbox.refusal(self._prefix, origin, str(conflict), task_id=news.task_id, digest=news.ticket.digest)
            return shift.finish(message, [dead])
        return shift.finish(message, *self._carry_out(key, verdict)) if verdict else shift.finish(message, [])

    async def watch(self, shift: Shift) -> None:
        touched = clock.now()
        while not shift.inbox.closed.is_set():
            if clock.now() > touched + TOUCH_SECONDS:
                touched = clock.now()
                shift.write([])
            keys = shift.partition.due(clock.now(), MAX_STEPS) if self._timers_run() else []
            try:
                for key in keys:
                    self._wake(shift, key)
            except UnknownVersion as unknown:
                if await self._control.look_for(unknown):
                    continue
                raise unknown.fatal() from None
            await (shift.flush() if len(keys) == MAX_STEPS else shift.sleep(TIMER_SECONDS))

    def _timers_run(self) -> bool:
        return self._heard_out.is_set() and not any(map(self._control.is_paused, topics.BUILT_IN_STAGES))

    def _entry(self, shift: Shift, key: bytes) -> Entry | None:
        refuse_newer(row := shift.get(key), f"the table of {self._prefix}{topics.LEDGER}")
        return ENTRY.decode(row) if row else None

    def _wake(self, shift: Shift, key: bytes) -> None:
        entry, now = self._entry(shift, key), clock.now()
        if entry and entry.due is not None and entry.due <= now:  # else it changed since the last commit
            shift.write(*self._carry_out(key, ledger.wake(self._control, entry, now)))
        else:
            shift.write([])

    def _carry_out(self, key: bytes, verdict: Verdict) -> tuple[list[Record], Row]:
        records = [outbox.logged(event) for event in verdict.events]
        if verdict.moves:
            records.append(outbox.forward(self._control.workflow(verdict.moves.version), verdict.moves))
        for report in verdict.reports:
            if isinstance(report, Result):
                records.append(Record(topics.RESULTS, key, RESULT.encode(report)))
            else:
                records.append(Record(topics.WAITING, key, WAITING.encode(report)))
        for heard, reason in verdict.refusals:
            signal = heard.signal
            origin = Message(topics.SIGNALS, heard.partition, heard.offset, key, signal.encode(), verdict.now)
            reason = f"{signal.kind} was refused: {reason}"
            records.append(outbox.refusal(self._prefix, origin, reason, task_id=heard.task_id, signal_id=signal.id))
        if verdict.posted:
            records.append(Record(topics.CONTROL, key_of(verdict.posted), NOTICE.encode(verdict.posted)))
        if verdict.retracted:
            records.append(Record(topics.CONTROL, key_of(verdict.retracted), None))
        return records, Row(key, None) if verdict.forget else Row(key, ENTRY.encode(verdict.entry), verdict.entry.due)
