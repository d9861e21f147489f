"""What a worker trusts on Kafka: its checkpoints and tables, and never the group's offsets or its own cache."""

import asyncio
import sqlite3
import time

import pytest
from confluent_kafka import ConsumerGroupTopicPartitions, TopicPartition
from confluent_kafka.admin import AdminClient

from pipeline.backends.kafka import group, partition
from pipeline.runtime.port import Record, Row
from tests.harness.site import eventually, tickets

WORKFLOW = (
    "nodes: [{id: answer, type: tool_call, tool: send_reply, args: {text: hi}, transitions: {success: finished}}]"
)


def done(futures):
    return [future.result(60) for future in futures.values()]


@pytest.mark.parametrize("offset", [0, 10**6, None], ids=["earliest", "past the end", "expired"])
def test_resetting_the_groups_offsets_loses_and_repeats_nothing(kafka, offset):
    kafka.define(WORKFLOW)
    worker = kafka.worker()
    kafka.produce([{"text": "no id, so only the checkpoint tells that it was seen"}] * 20)
    kafka.wait_for(20)
    worker.terminate()
    worker.wait()
    kafka.produce(tickets(20))

    admin = AdminClient({"bootstrap.servers": kafka.broker})
    for stage, topic in {"start": "tickets", "ledger": "ledger", "answer": "stage.answer"}.items():
        name = f"{kafka.name}.{stage}"
        if offset is None:
            done(admin.delete_consumer_groups([name]))
        else:
            places = [TopicPartition(f"{kafka.name}.{topic}", number, offset) for number in range(2)]
            done(admin.alter_consumer_group_offsets([ConsumerGroupTopicPartitions(name, places)]))

    kafka.worker()
    kafka.wait_for(40)
    eventually(lambda: not any(stage["backlog"] for stage in kafka.json("status")["stages"]))
    assert [len(kafka.read(topic)) for topic in ("results", "replies", "events")] == [40, 40, 120]
    assert len({result["task_id"] for result in kafka.read("results")}) == 40


@pytest.mark.parametrize("number", [4, 15])
def test_a_tickets_topic_that_was_made_anew_is_read_from_its_start(kafka, number):
    kafka.define(WORKFLOW)
    kafka.partitions = 1
    kafka.run(tickets(10))
    admin = AdminClient({"bootstrap.servers": kafka.broker})
    done(admin.delete_topics([f"{kafka.name}.tickets"]))
    eventually(lambda: f"{kafka.name}.tickets" not in admin.list_topics(timeout=30).topics)
    new = [{"id": f"new{index}", "text": "hi"} for index in range(number)]
    assert [result["status"] for result in kafka.run(new)] == ["finished"] * number


async def leave(rig, backend, *rows):
    """One owner's spell, in which it commits these rows."""
    owner = rig.own(backend)
    await (await owner.partition()).commit({}, [], rows)
    await owner.stop()


async def test_a_restore_reads_only_what_its_cache_lacks(rig, monkeypatch):
    first, second = await rig.open(), await rig.open()
    await leave(rig, first, *(Row(b"old%d" % index, b"x") for index in range(100)))
    await leave(rig, first, Row(b"latest", b"x"))
    await leave(rig, second, Row(b"old0", None), Row(b"new", b"y"))
    read, sort_out = [], partition._sort_out
    monkeypatch.setattr(partition, "_sort_out", lambda records: read.extend(records) or sort_out(records))
    table = await rig.own(first).partition()
    assert [table.get(key) for key in (b"old0", b"old1", b"new")] == [None, b"x", b"y"]
    assert 0 < len(read) < 10


@pytest.mark.parametrize("commits", [0, 1, 10])
async def test_the_cache_of_a_table_that_was_deleted_and_made_again_is_not_trusted(rig, commits):
    stale = await rig.open()
    await leave(rig, stale, Row(b"old", b"x"))
    admin = AdminClient({"bootstrap.servers": rig.broker})
    done(admin.delete_topics([f"{rig.prefix}table.work"]))
    eventually(lambda: f"{rig.prefix}table.work" not in admin.list_topics(timeout=30).topics)
    fresh = await rig.open()
    for _ in range(commits):
        await leave(rig, fresh, Row(b"new", b"y"))
    table = await rig.own(stale).partition()
    assert (table.get(b"old"), table.get(b"new")) == (None, b"y" if commits else None)


async def test_a_worker_loads_only_the_tables_of_its_own_partitions(rig):
    owner = rig.own(await rig.open(partitions=2))
    for table in (await owner.partition(), await owner.partition()):
        await table.commit({}, [], [Row(b"row", b"x")])
    newcomer = await rig.open()
    owner = rig.own(newcomer)
    assert (await owner.partition()).get(b"row") == b"x"
    await owner.stop()
    await newcomer.close()
    assert sqlite3.connect(rig.folder / "cache-1.1.db").execute("SELECT count(*) FROM rows").fetchone() == (1,)


@pytest.mark.parametrize(("keep", "left"), [(0, [b"2", b"3"]), (3600, [b"0", b"1", b"2", b"3"])])
async def test_a_stage_deletes_only_what_is_old_and_below_its_checkpoint(rig, monkeypatch, keep, left):
    trims, trim = [], group.Group._trim

    async def noted(self):
        await trim(self)
        trims.append(time.monotonic())

    monkeypatch.setattr(group.Group, "_trim", noted)
    for name, value in {"KEEP_SECONDS": keep, "FIRST_TRIM_SECONDS": 0, "TRIM_SECONDS": 0}.items():
        monkeypatch.setattr(group, name, value)
    backend = await rig.open()
    await backend.append([Record("stage.work", b"key", b"%d" % index) for index in range(4)])
    await (await rig.own(backend).partition()).commit({"stage.work": 2}, [], [])
    trims.clear()
    while len(trims) < 2:
        await asyncio.sleep(0.05)
    assert await rig.values(backend, "stage.work") == left
