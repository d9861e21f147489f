"""docker-compose.yml and the Dockerfile as plain processes. Only addresses and paths are changed."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from ruamel.yaml import YAML

from pipeline.backends.kafka.local import LocalBroker
from tests.harness.broker import free_port
from tests.harness.site import REPO

COMPOSE = YAML(typ="safe").load(REPO / "docker-compose.yml")
SERVICES = COMPOSE["services"]
DOCKERFILE = (REPO / "Dockerfile").read_text()


def instruction(name):
    """The image's last one."""
    return re.findall(rf"(?m)^{name} (.*)", DOCKERFILE)[-1]


def interpolated(value, shell):
    """`${NAME:-default}`; `${NAME:?why}` raises KeyError."""
    return re.sub(
        r"\$\{(\w+):([-?])(.*?)\}", lambda m: shell[m[1]] if m[2] == "?" else shell.get(m[1], m[3]), str(value)
    )


class _Kafka(LocalBroker):
    """With the file's settings and no others. The image reads KAFKA_LOG_DIRS as log.dirs, and so on."""

    def _configure(self, index, controller_ports):
        self._folders[index].mkdir()
        lines = (f"{key.removeprefix('KAFKA_').lower().replace('_', '.')}={v}\n" for key, v in self._settings.items())
        (self._folders[index] / "server.properties").write_text("".join(lines))


class Stack(ExitStack):
    def __init__(self, root, shell):
        super().__init__()
        self._root, self._shell = root, shell
        self._kafka_ports = dict(zip(("9092", "19092", "9093"), range(first := free_port(3), first + 3), strict=True))
        self._containers = 0
        self.broker = f"127.0.0.1:{first}"
        source = interpolated(SERVICES["cli"]["build"]["args"]["WORKFLOW"], shell)
        self._workdir = root / instruction("WORKDIR").lstrip("/")
        shutil.copytree(REPO / source, self._workdir, ignore=shutil.ignore_patterns(".pipeline", "__pycache__"))

    def start_kafka(self):
        def here(value):
            return re.sub(r"(kafka|127\.0\.0\.1|):(\d+)", lambda m: f"127.0.0.1:{self._kafka_ports[m[2]]}", str(value))

        settings = {key: here(value) for key, value in SERVICES["kafka"]["environment"].items()}
        settings["KAFKA_LOG_DIRS"] = "data"
        self.enter_context(_Kafka(self._root / "kafka", self._kafka_ports["9092"], settings=settings))

    def start(self, name, *command):
        """One container. It has a store of its own, and `port` for the one that it listens on."""
        service, port = SERVICES[name], free_port()
        self._containers += 1
        home = self._root / f"{name}-{self._containers}"
        home.mkdir()

        def here(value):
            value = re.sub(r"kafka:(\d+)", lambda m: f"127.0.0.1:{self._kafka_ports[m[1]]}", value)
            return re.sub(r"(?<=[:=])(9100|8080)\b", str(port), value).replace("0.0.0.0", "127.0.0.1")

        image = dict(pair.split("=") for pair in instruction("ENV").split())
        del image["HF_HOME"]  # this machine's copy of the model stands for the volume
        image |= {"PATH": str(Path(sys.executable).parent), "PIPELINE_STORE": f"{home}{image['PIPELINE_STORE']}"}
        given = {key: self._shell.get(key) if value is None else value for key, value in service["environment"].items()}
        env = os.environ | image | {k: here(interpolated(v, self._shell)) for k, v in given.items() if v is not None}
        line = [*YAML(typ="safe").load(instruction("ENTRYPOINT")), *map(here, command or service["command"])]
        with (home / "out").open("w") as out:
            process = subprocess.Popen(line, env=env, cwd=self._workdir, stdout=out)
        self.callback(process.wait)
        self.callback(process.kill)

        def is_healthy():
            assert process.poll() is None, f"{name} has ended"
            kind, *test = service["healthcheck"]["test"]
            assert kind == "CMD"
            return subprocess.run([*map(here, test)], env=env, capture_output=True).returncode == 0

        process.port, process.out, process.is_healthy = port, home / "out", is_healthy
        return process

    def run(self, name, *command):
        process = self.start(name, *command)
        assert process.wait() == 0
        return process.out.read_text()
