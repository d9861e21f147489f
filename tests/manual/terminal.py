"""A reader's shell, in an empty folder."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.harness.site import eventually

# What a reader sees of a command that keeps running, before typing the next.
READY = {"worker": "worker running", "monitor": "The console is at", "broker": "Kafka is ready", "results": "finished"}


def outline(text):
    """Without what differs between runs and machines: figures, versions and the columns' widths."""
    return re.sub(r" +", " ", re.sub(r"\b[0-9a-f]{8}\b|\d[\d.,]*", "#", text))


class Terminal:
    """`ports` take the place of those that the page names, where somebody else may be listening."""

    def __init__(self, root, ports, **env):
        self.folder, self._log, self._ports = root / "empty", root / "terminal.log", ports
        self.folder.mkdir()
        env = os.environ | env | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        with self._log.open("a") as log:
            self._shell = subprocess.Popen(
                ["bash"], cwd=self.folder, env=env, stdin=subprocess.PIPE, stdout=log, stderr=log, text=True, bufsize=1
            )
        self._block = 0

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        for process in self.running():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._shell.communicate()
        print(self.screen)

    @property
    def screen(self):
        return self._log.read_text()

    def running(self):
        return psutil.Process(self._shell.pid).children(recursive=True)

    def type(self, line):
        line = re.sub("|".join(self._ports), lambda port: str(self._ports[port[0]]), line.partition(" #")[0].strip())
        line += " &" * line.endswith("--follow")
        start = len(self.screen)
        self._shell.stdin.write(f'{line}\necho "[status $?]"\n')
        status = eventually(lambda: re.search(r"\[status (\d+)\]", self.screen[start:]))
        assert status[1] == "0", line
        if line.endswith("&"):
            seen = eventually(lambda: re.search(f"{READY[line.split()[1]]}|(?m:^error:)", self.screen[start:]))
            assert seen[0] != "error:", line

    def follow(self, language, text):
        """Types a block of commands. Any other block is what the last of those printed; `…` leaves something out."""
        if language == "sh":
            self._block = len(self.screen)
            for line in text.splitlines():
                if not line.startswith("pip install"):  # tests/test_install.py does that
                    self.type(line)
        else:
            printed = outline(self.screen[self._block :])
            shown = [outline(line).strip() for line in text.splitlines()]
            assert [line for line in shown if line != "…" and line not in printed] == []
