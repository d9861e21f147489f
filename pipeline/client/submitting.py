"""From a file's rows, or a program's values, to records on `tickets`."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.row import BadRow
from pipeline.intake.rows import place
from pipeline.intake.tickets import read_tickets
from pipeline.log import log
from pipeline.records import topics
from pipeline.records.ticket import Ticket, sendable
from pipeline.runtime.port import Record

BATCH_TICKETS = 1000
BATCH_BYTES = 4_000_000
NAMED_BAD_ROWS = 100


@dataclass
class Intake:
    """What became of a file's rows."""

    tickets: int = 0
    closed: int = 0  # and skipped
    closed_but_taken: int = 0  # by a shadow run
    bad: int = 0
    bad_rows: list[BadRow] = field(default_factory=list)  # the first few; the log has them all

    def as_dict(self) -> dict[str, Any]:
        return vars(self) | {"bad_rows": [row._asdict() for row in self.bad_rows]}


def tickets_in(file: Path, intake: Intake, layout: Layout, *, closed_too: bool = False) -> Iterator[Ticket]:
    """Raises InputError at once if the file has no row that can be read."""

    def read() -> Iterator[Ticket]:
        for row in read_tickets(file, layout):
            if isinstance(row, BadRow):
                log.warning("row skipped", file=file.name, line=row.line, cause=row.cause)
                intake.bad += 1
                intake.bad_rows += [row] if intake.bad <= NAMED_BAD_ROWS else []
            elif row.closed and not closed_too:
                intake.closed += 1
            else:
                intake.tickets += 1
                intake.closed_but_taken += row.closed
                yield row.ticket

    tickets = read()
    if (first := next(tickets, None)) is not None:
        return chain([first], tickets)
    if intake.bad and not intake.closed:
        line, cause = intake.bad_rows[0]
        raise InputError(f"{place(file, line)}: {cause}. No row of this file could be read.")
    return iter(())


def ticket_of(given: str | Mapping[str, Any] | Ticket) -> Ticket:
    """Checked as `start` will check it, whose refusal names no task and so would reach nobody."""
    if not isinstance(given, (str, Mapping, Ticket)):
        raise InputError(f'a ticket is a text, or a dict such as {{"text": "…"}}, not a {type(given).__name__}')
    content = {"text": given} if isinstance(given, str) else dict(given)
    if content.get("id") is None:
        content["id"] = secrets.token_hex(16)
    try:
        value = to_json(content)
    except ValueError as error:
        raise InputError(f"the ticket is not plain JSON: {error}") from None
    return sendable(value)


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


async def submit(session: Session, file: Path, progress: Callable[[int], None], layout: Layout = AS_FOUND) -> Intake:
    intake = Intake()
    tickets = tickets_in(file, intake, layout)
    await session.control.ensure_topics(())
    await send(session, tickets, lambda: progress(intake.tickets))
    return intake
