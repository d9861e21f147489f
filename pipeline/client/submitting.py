"""From a file's rows to records on `tickets`."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import structlog

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.intake.tickets import BadRow, read_tickets
from pipeline.records import topics
from pipeline.records.ticket import Ticket
from pipeline.runtime.port import Record

BATCH_TICKETS = 1000
BATCH_BYTES = 4_000_000
NAMED_BAD_ROWS = 100

log = structlog.get_logger()


@dataclass
class Intake:
    """What became of a file's rows."""

    tickets: int = 0
    closed: int = 0
    bad: int = 0
    bad_rows: list[BadRow] = field(default_factory=list)  # the first few; the log has them all

    def as_dict(self) -> dict[str, Any]:
        return vars(self) | {"bad_rows": [row._asdict() for row in self.bad_rows]}


def tickets_in(file: Path, intake: Intake, *, closed_too: bool = False) -> Iterator[Ticket]:
    """Raises InputError at once if the file has no row that can be read."""

    def read() -> Iterator[Ticket]:
        for row in read_tickets(file):
            if isinstance(row, BadRow):
                log.warning("row skipped", file=file.name, line=row.line, cause=row.cause)
                intake.bad += 1
                intake.bad_rows += [row] if intake.bad <= NAMED_BAD_ROWS else []
            elif row.closed and not closed_too:
                intake.closed += 1
            else:
                intake.tickets += 1
                yield row.ticket

    tickets = read()
    if (first := next(tickets, None)) is not None:
        return chain([first], tickets)
    if intake.bad and not intake.closed:
        line, cause = intake.bad_rows[0]
        raise InputError(f"{file.name}:{line}: {cause}. No row of this file could be read.")
    return iter(())


async def send(session: Session, tickets: Iterator[Ticket], sent: Callable[[], None] = lambda: None) -> None:
    while True:
        batch, size = [], 0
        for ticket in tickets:
            assert ticket.id is not None
            batch.append(Record(topics.TICKETS, ticket.id.encode(), value := ticket.encode()))
            size += len(value)
            if len(batch) == BATCH_TICKETS or size > BATCH_BYTES:
                break
        if not batch:
            return
        await session.backend.append(batch)
        sent()
        await asyncio.sleep(0)


async def submit(session: Session, file: Path, progress: Callable[[int], None]) -> Intake:
    intake = Intake()
    tickets = tickets_in(file, intake)
    await session.control.ensure_topics(())
    await send(session, tickets, lambda: progress(intake.tickets))
    return intake
