"""Tickets per second through a chain of steps that do no work, so that only the engine's cost is left.

Each contender gets the same file and one process, in turn, for several rounds. The last step appends its ticket's id
to the file that SENT names, and every round checks that each id is there exactly once.
"""

import json
import os
import shutil
import subprocess
import sys
import uuid
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from pipeline.backends.kafka.local import LocalBroker
from tests.harness.broker import PIPELINE, free_port
from tests.harness.site import eventually

TEXT = "The parcel came a week late and the box was crushed, so please tell me how I can get a new one. " * 3
QUIET = {"PIPELINE_LOG_LEVEL": "warning", "BURR_TELEMETRY_ENABLED": "false"}

Contender = Callable[[Path, Path, Path, dict[str, str]], float]


def burr(workflow: Path, tickets: Path, scratch: Path, env: dict[str, str]) -> float:
    command = [sys.executable, "-m", "benchmarks.burr_peer", workflow, tickets, scratch / "burr.db"]
    return float(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout)


def pipeline_run(*options: str) -> Contender:
    """The whole command is timed: starting Python, making topics, reading the file and writing the results."""

    def run(workflow: Path, tickets: Path, scratch: Path, env: dict[str, str]) -> float:
        command = [*PIPELINE, "run", workflow, tickets, "--store", scratch, "--out", scratch / "out.jsonl", *options]
        started = perf_counter()
        subprocess.run(
            command, env=env | {"PIPELINE_TOPIC_PREFIX": uuid.uuid4().hex}, check=True, stdout=subprocess.PIPE
        )
        seconds = perf_counter() - started
        results = [json.loads(line) for line in (scratch / "out.jsonl").read_bytes().splitlines()]
        assert [result["task_id"] for result in results] == _ids(tickets)
        assert all(result["status"] == "finished" for result in results)
        return seconds

    return run


def pipeline_worker(broker: str | None) -> Contender:
    """Timed as Burr is, from the first ticket to the last: here, from the worker's "running" to its last result."""

    def run(workflow: Path, tickets: Path, scratch: Path, env: dict[str, str]) -> float:
        where = [workflow, "--store", scratch, *(["--broker", broker] if broker else [])]
        env = env | {"PIPELINE_TOPIC_PREFIX": uuid.uuid4().hex, "PIPELINE_LOG_LEVEL": "info"}
        subprocess.run([*PIPELINE, "submit", *where, tickets], env=env, check=True, capture_output=True)
        ids, sent = _ids(tickets), Path(env["SENT"])
        with subprocess.Popen([*PIPELINE, "worker", *where], env=env, stderr=subprocess.PIPE) as worker:
            assert worker.stderr is not None
            started = datetime.fromisoformat(json.loads(worker.stderr.readline())["timestamp"])
            size = sum(len(name) + 1 for name in ids)
            eventually(lambda: sent.exists() and sent.stat().st_size >= size, 3600)

            def all_results() -> list[bytes]:
                printed = subprocess.run([*PIPELINE, "results", *where, "--json"], env=env, capture_output=True).stdout
                return printed.splitlines() if printed.count(b"\n") >= len(ids) else []

            results = [json.loads(line) for line in eventually(all_results)]
            worker.terminate()
        assert sorted((result["task_id"], result["status"]) for result in results) == sorted(
            (i, "finished") for i in ids
        )
        return (max(datetime.fromisoformat(result["timestamp"]) for result in results) - started).total_seconds()

    return run


def _ids(tickets: Path) -> list[str]:
    return [json.loads(line)["id"] for line in tickets.read_text().splitlines()]


def _measure(contender: Contender, workflow: Path, tickets: Path) -> float:
    with TemporaryDirectory() as folder:
        sent = Path(folder, "sent.txt")
        env = {name: value for name, value in os.environ.items() if not name.startswith("PIPELINE_")}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
        copy = shutil.copytree(workflow, Path(folder, "workflow"))
        seconds = contender(copy, tickets, Path(folder), env | QUIET | {"SENT": str(sent)})
        ids = _ids(tickets)
        assert sorted(sent.read_text().split()) == sorted(ids), "a ticket was lost or sent twice"
    return len(ids) / seconds


@click.command(help=__doc__)
@click.option("--workflow", type=click.Path(exists=True, path_type=Path), default="../shared/workflows/bench")
@click.option("--tickets", "number", default=30_000, show_default=True)
@click.option("--rounds", default=3, show_default=True)
def main(workflow: Path, number: int, rounds: int) -> None:
    with TemporaryDirectory() as folder, LocalBroker(Path(folder, "kafka"), free_port()) as kafka:
        tickets = Path(folder, "tickets.jsonl")
        tickets.write_text("".join(json.dumps({"id": f"t{index}", "text": TEXT}) + "\n" for index in range(number)))
        contenders = {
            "Burr, SQLite": burr,
            "worker, embedded": pipeline_worker(None),
            "worker, Kafka": pipeline_worker(kafka.address),
            "run, embedded": pipeline_run(),
            "run, Kafka": pipeline_run("--broker", kafka.address),
        }
        rates = [[_measure(each, workflow, tickets) for each in contenders.values()] for _ in range(rounds)]
    click.echo(f"{number:,} tickets, {rounds} rounds\n{'':<24}{'tickets/s':>10}{'× Burr':>8}  each round")
    for name, measured in zip(contenders, zip(*rates, strict=True), strict=True):
        ratio = median(measured) / median(one_round[0] for one_round in rates)
        click.echo(f"{name:<24}{median(measured):>10,.0f}{ratio:>8.2f}  {' '.join(f'{r:,.0f}' for r in measured)}")


if __name__ == "__main__":
    main()
