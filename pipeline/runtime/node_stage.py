"""The stage of one node: a call runs once, whatever happens to its partition meanwhile.

The dedup key is the call id, the attempt and the number of migrations. Its row is `DONE` once the call is committed, or
an intent while a `once` effect is under way. A call outlives the loss of its shift: if the partition comes back and the
table does not have the call, it is committed there instead of being run again.
"""

import asyncio
import time

from pipeline import clock
from pipeline.engine.migration import migrate
from pipeline.errors import CallError
from pipeline.nodes.call import Call
from pipeline.records.control import Migration
from pipeline.records.outcome import Outcome
from pipeline.records.task import TASK, Task
from pipeline.runtime import outbox
from pipeline.runtime.control import Control, UnknownVersion
from pipeline.runtime.held_call import Cancelled, GivenUp, HeldCall
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record, Row
from pipeline.runtime.runs import Runs
from pipeline.runtime.shift import DONE, MAX_STEPS, Shift
from pipeline.runtime.stage import Stage
from pipeline.runtime.step import step, stopped
from pipeline.workflow.definition import Workflow

SALVAGE_SECONDS = 3600
SWEEP_SECONDS = 60


class NodeStage(Stage):
    def __init__(self, name: str, concurrency: int, prefix: str, control: Control, runs: Runs) -> None:
        super().__init__(name, concurrency)
        self._prefix = prefix
        self._control = control
        self._runs = runs
        self._running: dict[bytes, HeldCall] = {}
        # Left over from lost shifts: finished calls' records, and intents whose effect is known not to have happened.
        self._salvage: dict[bytes, tuple[float, list[Record] | bytes]] = {}

    async def handle(self, shift: Shift, message: Message) -> None:
        try:
            task = TASK.decode(message.value)
            workflow = self._control.workflow(task.version)
            destination = self._destination(task, message) if self._control.migrations else None
        except ValueError as error:
            return self._refuse(shift, message, outbox.unreadable(self._prefix, message, error))
        except UnknownVersion as unknown:
            if await self._control.look_for(unknown):
                return await self.handle(shift, message)
            return self._refuse(shift, message, [outbox.refusal(self._prefix, message, str(unknown))])
        node = workflow.nodes.get(task.node)
        if task.node != self.name or node is None or node.ends or task.status != "running":
            return self._refuse(shift, message, outbox.unreadable(self._prefix, message))
        if shift.lost:
            return None

        call = HeldCall(workflow, task, shift, message, self.concurrency)
        row = shift.get(call.key)
        call.has_row = row is not None
        _, salvaged = self._salvage.pop(call.key, (0, None))
        if row == DONE:
            shift.finish_call(message, [], call.key, has_row=True)
        elif isinstance(salvaged, list):
            shift.finish_call(message, salvaged, call.key, has_row=call.has_row)
        elif (running := self._running.get(call.key)) is None:
            call.intent, call.interrupted = salvaged, row not in (None, salvaged)
            # An intent is known only to this stage, and a branch has to meet the others.
            if destination and not (row or task.branch or self._is_erased(call)):
                self._migrate(call, *destination)
            else:
                await self._run(call)
        elif running.shift.lost:
            running.shift, running.message, running.has_row = shift, message, running.has_row or call.has_row
        else:
            shift.finish(message, [])
        return None

    def _destination(self, task: Task, message: Message) -> tuple[Workflow, Migration] | None:
        """The version that the task goes to, if it was queued here when its own was migrated."""
        migration = self._control.migrations.get(task.version)
        if migration and message.offset < migration.ends.get(message.topic, {}).get(message.partition, 0):
            return self._control.workflow(migration.version), migration
        return None

    def _migrate(self, call: HeldCall, successor: Workflow, migration: Migration) -> None:
        event = migrate(call.workflow, call.task, successor, migration.nodes[self.name], clock.now())
        records = [outbox.forward(successor, call.task), outbox.logged(event)]
        call.shift.finish_call(call.message, records, call.key, has_row=False)

    def steer(self, *, paused: bool) -> None:
        super().steer(paused=paused)
        for call in self._running.values():
            self._steer(call)

    def _steer(self, call: HeldCall) -> None:
        cancel = self._control.cancels.get(call.task.trace_id)
        cancelled = cancel is not None and cancel.attempt == call.task.attempt
        call.steer(paused=self.paused, cancelled=cancelled or self._is_erased(call))

    def _is_erased(self, call: HeldCall) -> bool:
        return self._control.erased(call.task.id, call.message, call.task.trace_id)

    async def _run(self, call: HeldCall) -> None:
        self._running[call.key] = call
        try:
            if self._control.cancels or self._control.erasures:
                self._steer(call)
            run = self._runs.ready(call.workflow, self.name) or await self._runs.prepare(call.workflow, self.name)
            if call.halted:
                await call.go_ahead()
            records = await step(call, run, call.message.value)
        except GivenUp:
            records = None
        except Cancelled:
            records = stopped(call, call.message.value)
        except asyncio.CancelledError:
            if self.is_ending:
                raise
            records = await step(call, _cancelled_itself, call.message.value)
        finally:
            del self._running[call.key]

        if call.halted and self._is_erased(call):  # the ledger has ended it
            records = []
        if records is None:
            await self._give_up(call)
        elif call.shift.lost:
            self._keep(call.key, records)
        else:
            call.shift.finish_call(call.message, records, call.key, has_row=call.has_row)

    async def _give_up(self, call: HeldCall) -> None:
        """A call is given up only before or between tries that had no effect, so it may be made afresh."""
        shift = call.shift
        if call.intent:
            self._keep(call.key, call.intent)
        if not shift.inbox.closed.is_set():  # the partition came back meanwhile
            return await self.handle(shift, call.message)
        if call.intent and shift.get(call.key) == call.intent:
            shift.write([], Row(call.key, None))
        return shift.give_up()

    def _refuse(self, shift: Shift, message: Message, dead: list[Record]) -> None:
        key = f"{message.topic}:{message.offset}".encode()
        refused = shift.get(key) == DONE
        shift.finish_call(message, [] if refused else dead, key, has_row=refused)

    async def watch(self, shift: Shift) -> None:
        """Drops the tallies that have run out."""
        while await shift.sleep(SWEEP_SECONDS):
            while keys := [key for key in shift.partition.due(clock.now(), MAX_STEPS) if not shift.is_changing(key)]:
                for key in keys:
                    shift.write([], Row(key, None))
                if not await shift.flush() or shift.inbox.closed.is_set():
                    return

    def on_lost(self, shift: Shift) -> None:
        for key, (_, records) in shift.uncommitted().items():
            if records:
                self._keep(key, records)

    def _keep(self, key: bytes, what: list[Record] | bytes) -> None:
        now = time.monotonic()
        self._salvage[key] = (now, what)
        while (oldest := next(iter(self._salvage))) != key and self._salvage[oldest][0] < now - SALVAGE_SECONDS:
            del self._salvage[oldest]


async def _cancelled_itself(call: Call) -> Outcome:
    """Users' coroutines run in the stage's own tasks, for speed, and can leave those looking cancelled."""
    runner = asyncio.current_task()
    while runner and runner.cancelling():
        runner.uncancel()
    raise CallError("CancelledError", "its function raised CancelledError")
