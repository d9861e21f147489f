"""Feeding the journal in slices, so that pages are served in between."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing

from pipeline.journal import projection
from pipeline.journal.journal import TOPICS, Journal
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Backend

RECORDS_AT_ONCE = 300
IDLE_SECONDS = 0.1
FREE_TURNS = 30  # of the event loop, after each slice. A request takes many, and would wait for a slice in each


async def sink(journal: Journal, batch: Sequence[Message]) -> None:
    for start in range(0, len(batch), RECORDS_AT_ONCE):
        journal.add(batch[start : start + RECORDS_AT_ONCE])
        await _give_way()


async def _give_way() -> None:
    for _ in range(FREE_TURNS):
        await asyncio.sleep(0)


async def project(journal: Journal) -> None:
    """For ever. Commands add records to the same file, so it looks for itself."""
    while True:
        journal.prune()
        for _ in projection.slices(journal.db):
            await _give_way()
        await asyncio.sleep(IDLE_SECONDS)


async def follow(journal: Journal, backend: Backend) -> None:
    """For ever, through the port."""

    async def read(topic: str) -> None:
        ends = await backend.end(topic)
        async with aclosing(backend.read(topic, journal.cursor(topic), follow=True)) as batches:
            async for batch in batches:
                if not batch:  # it has caught up, so what it has not met before those ends has expired
                    for partition, end in ends.items():
                        journal.add([Message(topic, partition, end - 1, None, None, 0)])
                await sink(journal, batch)

    async with asyncio.TaskGroup() as group:
        for topic in TOPICS:
            group.create_task(read(topic))
