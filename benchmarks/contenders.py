"""The ways to put a number of tickets through a trial's workflow, each in one process. Most give tickets a second."""

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks import servers
from benchmarks.servers import Unavailable
from benchmarks.trial import Trial, moment, running_since
from tests.harness.site import REPO

PEERS_PYTHON = Path(__file__).parent / "peers" / ".venv" / "bin" / "python"
WARM_UP = 20


class Peer(NamedTuple):
    label: str
    name: str
    store: Callable[[], AbstractContextManager[str]]

    def drive(self, site: Trial, number: int, in_flight: int) -> dict[str, Any]:
        if not PEERS_PYTHON.exists():
            raise Unavailable("the peers have no environment, which `make bench` makes")
        probe = [PEERS_PYTHON, "-c", f"import benchmarks.peers.drive, benchmarks.peers.on_{self.name}"]
        if (done := subprocess.run(probe, cwd=REPO, capture_output=True, text=True)).returncode:
            raise Unavailable(done.stderr.splitlines()[-1])
        with self.store() as store:
            return drive(PEERS_PYTHON, self.name, site, number, in_flight, store)

    def rate(self, site: Trial, number: int, in_flight: int) -> float:
        """From the first ticket to the last, when warm."""
        return number / self.drive(site, number, in_flight)["seconds"]


BURR = Peer("Burr, SQLite", "burr", servers.sqlite)
LANGGRAPH = Peer("LangGraph, SQLite", "langgraph", servers.sqlite)
DBOS = Peer("DBOS, PostgreSQL", "dbos", servers.postgres)
TEMPORAL = Peer("Temporal, development server", "temporal", servers.temporal)
SLOW_PEERS = (LANGGRAPH, DBOS, TEMPORAL)


def drive(python: object, name: str, site: Trial, number: int, in_flight: int, store: str = "") -> dict[str, Any]:
    file = site.file_of(site.tickets(WARM_UP + number))
    arguments = name, site.folder, file, in_flight, WARM_UP, store
    times = site.output_of(python, "-m", "benchmarks.peers.drive", *arguments, cwd=REPO)
    site.check_sent()
    return times


def python_api(site: Trial, number: int, in_flight: int) -> dict[str, Any]:
    """By the code that times the peers."""
    return drive(sys.executable, "pipeline", site, number, in_flight)


def worker(site: Trial, number: int, *options: object) -> float:
    """From "worker running" to the last result, on a submitted backlog. On Kafka that includes joining the groups."""
    site.submit(number)
    began = running_since(site.worker(*options))
    return number / (max(map(moment, site.settle())) - began)


def run(site: Trial, number: int, *options: object) -> float:
    """The whole command: starting Python, making the topics, reading the file and writing the results."""
    file, out = site.file_of(site.tickets(number)), site.root / "out.jsonl"
    began = perf_counter()
    site.cli("run", file, "--out", out, *options)
    seconds = perf_counter() - began
    site.check([json.loads(line) for line in out.read_bytes().splitlines()])
    return number / seconds
