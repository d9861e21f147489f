"""How long a user waits: each command, the Python API and the HTTP API, on small and on large inputs.

Name PARTS to run only those. A command is timed whole, once, and must succeed; on a small input that is its start-up.
"""

import asyncio
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from statistics import median
from subprocess import Popen
from time import perf_counter
from types import SimpleNamespace
from unittest.mock import patch

import click
import httpx2

import pipeline
from benchmarks import banking, servers
from benchmarks.trial import BENCH, PATIENCE, Trial, clear_environment, trial
from pipeline.console.api_changes import MOST_TICKETS
from tests.harness.broker import free_port
from tests.harness.site import eventually

FEW = 10
SAMPLES = 50
TOKEN = "a-token-for-this-benchmark"


def show(name: str, seconds: float, number: int = 0) -> None:
    rate = f"{number / seconds:>12,.0f} a second" if number > FEW else ""
    click.echo(f"  {name:<52}{1000 * seconds:>10,.1f} ms{rate}")


@contextmanager
def timing(name: str, number: int = 0) -> Iterator[None]:
    began = perf_counter()
    yield
    show(name, perf_counter() - began, number)


def command(site: Trial, name: str, *args: object, number: int = 0) -> str:
    """`name` starts with the command."""
    with timing(name, number):
        return site.cli(name.split()[0], *args).stdout


def stored(site: Trial, number: int) -> None:
    """On a store that a worker has filled, so the first command that needs the journal must build it."""
    site.submit(number)
    with timing('worker, until "worker running"'):
        worker = site.worker()
    site.settle()
    with timing("worker, from SIGTERM to its end"):
        worker.terminate()
        worker.wait()
    of = f"of {number:,} tasks"
    command(site, f"status {of}, the first time", number=number)
    command(site, f"status {of}")
    assert site.ids[-1] in command(site, f"trace of one {of}", site.ids[-1], "--json")
    assert command(site, f"results {of}", "--json", number=number).count("\n") == number
    replayed = json.loads(command(site, f"replay of the last {min(number, 100)} {of}", "--json"))["replayed"]
    assert replayed == min(number, 100)


def small(broker: str | None, sizes: SimpleNamespace) -> None:
    with trial(BENCH, broker) as site:
        command(site, "run --help", "--help")
        command(site, "check")
        command(site, "topics --create", "--create")
        stored(site, FEW)
        for name in ("dead", "redrive", "pause", "resume", "deploy"):
            command(site, name)
        command(site, "cases", "--out", site.root / "cases.csv")
        command(site, f"run of {FEW} tickets", site.file_of(site.tickets(FEW)))
        command(site, f"submit of {FEW} rows", site.file_of(site.tickets(FEW)))
        command(site, "forget", site.ids[0])


def large(broker: str | None, sizes: SimpleNamespace) -> None:
    with trial(BENCH, broker) as site:
        stored(site, sizes.tasks)
        running = _http(site)
        of = f"of {len(site.ids):,} tasks"
        command(site, f"forget one {of}, beside a worker", site.ids[0])
        for process in running:
            process.terminate()
            process.wait()
        command(site, f"forget one {of}, alone", site.ids[1])


def submit(broker: str | None, sizes: SimpleNamespace) -> None:
    with trial(BENCH, broker) as site:
        file = site.file_of(site.tickets(sizes.rows))
        told = command(site, f"submit of {sizes.rows:,} rows", file, "--json", number=sizes.rows)
        assert json.loads(told)["tickets"] == sizes.rows


def _http(site: Trial) -> list[Popen[bytes]]:
    """Gives the monitor and the worker that it leaves running."""
    port, site.env["PIPELINE_TOKEN"] = free_port(), TOKEN
    with timing("monitor, until it prints its address"):
        monitor = site.start("monitor", "--port", port)
        eventually(lambda: "The console is at" in monitor.log.read_text() or monitor.poll() is not None)
    login = {"Authorization": f"Bearer {TOKEN}"}
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=login, timeout=120, trust_env=False) as http:

        def seconds_for(method: str, path: str, body: object = None) -> float:
            return http.request(method, path, json=body).raise_for_status().elapsed.total_seconds()

        def singles(when: str) -> None:
            times = [seconds_for("POST", "/api/tickets", ticket) for ticket in site.tickets(SAMPLES)]
            show(f"POST /api/tickets, one, {when}, median of {SAMPLES}", median(times))

        stored = len(site.ids)
        singles("catching up")
        eventually(lambda: http.get("/api/indicators").json()["overall"]["settled"] == stored, PATIENCE)
        for path in ("/", "/tasks?q=parcel", f"/task?id={site.ids[0]}", f"/api/tasks/{site.ids[0]}"):
            show(f"GET {path}, median of 5", median(seconds_for("GET", path) for _ in range(5)))
        singles("at rest")
        many = min(len(site.ids), MOST_TICKETS)
        show(f"POST /api/tickets, {many:,} at once", seconds_for("POST", "/api/tickets", site.tickets(many)), many)
    worker = site.worker()
    site.settle()
    return [monitor, worker]


def python(broker: str | None, sizes: SimpleNamespace) -> None:
    async def use(site: Trial) -> None:
        began = perf_counter()
        async with pipeline.connect(site.folder, broker=broker or "") as client:
            show("connect", perf_counter() - began)
            results = []
            for name, number in (("the first ticket", 1), ("the second", 1), ("many at once", sizes.tasks // 4)):
                tickets = site.tickets(number)
                with timing(f"submit, {name} ({number:,})", number):
                    results += await asyncio.gather(*map(client.submit, tickets))
            began = perf_counter()
        show("leaving", perf_counter() - began)
        site.check([{"task_id": result.task_id, "status": result.status} for result in results])

    with trial(BENCH, broker) as site, patch.dict(os.environ, site.env):
        asyncio.run(use(site))


def desk(broker: None, sizes: SimpleNamespace) -> None:
    with trial() as site:
        command(site, "init of the sample")
        command(site, "run of the sample's tickets", site.folder / "tickets.csv")
        command(site, "eval of the sample's examples", site.folder / "examples.csv")
    try:
        examples, cases = banking.halves()
    except servers.Unavailable as reason:
        return click.echo(f"  skipped, the rest: {reason}")
    with trial() as site:
        examples = examples[: 2 * sizes.cases]
        with timing(f"init with {len(examples):,} examples of BANKING77", len(examples)):
            banking.init(site, examples)
        for some in (cases[: sizes.cases // 10], cases[: sizes.cases]):
            file, of = site.file_of(some), f"of {len(some):,} cases"
            command(site, f"eval {of}", file, number=len(some))
            with timing(f"calibrate {of}", len(some)):
                site.cli("calibrate", file, "--precision", 0.5, "--dry-run")  # a promise that few cases can prove
    return None


PARTS = {part.__name__: part for part in (small, large, submit, python, desk)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rows", default=1_000_000, show_default=True, help="For submit.")
@click.option("--tasks", default=20_000, show_default=True, help="In the large store; the Python API gets a quarter.")
@click.option("--cases", default=1_000, show_default=True, help="For eval and calibrate; init gets twice as many.")
@click.option("--kafka/--no-kafka", default=True, help="Kafka as well as the embedded store.")
def main(parts: tuple[str, ...], kafka: bool, **sizes: int) -> None:
    clear_environment()
    began = perf_counter()
    with servers.kafka() if kafka else nullcontext() as address:
        for name in parts or PARTS:
            for broker in (None, address) if kafka and name != "desk" else (None,):
                click.echo(f"{name}, {'Kafka' if broker else 'embedded'}")
                PARTS[name](broker, SimpleNamespace(**sizes))
    click.echo(f"This took {perf_counter() - began:,.0f} s.")


if __name__ == "__main__":
    main()
