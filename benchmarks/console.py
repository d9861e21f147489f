"""How long each page takes over HTTP with a million events stored: at rest, and while 5,000 more come each second.

`pipeline monitor` runs on Kafka with the records of `benchmarks.monitor`, and a canary is under way. Its CPU time per
request is given too, which a busy machine inflates less.
"""

import asyncio
import os
import shutil
import time
from dataclasses import replace
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import psutil

from benchmarks import monitor as records
from pipeline.backends.kafka.local import LocalBroker
from pipeline.client.session import Target, connect
from pipeline.records.topics import DAY
from tests.harness.broker import free_port
from tests.harness.console import Console
from tests.harness.site import Site, eventually

PATHS = (
    *("/", "/?hours=1", "/reviews", "/reviews?offset=20000", "/tasks", "/tasks?q=hello", "/tasks?q=my+order+ref"),
    *("/tasks?status=failed", "/task?id=old-100", "/dead", "/api/tasks/old-100", "/api/reviews", "/api/indicators"),
)


async def _start_canary(target: Target) -> None:
    async with connect(target) as session:
        rollout, since = session.control.rollout, time.time() - 10 * DAY
        await session.control.post(replace(rollout, canary=records.VERSIONS[1], percent=10, guarded=False, since=since))


def _time(console: Console, title: str, rounds: int, *, cpu: bool) -> None:
    click.echo(f"\n{title:<26}{'median ms':>10}{'worst ms':>10}{'CPU ms' if cpu else '':>10}")
    process = psutil.Process(console.process.pid)
    for path in PATHS:
        times, before = [], sum(process.cpu_times()[:2])
        for _ in range(rounds):
            started = time.monotonic()
            console.get(path, follow_redirects=True).raise_for_status()
            times.append((time.monotonic() - started) * 1000)
        used = f"{(sum(process.cpu_times()[:2]) - before) * 1000 / rounds:.0f}" if cpu else ""
        click.echo(f"{path:<26}{median(times):>10.0f}{max(times):>10.0f}{used:>10}")


@click.command(help=__doc__)
@click.option("--events", default=1_000_000, show_default=True)
@click.option("--rounds", default=10, show_default=True, help="Requests for each page.")
def main(events: int, rounds: int) -> None:
    for name in [name for name in os.environ if name.startswith(("PIPELINE_", "OPENAI_"))]:
        del os.environ[name]
    with (
        TemporaryDirectory() as scratch,
        LocalBroker(Path(scratch, "kafka"), free_port()) as kafka,
        Site(Path(scratch), kafka.address) as site,
    ):
        site.shows_logs = False
        shutil.copytree(records.TEMPLATE, site.folder, ignore=shutil.ignore_patterns(".pipeline"))
        stories = records._stories(site.folder, kafka.address)
        times = count(time.time() - 13 * DAY, 12 * DAY / (events / 5 + records.TICKETS_PER_TRANSACTION))
        tickets = records._produce(kafka.address, records._copies(stories, "old", lambda: next(times)), events)
        asyncio.run(_start_canary(Target(site.folder, kafka.address)))
        console = Console(site)

        def sunk() -> bool:
            time.sleep(2)
            return console.get("/api/indicators").json()["overall"]["admitted"] >= tickets + len(stories)

        eventually(sunk, 3600)
        _time(console, "at rest", rounds, cpu=True)
        live = get_context("spawn").Process(target=records._keep_producing, args=(kafka.address, stories), daemon=True)
        live.start()
        tickets += 1
        eventually(sunk)
        _time(console, "while sinking", rounds, cpu=False)
        live.kill()


if __name__ == "__main__":
    main()
