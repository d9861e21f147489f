"""A workflow folder on one backend, driven the way that users drive it: by commands and by topics."""

import asyncio
import json
import os
import subprocess
import time
import uuid
from itertools import count
from pathlib import Path

import pytest

from pipeline.client.session import Target, connect
from pipeline.records.topics import topics_of
from pipeline.runtime.port import Record
from tests.harness import stranger
from tests.harness.broker import PIPELINE
from tests.harness.folder import Folder

REPO = Path(__file__).parents[2]


def shared(name):
    """Public data that is not a part of the project."""
    path = REPO.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent")
    return path


def eventually(look, seconds=90):
    """The first true value of `look()`. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def tickets(number, **keys):
    return [{"id": f"t{index}", "text": f"ticket {index}", **keys} for index in range(number)]


class Site(Folder):
    """The workflow is named `site.name`, which is new for each test, so tests share a broker but no topic."""

    def __init__(self, root, broker=None):
        name = f"w{uuid.uuid4().hex[:10]}"
        super().__init__(root / name, name)
        self.root = root
        self.broker = broker
        self.env = {"PIPELINE_BROKER": broker} if broker else {}
        self.partitions = 2
        self.shows_logs = True  # pytest prints them if the test fails
        self._processes = []
        self._tails, self._seen = {}, {}
        self._numbers = count()

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        for process in self._processes:
            process.kill()
            process.wait()
            if self.shows_logs:
                print(f"--- {' '.join(process.args[3:])}\n{process.log.read_text()[-4000:]}")
        for tail in self._tails.values():
            tail.close()

    def file_of(self, rows):
        path = self.root / f"tickets-{next(self._numbers)}.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    def _command(self, command, args):
        sized = ["--partitions", self.partitions] if command in ("run", "worker", "submit", "topics") else []
        return [*PIPELINE, command, *map(str, [self.folder, *sized, *args])]

    def cli(self, command, *args, status=0):
        done = subprocess.run(self._command(command, args), env=os.environ | self.env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def json(self, command, *args):
        return json.loads(self.cli(command, *args, "--json").stdout)

    def start(self, command, *args, program=None, **options):
        """A process that the site kills at the end. Its output is in the file `process.log`."""
        log = self.root / f"{command}-{next(self._numbers)}.log"
        line = self._command(command, args)
        line = [*program, *line[len(PIPELINE) :]] if program else line
        with log.open("w") as output:
            process = subprocess.Popen(line, env=os.environ | self.env, stdout=output, stderr=output, **options)
        process.log = log
        self._processes.append(process)
        return process

    def worker(self, *args, **options):
        process = self.start("worker", *args, **options)
        eventually(lambda: "worker running" in process.log.read_text() or process.poll() is not None)
        assert process.poll() is None, process.log.read_text()
        return process

    def run(self, rows, *args):
        """`pipeline run`: one result for each row. The summary is left in `site.summary`."""
        out = self.root / "out.jsonl"
        self.summary = self.json("run", rows if isinstance(rows, Path) else self.file_of(rows), "--out", out, *args)
        return [json.loads(line) for line in out.read_bytes().splitlines()]

    def produce(self, values, topic="tickets", **settings):
        """Straight to a topic: bytes, None, or anything that JSON can hold."""
        if self.broker:
            return stranger.produce(self.broker, f"{self.name}.{topic}", values, **settings)
        encoded = [v if v is None or isinstance(v, bytes) else json.dumps(v).encode() for v in values]

        async def append():
            async with connect(Target(self.folder)) as session:
                await session.backend.ensure(topics_of())
                await session.backend.append([Record(topic, b"", value) for value in encoded])

        return asyncio.run(append())

    def read(self, topic, skip=0):
        """Every committed record of a topic so far, but for the first `skip` that it gave before."""
        seen = self._seen.setdefault(topic, [])
        if not self.broker:
            seen += asyncio.run(self._read_store(topic, len(seen)))
            return seen[skip:]
        if topic not in self._tails:
            self._tails[topic] = stranger.Tail(self.broker, f"{self.name}.{topic}")
        seen += [json.loads(message.value()) for message in self._tails[topic].more()]
        return seen[skip:]

    async def _read_store(self, topic, offset):
        async with connect(Target(self.folder)) as session:
            batches = session.backend.read(topic, {0: offset}, follow=False)
            return [json.loads(message.value) async for batch in batches for message in batch]

    def wait_for(self, number, *topics):
        """The records of these topics together, once there are at least `number`."""
        topics = topics or ("results",)
        return eventually(lambda: len(found := [r for topic in topics for r in self.read(topic)]) >= number and found)
