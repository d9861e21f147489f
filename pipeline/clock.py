"""The time of day, for all that is stored. Waiting goes by the event loop's own clock."""

import time
from collections.abc import Callable
from contextvars import ContextVar

# A test that skips time sets this for its own tasks, and runs them on a loop that skips alike.
source: ContextVar[Callable[[], float]] = ContextVar("clock", default=time.time)


def now() -> float:
    return source.get()()
