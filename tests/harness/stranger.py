"""Kafka through librdkafka, as a user's own program would see it. It shares no code with the product."""

import json
import uuid

from confluent_kafka import Consumer, KafkaError, Producer, TopicPartition

QUIET = {"log_level": 0}


def produce(broker, topic, values, timestamp=0, **settings):
    """Values are bytes, None for a tombstone, or anything that JSON can hold. They have no key."""
    failures = []
    limits = {"message.max.bytes": 8_000_000, "queue.buffering.max.messages": 2_000_000, "enable.idempotence": True}
    producer = Producer({"bootstrap.servers": broker, "sticky.partitioning.linger.ms": 0} | QUIET | limits | settings)
    for value in values:
        encoded = value if value is None or isinstance(value, bytes) else json.dumps(value).encode()
        producer.produce(topic, encoded, timestamp=timestamp, on_delivery=lambda e, _: e and failures.append(e))
    assert producer.flush(120) == 0
    assert not failures, failures[0]


class Tail:
    """The committed records of one topic, from its start."""

    def __init__(self, broker, topic):
        self._topic = topic
        self._consumer = Consumer(
            {
                "bootstrap.servers": broker,
                "group.id": uuid.uuid4().hex,
                "isolation.level": "read_committed",
                "enable.auto.commit": False,
                "enable.partition.eof": True,
                "fetch.wait.max.ms": 10,
                "fetch.queue.backoff.ms": 10,
            }
            | QUIET
        )
        self._next = {}

    def more(self):
        """The messages since the last call, up to the present end."""
        found = self._consumer.list_topics(timeout=30).topics.get(self._topic)
        behind = set(found.partitions) if found else set()
        self._consumer.assign([TopicPartition(self._topic, number, self._next.get(number, -2)) for number in behind])
        while behind:
            for message in self._consumer.consume(10_000, 0.01):
                if message.error() is None:
                    self._next[message.partition()] = message.offset() + 1
                    yield message
                elif message.error().code() == KafkaError._PARTITION_EOF:
                    behind.discard(message.partition())
        self._consumer.unassign()

    def close(self):
        self._consumer.close()
