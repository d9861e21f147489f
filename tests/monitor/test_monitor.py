"""The monitor on real workers' records."""

import asyncio
import json
import random
import uuid
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from aiokafka import errors
from confluent_kafka import Producer
from confluent_kafka.admin import AdminClient, NewPartitions

from pipeline.client.monitoring import monitoring
from pipeline.client.session import connect
from pipeline.client.signalling import send_signal, signal_of
from pipeline.errors import ServiceError, Unavailable
from pipeline.journal import comparison, indicators, stages, tasks
from pipeline.journal.journal import TOPICS, Journal
from pipeline.monitor import app, health, sink
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record
from tests.harness.stranger import QUIET
from tests.journal.records import admit, event, feed, ids, report, shown
from tests.monitor.desk import MONITOR, open_desk, target_of, until


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(health, "LOOK_SECONDS", 0.2)
    monkeypatch.setattr(app, "RETRY_SECONDS", 0)
    monkeypatch.setattr(app, "LOOKS_FOR_PARTITIONS", 1)


async def deploy(site):
    site.define("nodes: [{id: only, type: switch, cases: {a: 'false'}, transitions: {default: finished}}]")
    await asyncio.to_thread(site.run, [{"id": "real", "text": "hi"}])


def story(name):
    return admit(task_id=name), event("transition", task_id=name, latency_ms=2), report("finished", task_id=name)


async def test_it_shows_what_happens_from_before_the_first_worker_and_in_any_order(site):
    texts = {
        "a": "parcel",
        "b": "parcel",
        "back": "parcel",
        "rude": "rude",
        "mute": "mute",
        "odd": "odd",
        "x": "broken",
    }
    with open_desk(site) as server:
        site.env["LLM"] = server.url
        async with monitoring(target_of(site)) as monitor:
            assert (monitor.health(), ids(tasks.inbox(monitor.journal))) == (health.Health(True, None, 0), [])
            await asyncio.to_thread(site.worker)
            rows = [{"id": name, "text": text, "customer_id": "c1"} for name, text in texts.items()]
            await asyncio.to_thread(site.produce, [*rows, b"not a ticket"])
            await until(
                lambda: indicators.overall(monitor.journal).settled == 7 and tasks.inbox(monitor.journal).total == 3
            )
            journal = monitor.journal
            wait_id = tasks.task(journal, "rude").standing.wait_id
            for signal in (
                {"task_id": "rude", "kind": "approve", "text": "Sorry", "wait_id": wait_id, "by": "reviewer"},
                {"task_id": "back", "kind": "reply", "text": "it is late again"},
                {"task_id": "mute", "kind": "cancel"},
                {"task_id": "a", "kind": "reject"},
            ):
                await send_signal(monitor, signal_of(signal), patience=0)
            await until(lambda: journal.db.row("SELECT count(*) FROM reports") == (10,) and journal.dead_count() == 2)
            (await monitor.catch_up(*TOPICS)).refresh()
            await until(lambda: monitor.health() == health.Health(True, None, 0))

            [(version, figures)] = indicators.by_version(journal).items()
            assert version == monitor.control.rollout.version
            assert (figures.resolution.value, figures.handoff.value) == (2 / 7, 3 / 7)
            assert (figures.failed, figures.reopened, figures.invalid_reply_rate) == (1, 1, 2 / 7)
            assert figures.handoff_reasons == {"block": 1, "empty": 1, "failure": 1}
            assert (figures.tokens, figures.cost_usd.value) == pytest.approx((6 * 120 / 7, 6 * 0.03 / 7))
            [first] = comparison.tallies(journal, 0, version)
            assert (first.rested, first.handed_off, first.failed, first.invalid) == (7, 3, 1, 2)
            assert first.cost_usd.sum == pytest.approx(5 * 0.03)
            assert {s.stage: (s.steps, s.errors) for s in stages.since(journal)} == {
                "start": (7, 0),
                "triage": (8, 1),
                "draft": (7, 1),
                "check": (5, 0),
                "human_review": (3, 0),
                "send": (5, 0),
            }
            assert (ids(tasks.inbox(journal)), sorted(ids(tasks.redrivable(journal)))) == (["odd"], ["odd", "x"])
            assert ids(tasks.search(journal, "late again", customer_id="c1")) == ["back"]
            assert len(tasks.task(journal, "a").refusals) == 1
            traced = await asyncio.to_thread(site.json, "trace", "rude")
            assert traced["events"] == tasks.task(journal, "rude").events
            live = shown(journal)
            messages = [m for t in TOPICS async for batch in monitor.backend.read(t, {}, follow=False) for m in batch]

    for seed in range(10):
        chance, partitions = random.Random(seed), {}
        for message in reversed(messages):
            partitions.setdefault((message.topic, message.partition), []).append(message)
        eagerness = {place: chance.random() ** 4 for place in partitions}
        with closing(Journal(None, "")) as rebuilt:
            while left := [place for place in partitions if partitions[place]]:
                [place] = chance.choices(left, [eagerness[place] for place in left])
                rebuilt.add([partitions[place].pop()])
                rebuilt.refresh()
            assert shown(rebuilt) == live


async def test_killed_or_rebuilt_it_shows_the_same_and_nothing_that_was_aborted(kafka, tmp_path):
    await deploy(kafka)
    producer = Producer({"bootstrap.servers": kafka.broker, "transactional.id": uuid.uuid4().hex} | QUIET)
    producer.init_transactions()

    def write(name, number, end):
        producer.begin_transaction()
        for topic, value in (record for n in range(number) for record in story(f"{name}-{n}")):
            producer.produce(f"{kafka.name}.{topic}", json.dumps(value), value["task_id"])
        producer.flush()
        end()

    async with connect(target_of(kafka)) as session:
        journal = session.journal
        for turn in (1, 2):
            write(f"aborted{turn}", 100, producer.abort_transaction)
            write(f"kept{turn}", 2000, producer.commit_transaction)
            before, process = indicators.overall(journal).admitted, kafka.start("monitor", program=MONITOR)
            await until(lambda: indicators.overall(journal).admitted > before + 1 or process.poll())  # noqa: B023
            process.kill()
            assert process.wait() == -9
        path = journal.db.path
    write("aborted3", 100, producer.abort_transaction)

    async def figures(store=None):
        async with monitoring(target_of(kafka, store)) as monitor:
            await until(lambda: indicators.overall(monitor.journal).settled >= 4001)
            await until(lambda: monitor.health() == health.Health(True, None, 0))
            return shown(monitor.journal)

    restarted, elsewhere = await asyncio.gather(figures(), figures(tmp_path / "elsewhere"))
    for file in path.parent.glob("journal-*"):
        file.unlink()
    assert restarted == elsewhere == await figures()
    assert (restarted["indicators"]["v1"].admitted, restarted["open"][1]) == (4000, {"finished": 4001})
    assert restarted["stages"][0] == ("node", 4000, 0, 2, 2, 2)


async def test_it_reads_the_partitions_that_a_topic_gains(kafka):
    await deploy(kafka)
    async with monitoring(target_of(kafka)) as monitor:
        await until(lambda: indicators.overall(monitor.journal).settled)
        admin = AdminClient({"bootstrap.servers": kafka.broker} | QUIET)
        admin.create_partitions([NewPartitions(f"{kafka.name}.events", 3)])[f"{kafka.name}.events"].result()
        await until(lambda: len(admin.list_topics().topics[f"{kafka.name}.events"].partitions) == 3)
        kafka.produce([admit(task_id=f"t{n}")[1] for n in range(50)], "events")
        await until(lambda: indicators.overall(monitor.journal).admitted == 51)
        assert monitor.journal.cursor("events")[2] > 0


async def test_the_block_ends_with_the_error_that_stopped_the_feeding(site):
    await deploy(site)
    with pytest.raises(ServiceError, match=r"the journal .* failed: disk is full"):
        async with monitoring(target_of(site)) as monitor:
            full = "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'disk is full'); END"
            monitor.journal.db.change(full)
            await asyncio.sleep(60)
    async with connect(target_of(site)) as session:
        assert session.journal.cursor("events") == {}


async def test_the_app_outlives_a_passing_fault_of_its_consumer_but_not_a_lasting_one(kafka, monkeypatch):
    await deploy(kafka)
    faults, real = {"start": errors.KafkaConnectionError(), "getmany": errors.RequestTimedOutError()}, app.consumer_of

    def consumer_of(cluster):
        async def call(name, method, **options):
            if name in faults:
                raise faults.pop(name)
            return await method(**options)

        consumer = real(cluster)
        for name in ("start", "getmany"):
            setattr(consumer, name, partial(call, name, getattr(consumer, name)))
        return consumer

    monkeypatch.setattr(app, "consumer_of", consumer_of)
    with pytest.raises(ServiceError, match="denies this user Read"):
        async with monitoring(target_of(kafka)) as monitor:
            await until(lambda: indicators.overall(monitor.journal).settled, 30)
            assert not faults
            faults["getmany"] = errors.TopicAuthorizationFailedError("events")
            await asyncio.sleep(30)


async def test_health_tells_a_backlog_from_a_standstill_an_outage_and_a_topic_made_anew(embedded, monkeypatch):
    await deploy(embedded)
    async with connect(target_of(embedded)) as session:
        journal, backend, watch = await session.catch_up(*TOPICS), session.backend, health.Watch()
        journal.refresh()
        await backend.append([Record("dead", b"", b"{}")] * 3)
        await watch.look(journal, backend)
        assert watch.health == health.Health(True, None, 3)
        monkeypatch.setattr(health, "STUCK_SECONDS", 0.000_001)
        await watch.look(journal, backend)
        assert (watch.health.healthy, "`dead`" in watch.health.problem) == (False, True)
        feed(journal, ("dead", {}))
        await watch.look(journal, backend)
        assert watch.health == health.Health(True, None, 2)

        journal.add([Message("dead", 0, 99, None, None, 0)])
        with pytest.raises(ServiceError, match="further than `dead` goes"):
            await watch.look(journal, backend)

        async def gone(topic):
            raise Unavailable("no broker answers")

        monkeypatch.setattr(backend, "end", gone)
        await watch.look(journal, backend)
        assert watch.health == health.Health(False, "no broker answers", 2)


async def test_a_request_of_many_turns_waits_for_one_slice_of_the_feed():
    slices = []
    feeding = asyncio.create_task(sink.sink(SimpleNamespace(add=slices.append), [None] * 3 * sink.RECORDS_AT_ONCE))
    for _ in range(20):
        await asyncio.sleep(0)
    assert len(slices) == 1
    await feeding
    assert len(slices) == 3
