"""A node's stage over a partition whose commits fail at random, before or after they took effect."""

import asyncio
import json
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import astuple

from pipeline.engine.transitions import begin
from pipeline.nodes import TYPES
from pipeline.records.control import Version
from pipeline.records.outcome import Outcome
from pipeline.records.task import TASK
from pipeline.records.ticket import Ticket
from pipeline.runtime.inbox import Inbox, Message
from pipeline.runtime.node_stage import NodeStage
from pipeline.runtime.port import PartitionLost
from pipeline.workflow.loading import load_version

DEFINITION = "{workflow: w, nodes: [{id: work, type: step, function: 'a:b', transitions: {success: finished}}]}"
WORKFLOW = load_version(Version(id="", files={"workflow.yaml": DEFINITION}, examples_digest=None), TYPES)
LANE = "stage.work"
TASKS = 120


class ShakyPartition:
    """Also its own backend. With `handovers`, it is revoked now and then as well."""

    def __init__(self, dice, failures, handovers):
        self._dice, self._failures, self._handovers = dice, failures, handovers
        tasks = [begin(WORKFLOW, f"t{index}", Ticket(text="hi"), f"trace{index}") for index in range(TASKS)]
        self._log = [Message(LANE, 0, 2 * index, b"", TASK.encode(task), 0) for index, task in enumerate(tasks)]
        self.checkpoint, self.table, self.records, self.losses = 0, {}, [], 0
        self.get = self.table.get
        self.done = asyncio.Event()

    async def own(self, stage, serve):
        while True:
            await pause(self._dice)
            self.inbox = Inbox([LANE], lambda lane: None)
            self.inbox.put(LANE, [message for message in self._log if message.offset >= self.checkpoint])
            try:
                await serve(self)
            except PartitionLost:
                self.losses += 1

    async def commit(self, checkpoint, records, rows):
        await pause(self._dice)
        if self._dice.random() < self._failures:
            raise PartitionLost
        self.checkpoint = checkpoint.get(LANE, self.checkpoint)
        self.records += records
        for key, value, _ in map(astuple, rows):
            self.table.update({key: value}) if value else self.table.pop(key, None)
        if self.checkpoint > self._log[-1].offset:
            self.done.set()
        if self._dice.random() < self._failures:
            raise PartitionLost
        if self._dice.random() < self._handovers:
            self.inbox.closed.set()


async def pause(dice):
    for _ in range(dice.choice([0, 1, 3, 10, 40])):
        await asyncio.sleep(0)


@pytest.mark.parametrize("once", [False, True], ids=["plain", "once"])
@pytest.mark.parametrize("seed", range(25))
async def test_each_call_is_made_once_and_committed_once_and_the_table_ends_empty(seed, once):
    dice, effects = random.Random(seed), Counter()

    async def run(call):
        await pause(dice)
        if once and not await call.intend():
            return Outcome("unknown")
        if dice.random() < 0.2:
            await call.sleep(0)  # a back-off after a try that had no effect
        effects[call.task.id] += 1
        await pause(dice)
        return Outcome("success")

    control = SimpleNamespace(workflow=lambda _: WORKFLOW, migrations={}, cancels={}, erasures={})
    runs = SimpleNamespace(ready=lambda *_: run)
    stage, partition = NodeStage("work", 8, "w.", control, runs), ShakyPartition(dice, 0.2, 0.05)
    async with asyncio.TaskGroup() as group:
        group.create_task(stage.run(partition))
        await partition.done.wait()
        stage.stop()

    once_each = Counter(f"t{index}" for index in range(TASKS))
    events = [json.loads(record.value) for record in partition.records if record.topic == "events"]
    assert effects == once_each
    assert Counter(event["task_id"] for event in events if event["status"] == "success") == once_each
    assert Counter(record.key.decode() for record in partition.records if record.topic == "ledger") == once_each
    assert partition.table == {}
    assert partition.losses


@pytest.mark.parametrize("once", [False, True], ids=["plain", "once"])
@pytest.mark.parametrize("took_effect", [False, True])
async def test_a_commit_that_fails_in_a_handover_loses_no_task_and_doubles_no_record_or_effect(took_effect, once):
    """It is not tried again, since that takes a new claim, which would fence the next owner."""
    partition, effects = ShakyPartition(random.Random(0), 0, 0), Counter()
    commit, control = (
        partition.commit,
        SimpleNamespace(workflow=lambda _: WORKFLOW, migrations={}, cancels={}, erasures={}),
    )

    async def run(call):
        if once and not await call.intend():
            return Outcome("unknown")
        effects[call.task.id] += 1
        return Outcome("success")

    async def fail(checkpoint, records, rows):
        if took_effect or not records:
            await commit(checkpoint, records, rows)
        if records:
            first.stop()
            raise PartitionLost

    first, second = (NodeStage("work", 8, "w.", control, SimpleNamespace(ready=lambda *_: run)) for _ in range(2))
    partition.commit = fail
    await first.run(partition)
    partition.commit = commit
    async with asyncio.TaskGroup() as group:
        group.create_task(second.run(partition))
        await partition.done.wait()
        second.stop()

    once_each = Counter(f"t{index}" for index in range(TASKS))
    assert Counter(record.key.decode() for record in partition.records if record.topic != "events") == once_each
    # Calls that end after the failed commit has begun are made again, even if it took effect.
    assert max(effects.values()) in ({1} if once else {1, 2} if took_effect else {2})
