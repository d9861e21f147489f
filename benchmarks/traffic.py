"""A shared request limit, an urgent ticket behind a backlog, and a model outage. On Kafka, with default settings."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from pipeline.backends.kafka.local import LocalBroker
from pipeline.backends.kafka.settings import PARTITIONS
from tests.harness.broker import free_port
from tests.harness.model_server import ModelServer, api_error
from tests.harness.site import Site, eventually, tickets

CALL_SECONDS = 0.2
LIMIT = 1200


class Model(ModelServer):
    def __init__(self) -> None:
        super().__init__(self._answer)
        self.times: list[float] = []
        self.down = False

    async def _answer(self, body: object) -> object:
        self.times.append(time.monotonic())
        if self.down:
            return api_error(503, "overloaded")
        await asyncio.sleep(CALL_SECONDS)
        return "Hello"

    def per_minute(self, seconds: float) -> float:
        """Over the next `seconds`."""
        before = len(self.times)
        time.sleep(seconds)
        return (len(self.times) - before) * 60 / seconds


@contextmanager
def workflow(broker: str, limits: str = "") -> Iterator[tuple[Site, Model]]:
    with TemporaryDirectory() as root, Model() as model, Site(Path(root), broker) as site:
        site.partitions, site.shows_logs = PARTITIONS, False
        site.define("nodes: [{id: draft, type: model_call, transitions: {success: finished}}]")
        site.write("connections.yaml", f"models: {{default_llm: {{base_url: '{model.url}', model: m, {limits}}}}}")
        yield site, model


def quota(broker: str) -> str:
    with workflow(broker, f"requests_per_minute: {LIMIT}") as (site, model):
        doomed, *_ = [site.worker() for _ in range(3)]
        site.produce(tickets(10_000))
        eventually(lambda: model.times)
        three = model.per_minute(60)
        doomed.kill()
        two = model.per_minute(60)
        most = max(sum(at <= other < at + 10 for other in model.times) for at in model.times) * 6
    used = f"three workers {three / LIMIT:.0%}; in the minute after one was killed {two / LIMIT:.0%}"
    return f"Use of {LIMIT:,} requests a minute: {used}; in the busiest 10 s {most / LIMIT:.0%}"


def priority(broker: str) -> str:
    def urgent(site: Site, name: str) -> float:
        site.produce([{"id": name, "text": "now", "priority": "high"}])
        sent = time.time()
        result = eventually(lambda: next((r for r in site.read("results") if r["task_id"] == name), None))
        return datetime.fromisoformat(result["timestamp"]).timestamp() - sent

    with workflow(broker) as (site, _):
        site.worker()
        idle = median(urgent(site, f"idle{index}") for index in range(9))
        site.produce(tickets(15_000))
        backlog = lambda: {stage["stage"]: stage["backlog"] for stage in site.json("status")["stages"]}  # noqa: E731
        eventually(lambda: backlog()["draft"] > 13_000)
        busy = [urgent(site, f"busy{index}") for index in range(20)]
        left = backlog()["draft"]
    behind = f"{median(busy):.2f} s (worst of 20: {max(busy):.2f} s) behind {left:,} or more"
    return f"An urgent ticket with one call of {CALL_SECONDS} s: {idle:.2f} s when idle, {behind}"


def outage(broker: str) -> str:
    with workflow(broker) as (site, model):
        site.worker(), site.worker()
        site.produce(tickets(5000))
        eventually(lambda: len(model.times) > 1000)
        model.down = True
        tries = model.per_minute(120) * 2
        model.down = False
        ended = Counter(report["status"] for report in site.wait_for(5000, "results", "waiting"))
    fates = f"{ended['finished']:,} finished, {ended['waiting']} to a person"
    return f"Two minutes of 503 under load: {tries:.0f} tries, {fates}"


PARTS = {"quota": quota, "priority": priority, "outage": outage}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    with TemporaryDirectory() as folder, LocalBroker(Path(folder), free_port()) as kafka:
        for part in parts or PARTS:
            click.echo(PARTS[part](kafka.address))


if __name__ == "__main__":
    main()
