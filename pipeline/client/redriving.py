"""Resuming tasks from the node that failed."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import from_json

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.journal.journal import Journal, Standing
from pipeline.records import topics
from pipeline.records.ledger import NEWS, Redrive
from pipeline.runtime.port import Record


class Redriven(NamedTuple):
    tasks: list[str]
    left: list[str]  # resuming them could repeat an effect, so they are resumed only by name


async def redrive(session: Session, task_ids: Sequence[str]) -> Redriven:
    """With no ids, every task that an error stopped."""
    journal = await session.catch_up(topics.RESULTS, topics.WAITING)
    left = []
    if task_ids:
        chosen = [_must_be_redrivable(task_id, journal.standing(task_id)) for task_id in dict.fromkeys(task_ids)]
    else:
        stopped = [standing for standing in journal.redrivable() if standing.remembered]
        risky = {s.task_id for s in stopped if may_repeat(journal, s.task_id)}
        chosen, left = [standing for standing in stopped if standing.task_id not in risky], sorted(risky)
    requests = [Redrive(task_id=standing.task_id, attempt=standing.attempt) for standing in chosen]
    if requests:
        await session.control.ensure_topics(())
        await session.backend.append([Record(topics.LEDGER, r.task_id.encode(), NEWS.encode(r)) for r in requests])
        journal.note_redrive(chosen)
    return Redriven([request.task_id for request in requests], left)


def may_repeat(journal: Journal, task_id: str) -> bool:
    """Whether redriving it could cause an effect a second time."""
    return bool(from_json(journal.report(task_id) or b"{}").get("redrive_may_repeat"))


def _must_be_redrivable(task_id: str, standing: Standing | None) -> Standing:
    if standing is None:
        raise InputError(f'"{task_id}" is not a task that has ended or waits. Nothing was redriven.')
    if not standing.redrivable:
        raise InputError(f'no error stopped "{task_id}": its status is {standing.status}. Nothing was redriven.')
    if not standing.remembered:
        raise InputError(f'"{task_id}" ended longer ago than remember_days. Submit its ticket again.')
    return standing
