"""What metrics and traces cost: a worker's CPU time for each hop of a chain that does no work."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import psutil

from tests.harness.broker import free_port
from tests.harness.site import Site, eventually, tickets
from tests.telemetry.test_traces import Collector

HOPS = 7


def measure(number: int, options: list[object], env: dict[str, str]) -> float:
    with TemporaryDirectory() as root, Site(Path(root)) as site:
        site.shows_logs, site.env = False, env
        names = [*(f"n{hop}" for hop in range(HOPS)), "finished"]
        node = '{{id: {}, type: step, function: "steps:idle", transitions: {{success: {}}}}}'
        nodes = ", ".join(map(node.format, names, names[1:]))
        site.define(f"nodes: [{nodes}]", steps="async def idle(task): return {}")
        worker = psutil.Process(site.worker(*options).pid)
        before = sum(worker.cpu_times()[:2])
        site.produce(tickets(number))
        eventually(lambda: worker.cpu_percent(1) < 5, 3600)
        assert len(site.wait_for(number)) == number
        return (sum(worker.cpu_times()[:2]) - before) / number / HOPS * 1e6


@click.command(help=__doc__)
@click.option("--tickets", "number", default=10_000, show_default=True)
@click.option("--rounds", default=3, show_default=True)
def main(number: int, rounds: int) -> None:
    with Collector() as collector:
        live = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url}
        setups: dict[str, tuple[list[object], dict[str, str]]] = {
            "neither": ([], {}),
            "metrics": (["--metrics-port", free_port()], {}),
            "traces": ([], live),
            "traces of 1 %": ([], live | {"OTEL_TRACES_SAMPLER": "traceidratio", "OTEL_TRACES_SAMPLER_ARG": "0.01"}),
            "traces, collector down": ([], {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{free_port()}"}),
        }
        costs: dict[str, list[float]] = {name: [] for name in setups}
        arrived = dict.fromkeys(setups, 0)
        for _ in range(rounds):
            for name, setup in setups.items():
                costs[name].append(measure(number, *setup))
                arrived[name] += len(collector.spans)
                collector.spans, collector.bodies = [], bytearray()
    for name, found in costs.items():
        share = arrived[name] / (rounds * number * (HOPS + 1))
        print(f"{name:24}{median(found):6.1f} µs a hop ({min(found):.1f} to {max(found):.1f}); {share:.0%} of spans")


if __name__ == "__main__":
    main()
