"""One contender's go at a workflow, in a folder and on topics of its own, with every result checked.

The workflow's last step appends its task's id to the file that SENT names.
"""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pipeline.backends.kafka.settings import PARTITIONS
from tests.harness.site import Site, eventually

TEXT = ("The parcel came a week late and the box was crushed, so please tell me how I can get a new one. " * 4)[:300]
BENCH, BENCH_MODEL = (Path(__file__).parent / "workflows" / name for name in ("bench", "bench_model"))
PATIENCE = 1800

Record = dict[str, Any]


def clear_environment() -> None:
    """Default settings for everybody, no real model, and no tracing. An installed package is compiled."""
    ours = ("PIPELINE_", "OPENAI_", "OTEL_", "DBOS_", "LANGSMITH_", "LANGCHAIN_", "PYTHONDONTWRITEBYTECODE")
    for name in [name for name in os.environ if name.startswith(ours)]:
        del os.environ[name]
    os.environ["BURR_TELEMETRY_ENABLED"] = "false"


def moment(record: Record) -> float:
    return datetime.fromisoformat(record["timestamp"]).timestamp()


def running_since(worker: Any) -> float:
    return moment(json.loads(next(line for line in worker.log.read_text().splitlines() if "worker running" in line)))


class Trial(Site):
    def __init__(self, root: Path, broker: str | None) -> None:
        super().__init__(root, broker)
        self.partitions, self.shows_logs = PARTITIONS, False
        self.ids: list[str] = []
        self._sent = root / "sent.txt"
        self._sent.touch()
        self.env["SENT"] = str(self._sent)

    def __exit__(self, *exc_info: Any) -> None:
        self.shows_logs = exc_info[0] is AssertionError
        super().__exit__(*exc_info)

    def copy(self, workflow: Path) -> None:
        shutil.copytree(workflow, self.folder, ignore=shutil.ignore_patterns(".pipeline"))
        definition = (workflow / "workflow.yaml").read_text()
        self.write("workflow.yaml", re.sub(r"(?m)^workflow:.*", f"workflow: {self.name}", definition))

    def chain(self, functions: list[str], **modules: str) -> None:
        """A node for each function. The module `steps` is that of the bench workflow."""
        names = [*(f"n{place}" for place in range(len(functions))), "finished"]
        nodes = [
            {"id": name, "type": "step", "function": function, "transitions": {"success": following}}
            for (name, following), function in zip(pairwise(names), functions, strict=True)
        ]
        self.define(f"max_steps: {len(names)}\nnodes: {nodes}", steps=(BENCH / "steps.py").read_text(), **modules)

    def tickets(self, number: int) -> list[Record]:
        """New ones, which `settle` will expect."""
        new = [f"t{index}" for index in range(len(self.ids), len(self.ids) + number)]
        self.ids += new
        return [{"id": name, "text": TEXT} for name in new]

    def submit(self, number: int) -> None:
        self.cli("submit", self.file_of(self.tickets(number)))

    def settle(self) -> list[Record]:
        """The results of all tickets so far. Until the last is sent it only looks at a file's size, which is cheap."""
        size = sum(len(name) + 1 for name in self.ids)

        def all_sent() -> bool:
            assert not any(process.poll() for process in self._processes), "a worker has died"
            assert not any('"step failed"' in process.log.read_text() for process in self._processes), "a step failed"
            return self._sent.stat().st_size >= size

        eventually(all_sent, PATIENCE)
        results = self.wait_for(len(self.ids))
        self.check(results)
        return results

    def check(self, results: list[Record]) -> None:
        assert sorted(result["task_id"] for result in results) == sorted(self.ids), "a result is missing or double"
        assert all(result["status"] == "finished" for result in results), "a ticket did not finish"
        self.check_sent()

    def check_sent(self) -> None:
        assert sorted(self._sent.read_text().split()) == sorted(self.ids), "a ticket was lost or sent twice"

    def output_of(self, *command: object, cwd: Path) -> Any:
        line = list(map(str, command))
        done = subprocess.run(line, cwd=cwd, env=os.environ | self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])


@contextmanager
def trial(workflow: Path | None = None, broker: str | None = None, **env: str) -> Iterator[Trial]:
    with TemporaryDirectory() as root, Trial(Path(root), broker) as site:
        site.env |= env
        if workflow:
            site.copy(workflow)
        yield site
