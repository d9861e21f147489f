"""Which tasks and refused records an erasure is about, and what was said in them."""

import re
from collections.abc import AsyncIterator, Collection, Iterable, Sequence

from pydantic_core import to_json

from pipeline import clock
from pipeline.client.owners import Owner, owner_of, owner_of_message, parsed
from pipeline.client.session import Session
from pipeline.engine.ledger import EXPECT_SECONDS
from pipeline.records import topics
from pipeline.records.erasure import place_of
from pipeline.records.ledger import ENTRY, NEWS
from pipeline.runtime.inbox import Message

USERS_WRITE = topics.lanes(topics.START)


def naming(names: Iterable[str]) -> re.Pattern[bytes]:
    """Finds these ids in the product's own JSON, which is far quicker than parsing it."""
    return re.compile(b"|".join(re.escape(to_json(name)) for name in names) or b"(?!)")


def inputs_of(session: Session) -> list[str]:
    return [lane for stage in session.control.stages for lane in topics.lanes(stage)]


class Search:
    def __init__(self, session: Session, task_ids: Collection[str], customers: Collection[str]) -> None:
        self._session = session
        self.task_ids, self.customers = set(task_ids), set(customers)
        self.tasks = set[str]()
        self.refusals = set[str]()  # by the ticket's id or, once they are on `dead`, by their place

    async def run(self) -> None:
        journal = await self._session.catch_up(topics.RESULTS, topics.WAITING)
        self.tasks |= {name for name in self.task_ids if journal.standing(name)}
        if sought := self.customers | (self.task_ids - self.tasks):
            async for owner in self._owners(sought, [topics.WAITING, topics.RESULTS]):
                self.note(owner)
        async for message in self._session.scan(topics.DEAD):
            self._note_dead(message)

    async def said(self) -> set[str]:
        """As far as the topics still have it. What comes from `events` is masked."""
        owners = self._owners(self.tasks, [topics.WAITING, topics.EVENTS])
        return {text async for owner in owners if owner.task in self.tasks for text in owner.said}

    def note(self, owner: Owner) -> None:
        if owner.task and (owner.task in self.task_ids or self._is_customers(owner.task, owner.customer)):
            (self.refusals if owner.refused else self.tasks).add(owner.task)

    def _is_customers(self, task: str, customer: str | None) -> bool:
        """The customer's ticket may have come under an id that was taken."""
        if customer not in self.customers:
            return False
        return owner_of(topics.RESULTS, self._session.journal.report(task)).customer in (None, *self.customers)

    def _note_dead(self, message: Message) -> None:
        """Help desks number their tickets, their customers and their comments alike, so quoting counts last."""
        dead = parsed(message.value)
        if dead.get("task_id") in self.task_ids:
            return self.tasks.add(dead["task_id"])
        value, named = str(dead.get("value") or ""), self.task_ids | self.tasks
        owner = owner_of(str(dead.get("topic")).removeprefix(self._session.target.prefix), value.encode())
        if owner.task or owner.customer:
            mentioned = owner.task in named or owner.customer in self.customers
        else:
            mentioned = any(f'"{name}"' in value for name in named | self.customers)
        return self.refusals.add(place_of(dead)) if mentioned else None

    async def _owners(self, names: Collection[str], outputs: Sequence[str]) -> AsyncIterator[Owner]:
        """Of the records that may have one of these names: in the stages' backlogs, then in these outputs."""
        session, named = self._session, naming(names).search
        cursors: dict[str, dict[int, int]] = {topic: {} for topic in outputs}
        for stage in session.control.stages:
            for lane in topics.lanes(stage):
                # Only `signals` and the ledger's table tell of a reply that waits for its ticket.
                cursors[lane] = {} if lane == topics.SIGNALS else dict(await session.backend.progress(stage, lane))
        # A task may move on meanwhile, but hardly from under both rounds. The second reads only what is new.
        for topic in (*inputs_of(session), *inputs_of(session), *outputs):
            async for message in session.scan(topic, dict(cursor := cursors[topic])):
                cursor[message.partition] = message.offset + 1
                if topic in USERS_WRITE or named(message.value or b""):  # their producers escape as they like
                    yield owner_of_message(message)
        for row in session.backend.rows_due(topics.LEDGER, clock.now() + EXPECT_SECONDS):
            if named(row) and (mail := ENTRY.decode(row).mail):
                for heard in mail.kept:
                    yield owner_of(topics.LEDGER, NEWS.encode(heard))
