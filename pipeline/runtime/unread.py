"""Signals that were sent while no worker ran. A cancel among them must be heard before any call starts."""

import asyncio
from contextlib import aclosing, suppress

from pipeline.errors import Unavailable
from pipeline.records import topics
from pipeline.runtime.control import Control
from pipeline.runtime.port import Backend

PATIENCE_SECONDS = 30  # their stages may be another worker's, which is not running


async def hear_out(backend: Backend, control: Control) -> None:
    """Returns when `start` and `ledger` have dealt with the signals that are there now."""
    with suppress(TimeoutError, Unavailable):
        async with asyncio.timeout(PATIENCE_SECONDS):
            for stage in topics.BUILT_IN_STAGES:
                if not control.is_paused(stage):
                    await until_read(backend, stage, topics.lanes(stage)[0])
            await control.read()


async def until_read(backend: Backend, stage: str, lane: str) -> None:
    done = await backend.progress(stage, lane)
    async with aclosing(backend.read(lane, done, follow=False)) as batches:
        last = {batch[-1].partition: batch[-1].offset async for batch in batches}
    while any(done.get(partition, 0) <= offset for partition, offset in last.items()):
        await asyncio.sleep(0.02)
        done = await backend.progress(stage, lane)
