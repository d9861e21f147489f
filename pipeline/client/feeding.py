"""One workflow's results as another's tickets.

The tickets are written first and the place in `results` after them, so a kill repeats a batch and loses nothing.
A ticket's id is made of its result, so the ledger drops the repeats.
"""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from pipeline.client.session import Session, Target, connect
from pipeline.errors import InputError
from pipeline.log import log
from pipeline.records import topics
from pipeline.records.erasure import scrubbed
from pipeline.runtime.port import Record

FEEDS = topics.TopicSpec("feeds", "table", single=True)  # for each source, how far its results have been fed
LOOK_SECONDS = 0.5

_CURSOR = TypeAdapter(dict[int, int])
_ID_CHARACTERS = 90  # of the task's id: with a workflow's name and the rest, that fits a ticket's


async def feed(target: Target, source_folder: Path, *, follow: bool, fed: Callable[[int], None]) -> None:
    """`fed` hears the number of results in each batch. Without `follow`, it ends with those that there are now."""
    source = replace(target, folder=source_folder)
    if source.prefix == target.prefix:
        raise InputError("a workflow cannot feed itself: each result would cause another. Name another one.")
    async with connect(source) as giving, connect(target) as taking:
        if giving.control.rollout is None:
            log.warning("the source has never run here, so it has no results", workflow=source.prefix.rstrip("."))
        while (rollout := giving.control.rollout) is None:
            if not follow:
                return
            await asyncio.sleep(LOOK_SECONDS)
            await giving.control.read()
        await taking.backend.ensure([*topics.topics_of(), FEEDS])
        # Topics that were deleted and made again have another origin, and are read from their start.
        key = f"{source.prefix}{rollout.origin}".encode()
        async with asyncio.TaskGroup() as group:
            hearing = group.create_task(giving.control.read_patiently(follow=follow))  # of tasks that are forgotten
            await _copy(giving, taking, key, follow, fed)
            hearing.cancel()


async def _copy(giving: Session, taking: Session, key: bytes, follow: bool, fed: Callable[[int], None]) -> None:
    cursor, erasures = await _cursor(taking, key), giving.control.erasures
    async with aclosing(giving.backend.read(topics.RESULTS, dict(cursor), follow=follow)) as batches:
        async for batch in batches:
            if not batch:
                continue
            results = [message.value for message in batch if message.value]
            await taking.backend.append([_ticket(scrubbed(r, erasures) if erasures else r) for r in results])
            cursor |= {message.partition: message.offset + 1 for message in batch}
            await taking.backend.append([Record(FEEDS.name, key, _CURSOR.dump_json(cursor))])
            fed(len(results))


async def _cursor(session: Session, key: bytes) -> dict[int, int]:
    latest = {message.key: message.value async for message in session.scan(FEEDS.name)}
    return _CURSOR.validate_json(latest.get(key) or "{}")


def _ticket(value: bytes) -> Record:
    """It is left to `start` to refuse what makes no ticket, such as a result that is too large: on `dead` it shows."""
    try:
        result = from_json(value)
        name = (
            f"{result['workflow']}.{result['task_id'][:_ID_CHARACTERS]}.{result['trace_id'][:12]}.{result['attempt']}"
        )
        text = (result.pop("reply") or "").strip() or result["error"] or result["status"]
    except (ValueError, LookupError, TypeError):
        return Record(topics.TICKETS, b"", to_json({"not_a_result": value[:1000].decode(errors="replace")}))
    return Record(topics.TICKETS, name.encode(), to_json({"id": name, "text": text, "result": result}))
