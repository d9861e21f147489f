"""Tickets from a file that a person typed or a help desk exported."""

import json
import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from pipeline.errors import InputError
from pipeline.intake.columns import Columns, plain
from pipeline.intake.row import BadRow, Row
from pipeline.intake.rows import read_rows
from pipeline.records import limits
from pipeline.records.ticket import Ticket

__all__ = ["BadRow", "TicketRow", "read_tickets"]

NAMES = dict(
    text=[
        "text",
        "description text|body text|plain body",  # Freshdesk's `description` is the same in HTML
        "description|body|message|ticket text|ticket description|ticket body|message body|customer message",
        "content|question|query|inquiry|request|comment|内容|描述|问题描述|工单内容",
    ],
    id=["id", "ticket id", "ticket number|ticket no", "case id", "case number", "工单号|工单编号"],
    subject=["subject", "ticket subject", "title", "主题|标题"],
    customer_id=["customer id", "requester id", "contact id"],
    priority=["priority", "ticket priority"],
    history=["history"],
    intent=["intent"],
    status=["status", "ticket status"],
    deleted=["deleted", "is deleted", "fivetran deleted"],
    spam=["spam", "is spam"],
)
_COLUMNS = Columns("tickets", **NAMES)
_RENAMED = ("id", "text", "subject", "customer_id", "priority", "history", "intent")
_FRESHDESK_PRIORITIES = {"1": "low", "2": "medium", "3": "high", "4": "urgent"}
_PRIORITIES = _FRESHDESK_PRIORITIES | {name: name for name in ("normal", *_FRESHDESK_PRIORITIES.values())}
_CLOSED = {"solved", "resolved", "closed", "deleted", "spam", "4", "5"}  # Freshdesk: 4 is resolved, 5 closed
_TRUE = {"true", "yes", "1", "t", "y"}
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_canonical = json.JSONEncoder(sort_keys=True).encode


class TicketRow(NamedTuple):
    line: int
    ticket: Ticket  # always has an id
    closed: bool  # by the help desk


def read_tickets(path: Path) -> Iterator[TicketRow | BadRow]:
    """Streams the file's rows in order. Raises InputError, before any row, if the file is of no use."""
    seen: dict[int, int] = {}
    return (row if isinstance(row, BadRow) else ticket_row(row, seen) for row in read_rows(path, _COLUMNS))


def ticket_row(row: Row, seen: dict[int, int]) -> TicketRow | BadRow:
    try:
        content = _content(row)
        if "id" not in content:
            content["id"] = _stable_id(content, seen)
        value = to_json(content)
        ticket = Ticket.parse(value)
        if ticket.history or len(value) > limits.TICKET_BYTES // 2:
            Ticket.parse(ticket.encode())  # as it will be sent, it may be longer than as it came
    except InputError as error:
        return BadRow(row.line, str(error))
    return TicketRow(row.line, ticket, _closed(row))


def _content(row: Row) -> dict[str, Any]:
    """The row as a producer would have written it to the topic."""
    content = dict(row.cells)
    for field, column in row.located.items():
        if field in _RENAMED and (value := content.pop(column, None)) not in (None, ""):
            content[field] = value
    for field in ("id", "customer_id"):
        if content.pop(field, None) is not None and (identifier := _identifier(row, field)):
            content[field] = identifier
    if "priority" in content:
        content["priority"] = _PRIORITIES.get(_word(content["priority"]), content["priority"])
    if isinstance(history := content.get("history"), str):
        content["history"] = _history(history)
    return content


def _identifier(row: Row, field: str) -> str:
    value = _whole(row.string(field))
    if _ROUNDED.fullmatch(value):  # 1.5E+12 is many tickets, or another customer
        raise InputError(f'a spreadsheet has rounded "{row.located[field]}". Export again, with the column as text')
    return value


def _history(cell: str) -> Any:
    """A cell holds the list as JSON, or one earlier message."""
    try:
        return from_json(cell) if re.match(r"""\[\s*[\]{"']""", cell) else [cell]
    except ValueError as error:
        raise InputError(f'the ticket\'s "history" is not JSON: {error}') from None


def _stable_id(content: dict[str, Any], seen: dict[int, int]) -> str:
    """The same in every run, whatever the order of the columns and of the other rows."""
    digest = int.from_bytes(blake2b(_canonical(content).encode(), digest_size=8).digest())
    seen[digest] = seen.get(digest, 0) + 1
    return f"{digest:016x}-{seen[digest]}"


def _closed(row: Row) -> bool:
    return any(
        _word(row.get(field)) in words
        for field, words in (("status", _CLOSED), ("deleted", _TRUE), ("spam", _TRUE))
        if field in row.located
    )


def _word(value: Any) -> str:
    return plain(_whole(str(value)))


def _whole(value: str) -> str:
    """pandas writes 4 as 4.0 in a column that has gaps."""
    return value[:-2] if value.endswith(".0") and value[:-2].isdigit() else value
