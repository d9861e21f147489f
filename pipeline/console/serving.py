"""The console on a port, for as long as the monitor runs."""

import socket
from contextlib import nullcontext
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from pipeline.errors import InputError

DRAIN_SECONDS = 6  # a decision may be waiting for the ledger's word


def listen(host: str, port: int) -> socket.socket:
    host = host or "127.0.0.1"  # to a socket, an empty one means every address
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = error.strerror and error.strerror.partition(" (")[0]
        raise InputError(f"cannot listen on {host}:{port}: {cause}. Give another --host or --port.") from None


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp) -> None:
        # An access log would hold what people search for.
        quiet: dict[str, Any] = {"log_config": None, "access_log": False, "server_header": False}
        super().__init__(
            uvicorn.Config(app, lifespan="off", ws="none", timeout_graceful_shutdown=DRAIN_SECONDS, **quiet)
        )

    def capture_signals(self) -> Any:
        """Uvicorn would raise the signal again once it has stopped, and end the process with the journal open."""
        return nullcontext()

    def stop(self) -> None:
        self.should_exit = True
