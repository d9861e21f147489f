"""Erasing tasks' text. docs/privacy.md says where it is, and how soon it goes from each place."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import NamedTuple

from pipeline import clock
from pipeline.client import unlearning
from pipeline.client.finding import USERS_WRITE, Search, inputs_of, naming
from pipeline.client.owners import owner_of_message
from pipeline.client.session import KEPT, Session
from pipeline.errors import InputError, ServiceError
from pipeline.records import topics
from pipeline.records.control import Erasure
from pipeline.records.erasure import HOLE, scrubbed
from pipeline.records.ledger import NEWS, Forget
from pipeline.replacing import replacing
from pipeline.runtime.inbox import Message
from pipeline.runtime.ledger import Ledger
from pipeline.runtime.port import Record
from pipeline.runtime.unread import PATIENCE_SECONDS, until_read

GRACE_SECONDS = 2  # for every worker to hear of it: what they write until then is erased too
REMEMBER_SECONDS = (topics.OUTPUT_DAYS + 2) * topics.DAY  # until the topics have let the text go

_OUTPUTS = (topics.EVENTS, topics.WAITING, topics.RESULTS, topics.REPLIES, topics.DEAD)


class Forgotten(NamedTuple):
    tasks: list[str]
    ledger_done: bool  # else it needs a worker, and holds the text until one runs
    unlearnt: int  # cases of learnt.jsonl


async def forget(session: Session, task_ids: Collection[str], customers: Collection[str]) -> Forgotten:
    control, folder, found = session.control, session.target.folder, Search(session, task_ids, customers)
    await found.run()
    learnt = unlearning.lines_of(folder).values()
    found.tasks |= {owner.task for owner in learnt if owner.task in found.task_ids}
    names = found.tasks | found.refusals
    if unknown := [name for name in task_ids if name not in found.tasks]:
        raise InputError(f'there is no task "{unknown[0]}". Nothing was erased.')
    # First, while the topics still have the words by which a case is known.
    unlearnt = unlearning.unlearn(folder, found.tasks, found.customers, await found.said()) if learnt else 0
    if not (names or unlearnt):
        raise InputError("there is no ticket of that customer_id. Nothing was erased.")

    await control.ensure_topics(())
    await control.read()
    alone = session.backend.own_alone()
    attended = bool(control.workers) if session.target.broker else not alone
    at = clock.now() + (GRACE_SECONDS if attended else 0)
    await control.post(*(Erasure(id=name, at=at) for name in names))
    await control.retract(*(old for old in control.erasures.values() if old.at < at - REMEMBER_SECONDS))
    lane = topics.lane(topics.LEDGER, urgent=True)
    # A refused ticket's id may be that of a task too, which the stages drop now.
    await session.backend.append([Record(lane, n.encode(), NEWS.encode(Forget(task_id=n, at=at))) for n in names])
    await control.read()
    async with _own_ledger(session) if alone and control.rollout else nullcontext():
        running = not session.target.broker or session.workers_of(topics.LEDGER) > 0
        done = running and await _ledger_has_read(session, lane)
    session.journal.prune()  # the slow part, while the workers hear of it
    await asyncio.sleep(at - clock.now())
    await control.read()

    await _clean_store(session, names, found.customers, at)
    (await session.catch_up(topics.RESULTS, topics.WAITING)).erase(names)
    _clean_results(session, names)
    if not done and not session.target.broker:
        raise ServiceError("the ledger is paused or stuck, and still holds the text. Resume it, then run this again.")
    return Forgotten(sorted(found.tasks), done, unlearnt)


@asynccontextmanager
async def _own_ledger(session: Session) -> AsyncIterator[None]:
    """For an embedded store without a worker."""
    ledger = Ledger(session.target.prefix, session.control, heard_out=asyncio.Event())
    async with asyncio.TaskGroup() as group:
        group.create_task(ledger.run(session.backend))
        try:
            yield
        finally:
            ledger.stop()


async def _ledger_has_read(session: Session, lane: str) -> bool:
    with suppress(TimeoutError):
        if session.control.rollout:
            await asyncio.wait_for(until_read(session.backend, topics.LEDGER, lane), PATIENCE_SECONDS)
        return True
    return False


async def _clean_store(session: Session, names: set[str], customers: set[str], at: float) -> None:
    keys, named, erasures = {name.encode() for name in names}, naming(names).search, session.control.erasures

    def rewrite(message: Message) -> bytes | None:
        topic, value = message.topic, message.value
        if topic in _OUTPUTS:
            return value and scrubbed(value, erasures) if message.key in keys or topic == topics.DEAD else value
        if message.timestamp > at or not (topic in USERS_WRITE or named(value or b"")):
            return value
        owner = owner_of_message(message)
        # What the customer has sent goes even under another's id.
        return HOLE if owner.task in names or (topic in USERS_WRITE and owner.customer in customers) else value

    await session.backend.rewrite([*inputs_of(session), *_OUTPUTS], rewrite)


def _clean_results(session: Session, names: set[str]) -> None:
    """The files that `run` and `eval` keep in the store's folder. What is only a trial goes whole."""
    results = session.target.home / KEPT
    shutil.rmtree(session.target.shadow.home, ignore_errors=True)
    for path in (*results.glob("*.shadow.jsonl"), *results.glob("*.unsent.csv"), *results.glob("*.eval.html")):
        path.unlink()
    named, erasures = naming(names).search, session.control.erasures
    for path in results.glob("*.jsonl"):
        with path.open("rb") as old, replacing(path) as new:
            new.writelines(scrubbed(line.rstrip(b"\n"), erasures) + b"\n" if named(line) else line for line in old)
