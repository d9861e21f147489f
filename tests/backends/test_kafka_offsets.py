"""A partition's offsets, and the backlog that is worked out from them."""

import asyncio

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, errors
from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.protocol.offset import OffsetRequest

from pipeline.backends.kafka.writer import Writer
from pipeline.runtime.port import Record

TASK = Record("stage.work", b"key", b"task")


async def test_a_dead_workers_open_transaction_does_not_turn_markers_into_backlog(rig, monkeypatch):
    backend = await rig.open()
    writer = Writer(rig.cluster, f"{rig.prefix}dead")
    await writer.start()
    for _ in range(5):
        await writer.commit(await writer.route([TASK, Record("ledger", b"key", b"news")], {}))
    monkeypatch.setattr(AIOKafkaProducer, "commit_transaction", lambda _: asyncio.sleep(0))
    await writer.commit(await writer.route([TASK], {}))
    await writer.close()
    # Nobody can tell yet whether the sixth will be committed.
    assert await backend.backlog(["work", "ledger"]) == {"work": 6, "ledger": 5}


async def test_offsets_take_no_new_consumer_and_outlast_a_change_of_leader(rig, monkeypatch):
    backend = await rig.open()
    await backend.append([TASK, TASK])
    send, refusals = AIOKafkaAdminClient._send_request, [errors.NotLeaderForPartitionError, errors.NodeNotReadyError]

    async def moving(client, request, *node):
        if isinstance(request, OffsetRequest) and refusals:
            raise refusals.pop()
        return await send(client, request, *node)

    monkeypatch.setattr(AIOKafkaAdminClient, "_send_request", moving)
    monkeypatch.delattr(AIOKafkaConsumer, "start")
    assert (await backend.end("stage.work"), await backend.end("absent"), refusals) == ({0: 2}, {}, [])
