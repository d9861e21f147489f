"""`pipeline broker` as a process."""

import random
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

PIPELINE = [sys.executable, "-m", "pipeline"]


def free_port(count=1):
    """The first of `count` free ports in a row, below the range that the system hands out by itself."""
    while True:
        first = random.SystemRandom().randrange(20_000, 32_000)
        with ExitStack() as stack:
            try:
                for port in range(first, first + count):
                    stack.enter_context(socket.create_server(("127.0.0.1", port)))
            except OSError:
                continue
        return first


@contextmanager
def broker_command(data):
    port = free_port()
    command = [*PIPELINE, "broker", "--port", str(port), "--data", str(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "ready" in process.stdout.readline()
            yield f"127.0.0.1:{port}"
        finally:
            process.terminate()
