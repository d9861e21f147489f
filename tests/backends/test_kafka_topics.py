"""Topics are made with safe settings, and unsafe ones are refused before any work."""

import pytest
from confluent_kafka.admin import AdminClient, ConfigResource, NewPartitions, NewTopic

from pipeline.errors import InputError, ServiceError
from pipeline.records.topics import topics_of
from tests.harness.site import eventually, tickets
from tests.harness.stranger import Tail

WORKFLOW = (
    "nodes: [{id: answer, type: tool_call, tool: send_reply, args: {text: hi}, transitions: {success: finished}}]"
)


@pytest.fixture
def admin(broker):
    return AdminClient({"bootstrap.servers": broker})


def create(admin, name, partitions=1, settings=None):
    admin.create_topics([NewTopic(name, partitions, config=settings or {})])[name].result(60)
    eventually(lambda: name in admin.list_topics(timeout=30).topics)


def settings_of(admin, name):
    [found] = admin.describe_configs([ConfigResource("topic", name)]).values()
    return {key: entry.value for key, entry in found.result(60).items()}


async def test_inputs_never_expire_tables_are_compacted_and_outputs_go_by_age(rig, admin):
    await rig.open()
    found = {topic.name: settings_of(admin, rig.prefix + topic.name) for topic in topics_of(["work"])}
    kept = {name: "by key" if s["cleanup.policy"] == "compact" else int(s["retention.ms"]) for name, s in found.items()}
    assert kept == {
        **dict.fromkeys(["tickets", "signals", "ledger", "ledger.high", "stage.work", "stage.work.high"], -1),
        **dict.fromkeys(["control", "table.start", "table.ledger", "table.work"], "by key"),
        **dict.fromkeys(["results", "waiting", "replies", "dead"], 30 * 86_400_000),
        "events": 14 * 86_400_000,
    }


async def test_a_tickets_topic_that_the_user_made_keeps_its_size_and_choices_but_stops_expiring(rig, admin):
    create(admin, f"{rig.prefix}tickets", 7, {"segment.bytes": "5000000"})
    counts = await (await rig.open(ensure=False)).ensure(topics_of())
    assert [counts[name] for name in ("tickets", "signals", "table.start", "ledger")] == [7, 7, 7, 1]
    eventually(lambda: settings_of(admin, f"{rig.prefix}tickets")["retention.ms"] == "-1")
    assert settings_of(admin, f"{rig.prefix}tickets")["segment.bytes"] == "5000000"


@pytest.mark.parametrize(
    ("topic", "key", "value", "needed"),
    [
        ("tickets", "retention.ms", "86400000", "-1"),
        ("stage.work", "retention.bytes", "1000000", "-1"),
        ("stage.work", "cleanup.policy", "compact", "delete"),
        ("stage.work.high", "max.message.bytes", "100000", "8000000"),
        ("table.ledger", "cleanup.policy", "compact,delete", "compact"),
        ("table.work", "delete.retention.ms", "1000", "86400000"),
        ("events", "cleanup.policy", "compact", "delete"),
        ("waiting", "retention.ms", "3600000", "2592000000"),
        ("ledger", "unclean.leader.election.enable", "true", "false"),
    ],
)
async def test_a_chosen_setting_that_could_lose_records_is_refused_with_the_fix(rig, admin, topic, key, value, needed):
    create(admin, rig.prefix + topic, settings={key: value})
    with pytest.raises(InputError) as refusal:
        await rig.open()
    assert f"{rig.prefix}{topic} has {key}={value}; it needs {key}={needed}" in str(refusal.value)


async def test_a_control_topic_with_several_partitions_is_refused(rig, admin):
    create(admin, f"{rig.prefix}control", 3)
    with pytest.raises(InputError, match="has 3 partitions, and must have one"):
        await rig.open()


async def test_a_topic_that_the_broker_will_not_create_is_named(rig, admin):
    create(admin, f"{rig.prefix}stage_work")  # Kafka takes "." and "_" for the same character
    with pytest.raises(ServiceError, match=r"stage\.work could not be created.*collides"):
        await rig.open()


@pytest.mark.parametrize("grown", [["ledger"], ["ledger", "ledger.high", "table.ledger"]])
def test_a_ledger_that_was_given_more_partitions_is_refused(kafka, admin, grown):
    kafka.define(WORKFLOW)
    kafka.run(tickets(1))
    for future in admin.create_partitions([NewPartitions(f"{kafka.name}.{name}", 5) for name in grown]).values():
        future.result(60)
    eventually(lambda: len(admin.list_topics(timeout=30).topics[f"{kafka.name}.{grown[-1]}"].partitions) == 5)
    assert "ledger" in kafka.cli("worker", status=2).stderr


def test_a_stage_grows_under_a_backlog_and_running_workers_and_nothing_is_lost(kafka):
    kafka.define(WORKFLOW)
    kafka.worker("--stage", "start,ledger")
    everything = tickets(300)
    kafka.produce(everything[:100])
    kafka.worker("--stage", "answer")
    for stage in ("answer", "start"):
        kafka.cli("topics", "--grow", stage, "--partitions", 5)

    def spread():
        """Running workers come to use the new partitions by themselves."""
        everything.extend(more := [{"id": f"more{len(everything) + index}", "text": "hi"} for index in range(20)])
        kafka.produce(more)
        return any(message.partition() == 4 for message in tail.more())

    kafka.produce(everything[100:])
    tail = Tail(kafka.broker, f"{kafka.name}.stage.answer")
    eventually(spread)
    tail.close()
    assert sorted(r["task_id"] for r in kafka.wait_for(len(everything))) == sorted(t["id"] for t in everything)
