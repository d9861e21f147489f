"""Threads for the classifier and the search. They are bound by the CPU, where more threads only add waiting."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# So many calls of a stage may queue for them: enough to keep them busy while the event loop commits, and too few for
# a call's timeout to run out because of other tickets.
TURNS = 16

_quick = ThreadPoolExecutor(2, "core")
_slow = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "slow core")


async def on_a_core(function: Callable[..., T], *args: object) -> T:
    return await asyncio.wrap_future(_quick.submit(function, *args))


async def at_length(function: Callable[..., T], *args: object) -> T:
    """For the large language model, which a search with its short timeout must not queue behind."""
    return await asyncio.wrap_future(_slow.submit(function, *args))
