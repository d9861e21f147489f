"""Sending a signal, and hearing what became of it."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import aclosing
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.records.public import WAITING, Waiting
from pipeline.records.signal import Signal
from pipeline.records.ticket import Turn
from pipeline.runtime.port import Cursor, Record

PATIENCE_SECONDS = 5.0


class Delivery(NamedTuple):
    """A `queued` signal is stored, but no worker has dealt with it yet. If it is refused then, it goes to `dead`."""

    status: Literal["applied", "refused", "queued"]
    signal_id: str
    reason: str | None = None
    at: datetime | None = None  # when the ledger dealt with it


def signal_of(given: Mapping[str, Any]) -> Signal:
    """Checked as `start` will check it. Raises InputError."""
    content = {key: value for key, value in given.items() if value is not None}
    try:
        return Signal.parse(to_json({"id": secrets.token_hex(8), **content}))
    except ValueError as error:
        raise InputError(f"the signal is not plain JSON: {error}") from None


async def send_signal(session: Session, signal: Signal, *, patience: float | None = PATIENCE_SECONDS) -> Delivery:
    """`signal` is from `signal_of`. It waits for the ledger's word while workers run; with no `patience`, always."""
    assert signal.id is not None
    backend, control = session.backend, session.control
    if control.rollout is None:
        await control.ensure_topics(())
    record = Record(topics.SIGNALS, signal.task_id.encode(), signal.encode())
    if patience is not None and not all(map(session.workers_of, topics.BUILT_IN_STAGES)):
        await backend.append([record])
        return Delivery("queued", signal.id)
    watched = (topics.EVENTS, topics.DEAD)
    ends = await asyncio.gather(*map(backend.end, watched))
    await backend.append([record])
    searches = [asyncio.create_task(_find(session, *place, signal)) for place in zip(watched, ends, strict=True)]
    try:
        done, _ = await asyncio.wait(searches, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for search in searches:
            search.cancel()
        await asyncio.wait(searches)
    found = [search.result() for search in done if search.exception() is None]  # it is stored, whatever failed since
    return found[0] if found else Delivery("queued", signal.id)


async def _find(session: Session, topic: str, after: Cursor, signal: Signal) -> Delivery:
    assert signal.id is not None
    key = signal.task_id.encode()
    async with aclosing(session.backend.read(topic, after, follow=True)) as batches:
        async for batch in batches:
            for record in (from_json(message.value) for message in batch if message.key == key and message.value):
                if record.get("signal_id") == signal.id:
                    at = datetime.fromisoformat(record["timestamp"])
                    return Delivery(
                        "refused" if topic == topics.DEAD else "applied", signal.id, record.get("reason"), at
                    )
    return Delivery("queued", signal.id)


async def open_review(session: Session, task_id: str) -> Waiting:
    """The waiting record that a decision would be about. Raises InputError."""
    journal = await session.catch_up(topics.RESULTS, topics.WAITING)
    standing, report = journal.standing(task_id), journal.report(task_id)
    if standing is None or report is None:
        raise InputError(f'"{task_id}" is not a task that waits. `pipeline results --waiting` lists those that do.')
    if standing.waits_for != "decision":
        state = f"waits for a {standing.waits_for}" if standing.waits_for else f"has ended as {standing.status}"
        raise InputError(f'"{task_id}" {state}, so there is nothing to decide.')
    return WAITING.decode(report)


def said_since(review: Waiting) -> list[Turn]:
    """The messages after the ticket. `history` has only the latest, so `question` stands in where some have left it."""
    if not review.question:
        return []
    history, ticket = review.history, review.request.full_text
    if places := [place for place, turn in enumerate(history) if turn.content == ticket]:
        return history[places[0] + 1 :]
    earlier = review.question.removeprefix(ticket)
    for turn in reversed([turn for turn in history if turn.role == "user"]):
        earlier = earlier.removesuffix(turn.content).removesuffix("\n\n")
    return [*([Turn(content=earlier.strip())] if earlier.strip() else []), *history]
