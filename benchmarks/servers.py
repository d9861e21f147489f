"""Throwaway servers on loopback. Each is a context manager that gives its address."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any

import platformdirs

from pipeline.backends.kafka.local import LocalBroker
from tests.harness.broker import free_port
from tests.harness.site import REPO, eventually


class Unavailable(Exception):
    """Why something cannot be measured on this machine."""


def _program(name: str, package: str) -> Path:
    if found := shutil.which(name):
        return Path(found).resolve()
    prefix = platformdirs.user_cache_path("agent-pipeline") / "bench" / package
    if not (prefix / "bin" / name).exists():
        if not shutil.which("micromamba"):
            raise Unavailable(f"{name} is not on PATH, nor is micromamba, which would fetch it")
        fetch = [
            "micromamba",
            "create",
            "--yes",
            "--prefix",
            prefix,
            "--override-channels",
            "-c",
            "conda-forge",
            package,
        ]
        _prepare(fetch)
    return prefix / "bin" / name


def _prepare(command: list[Any], **how: Any) -> None:
    try:
        subprocess.run(command, check=True, capture_output=True, text=True, **how)
    except (OSError, subprocess.CalledProcessError) as error:
        cause = " ".join(str(getattr(error, "stderr", error)).split())[-200:]
        raise Unavailable(f"{Path(command[0]).name} failed: {cause}") from None


@contextmanager
def _serving(command: list[Any], ready: str, **how: Any) -> Iterator[None]:
    with NamedTemporaryFile() as log, subprocess.Popen(map(str, command), stdout=log, stderr=log, **how) as server:
        try:
            eventually(lambda: ready in Path(log.name).read_text() or server.poll() is not None)
            if server.poll() is not None:
                raise Unavailable(f"{Path(command[0]).name} did not start: {Path(log.name).read_text()[-200:]}")
            yield
        finally:
            server.send_signal(signal.SIGINT)


@contextmanager
def kafka() -> Iterator[str]:
    with TemporaryDirectory() as data, LocalBroker(Path(data), free_port()) as broker:
        yield broker.address


@contextmanager
def model() -> Iterator[str]:
    port = free_port()
    with _serving([sys.executable, "-u", "-m", "benchmarks.stub", port], "Running on", cwd=REPO):
        yield f"http://127.0.0.1:{port}/v1"


@contextmanager
def sqlite() -> Iterator[str]:
    with TemporaryDirectory() as data:
        yield f"{data}/peer.db"


@contextmanager
def postgres() -> Iterator[str]:
    """With stock settings, so every commit is synced."""
    initdb, port = _program("initdb", "postgresql"), free_port()
    with TemporaryDirectory() as data:
        how = {"cwd": data}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(data, "nobody")
            how["user"] = "nobody"
        _prepare(
            [initdb, "--pgdata", data, "--username=bench", "--auth=trust", "--encoding=UTF8", "--no-locale"], **how
        )
        command = [initdb.with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", data]
        with _serving(command, "ready to accept connections", **how):
            yield f"postgresql://bench@127.0.0.1:{port}/postgres"


@contextmanager
def temporal() -> Iterator[str]:
    """The development server on a file, synced at every commit, and free to poll its own queue as often as it likes."""
    port = free_port()
    with sqlite() as path:
        command = [_program("temporal", "temporalio-cli"), "server", "start-dev", "--headless", "--db-filename", path]
        command += ["--ip=127.0.0.1", f"--port={port}", "--sqlite-pragma=journal_mode=WAL"]
        command += [
            "--sqlite-pragma=synchronous=FULL",
            "--dynamic-config-value=history.transferProcessorMaxPollRPS=10000",
        ]
        with _serving(command, "Metrics:", env=os.environ | {"TEMPORAL_VERSION_CHECK_DISABLED": "1"}):
            yield f"127.0.0.1:{port}"
