"""Making a workflow's topics, and checking those that exist."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress

from aiokafka import TopicPartition, errors
from aiokafka.admin import AIOKafkaAdminClient, NewPartitions, NewTopic, RecordsToDelete
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType

from pipeline.backends.kafka.cluster import Cluster
from pipeline.backends.kafka.settings import settings_of, unsafe
from pipeline.errors import InputError, ServiceError
from pipeline.records.topics import LEDGER, TopicSpec

PARTITIONS = 4
REPLICAS = 3
_SET_ON_THE_TOPIC = 1  # Kafka's DYNAMIC_TOPIC_CONFIG; any other source is the cluster's default


class Admin:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client = AIOKafkaAdminClient(**cluster.options)

    async def start(self) -> None:
        async with self._cluster.asking("connecting"):
            await self._client.start()

    async def close(self) -> None:
        await self._client.close()

    async def partitions(self) -> dict[str, int]:
        """The workflow's topics. Asking for one by name would make the broker create it, with its own defaults."""
        prefix = self._cluster.prefix
        async with self._cluster.asking("listing topics"):
            listed = await self._client.describe_topics()
        return {t["topic"].removeprefix(prefix): len(t["partitions"]) for t in listed if t["topic"].startswith(prefix)}

    async def ensure(self, topics: Sequence[TopicSpec], partitions: int | None = None) -> dict[str, int]:
        async with self._cluster.asking("creating topics"):
            found = await self.partitions()
            missing = [topic for topic in topics if topic.name not in found]
            await self._create(missing, _counts(topics, found, partitions or PARTITIONS))
            while not all(topic.name in found for topic in topics):
                await asyncio.sleep(0.05)
                found = await self.partitions()
            # A user's producer, or another worker, may have made some of them meanwhile.
            await self._check(topics)
            return await self._align(topics, found)

    async def _create(self, topics: Sequence[TopicSpec], counts: Mapping[str, int]) -> None:
        if not topics:
            return
        replicas = min(REPLICAS, len((await self._client.describe_cluster())["brokers"]))
        in_sync = {"min.insync.replicas": str(max(replicas - 1, 1))}
        new = [
            NewTopic(self._cluster.prefix + t.name, counts[t.name], replicas, topic_configs=settings_of(t) | in_sync)
            for t in topics
        ]
        # Errors come in the response, and are not raised.
        for name, code, *message in (await self._client.create_topics(new)).topic_errors:
            if code not in (0, errors.TopicAlreadyExistsError.errno):
                cause = message[0] if message and message[0] else errors.for_code(code).__name__
                raise ServiceError(f"the topic {name} could not be created: {cause} `pipeline topics` lists them all.")

    async def _check(self, topics: Sequence[TopicSpec]) -> None:
        """An unsafe default of the cluster is overridden. An unsafe setting that someone chose is refused."""
        by_name = {self._cluster.prefix + topic.name: topic for topic in topics}
        refusals, changes = [], []
        for name, entries in (await self._settings(list(by_name))).items():
            needed = unsafe(by_name[name], {key: value for key, (value, _) in entries.items()})
            chosen = {key: value for key, (value, source) in entries.items() if source == _SET_ON_THE_TOPIC}
            refusals += [f"{name} has {k}={chosen[k]}; it needs {k}={needed[k]}" for k in needed if k in chosen]
            if needed:  # the request replaces all of a topic's own settings, so those are repeated
                changes.append(ConfigResource(ConfigResourceType.TOPIC, name, settings_of(by_name[name]) | chosen))
        if refusals:
            raise InputError("these topics could lose records. Change their settings:\n" + "\n".join(refusals))
        for response in await self._client.alter_configs(changes) if changes else ():
            for code, message, _, name in response.resources:
                if code:
                    fix = "Give it the settings that `pipeline topics` lists."
                    raise ServiceError(f"the topic {name} could lose records, and cannot be changed: {message} {fix}")

    async def _settings(self, names: list[str]) -> dict[str, dict[str, tuple[str, int]]]:
        while True:
            [response] = await self._client.describe_configs(
                [ConfigResource(ConfigResourceType.TOPIC, name) for name in names]
            )
            codes = {code for code, *_ in response.resources} - {0}
            if not codes:
                return {name: {e[0]: (e[1], e[3]) for e in entries} for *_, name, entries in response.resources}
            if codes != {errors.UnknownTopicOrPartitionError.errno}:  # that broker has not heard of a new one yet
                raise errors.for_code(max(codes))()
            await asyncio.sleep(0.05)

    async def _align(self, topics: Sequence[TopicSpec], found: dict[str, int]) -> dict[str, int]:
        """Partition n of a stage is partition n of each of its topics, so they all grow to the largest."""
        counts = _counts(topics, found, 1)
        for topic in sorted(topics, key=lambda topic: topic.kind != "table"):  # a lane is useless without its table
            name, count = self._cluster.prefix + topic.name, counts[topic.name]
            if topic.single and found[topic.name] != 1:
                raise InputError(f"{name} has {found[topic.name]} partitions, and must have one. Make it again.")
            if count > found[topic.name]:
                if topic.stage == LEDGER:
                    raise InputError(f"{name} cannot grow to {count} partitions: the ledger's rows would be misplaced.")
                with suppress(errors.InvalidPartitionsError):  # another worker was quicker
                    await self._client.create_partitions({name: NewPartitions(count)})
        return counts

    async def group_offsets(self, group: str) -> dict[TopicPartition, int]:
        """For lag alone. It may be empty, without an error, while the group's coordinator moves."""
        try:
            offsets = await self._client.list_consumer_group_offsets(group)
        except (errors.CoordinatorNotAvailableError, errors.GroupCoordinatorNotAvailableError):
            return {}
        return {partition: found.offset for partition, found in offsets.items()}

    async def delete_before(self, offsets: Mapping[TopicPartition, int]) -> None:
        await self._client.delete_records({tp: RecordsToDelete(offset) for tp, offset in offsets.items()})


def _counts(topics: Sequence[TopicSpec], found: Mapping[str, int], default: int) -> dict[str, int]:
    def count(topic: TopicSpec) -> int:
        family = [other for other in topics if other.stage == topic.stage] if topic.stage else [topic]
        return max((found[other.name] for other in family if other.name in found), default=default)

    return {topic.name: 1 if topic.single else max(count(topic), topic.at_least) for topic in topics}
