"""How soon a dead worker's tasks move again, and how a worker's memory depends on its backlog. Default settings."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.trial import TEXT
from pipeline.backends.kafka.local import LocalBroker
from pipeline.backends.kafka.settings import PARTITIONS
from pipeline.client.session import Target, connect
from tests.harness.broker import free_port
from tests.harness.site import Site, eventually
from tests.harness.stranger import Tail

CALL_SECONDS = 0.1
PATIENCE = 1800


@contextmanager
def workflow(broker: str | None, steps: int, seconds: float) -> Iterator[Site]:
    names = [*(f"step{index}" for index in range(steps)), "finished"]
    nodes = [
        {"id": name, "type": "step", "function": "steps:call", "transitions": {"success": following}}
        for name, following in pairwise(names)
    ]
    with TemporaryDirectory() as root, Site(Path(root), broker) as site:
        site.partitions, site.shows_logs = PARTITIONS, False
        site.define(f"nodes: {nodes}", steps=f"import asyncio\nasync def call(task): await asyncio.sleep({seconds})")
        site.cli("topics", "--create")
        yield site


def submit(site: Site, number: int) -> None:
    site.cli("submit", site.file_of({"id": f"t{index}", "text": TEXT} for index in range(number)))


def drained(site: Site, stages: set[str]) -> None:
    """Looks only now and then, since `status` takes the CPU from the worker."""

    def empty() -> bool:
        time.sleep(5)
        return not any(asyncio.run(_backlog(site, stages)).values())

    eventually(empty, PATIENCE)


async def _backlog(site: Site, stages: set[str]) -> dict[str, int]:
    async with connect(Target(site.folder, site.broker)) as session:
        return await session.backend.backlog(list(stages))


def takeover(broker: str) -> float:
    """The longest that any task stood still, when one of two busy workers was killed."""
    with workflow(broker, 5, CALL_SECONDS) as site:
        doomed, _ = site.worker(), site.worker()
        for second in range(30):
            site.produce({"id": f"t{second}-{index}", "text": TEXT, "sent": time.time()} for index in range(50))
            time.sleep(0.25 if second == 10 else 1)
            if second == 10:
                doomed.kill()
        site.wait_for(30 * 50)
        moments = defaultdict(list)
        for event in site.read("events"):
            moments[event["task_id"]].append(datetime.fromisoformat(event["timestamp"]).timestamp())
            if event["action"] == "admit":
                moments[event["task_id"]].append(event["updates"]["request"]["sent"])
        return max(later - earlier for times in moments.values() for earlier, later in pairwise(sorted(times)))


def ledger_takeover(broker: str, tasks: int) -> float:
    """From the kill until new tickets on every partition have results. The successor has no copy of any row."""
    with workflow(broker, 1, 0) as site:
        submit(site, tasks)
        doomed = site.worker()
        drained(site, {"start", "step0", "ledger"})
        results = Tail(broker, f"{site.name}.results")
        assert sum(1 for _ in results.more()) == tasks
        doomed.kill()
        killed = time.monotonic()
        site.worker("--store", site.root / "elsewhere")
        site.produce({"id": name, "text": TEXT} for index in range(40) for name in (f"t{index}", f"new{index}"))
        seen: list[bytes] = []
        eventually(lambda: seen.extend(message.key() for message in results.more()) or len(seen) >= 40, PATIENCE)
        seconds = time.monotonic() - killed
        results.close()
        assert sorted(seen) == sorted(b"new%d" % index for index in range(40)), "the restored ledger forgot a task"
        return seconds


def peak_memory(broker: str | None, backlog: int) -> float:
    """In MB, of a worker that admits the whole backlog while its one node takes a second per task."""
    with workflow(broker, 1, 1) as site:
        submit(site, backlog)
        worker = site.worker()
        drained(site, {"start", "ledger"})
        status = Path(f"/proc/{worker.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1000


@click.command(help=__doc__)
@click.option("--tasks", default=1_000_000, show_default=True)
@click.argument("parts", nargs=-1, type=click.Choice(["takeover", "ledger", "memory"]))
def main(tasks: int, parts: tuple[str, ...]) -> None:
    with TemporaryDirectory() as folder, LocalBroker(Path(folder), free_port()) as kafka:
        if not parts or "takeover" in parts:
            stalls = ", ".join(f"{takeover(kafka.address):.1f} s" for _ in range(3))
            click.echo(f"Longest stall after kill -9, with calls of {CALL_SECONDS} s: {stalls}")
        if not parts or "ledger" in parts:
            click.echo(f"Takeover of a ledger of {tasks:,} tasks: {ledger_takeover(kafka.address, tasks):.1f} s")
        for name, broker in (
            {"embedded": None, "Kafka": kafka.address}.items() if not parts or "memory" in parts else ()
        ):
            small, large = peak_memory(broker, tasks // 10), peak_memory(broker, tasks)
            sizes = f"{small:.0f} MB at {tasks // 10:,} tickets, {large:.0f} MB at {tasks:,}"
            click.echo(f"Peak memory, {name}: {sizes} ({large / small - 1:+.0%})")


if __name__ == "__main__":
    main()
