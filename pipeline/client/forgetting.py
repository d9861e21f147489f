"""Erasing tasks' text. docs/privacy.md says where it is, and how soon it goes from each place."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from pipeline import clock
from pipeline.client.session import KEPT, Session
from pipeline.errors import InputError, ServiceError
from pipeline.records import topics
from pipeline.records.control import Erasure
from pipeline.records.erasure import HOLE, place_of, scrubbed
from pipeline.records.ledger import NEWS, Forget
from pipeline.records.ticket import Ticket
from pipeline.runtime.inbox import Message
from pipeline.runtime.ledger import Ledger
from pipeline.runtime.port import Record
from pipeline.runtime.start import id_of_place
from pipeline.runtime.unread import PATIENCE_SECONDS, until_read

GRACE_SECONDS = 2  # for every worker to hear of it: what they write until then is erased too
REMEMBER_SECONDS = (topics.OUTPUT_DAYS + 2) * topics.DAY  # until the topics have let the text go

_OUTPUTS = (topics.EVENTS, topics.WAITING, topics.RESULTS, topics.REPLIES, topics.DEAD)


class Forgotten(NamedTuple):
    tasks: list[str]
    ledger_done: bool  # else it needs a worker, and holds the text until one runs


async def forget(session: Session, task_ids: Collection[str], customers: Collection[str]) -> Forgotten:
    control, backend = session.control, session.backend
    inputs = [lane for stage in control.stages for lane in topics.lanes(stage)]
    # A task may move on meanwhile, but hardly from under both rounds without coming to rest.
    tasks, refusals = await _find(session, [*inputs, *inputs, *_OUTPUTS], set(task_ids), set(customers))
    if unknown := [name for name in task_ids if name not in tasks]:
        raise InputError(f'there is no task "{unknown[0]}". Nothing was erased.')
    if not tasks | refusals:
        raise InputError("there is no ticket of that customer_id. Nothing was erased.")

    await control.ensure_topics(())
    at = clock.now() + GRACE_SECONDS
    await control.post(*(Erasure(id=name, at=at) for name in tasks | refusals))
    await control.retract(*(old for old in control.erasures.values() if old.at < at - REMEMBER_SECONDS))
    lane = topics.lane(topics.LEDGER, urgent=True)
    # A refused ticket's id may be that of a task too, which the stages drop now.
    requests = [Forget(task_id=name, at=at) for name in tasks | refusals]
    await backend.append([Record(lane, request.task_id.encode(), NEWS.encode(request)) for request in requests])
    async with _a_ledger(session) as running:
        done = running and await _ledger_has_read(session, lane)
    await asyncio.sleep(at - clock.now())
    await control.read()

    def rewrite(message: Message) -> bytes | None:
        if message.topic in _OUTPUTS:
            concerned = message.key in keys or message.topic == topics.DEAD
            return message.value and scrubbed(message.value, control.erasures) if concerned else message.value
        name, customer = _owner(message)
        if message.topic == topics.TICKETS and customer in customers and message.timestamp <= at:
            return HOLE  # even under another's id
        is_request = message.topic == lane and b'"kind":"forget"' in (message.value or b"")[:40]
        return HOLE if name and name.encode() in keys and message.timestamp <= at and not is_request else message.value

    keys = {name.encode() for name in tasks | refusals}
    await backend.rewrite([*inputs, *_OUTPUTS], rewrite)
    (await session.catch_up(topics.RESULTS, topics.WAITING)).prune()
    _clean_results(session)
    if not done and not session.target.broker:
        raise ServiceError("the ledger is paused or stuck, and still holds the text. Resume it, then run this again.")
    return Forgotten(sorted(tasks), done)


async def _find(
    session: Session, names: list[str], task_ids: set[str], customers: set[str]
) -> tuple[set[str], set[str]]:
    """The tasks, and the refused records that mention one of them or one of the customers."""
    tasks, refusals = set[str](), set[str]()
    journal = await session.catch_up(topics.RESULTS, topics.WAITING)

    def is_anothers(name: str) -> bool:
        """The customer's ticket may have come under an id that was taken."""
        return name not in tasks and _parsed(journal.report(name)).get("customer_id") not in (None, *customers)

    needles = [to_json(name)[1:-1] for name in task_ids | customers]
    for topic in names:
        async for message in session.scan(topic):
            value = message.value or b""
            # Users' producers escape as they like, and a refused record is escaped twice.
            if topic in (topics.TICKETS, topics.DEAD) or any(needle in value for needle in needles):
                name, customer = _owner(message)
                if name and (name in task_ids or (customer in customers and not is_anothers(name))):
                    (refusals if _is_refused(message) else tasks).add(name)
                elif topic == topics.DEAD and _mentions(dead := _parsed(value), task_ids | tasks, customers):
                    refusals.add(place_of(dead))
    return tasks, refusals


def _owner(message: Message) -> tuple[str | None, str | None]:
    """The task and the customer of a record of any topic."""
    record = _parsed(message.value)
    if message.topic == topics.TICKETS:
        return _text(record.get("id")) or id_of_place(message), _text(record.get("customer_id"))
    if message.topic == topics.SIGNALS:
        return _text(record.get("task_id")), None
    with suppress(AttributeError):  # someone else wrote it
        task = record.get("task") or record
        ticket = task.get("request") or task.get("ticket") or task.get("updates", {}).get("request") or task
        return _text(task.get("task_id") or task.get("id")), _text(ticket.get("customer_id"))
    return None, None


def _is_refused(message: Message) -> bool:
    try:
        return message.topic == topics.TICKETS and not Ticket.parse(message.value)
    except InputError:
        return True


def _mentions(dead: dict[str, Any], tasks: set[str], customers: set[str]) -> bool:
    """Help desks number their tickets, their customers and their comments alike."""
    value = dead.get("value") or ""
    record = _parsed(value.encode())
    fields = record["fields"] if isinstance(record.get("fields"), dict) else {}
    task, customer = _text(record.get("task_id", record.get("id"))), _text((fields | record).get("customer_id"))
    if task or customer:
        return task in tasks or customer in customers
    return any(f'"{name}"' in value for name in tasks | customers)


def _parsed(value: bytes | None) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(record := from_json((value or b"").decode("utf-8-sig")), dict):
            return record
    return {}


def _text(value: object) -> str | None:
    return str(value) if isinstance(value, str | int | float) else None


@asynccontextmanager
async def _a_ledger(session: Session) -> AsyncIterator[bool]:
    """Whether one runs. On an embedded store without a worker, this process runs it for the while."""
    control = session.control
    await control.read()
    if not session.take_the_store():
        yield bool(session.workers_of(topics.LEDGER)) or not session.target.broker
        return
    if control.rollout is None:  # it has admitted nothing
        yield True
        return
    ledger = Ledger(session.target.prefix, control, heard_out=asyncio.Event())
    async with asyncio.TaskGroup() as group:
        group.create_task(ledger.run(session.backend))
        try:
            yield True
        finally:
            ledger.stop()


async def _ledger_has_read(session: Session, lane: str) -> bool:
    with suppress(TimeoutError):
        if session.control.rollout:
            await asyncio.wait_for(until_read(session.backend, topics.LEDGER, lane), PATIENCE_SECONDS)
        return True
    return False


def _clean_results(session: Session) -> None:
    """The files that `run` and `eval` keep in the store's folder. What is only a trial goes whole."""
    results = session.target.home / KEPT
    shutil.rmtree(session.target.shadow.home, ignore_errors=True)
    for path in (*results.glob("*.shadow.jsonl"), *results.glob("*.unsent.csv"), *results.glob("*.eval.html")):
        path.unlink()
    for path in results.glob("*.jsonl"):
        with path.open("rb") as old, (fresh := path.with_suffix(".new")).open("wb") as new:
            new.writelines(scrubbed(line.rstrip(b"\n"), session.control.erasures) + b"\n" for line in old)
        shutil.copymode(path, fresh)
        fresh.replace(path)
