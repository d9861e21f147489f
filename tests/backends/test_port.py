"""What both backends promise."""

import asyncio
from contextlib import aclosing

import pytest

from pipeline.runtime.inbox import LANE_BYTES
from pipeline.runtime.port import Record, Row

pytestmark = pytest.mark.parametrize("address", ["embedded", "kafka"], indirect=True)


async def test_the_next_owner_finds_the_table_and_resumes_at_the_checkpoint(rig):
    backend = await rig.open()
    await backend.append([Record("stage.work", b"key", b"%d" % index) for index in range(5)])
    owner = rig.own(backend)
    partition = await owner.partition()
    taken = await rig.take(partition, 5)
    await partition.commit({"stage.work": 0}, [], [Row(b"gone", b"1"), Row(b"late", b"2", 20), Row(b"soon", b"3", 10)])
    await partition.commit({"stage.work": taken[2].offset}, [Record("results", b"key", b"out")], [Row(b"gone", None)])
    await owner.stop()

    backend = await rig.open()
    partition = await rig.own(backend).partition()
    assert [message.value for message in await rig.take(partition, 3)] == [b"2", b"3", b"4"]
    assert [partition.get(key) for key in (b"gone", b"late", b"soon")] == [None, b"2", b"3"]
    assert (partition.due(9, 5), partition.due(10, 5), partition.due(30, 5)) == ([], [b"soon"], [b"soon", b"late"])
    assert await rig.values(backend, "results") == [b"out"]
    assert await backend.backlog(["work"]) == {"work": 3}


async def test_a_table_with_many_keys_still_knows_each(rig):
    owner = rig.own(await rig.open())
    partition = await owner.partition()
    await partition.commit({}, [], [Row(b"%d" % index, b"x") for index in range(12_000)])
    assert (partition.get(b"11999"), partition.get(b"12000")) == (b"x", None)
    await owner.stop()
    partition = await rig.own(await rig.open()).partition()
    assert {partition.get(b"%d" % index) for index in range(12_000)} == {b"x"}


async def test_fetching_stops_while_nothing_is_taken_and_goes_on_in_order(rig):
    backend = await rig.open()
    records = [Record("stage.work", b"key", b"%-20000d" % index) for index in range(1500)]
    await backend.append(records)
    partition = await rig.own(backend).partition()
    taken = await rig.take(partition, 1)
    await asyncio.sleep(1)
    assert partition.inbox.size * 20_000 <= 5 * LANE_BYTES
    taken += await rig.take(partition, 1499)
    assert [message.value for message in taken] == [record.value for record in records]


async def test_following_marks_the_present_and_then_gives_what_comes(rig):
    backend = await rig.open()
    await backend.append([Record("results", b"key", b"old"), Record("results", b"key", b"seen")])
    async with aclosing(backend.read("results", {0: 1}, follow=True)) as batches:
        assert [message.value for message in await anext(batches)] == [b"seen"]
        assert await anext(batches) == []
        await backend.append([Record("results", b"key", b"new")])
        assert [message.value for message in await anext(batches)] == [b"new"]


async def test_a_topic_that_does_not_exist_is_empty(rig):
    backend = await rig.open(ensure=False)
    assert await rig.values(backend, "results") == []
    assert await backend.backlog(["work"]) == {"work": 0}
