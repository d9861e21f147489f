"""`ledger`: one row per task. It alone admits tasks and emits results and waits; `engine/ledger.py` decides how."""

from pipeline import clock
from pipeline.engine import ledger
from pipeline.records import topics
from pipeline.records.ledger import ENTRY, NEWS, Arrival, Join, News, Rest
from pipeline.records.public import RESULT, WAITING, Result
from pipeline.runtime import outbox
from pipeline.runtime.control import Control, UnknownVersion
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record, Row
from pipeline.runtime.shift import MAX_STEPS, Shift
from pipeline.runtime.stage import Stage

TIMER_SECONDS = 0.5


class Ledger(Stage):
    """Messages finish in order, and nothing waits between reading a row and writing it."""

    def __init__(self, prefix: str, control: Control) -> None:
        super().__init__(topics.LEDGER, concurrency=1)
        self._prefix = prefix
        self._control = control

    async def handle(self, shift: Shift, message: Message) -> None:
        try:
            news = NEWS.decode(message.value)
        except ValueError:
            return shift.finish(message, [outbox.unreadable(self._prefix, message)])
        key = (news.task.id if isinstance(news, Rest | Join) else news.task_id).encode()
        try:
            verdict = self._decide(news, shift.get(key))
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

    def _decide(self, news: News, row: bytes | None) -> ledger.Verdict | None:
        entry, now = ENTRY.decode(row) if row else None, clock.now()
        if isinstance(news, Arrival):
            return ledger.admit(self._control.current, entry, news, now)
        if isinstance(news, Rest):
            return ledger.settle(self._control.workflow(news.task.version), entry, news.task, now)
        if isinstance(news, Join):
            return ledger.join(self._control.workflow(news.task.version), entry, news, now)
        return ledger.redrive(self._control.workflow, entry, news, now)

    async def watch(self, shift: Shift) -> None:
        while not shift.inbox.closed.is_set():
            try:
                keys = shift.partition.due(clock.now(), MAX_STEPS)
                for key in keys:
                    self._wake(shift, key)
            except UnknownVersion as unknown:
                if await self._control.look_for(unknown):
                    continue
                raise unknown.fatal() from None
            await (shift.flush() if keys else shift.sleep(TIMER_SECONDS))

    def _wake(self, shift: Shift, key: bytes) -> None:
        row, now = shift.get(key), clock.now()
        entry = ENTRY.decode(row) if row else None
        if entry and entry.due is not None and entry.due <= now:  # else it changed since the last commit
            shift.write(*self._carry_out(key, ledger.wake(self._control.workflow, entry, now)))
        else:
            shift.write([])

    def _carry_out(self, key: bytes, verdict: ledger.Verdict) -> tuple[list[Record], Row]:
        records = []
        if verdict.moves:
            records.append(outbox.forward(self._control.workflow(verdict.moves.version), verdict.moves))
        if verdict.event:
            records.append(outbox.logged(verdict.event))
        if isinstance(verdict.report, Result):
            records.append(Record(topics.RESULTS, key, RESULT.encode(verdict.report)))
        elif verdict.report:
            records.append(Record(topics.WAITING, key, WAITING.encode(verdict.report)))
        entry = verdict.entry
        return records, Row(key, ENTRY.encode(entry), entry.due) if entry else Row(key, None)
