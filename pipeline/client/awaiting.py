"""Hearing when tickets come to rest: ended, refused, or waiting for a person. A delay is no rest.

One reader for each topic serves any number of tickets. A ticket that the journal has at rest need not be sent again,
and the repeat of one that is on its way is dropped by the ledger, so either way its report is heard or already there.
"""

import asyncio
from collections.abc import Callable

from pipeline.client.session import Session
from pipeline.errors import CallError, ServiceError
from pipeline.journal.journal import Standing
from pipeline.records import topics
from pipeline.traffic.health import BAD_FOR_ALL

REPORTS = (topics.RESULTS, topics.WAITING, topics.DEAD)

Key = tuple[str, str]  # a ticket's id and digest


class Awaited:
    def __init__(self, session: Session, on_rest: Callable[[list[Key]], None]) -> None:
        self.pending: set[Key] = set()
        self._session = session
        self._on_rest = on_rest
        self._cursors: dict[str, dict[int, int]] = {}

    async def catch_up(self) -> None:
        """Comes before all else."""
        journal = await self._session.catch_up(*REPORTS)
        self._cursors = {topic: journal.cursor(topic) for topic in REPORTS}

    def listen(self, group: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
        """The tasks run until they are cancelled."""
        return [group.create_task(self._session.follow(t, after, self._hear)) for t, after in self._cursors.items()]

    def at_rest(self, key: Key) -> bool:
        known = self._session.journal.standing(key[0])
        if known is None or known.digest != key[1]:
            return False
        return known.waits_for != "delay" and not known.redriven and known.remembered

    def report(self, key: Key) -> bytes | None:
        """Of a ticket at rest. None if its id belongs to another ticket."""
        return self._session.journal.report(*key)

    def _hear(self, standings: list[Standing]) -> None:
        keys = [(standing.task_id, standing.digest) for standing in standings if standing.waits_for != "delay"]
        self.pending.difference_update(keys)
        self._on_rest(keys)


def on_lasting_fault(tell: Callable[[ServiceError], None], again: str) -> Callable[[str, CallError], None]:
    """A worker would wait for it. Somebody who is waiting for results can mend a key or an address."""

    def on_outage(connection: str, error: CallError) -> None:
        if error.code in BAD_FOR_ALL:
            kept = f"The tickets are kept: {again} when it is mended."
            tell(ServiceError(f"the {connection} cannot be used ({error.code}): {error}\n{kept}"))

    return on_outage
