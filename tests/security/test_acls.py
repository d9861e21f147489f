"""A cluster that allows exactly what `pipeline topics` prints."""

import asyncio

import pytest
from confluent_kafka.admin import NewPartitions

from pipeline.backends.kafka import group
from pipeline.client import inspecting
from pipeline.client.provisioning import list_topics
from pipeline.client.session import Target, connect
from pipeline.client.working import working
from pipeline.errors import Denied
from pipeline.runtime.port import Record
from tests.harness.console import Console
from tests.harness.site import eventually, tickets
from tests.harness.stranger import Tail

WORKFLOW = """
    nodes:
      - {id: check, type: step, function: "steps:check", transitions: {success: answer}}
      - {id: answer, type: tool_call, tool: send_reply, args: {text: %s}, transitions: {success: finished}}
"""


def test_the_product_runs_with_exactly_what_topics_prints_and_no_secret_gets_out(fort, shop):
    shop.define(WORKFLOW % "Hello", steps="def check(task): return {'share': 1 / task.fields.get('parts', 1)}")
    asked = shop.json("topics")
    fort.create(asked["topics"])
    fort.grant(asked["acls"])
    shop.env = fort.login("worker") | {"PIPELINE_LOG_LEVEL": "debug"}
    worker = shop.worker()
    shop.env = fort.login("operator") | {"PIPELINE_LOG_LEVEL": "debug"}
    console = Console(shop)

    said = [shop.cli("submit", shop.file_of([*tickets(2), {"id": "odd", "text": "hi", "parts": 0}]))]
    shop.produce([b"not JSON"])
    shop.wait_for(4, "results", "waiting", "dead")
    said.append(shop.cli("redrive"))
    shop.wait_for(2, "waiting")
    shop.define(WORKFLOW % "Welcome")
    said += [shop.cli("deploy"), shop.cli("migrate")]
    said.append(shop.cli("signal", "odd", "resolve", "--wait-id", shop.read("waiting")[-1]["wait_id"]))
    console.submit("new")
    assert {r["task_id"]: r["reply"] for r in shop.wait_for(4)} == {
        "t0": "Hello",
        "t1": "Hello",
        "odd": None,
        "new": "Welcome",
    }
    assert shop.json("status")["tasks"] == {"finished": 4}
    eventually(lambda: console.get("/api/tasks/new").status_code == 200)
    pages = [console.get(path) for path in ("/", "/task?id=odd", "/metrics", "/healthz")]
    assert [page.status_code for page in pages] == [200] * 4
    assert f'pipeline_workers{{stage="answer",workflow="{shop.name}"}} 1.0' in pages[2].text
    said.append(shop.cli("forget", "t0"))

    logs = worker.log.read_text() + console.process.log.read_text()
    assert "denies" not in logs and worker.poll() is None and console.process.poll() is None
    everything = [logs, *(page.text for page in pages), *(done.stdout + done.stderr for done in said)]
    for topic in asked["topics"]:
        tail = Tail(shop.broker, topic["topic"])
        everything += [repr(message.value()) for message in tail.more()]
        tail.close()
    assert "s3cr3t" not in "".join(everything)


async def provide(fort, shop, *, but=""):
    asked = await list_topics(Target(shop.folder, partitions=1))
    fort.create([topic for topic in asked["topics"] if topic["topic"] != f"{shop.name}.{but}"])
    fort.grant(asked["acls"])
    return asked["acls"]


async def work(target):
    async with asyncio.timeout(60), working(target) as (_, worker):
        await worker.run()


async def operate(target):
    async with connect(target) as session:
        await session.control.ensure_topics(())
        await session.backend.append([Record("tickets", b"", b'{"text": "hi"}')])
        await inspecting.status(session)


async def test_a_missing_acl_is_named(fort, shop, use):
    acls = await provide(fort, shop)
    shop.produce(tickets(1))
    for role, operation, resource, name, error in [
        ("worker", "DescribeConfigs", "topic", "", "DescribeConfigs on the topic w.control"),
        ("worker", "Write", "topic", "control", "Write on the topic w.control"),
        ("worker", "Read", "group", "", "Describe, on the group w."),
        ("worker", "Write", "transactional-id", "", "Write on the transactional-id w."),
        ("worker", "Read", "topic", "tickets", "Read on the topic w.tickets"),
        ("worker", "Write", "topic", "stage.", "Write on the topic w.stage.answer"),
        ("operator", "Write", "topic", "tickets", "Write on the topic w.tickets"),
        ("operator", "Describe", "group", "", "Describe, on the group w.start"),
        ("operator", "Read", "topic", "stage.", "even Describe, on the topic w.stage.answer"),
    ]:
        [acl] = [a for a in acls if (a["role"], a["resource"], a["name"]) == (role, resource, f"{shop.name}.{name}")]
        target = Target(shop.folder, use(fort.login(role)))
        named = pytest.RaisesExc(Denied, match=error.replace(" w.", f" {shop.name}."))
        with fort.without(acl, operation), pytest.raises((Denied, ExceptionGroup)) as caught:
            await (work if role == "worker" else operate)(target)
        first = caught.value
        while isinstance(first, ExceptionGroup):
            first = first.exceptions[0]
        assert named.matches(first), first


async def test_a_worker_without_delete_works_on_and_says_what_it_lacks(fort, shop, use, caplog, monkeypatch):
    monkeypatch.setattr(group, "FIRST_TRIM_SECONDS", 0)
    monkeypatch.setattr(group, "TRIM_SECONDS", 0)
    [acl] = [a for a in await provide(fort, shop) if (a["role"], a["name"]) == ("worker", f"{shop.name}.stage.")]
    shop.produce(tickets(1))
    with fort.without(acl, "Delete"):
        async with asyncio.timeout(60), working(Target(shop.folder, use(fort.login("worker")))) as (_, worker):
            running = asyncio.create_task(worker.run())
            while f"Delete on the topic {shop.name}.stage.answer" not in caplog.text:
                await asyncio.sleep(0.05)
            worker.stop()
            await running
    assert len(shop.read("replies")) == 1


async def test_a_topic_that_is_missing_unsafe_or_too_small_is_named_with_what_it_needs(fort, shop, use):
    await provide(fort, shop, but="tickets")
    target = Target(shop.folder, use(fort.login("operator")))
    with pytest.raises(Denied, match=f"Create on the missing topic {shop.name}.tickets"):
        await operate(target)

    fort.create([{"topic": f"{shop.name}.tickets", "partitions": 1, "settings": {}}])
    with pytest.raises(Denied, match=f"AlterConfigs on the topic {shop.name}.tickets.* retention.ms=-1"):
        await operate(target)

    await operate(Target(shop.folder, use(fort.login("boss"))))
    fort.admin.create_partitions([NewPartitions(f"{shop.name}.tickets", 2)])[f"{shop.name}.tickets"].result(60)
    eventually(lambda: len(fort.admin.list_topics(timeout=60).topics[f"{shop.name}.tickets"].partitions) == 2)
    use(fort.login("operator"))
    with pytest.raises(Denied, match=f"Alter on the topic {shop.name}.table.start.* 2 partitions"):
        await operate(target)
