"""How fast the monitor sinks a million events from Kafka, and how long its queries take while more keep coming.

The records are those of a real run of the customer_service template, copied under new ids, texts, customers, versions
and times, and written in transactions. Sinking is timed from an empty journal until the figures show the last ticket,
and every count is checked. A query is timed from when it is due, so its wait for the monitor's own work is included.
"""

import asyncio
import csv
import json
import os
import random
import re
import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import uvloop
from confluent_kafka import Producer

from pipeline.backends.kafka.local import LocalBroker
from pipeline.client.monitoring import Monitor, monitoring
from pipeline.client.session import Target
from pipeline.journal import comparison, indicators, stages, tasks
from pipeline.journal.journal import TOPICS
from pipeline.records.topics import DAY
from tests.harness import stranger
from tests.harness.broker import PIPELINE, free_port

TEMPLATE = Path(__file__).parents[1] / "workflows" / "customer_service"
PREFIX = "customer_service."
VERSIONS = ("stable", "canary")
LIVE_EVENTS_PER_SECOND = 5000
TICKETS_PER_TRANSACTION = 200

Story = list[tuple[str, str]]  # each record's topic, and a template of its value
Records = list[tuple[str, str, bytes]]


def _stories(folder: Path, broker: str) -> list[Story]:
    run = [*PIPELINE, "run", folder, folder / "tickets.csv", "--broker", broker, "--out", folder / "out.jsonl"]
    subprocess.run(run, check=True, capture_output=True)
    stories = defaultdict(list)
    for topic in ("events", "waiting", "results"):
        tail = stranger.Tail(broker, PREFIX + topic)
        for message in tail.more():
            value = message.value().decode().replace("%", "%%")
            for key in ("task_id", "trace_id", "version", "timestamp"):
                value = re.sub(f'"{key}":"[^"]*"', f'"{key}":"%({key})s"', value)
            value = re.sub(
                r'"request":\{.*?"text":"', '"request":{"customer_id":"%(customer)s","text":"%(text)s ', value
            )
            value = re.sub(r',"customer_id":"[^"]*"', "", value)
            stories[message.key()].append((topic, value))
        tail.close()
    return list(stories.values())


def _copies(stories: list[Story], name: str, when: Callable[[], float]) -> Iterator[Records]:
    """Each gives one more ticket's records."""
    chance = random.Random(name)
    with (TEMPLATE / "examples.csv").open() as file:
        texts = [json.dumps(row["text"])[1:-1] for row in csv.DictReader(file)]
    for number in count():
        keys = {
            "task_id": f"{name}-{number}",
            "trace_id": f"{chance.getrandbits(128):032x}",
            "version": VERSIONS[chance.random() < 0.1],
            "timestamp": datetime.fromtimestamp(when(), UTC).isoformat(),
            "customer": f"c{chance.randrange(50_000)}",
            "text": f"Hello, {' '.join(chance.choices(texts, k=4))} Order {chance.randrange(10**8)}.",
        }
        yield [(topic, keys["task_id"], (value % keys).encode()) for topic, value in chance.choice(stories)]


def _produce(broker: str, tickets: Iterator[Records], events: int, per_second: float = 1e9) -> int:
    """Gives the number of tickets."""
    settings = {"bootstrap.servers": broker, "transactional.id": "benchmark", "compression.type": "lz4"}
    producer = Producer(settings | stranger.QUIET | {"retry.backoff.ms": 5})
    producer.init_transactions()
    made, written, started = 0, 0, time.monotonic()
    while written < events:
        producer.begin_transaction()
        for _ in range(TICKETS_PER_TRANSACTION):
            for topic, key, value in next(tickets):
                producer.produce(PREFIX + topic, value, key)
                written += topic == "events"
        producer.commit_transaction()
        made += TICKETS_PER_TRANSACTION
        time.sleep(max(started + written / per_second - time.monotonic(), 0))
    return made


def _keep_producing(broker: str, stories: list[Story]) -> None:
    _produce(broker, _copies(stories, "live", time.time), 10**9, LIVE_EVENTS_PER_SECOND)


def _pages(monitor: Monitor) -> dict[str, Callable[[], object]]:
    journal, chance = monitor.journal, random.Random(0)
    return {
        "one task": lambda: tasks.task(journal, f"old-{chance.randrange(200)}").events[0],
        "stages now": lambda: (stages.now(journal), tasks.waits_by_stage(journal)),
        "stages, 14 days": lambda: stages.since(journal),
        "indicators by version": lambda: indicators.by_version(journal),
        "indicators over 14 days": lambda: indicators.over_time(journal),
        "indicators over an hour": lambda: indicators.over_time(journal, time.time() - 3600),
        "inbox": lambda: tasks.inbox(journal),
        "inbox, far back": lambda: tasks.inbox(journal, offset=20_000),
        "search: a customer": lambda: tasks.search(journal, f"c{chance.randrange(50_000)}"),
        "search: a word in all": lambda: tasks.search(journal, "hello"),
        "search: three words": lambda: tasks.search(journal, text="my order ref"),
        "search: no match": lambda: tasks.search(journal, "hello", status="failed", version="canary", cause="none"),
        "dead and redrivable": lambda: (tasks.dead(journal), tasks.redrivable(journal)),
        "compare": lambda: comparison.compare(journal, *VERSIONS, time.time() - 10 * DAY),
    }


async def _measure(target: Target, stories: list[Story], tickets: int, seconds: float) -> None:
    started, cpu = time.monotonic(), time.process_time()
    async with monitoring(target) as monitor:
        journal = monitor.journal
        while indicators.overall(journal).admitted < tickets or tasks.search(journal, status="running").items:
            await asyncio.sleep(0.5)
        (await monitor.catch_up(*TOPICS)).refresh()
        took, cpu = time.monotonic() - started, time.process_time() - cpu
        (events,) = journal.db.row("SELECT count(*) FROM events")
        assert indicators.overall(journal).admitted == sum(journal.totals().values()) == tickets
        assert not tasks.search(journal, status="running").items
        click.echo(f"{events:,} events of {tickets:,} tickets, {journal.db.path.stat().st_size / 1e9:.1f} GB")
        click.echo(f"sunk in {took:.0f} s: {events / took:,.0f} events/s, or {events / cpu:,.0f} per second of CPU")

        live = get_context("spawn").Process(target=_keep_producing, args=(target.broker, stories), daemon=True)
        live.start()
        while indicators.overall(journal).admitted == tickets:
            await asyncio.sleep(0.1)
        times, pages, end = defaultdict(list), _pages(monitor), time.monotonic() + seconds
        while time.monotonic() < end:
            for name, page in pages.items():
                due = time.monotonic() + 0.05
                await asyncio.sleep(0.05)
                page()
                times[name].append((time.monotonic() - due) * 1000)
        assert live.is_alive()
        live.kill()
        (more,) = journal.db.row("SELECT count(*) - ? FROM events", events)
        click.echo(f"\nwhile it sank {more / seconds:,.0f} events/s; at the end, {monitor.health().behind:,} behind")
        click.echo(f"{'':<26}{'median ms':>10}{'worst ms':>10}")
        for name, measured in times.items():
            click.echo(f"{name:<26}{median(measured):>10.0f}{max(measured):>10.0f}")


@click.command(help=__doc__)
@click.option("--events", default=1_000_000, show_default=True)
@click.option("--days", default=13.0, show_default=True, help="Over which the stored tickets are spread.")
@click.option("--seconds", default=15.0, show_default=True, help="For which the queries are timed.")
def main(events: int, days: float, seconds: float) -> None:
    for name in [name for name in os.environ if name.startswith(("PIPELINE_", "OPENAI_"))]:
        del os.environ[name]
    with TemporaryDirectory() as scratch, LocalBroker(Path(scratch, "kafka"), free_port()) as kafka:
        folder = shutil.copytree(TEMPLATE, Path(scratch, "workflow"), ignore=shutil.ignore_patterns(".pipeline"))
        stories = _stories(folder, kafka.address)
        per_ticket = sum(topic == "events" for story in stories for topic, _ in story) / len(stories)
        times = count(time.time() - days * DAY, 0.99 * days * DAY / (events / per_ticket + TICKETS_PER_TRANSACTION))
        tickets = _produce(kafka.address, _copies(stories, "old", lambda: next(times)), events)
        target = Target(folder, kafka.address, Path(scratch, "monitor"))
        uvloop.run(_measure(target, stories, tickets + len(stories), seconds))


if __name__ == "__main__":
    main()
