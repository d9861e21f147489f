"""Tickets from a file that a person typed or a help desk exported."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from pipeline.errors import InputError
from pipeline.intake import desks
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.row import BadRow, Line, Row
from pipeline.intake.rows import read_rows
from pipeline.records.ticket import Ticket, sendable

NAMES = {
    "text": [
        "text",
        "description text|body text|plain body",  # Freshdesk's `description` is the same in HTML
        "description|body|message|ticket text|ticket description|ticket body|message body|customer message",
        "content|question|query|inquiry|request|utterance|sentence|内容|描述|问题描述|工单内容|问题|文本",
        "comment|description html|html body",
    ],
    "id": [
        "id",
        "ticket id",
        "ticket number|ticket no",
        "issue key",
        "issue id",
        "case id",
        "case number",
        "工单号|工单编号",
    ],
    "subject": ["subject", "ticket subject", "title", "summary", "主题|标题"],
    "customer_id": ["customer id", "requester id", "contact id", "reporter id"],
    "priority": ["priority", "ticket priority"],
    "history": ["history"],
    "intent": ["intent"],
}
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_canonical = json.JSONEncoder(sort_keys=True).encode


class TicketRow(NamedTuple):
    line: Line
    ticket: Ticket  # always has an id
    closed: bool  # by the help desk


class MadeIds:
    """Ids for rows that have none: the same in every run, whatever the order of the columns and of the other rows."""

    def __init__(self) -> None:
        # Without a name, a database moves to a temporary file when it outgrows its cache.
        self._seen = sqlite3.connect("", check_same_thread=False)
        self._seen.execute("CREATE TABLE seen (digest BLOB PRIMARY KEY, times) WITHOUT ROWID")

    def next(self, content: dict[str, Any]) -> str:
        digest = blake2b(_canonical(content).encode(), digest_size=8).digest()
        first = self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, 1)", [digest]).rowcount
        count = "UPDATE seen SET times = times + 1 WHERE digest = ? RETURNING times"
        return f"{digest.hex()}-{1 if first else self._seen.execute(count, [digest]).fetchall()[0][0]}"

    def close(self) -> None:
        self._seen.close()


def read_tickets(path: Path, layout: Layout = AS_FOUND) -> Iterator[TicketRow | BadRow]:
    """Streams the file's rows in order. Raises InputError, before any row, if the file is of no use."""
    return _ticket_rows(read_rows(path, NAMES | desks.STANDING, layout))


def _ticket_rows(rows: Iterator[Row | BadRow]) -> Iterator[TicketRow | BadRow]:
    with closing(MadeIds()) as ids:
        for row in rows:
            try:
                yield row if isinstance(row, BadRow) else TicketRow(row.line, ticket_in(row, ids), desks.is_closed(row))
            except InputError as error:
                yield BadRow(row.line, str(error))


def ticket_in(row: Row, ids: MadeIds) -> Ticket:
    content = _content(row)
    if "id" not in content:
        content["id"] = ids.next(content)
    return sendable(to_json(content))


def _content(row: Row) -> dict[str, Any]:
    """The row as a producer would have written it to the topic."""
    content = dict(row.cells)
    own = {field: content.pop(column, None) for field, column in row.located.items() if field in NAMES}
    for key in content.keys() & NAMES:  # --column has given its field to another
        content[f"{key}_2"] = content.pop(key)
    own["text"] = row.get("text")
    for field in own.keys() & ("id", "customer_id"):
        own[field] = _identifier(row, field)
    if own.get("priority") is not None:
        own["priority"] = desks.priority(own["priority"])
    if isinstance(history := own.get("history"), str) and history:
        own["history"] = _history(history)
    return content | {field: value for field, value in own.items() if value not in (None, "")}


def _identifier(row: Row, field: str) -> str:
    value = desks.whole(row.string(field))
    if _ROUNDED.fullmatch(value):  # 1.5E+12 is many tickets, or another customer
        raise InputError(f'a spreadsheet has rounded "{row.located[field]}". Export again, with the column as text')
    return value


def _history(cell: str) -> Any:
    """A cell holds the list as JSON, or one earlier message."""
    try:
        return from_json(cell) if re.match(r"""\[\s*[\]{"']""", cell) else [cell]
    except ValueError as error:
        raise InputError(f'the ticket\'s "history" is not JSON: {error}') from None
