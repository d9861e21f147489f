"""Kafka topics as JSON lines, and back into a broker at the same offsets, since checkpoints name those.

A line is a topic with its settings and each partition's end, or else a record.
"""

import uuid
from collections import defaultdict
from itertools import groupby, zip_longest

from confluent_kafka import Consumer, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, ConfigResource, ConfigSource, NewTopic, OffsetSpec

from tests.harness.stranger import QUIET, Tail

WRITTEN = 1_735_689_600  # 2025-01-01


def take(broker, prefix, names):
    admin = AdminClient({"bootstrap.servers": broker} | QUIET)
    found = {name: topic for name, topic in admin.list_topics(timeout=30).topics.items() if name.startswith(prefix)}
    assert found.keys() == {prefix + name for name in names}
    configs = admin.describe_configs([ConfigResource("topic", name) for name in sorted(found)])
    ends = Consumer({"bootstrap.servers": broker, "group.id": "dump", "isolation.level": "read_uncommitted"} | QUIET)
    lines = []
    for resource, config in configs.items():
        name, own = resource.name, ConfigSource.DYNAMIC_TOPIC_CONFIG.value
        settings = {key: entry.value for key, entry in sorted(config.result().items()) if entry.source == own}
        spans = [ends.get_watermark_offsets(TopicPartition(name, n), 30) for n in sorted(found[name].partitions)]
        lines.append({"topic": name, "settings": settings, "ends": [end for _, end in spans]})
        if any(end for _, end in spans):
            tail = Tail(broker, name)
            lines += sorted(map(_line, tail.more()), key=lambda line: (line["partition"], line["offset"]))
            tail.close()
    ends.close()
    return lines


def _line(message):
    line = {"topic": message.topic(), "partition": message.partition(), "offset": message.offset()}
    # `start` knows its place in users' topics by their times. Any other record would expire by its own.
    line["timestamp"] = message.timestamp()[1] if message.topic().endswith((".tickets", ".signals")) else 0
    line["headers"] = [[name, value.decode()] for name, value in message.headers() or ()]
    return line | {"key": _text(message.key()), "value": _text(message.value())}


def _text(stored):
    return None if stored is None else stored.decode()


def load(broker, prefix, lines):
    topics, records = [line for line in lines if "ends" in line], defaultdict(dict)
    admin = AdminClient({"bootstrap.servers": broker} | QUIET)
    new = [NewTopic(prefix + topic["topic"], len(topic["ends"]), 1, config=topic["settings"]) for topic in topics]
    for made in admin.create_topics(new).values():
        made.result()
    for line in lines:
        if "offset" in line:
            records[line["topic"], line["partition"]][line["offset"]] = line
    moves = [
        _moves({"topic": topic["topic"], "partition": n}, records[topic["topic"], n], end)
        for topic in topics
        for n, end in enumerate(topic["ends"])
    ]

    options = {"bootstrap.servers": broker, "retry.backoff.ms": 5, "enable.idempotence": True} | QUIET
    plain, atomic = Producer(options), Producer(options | {"transactional.id": uuid.uuid4().hex})
    atomic.init_transactions(60)
    endings = {"plain": None, "commit": atomic.commit_transaction, "abort": atomic.abort_transaction}
    for turn in zip_longest(*moves, fillvalue=(None, ())):
        for how, finish in endings.items():
            if sent := [line for move, run in turn if move == how for line in run]:
                if finish:
                    atomic.begin_transaction()
                _send(atomic if finish else plain, prefix, sent)
                if finish:
                    finish(60)
                    _await_markers(admin, prefix, sent)


def _await_markers(admin, prefix, lines):
    """The broker writes them after it has answered."""
    last = {TopicPartition(prefix + line["topic"], line["partition"]): line["offset"] for line in lines}
    while True:
        ends = admin.list_offsets(dict.fromkeys(last, OffsetSpec.latest()))
        if all(end.result().offset > last[place] + 1 for place, end in ends.items()):
            return


def _moves(place, records, end):
    """A commit leaves a gap of one offset, for its marker, and an aborted record a gap of two."""
    run = []
    for present, group in groupby(range(end), records.__contains__):
        offsets = list(group)
        if present:
            run = [records[offset] for offset in offsets]
            continue
        yield "commit" if len(offsets) % 2 else "plain", run
        for offset in offsets[len(offsets) % 2 :: 2]:
            yield "abort", [place | {"offset": offset, "key": "-", "value": "-", "timestamp": 0, "headers": []}]
        run = []
    yield "plain", run


def _send(producer, prefix, lines):
    placed = []
    for topic in {line["topic"] for line in lines}:
        producer.list_topics(prefix + topic, 30)  # or it looks for a new topic only once a second
    for line in lines:
        producer.produce(
            prefix + line["topic"],
            **{key: line[key] for key in ("key", "value", "partition", "timestamp")},
            headers=[tuple(header) for header in line["headers"]],
            on_delivery=lambda error, sent, offset=line["offset"]: placed.append(error or sent.offset() == offset),
        )
    producer.flush(60)
    assert placed == [True] * len(lines), placed
