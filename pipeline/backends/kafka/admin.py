"""Making a workflow's topics, checking those that exist, and asking for their offsets."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from aiokafka import TopicPartition, errors
from aiokafka.admin import AIOKafkaAdminClient, NewPartitions, NewTopic, RecordsToDelete
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType
from aiokafka.protocol.metadata import MetadataRequest
from aiokafka.protocol.offset import OffsetRequest

from pipeline.backends.kafka.access import ANY, denied, needing
from pipeline.backends.kafka.cluster import Cluster
from pipeline.backends.kafka.settings import PARTITIONS, REPLICAS, in_sync, settings_of, unsafe
from pipeline.errors import InputError, ServiceError
from pipeline.log import log
from pipeline.records.topics import LEDGER, TopicSpec

_DENIED = errors.TopicAuthorizationFailedError.errno
_SET_ON_THE_TOPIC = 1  # Kafka's DYNAMIC_TOPIC_CONFIG; any other source is the cluster's default

# What can be asked of a partition, as Kafka's timestamp and isolation level. Open transactions hold STABLE back.
START, END, STABLE = (-2, 0), (-1, 0), (-1, 1)


class Admin:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client = AIOKafkaAdminClient(**cluster.options)

    async def start(self) -> None:
        await self._cluster.greet()
        async with self._cluster.asking("connecting"):
            await self._client.start()

    async def close(self) -> None:
        await self._client.close()

    async def partitions(self, names: Iterable[str]) -> dict[str, int]:
        """Of those topics that exist."""
        return {name: len(partitions) for name, partitions in (await self._describe(names)).items()}

    async def _describe(self, names: Iterable[str]) -> dict[str, list[dict[str, Any]]]:
        """By name, since a list of all topics leaves out those that this user may not see, as if they were empty."""
        prefix = self._cluster.prefix
        request = MetadataRequest([prefix + name for name in names], allow_auto_topic_creation=False)
        async with self._cluster.asking("listing topics"):
            listed = (await self._client._send_request(request)).to_object()["topics"]
        if hidden := [topic["topic"] for topic in listed if topic["error_code"] == _DENIED]:
            raise denied(ANY, "topic", hidden)
        return {topic["topic"].removeprefix(prefix): topic["partitions"] for topic in listed if topic["partitions"]}

    async def ensure(self, topics: Sequence[TopicSpec], partitions: int | None = None) -> dict[str, int]:
        names = [topic.name for topic in topics]
        async with self._cluster.asking("creating topics"):
            found = await self.partitions(names)
            if missing := [topic for topic in topics if topic.name not in found]:
                await self._create(missing, _counts(topics, found, partitions or PARTITIONS))
            while len(layout := await self._describe(names)) < len(names):
                await asyncio.sleep(0.05)
            # A user's producer, or another worker, may have made some of them meanwhile.
            replicas = {name: min(len(partition["replicas"]) for partition in layout[name]) for name in names}
            await self._check(topics, replicas)
            self._warn_of_few(replicas)
            return await self._align(topics, {name: len(layout[name]) for name in names})

    async def _create(self, topics: Sequence[TopicSpec], counts: Mapping[str, int], replicas: int = REPLICAS) -> None:
        """The cluster says how many replicas it can hold. Its list of brokers lacks any that is down just now."""
        prefix = self._cluster.prefix
        new = [
            NewTopic(prefix + t.name, counts[t.name], replicas, None, settings_of(t) | in_sync(replicas))
            for t in topics
        ]
        # Errors come in the response, and are not raised.
        answers = (await self._client.create_topics(new)).topic_errors
        if refused := [name for name, code, *_ in answers if code == _DENIED]:
            raise denied("Create", "missing topic", refused, "Have them made as `pipeline topics` lists them.")
        for name, code, *message in answers:
            if code == errors.InvalidReplicationFactorError.errno and replicas > 1:
                return await self._create(topics, counts, replicas - 1)
            if code not in (0, errors.TopicAlreadyExistsError.errno):
                cause = message[0] if message and message[0] else errors.for_code(code).__name__
                raise ServiceError(f"the topic {name} could not be created: {cause} `pipeline topics` lists them all.")
        return None

    async def _check(self, topics: Sequence[TopicSpec], replicas: Mapping[str, int]) -> None:
        """An unsafe default of the cluster is overridden. An unsafe setting that someone chose is refused."""
        by_name = {self._cluster.prefix + topic.name: topic for topic in topics}
        refusals, changes, needs = [], [], {}
        for name, entries in (await self._settings(list(by_name))).items():
            topic = by_name[name]
            needed = unsafe(topic, replicas[topic.name], {key: value for key, (value, _) in entries.items()})
            chosen = {key: value for key, (value, source) in entries.items() if source == _SET_ON_THE_TOPIC}
            refusals += [f"{name} has {k}={chosen[k]}; it needs {k}={needed[k]}" for k in needed if k in chosen]
            if needed:  # the request replaces all of a topic's own settings, so those are repeated
                changes.append(ConfigResource(ConfigResourceType.TOPIC, name, settings_of(topic) | needed | chosen))
                needs[name] = f"It could lose records: have it given {' '.join(map('='.join, needed.items()))}."
        if refusals:
            raise InputError("these topics could lose records. Change their settings:\n" + "\n".join(refusals))
        for response in await self._client.alter_configs(changes) if changes else ():
            for code, message, _, name in response.resources:
                if code == _DENIED:
                    raise denied("AlterConfigs", "topic", [name], needs[name])
                if code:
                    raise ServiceError(f"the topic {name} cannot be changed: {message} {needs[name]}")

    def _warn_of_few(self, replicas: Mapping[str, int]) -> None:
        """More replicas take a reassignment, which is for whoever runs the cluster."""
        few = [self._cluster.prefix + name for name, count in replicas.items() if count < REPLICAS]
        if few and len(self._client._client.cluster.brokers()) >= REPLICAS:
            log.warning(f"the loss of one broker can lose records: have these given {REPLICAS} replicas", topics=few)

    async def _settings(self, names: list[str]) -> dict[str, dict[str, tuple[str, int]]]:
        while True:
            [response] = await self._client.describe_configs(
                [ConfigResource(ConfigResourceType.TOPIC, name) for name in names]
            )
            if refused := [name for code, _, _, name, _ in response.resources if code == _DENIED]:
                raise denied("DescribeConfigs", "topic", refused)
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
                try:
                    with suppress(errors.InvalidPartitionsError):  # another worker was quicker
                        await self._client.create_partitions({name: NewPartitions(count)})
                except errors.TopicAuthorizationFailedError:
                    fix = f"Have all the topics of the stage {topic.stage} given {count} partitions."
                    raise denied("Alter", "topic", [name], fix) from None
        return counts

    async def offsets(self, places: Collection[TopicPartition], which: tuple[int, int]) -> dict[TopicPartition, int]:
        """A consumer would look the topics up one by one, and sleep for 100 ms after each."""
        async with self._cluster.asking("reading offsets"):
            while places:
                try:
                    return await self._ask_leaders(places, *which)
                except errors.KafkaError as error:
                    if not error.retriable:
                        raise
                await asyncio.sleep(0.1)
                await self._client._client.force_metadata_update()  # a leader may be a broker that is new to it
        return {}

    async def _ask_leaders(
        self, places: Collection[TopicPartition], when: int, level: int
    ) -> dict[TopicPartition, int]:
        prefix = self._cluster.prefix
        layout = await self._describe({place.topic.removeprefix(prefix) for place in places})
        leaders = {(prefix + name, each["partition"]): each["leader"] for name in layout for each in layout[name]}
        asked = defaultdict[int, dict[str, list[tuple[int, int]]]](dict)
        for place in places:
            asked[leaders.get(place, -1)].setdefault(place.topic, []).append((place.partition, when))
        if -1 in asked:
            raise errors.LeaderNotAvailableError(", ".join(asked[-1]))
        found = {}
        for leader, wanted in asked.items():
            response = await self._client._send_request(OffsetRequest(-1, level, list(wanted.items())), leader)
            for topic, partitions in response.topics:
                for number, code, _, offset in partitions:
                    if code:
                        raise errors.for_code(code)(topic)
                    found[TopicPartition(topic, number)] = offset
        return found

    async def group_offsets(self, group: str) -> dict[TopicPartition, int]:
        """For lag alone. It may be empty, without an error, while the group's coordinator moves."""
        try:
            offsets = await self._client.list_consumer_group_offsets(group)
        except (errors.CoordinatorNotAvailableError, errors.GroupCoordinatorNotAvailableError):
            return {}
        except errors.GroupAuthorizationFailedError:
            raise denied(ANY, "group", [group]) from None
        return {partition: found.offset for partition, found in offsets.items()}

    async def delete_before(self, offsets: Mapping[TopicPartition, int]) -> None:
        with needing("Delete", list({place.topic for place in offsets})):
            await self._client.delete_records({tp: RecordsToDelete(offset) for tp, offset in offsets.items()})


def _counts(topics: Sequence[TopicSpec], found: Mapping[str, int], default: int) -> dict[str, int]:
    def count(topic: TopicSpec) -> int:
        family = [other for other in topics if other.stage == topic.stage] if topic.stage else [topic]
        return max((found[other.name] for other in family if other.name in found), default=default)

    return {topic.name: 1 if topic.single else max(count(topic), topic.at_least) for topic in topics}
