"""Three brokers, whose own defaults are Kafka's: one replica, and one in sync."""

import pytest
from confluent_kafka.admin import AdminClient, ConfigResource, NewTopic

from pipeline.backends.kafka.local import LocalBroker
from pipeline.client.provisioning import list_topics
from pipeline.client.session import Target
from pipeline.errors import InputError
from tests.harness.broker import free_port
from tests.harness.folder import Folder
from tests.harness.site import eventually

WORKFLOW = "nodes: [{id: say, type: tool_call, tool: send_reply, args: {text: hi}, transitions: {success: finished}}]"


async def test_topics_get_three_replicas_and_two_in_sync_even_while_a_broker_is_down(tmp_path, caplog):
    async def create(workflow):
        Folder(tmp_path / workflow, workflow).define(WORKFLOW)
        made = await list_topics(Target(tmp_path / workflow, kafka.address, partitions=1), create=True)
        return [topic["topic"] for topic in made["topics"]]

    def safety(names):
        layout = admin.list_topics(timeout=60).topics
        settings = admin.describe_configs([ConfigResource("topic", name) for name in names])
        in_sync = {topic.name: found.result(60)["min.insync.replicas"].value for topic, found in settings.items()}
        return {(len(layout[name].partitions[0].replicas), in_sync[name]) for name in names}

    defaults = {"default.replication.factor": 1, "min.insync.replicas": 1}
    with LocalBroker(tmp_path / "kafka", free_port(3), 3, settings=defaults) as kafka:
        admin = AdminClient({"bootstrap.servers": kafka.address, "log_level": 0})
        theirs = [NewTopic("old.tickets", 1, 3), NewTopic("old.signals", 1, 1)]
        theirs.append(NewTopic("lax.results", 1, 3, config={"min.insync.replicas": "1"}))
        for made in admin.create_topics(theirs).values():
            made.result(60)

        await create("old")
        eventually(lambda: safety(["old.tickets"]) == {(3, "2")})
        assert "3 replicas" in caplog.text and "['old.signals']" in caplog.text
        with pytest.raises(InputError, match=r"lax.results has min.insync.replicas=1; it needs min.insync.replicas=2"):
            await create("lax")

        kafka.processes[2].kill()
        admin = AdminClient({"bootstrap.servers": kafka.address.rpartition(",")[0], "log_level": 0})
        eventually(lambda: all(len(admin.list_topics(timeout=60).brokers) == 2 for _ in range(5)))
        names = await create("new")
        eventually(lambda: admin.list_topics(timeout=60).topics.keys() >= set(names))
        assert safety(names) == {(3, "2")}
