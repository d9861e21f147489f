"""The seeded fault suite. `make chaos` runs it at length, and test_faults.py runs it briefly."""

import random
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import mkdtemp

import click

from pipeline.backends.kafka.local import LocalBroker
from tests.chaos.faulty import EMBEDDED_POINTS, KAFKA_POINTS
from tests.chaos.trial import Trial
from tests.chaos.world import Outside
from tests.harness.broker import free_port
from tests.harness.site import Site

EMBEDDED_FAULTS = ("kill", *(f"kill@{point}" for point in EMBEDDED_POINTS))
KAFKA_FAULTS = (
    *("kill", "freeze", "terminate", "scale", "kill_broker", "freeze_broker"),
    *(f"kill@{point}" for point in KAFKA_POINTS),
    *(f"freeze@{point}" for point in ("after_intent", "before_transaction", "before_end_of_transaction")),
)


@contextmanager
def trial(root, *, seed, batch, workers=1, nodes=0, broker=None, env=None):
    """On a cluster of its own with so many `nodes`, or at `broker`, or else on the embedded store."""
    with ExitStack() as stack:
        cluster = stack.enter_context(LocalBroker(root / "kafka", free_port(nodes), nodes)) if nodes else None
        site = stack.enter_context(Site(root, cluster.address if cluster else broker))
        site.partitions = max(workers + 1, 2)
        site.env |= env or {}
        running = Trial(site, stack.enter_context(Outside(seed)), seed, batch, cluster)
        for _ in range(workers):
            running.join()
        yield running


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--tickets", default=100_000, show_default=True, help="At least; on each backend.")
@click.option("--faults", default=100, show_default=True, help="On each backend.")
@click.option("--backend", "backends", multiple=True, default=["embedded", "kafka"], show_default=True)
def main(seed, tickets, faults, backends):
    broken = 0
    for backend in backends:
        kinds, shape = (KAFKA_FAULTS, {"nodes": 3, "workers": 3}) if backend == "kafka" else (EMBEDDED_FAULTS, {})
        plan = list(islice(cycle(kinds), faults))
        random.Random(seed).shuffle(plan)
        root, started = Path(mkdtemp(prefix="chaos-")), time.monotonic()
        click.echo(f"{backend}: seed {seed}, logs in {root}")
        with trial(root, seed=seed, batch=-(-tickets // faults), **shape) as running:
            running.site.shows_logs = False
            for number, fault in enumerate(plan, 1):
                click.echo(f"{time.monotonic() - started:6.0f} s  {number:3}  {fault}", err=True)
                running.inflict(fault)
            found = running.finish()
            unknown = sum(report["cause"] == "unknown" for report in running.site.read("waiting"))
            repeats = sum(len(keys) - 1 for keys in running.outside.keys["reserve"].values())
        click.echo(f"{backend}: {len(running.task_ids):,} tickets in {time.monotonic() - started:.0f} s")
        click.echo(f"  and {len(running.talks.kinds):,} with replies, decisions, cancels and timers")
        click.echo(f"  faults: {', '.join(f'{count} {fault}' for fault, count in sorted(running.faults.items()))}")
        click.echo(f"  {unknown:,} once calls went to a person as unknown; {repeats:,} idempotent calls were repeated")
        click.echo("\n".join(f"  {count} {what}" for what, count in found.items()))
        broken += found.total()
    sys.exit(1 if broken else 0)


if __name__ == "__main__":
    main()
