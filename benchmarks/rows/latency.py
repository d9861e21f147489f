"""From handing over one ticket until its result is in hand."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

from confluent_kafka import Consumer, Producer, TopicPartition

from benchmarks import contenders
from benchmarks.contenders import BURR, TEMPORAL, Peer
from benchmarks.peers.drive import rests
from benchmarks.rows.table import Goal, Line, Plan
from benchmarks.servers import Unavailable
from benchmarks.trial import Record, Trial, trial

PER_SECOND = 100


def latency(plan: Plan) -> Iterator[Line]:
    """One ticket, p50"""
    peers = {
        peer: _peer(plan, peer, min(number, plan.samples)) for peer, number in [(BURR, plan.samples), *plan.others()]
    }
    yield from peers.values()
    with trial(plan.workflow) as site:
        each = contenders.python_api(site, plan.samples, 1)["each"]
    yield _line("Python API, embedded, idle", each, ("Burr", peers[BURR].figure), ("≤", 1))

    temporal = "Temporal", peers[TEMPORAL].figure if TEMPORAL in peers else None
    with trial(plan.workflow, plan.broker) as site:
        site.worker()
        site.submit(10 * plan.samples)  # warms the broker's JVM, too
        site.settle()
        with closing(Stranger(site)) as stranger:
            stranger.one_by_one(site.tickets(contenders.WARM_UP))
            idle = stranger.one_by_one(site.tickets(plan.samples))
            busy = stranger.on_schedule(site.tickets(round(plan.seconds * PER_SECOND)))
        site.settle()
    yield _line("worker, Kafka, idle", idle, temporal, ("≤", 0.25))
    yield _line(f"worker, Kafka, {PER_SECOND} tickets/s", busy, temporal, ("≤", 1))


def _peer(plan: Plan, peer: Peer, number: int) -> Line:
    try:
        with trial(plan.workflow) as site:
            return _line(f"{peer.label}, idle", peer.drive(site, number, 1)["each"])
    except Unavailable as reason:
        return Line(peer.label, note=str(reason))


def _line(
    name: str, each: list[float], beside: tuple[str, float | None] | None = None, goal: Goal | None = None
) -> Line:
    p95 = sorted(each)[int(0.95 * len(each))]
    return Line(name, 1000 * median(each), "ms", beside, goal, f"{len(each):,} tickets, p95 {1000 * p95:,.1f} ms")


class Stranger:
    """A user's own producer and consumer, with librdkafka."""

    def __init__(self, site: Trial) -> None:
        shared = {"bootstrap.servers": site.broker, "log_level": 0, "socket.nagle.disable": True}
        self._topic = f"{site.name}.tickets"
        self._producer = Producer(shared | {"linger.ms": 0, "enable.idempotence": True})
        self._consumer = Consumer(shared | {"group.id": site.name, "isolation.level": "read_committed"})
        places = [TopicPartition(f"{site.name}.results", number) for number in range(site.partitions)]
        for place in places:
            place.offset = self._consumer.get_watermark_offsets(place, timeout=30)[1]
        self._consumer.assign(places)

    def one_by_one(self, tickets: list[Record]) -> list[float]:
        each = []
        for ticket, rest in zip(tickets, rests(), strict=False):
            time.sleep(rest)
            began = time.perf_counter()
            self._send(ticket)
            each.append(self._arrivals(1)[ticket["id"]] - began)
        return each

    def on_schedule(self, tickets: list[Record]) -> list[float]:
        """An open loop: a ticket is timed from when it is due, however late the earlier ones are."""
        began = time.perf_counter()
        due = {ticket["id"]: began + place / PER_SECOND for place, ticket in enumerate(tickets, 1)}
        with ThreadPoolExecutor(1) as thread:
            arrivals = thread.submit(self._arrivals, len(tickets))
            for ticket in tickets:
                time.sleep(max(due[ticket["id"]] - time.perf_counter(), 0))
                self._send(ticket)
        return [arrived - due[name] for name, arrived in arrivals.result().items()]

    def close(self) -> None:
        self._consumer.close()

    def _send(self, ticket: Record) -> None:
        self._producer.produce(self._topic, json.dumps(ticket).encode(), ticket["id"])
        self._producer.poll(0)

    def _arrivals(self, number: int) -> dict[str, float]:
        arrivals = {}
        while len(arrivals) < number:
            message = self._consumer.poll(90)
            assert message is not None and not message.error(), "a result did not come"
            arrivals[message.key().decode()] = time.perf_counter()
        return arrivals
