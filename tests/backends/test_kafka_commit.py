"""The Kafka commit, and each trap of aiokafka that it steps around."""

import asyncio
from contextlib import suppress
from unittest import mock

import pytest
import uvloop
from aiokafka import AIOKafkaClient, AIOKafkaConsumer, AIOKafkaProducer, errors
from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.conn import create_conn
from aiokafka.protocol.metadata import MetadataRequest
from aiokafka.protocol.transaction import EndTxnRequest
from msgspec.structs import replace

from pipeline.backends.kafka import cluster, group
from pipeline.backends.kafka.local import LocalBroker
from pipeline.backends.kafka.partition import KafkaPartition
from pipeline.backends.kafka.writer import Writer
from pipeline.errors import ServiceError
from pipeline.records import limits
from pipeline.runtime.port import PartitionLost, Record, Row
from tests.harness.broker import free_port

RESULT = Record("results", b"key", b"out")
ROW = Row(b"call", b"done")


def work(*values, lane="stage.work"):
    return [Record(lane, value, value) for value in values]


async def test_a_batch_that_the_broker_refuses_fails_the_whole_commit(rig):
    backend = await rig.open()
    owner = rig.own(backend)
    partition = await owner.partition()
    with pytest.raises(errors.MessageSizeTooLargeError):
        await partition.commit({}, [RESULT, Record("events", b"key", b"x" * limits.RECORD_BYTES)], [ROW])
    owner.lose(partition)
    partition = await owner.partition()
    assert partition.get(ROW.key) is None
    await partition.commit({}, [replace(RESULT, value=b"next")], [])  # a producer that had aborted would fail here
    assert await rig.values(backend, "results") == [b"next"]


async def test_a_commit_that_was_sent_twice_is_doubtful_and_the_table_settles_it(rig, monkeypatch):
    send, answers_to_drop = AIOKafkaClient.send, []

    async def send_and_maybe_drop_the_answer(client, node, request, **options):
        answer = await send(client, node, request, **options)
        if isinstance(request, EndTxnRequest) and answers_to_drop:
            raise answers_to_drop.pop()
        return answer

    monkeypatch.setattr(AIOKafkaClient, "send", send_and_maybe_drop_the_answer)
    backend = await rig.open()
    owner = rig.own(backend)
    partition = await owner.partition()
    answers_to_drop.append(errors.RequestTimedOutError())
    with pytest.raises(PartitionLost, match="sent twice"):
        await partition.commit({}, [RESULT], [ROW])
    owner.lose(partition)
    assert (await owner.partition()).get(ROW.key) == ROW.value
    assert await rig.values(backend, "results") == [b"out"]


async def test_a_fenced_owner_commits_nothing_however_often_it_tries_and_comes_back(rig):
    backend = await rig.open()
    await backend.append(work(b"first", b"second"))
    owner = rig.own(backend)
    partition = await owner.partition()
    await rig.take(partition, 2)
    await partition.commit({"stage.work": 0}, [], [])
    successor = Writer(rig.cluster, f"{rig.prefix}work.0")
    await successor.start()
    await successor.close()
    for _ in range(2):  # aiokafka raises another error the second time
        with pytest.raises(PartitionLost):
            await partition.commit({"stage.work": 2}, [RESULT], [ROW])
    owner.lose(partition)
    partition = await owner.partition()
    # `seek_to_committed` would have stayed at offset 2, since the checkpoint is 0.
    assert [message.value for message in await rig.take(partition, 2)] == [b"first", b"second"]
    assert (partition.get(ROW.key), await rig.values(backend, "results")) == (None, [])


async def test_commits_may_follow_each_other_at_once_and_their_markers_are_no_backlog(rig):
    backend = await rig.open()
    partition = await rig.own(backend).partition()
    for index in range(30):
        await partition.commit({}, work(b"%d" % index), [])
    assert (await rig.take(partition, 30))[-1].offset > 30
    assert await backend.backlog(["work"]) == {"work": 30}


async def test_a_dead_workers_open_transaction_hides_nothing_that_was_committed_after_it(rig, monkeypatch):
    backend = await rig.open()
    monkeypatch.setattr(AIOKafkaProducer, "commit_transaction", lambda _: asyncio.sleep(0))
    dead = Writer(rig.cluster, f"{rig.prefix}dead")
    await dead.start()
    await dead.commit(await dead.route([replace(RESULT, value=b"never")], {}))
    await dead.close()
    await backend.append([RESULT])
    # Kafka's default of 60 s for a transaction would outlast the patience of this read.
    assert await rig.values(backend, "results") == [b"out"]


async def test_a_restore_that_outlasts_the_session_does_not_unsettle_the_group(rig, monkeypatch):
    claim = KafkaPartition.claim

    async def slow_claim(partition):
        await asyncio.sleep(8)
        await claim(partition)

    monkeypatch.setattr(group, "SESSION_SECONDS", 6)
    monkeypatch.setattr(KafkaPartition, "claim", slow_claim)
    backends = [await rig.open(partitions=2) for _ in range(2)]
    keys = [b"%d" % index for index in range(8)]
    await backends[0].append(work(*keys) + work(*keys, lane="stage.work.high"))
    owners = [rig.own(backend) for backend in backends]
    shares = [await rig.take(await owner.partition(), 8) for owner in owners]
    # Each worker has one partition number, in both lanes.
    assert sorted(sorted({(m.partition, m.topic) for m in share}) for share in shares) == [
        [(number, "stage.work"), (number, "stage.work.high")] for number in (0, 1)
    ]


async def test_a_consumer_whose_error_repeats_is_replaced(rig, monkeypatch):
    getmany, broken = AIOKafkaConsumer.getmany, []

    async def first_consumer_is_broken(consumer, **options):
        if consumer._group_id and (not broken or consumer in broken):
            broken.append(consumer)
            raise errors.KafkaError("Unexpected error in coordinator routine")
        return await getmany(consumer, **options)

    monkeypatch.setattr(AIOKafkaConsumer, "getmany", first_consumer_is_broken)
    backend = await rig.open()
    await backend.append(work(b"first"))
    assert (await rig.take(await rig.own(backend).partition(), 1))[0].value == b"first"
    assert len(broken) == 1


async def test_missing_group_offsets_never_make_a_backlog_look_empty(rig, monkeypatch):
    backend = await rig.open()
    await backend.append(work(b"first", b"second"))
    monkeypatch.setattr(AIOKafkaAdminClient, "list_consumer_group_offsets", lambda *_: asyncio.sleep(0, {}))
    assert await backend.backlog(["work"]) == {"work": 2}


@pytest.mark.parametrize("address", ["its own"], indirect=True)
async def test_an_append_ends_with_an_error_in_an_outage_and_works_after_it(rig, tmp_path, monkeypatch):
    with LocalBroker(tmp_path / "kafka", free_port()) as kafka:
        rig.broker, rig.cluster = kafka.address, cluster.Cluster(kafka.address, rig.prefix)
        backend = await rig.open()
        await backend.append([replace(RESULT, value=b"before")])
        kafka.processes[0].kill()
        with monkeypatch.context() as patch, pytest.raises(ServiceError, match="no answer in time"):
            patch.setattr(cluster, "PATIENCE_SECONDS", 1)
            await backend.append([replace(RESULT, value=b"during")])
        await asyncio.to_thread(kafka.start_node, 0)
        await backend.append([replace(RESULT, value=b"after")])
        assert await rig.values(await rig.open(), "results") == [b"before", b"after"]


def test_on_uvloop_a_socket_that_has_just_broken_is_an_error_that_aiokafka_retries(broker):
    async def send_on_a_broken_socket():
        host, port = broker.split(":")
        connection = await create_conn(host, int(port))
        connection._writer.transport.abort()
        with pytest.raises(errors.KafkaConnectionError):
            connection.send(MetadataRequest([]))

    uvloop.run(send_on_a_broken_socket())


async def test_a_revoke_ends_a_claim_even_if_its_cancellation_is_swallowed(rig, monkeypatch):
    claim, claiming = KafkaPartition.claim, asyncio.Event()

    async def deaf_at_first(partition):
        if not claiming.is_set():
            claiming.set()
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
        await claim(partition)

    monkeypatch.setattr(KafkaPartition, "claim", deaf_at_first)
    first = rig.own(await rig.open(partitions=2))
    await claiming.wait()
    second = rig.own(await rig.open())
    assert await second.partition() is not await first.partition()


async def test_a_producer_that_is_fenced_between_two_batches_loses_its_partition_and_not_its_worker(rig, monkeypatch):
    partition, send_batch = await rig.own(await rig.open()).partition(), AIOKafkaProducer.send_batch

    async def fenced_just_before(producer, *batch, **options):
        producer._txn_manager.fatal_error(errors.ProducerFenced())  # as its sender does on hearing of it
        return await send_batch(producer, *batch, **options)

    monkeypatch.setattr(AIOKafkaProducer, "send_batch", fenced_just_before)
    with pytest.raises(PartitionLost, match="not in transaction"):
        await partition.commit({}, [RESULT], [ROW])


async def test_a_stage_that_is_cancelled_again_while_it_stops_sends_no_more_heartbeats(rig):
    """They would keep the group from giving its partitions to anybody else."""

    def heartbeats():
        return [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "_heartbeat_routine"]

    owner = rig.own(await rig.open())
    await owner.partition()
    [beating] = heartbeats()
    while owner._task.cancel():
        await asyncio.sleep(0)
    await asyncio.wait([beating], timeout=10)
    assert not heartbeats()


async def test_partitions_that_are_assigned_while_a_stage_stops_leave_no_coroutine_behind(monkeypatch, recwarn):
    monkeypatch.setattr(group.reader, "new_consumer", mock.Mock())
    member = group.Group(mock.Mock(prefix=""), None, "work", None, None)
    async with member._tasks:
        pass
    member.on_partitions_assigned(member._places(0).values())
    assert not recwarn.list
