"""Many tasks wait, with deadlines spread over a minute. Their worker is killed, and another times them out."""

import statistics
import time
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from benchmarks.recovery import drained
from benchmarks.trial import TEXT
from pipeline.backends.kafka.local import LocalBroker
from pipeline.backends.kafka.settings import PARTITIONS
from tests.harness.broker import free_port
from tests.harness.site import Site

SPREAD = 60
IDLE = 15


def measure(site: Site, tasks: int, wait: float) -> str:
    site.partitions, site.shows_logs = PARTITIONS, False
    node = {"id": "ask", "type": "wait", "for": "reply", "timeout_sec": wait, "transitions": {"timeout": "finished"}}
    site.define(f"nodes: [{node}]")
    doomed, began = site.worker(), time.monotonic()
    for second in range(SPREAD):
        site.produce([{"id": f"t{index}", "text": TEXT} for index in range(second, tasks, SPREAD)])
        time.sleep(max(0, began + second + 1 - time.monotonic()))
    drained(site, {"start", "ask", "ledger"})
    doomed.kill()
    worker = psutil.Process(site.worker().pid)
    time.sleep(began + wait - IDLE - 2 - time.monotonic())
    before = sum(worker.cpu_times()[:2])
    time.sleep(IDLE)
    idle, memory = (sum(worker.cpu_times()[:2]) - before) / IDLE, worker.memory_info().rss / 1e6
    time.sleep(SPREAD + 10)  # reading the topics now would take the CPU from the worker

    deadlines = {record["task_id"]: _seconds(record["deadline"]) for record in site.read("waiting")}
    results = site.wait_for(tasks)
    assert len(results) == len(deadlines) == tasks
    late = sorted(_seconds(result["timestamp"]) - deadlines[result["task_id"]] for result in results)
    spread = max(deadlines.values()) - min(deadlines.values())
    return (
        f"{tasks:,} waits over {spread:.0f} s; waiting takes {idle:.1%} of a core and {memory:.0f} MB; results come "
        f"{late[0]:.2f} to {late[-1]:.2f} s after their deadlines, {statistics.median(late):.2f} s at the median"
    )


def _seconds(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()


@click.command(help=__doc__)
@click.option("--tasks", default=100_000, show_default=True)
@click.option("--wait", default=110, show_default=True, help="Seconds: enough for the spread, the takeover and a rest.")
@click.option("--backend", "backends", multiple=True, default=["embedded", "kafka"], show_default=True)
def main(tasks: int, wait: float, backends: tuple[str, ...]) -> None:
    with TemporaryDirectory() as folder:
        root = Path(folder)
        if "embedded" in backends:
            with Site(root) as site:
                click.echo(f"embedded: {measure(site, tasks, wait)}")
        if "kafka" in backends:
            with LocalBroker(root / "kafka", free_port()) as kafka, Site(root, kafka.address) as site:
                click.echo(f"Kafka: {measure(site, tasks, wait)}")


if __name__ == "__main__":
    main()
