"""Two threads for the classifier and the search. They are bound by the CPU, where more threads only add waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# So many calls of a stage may queue for them: enough to keep them busy while the event loop commits, and too few for
# a call's timeout to run out because of other tickets.
TURNS = 16

_pool = ThreadPoolExecutor(2, "core")


async def on_a_core(function: Callable[[str], T], text: str) -> T:
    return await asyncio.wrap_future(_pool.submit(function, text))
