"""A process that runs stages: its limits, its collector and its signals."""

import asyncio
import gc
import os
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from pipeline.log import log


def dedicate(stop: Callable[[], None]) -> None:
    """Set this process up to do nothing but run stages. The first signal drains them; a second Ctrl-C does not wait."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # each partition and each call in flight has its sockets
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536) if most > 0 else 10_240, most))
    # Steps make many short-lived objects and hardly any cycles.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    loop = asyncio.get_running_loop()

    def drain() -> None:
        log.info("stopping when the running calls are done; Ctrl-C stops at once")
        loop.call_later(1, loop.add_signal_handler, signal.SIGINT, os._exit, 130)  # a wrapper may pass the first on
        stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, drain)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # a closed terminal, unless under nohup
        loop.add_signal_handler(signal.SIGHUP, drain)


def threads_left() -> bool:
    """Whether a user's function is still running, and would keep the process from ending."""
    functions = sys.modules.get("pipeline.tools.functions")
    return functions is not None and functions.any_still_running()
