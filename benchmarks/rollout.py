"""A version goes out by steps and back, and a worse one is taken back by the guard: on Kafka, under load."""

import asyncio
import time
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from pipeline.backends.kafka.local import LocalBroker
from pipeline.backends.kafka.settings import PARTITIONS
from pipeline.client.session import Target, connect
from tests.behaviour import rollout
from tests.behaviour.rollout import Load, admissions
from tests.harness.broker import free_port
from tests.harness.site import Site, eventually

WAITING = 1000
SPLIT = 10_000


def by_steps(site: Site, per_second: int) -> None:
    with rollout.serving(site) as model:
        site.worker(), site.worker()
        waits = rollout.park(site, WAITING)
        rollout.write(site, "new")
        with Load(site, per_second) as load:
            for percent, number in ((10, SPLIT), (50, SPLIT), (100, SPLIT // 10)):
                began = time.monotonic()
                new = site.json("deploy", "--canary", percent)["version"]
                took, chosen, admitted = time.monotonic() - began, load.more(number), admissions(site)
                share = sum(admitted[task]["version"] == new for task in chosen) / number
                click.echo(f"--canary {percent}: the command took {took:.1f} s; {share:.2%} of {number:,} tickets")
            began = time.time()
            site.cli("rollback")
            load.more(SPLIT // 10)
        last = max(_seconds(event) for event in admissions(site).values() if event["version"] == new)
        click.echo(f"rollback: the last task started on the new version {last - began:.2f} s after the command began")
        task_ids = [wait["task_id"] for wait in waits] + load.task_ids
        click.echo(f"{len(task_ids):,} tickets; faults: {dict(rollout.faults(site, model, task_ids)) or 'none'}")


def guarded(site: Site, percent: int, per_second: int) -> None:
    with rollout.serving(site):
        site.worker(), site.worker()
        rollout.park(site, WAITING)
        monitor = site.start("monitor", "--port", free_port())
        rollout.write(site, "worse")
        with Load(site, per_second) as load:
            load.more(per_second * 5)
            worse = site.json("deploy", "--canary", percent)["version"]
            eventually(lambda: "canary rolled back" in monitor.log.read_text(), 600)
            load.more(per_second)
        started = sum(event["version"] == worse for event in admissions(site).values())
        click.echo(f"--canary {percent}: {started} canary tickets, then rolled back {asyncio.run(_reason(site))}")


async def _reason(site: Site) -> str:
    async with connect(Target(site.folder, site.broker)) as session:
        return session.control.rollout.reason


def _seconds(event: dict) -> float:
    return datetime.fromisoformat(event["timestamp"]).timestamp()


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(["steps", "guard"]))
def main(parts: tuple[str, ...]) -> None:
    trials = [("steps", by_steps, (300,)), ("guard", guarded, (10, 100)), ("guard", guarded, (50, 50))]
    with TemporaryDirectory() as folder, LocalBroker(Path(folder) / "kafka", free_port()) as kafka:
        for part, trial, args in trials:
            if not parts or part in parts:
                with Site(Path(folder), kafka.address) as site:
                    site.partitions, site.shows_logs = PARTITIONS, False
                    trial(site, *args)


if __name__ == "__main__":
    main()
