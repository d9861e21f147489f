"""Finding tasks: the inbox, other waits, search, what can be redriven, dead letters, and one task's whole story."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar

from pydantic_core import from_json

from pipeline import clock
from pipeline.errors import InputError
from pipeline.journal import projection, texts
from pipeline.journal.database import Database
from pipeline.journal.journal import Journal
from pipeline.records.task import Status, WaitKind

T = TypeVar("T")
Json = dict[str, Any]

PAGE, LARGEST_PAGE = 50, 500
EXCERPT = 300
LONGEST_SEARCH = 200


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: list[T]
    offset: int
    more: bool
    total: int | None  # a search does not count


@dataclass(frozen=True, slots=True)
class TaskRow:
    """Where a task is now. While it runs, `state` is the node that it is at or queued for."""

    task_id: str
    status: Status
    state: str
    version: str
    cause: str | None
    waits_for: WaitKind | None
    wait_id: str | None  # of the open wait
    redrivable: bool
    started: datetime
    since: datetime  # of its wait, its end or its latest step
    customer_id: str | None
    urgent: bool
    subject: str | None
    text: str | None  # the start of the ticket; masked unless the task waits, and None once its events have expired
    reason: str | None  # why it waits or failed
    intent: str | None  # of a task that waits


@dataclass(frozen=True, slots=True)
class TaskStory:
    """The records are as their topics have them, oldest first."""

    task_id: str
    standing: TaskRow | None  # None if there are only refusals
    report: Json | None  # the open wait or the result; None while it runs
    reports: list[Json]
    events: list[Json]
    refusals: list[Json]


_ROW = """task_id, status, state, version, cause, waits_for, wait_id, redrivable_until, started, since, customer_id,
    urgent, report, admission"""
_REVIEWS = "tasks INDEXED BY tasks_waiting WHERE status = 'waiting' AND (waits_for = 'decision') = 1"
_REDRIVABLE = "tasks INDEXED BY tasks_redrivable WHERE redrivable_until > ?"


def inbox(journal: Journal, *, offset: int = 0, limit: int = PAGE) -> Page[TaskRow]:
    """The open waits for a decision: urgent ones first, then the oldest."""
    return _tasks(journal.db, _REVIEWS, [], "NOT urgent, since, task_id", offset, limit)


def redrivable(journal: Journal, *, offset: int = 0, limit: int = PAGE) -> Page[TaskRow]:
    """The tasks that an error stopped and that the ledger still has, newest first."""
    return _tasks(journal.db, _REDRIVABLE, [clock.now()], "since DESC, task_id DESC", offset, limit)


def search(
    journal: Journal,
    query: str | None = None,
    *,
    task_id: str | None = None,
    customer_id: str | None = None,
    text: str | None = None,
    status: str | None = None,
    version: str | None = None,
    cause: str | None = None,
    offset: int = 0,
    limit: int = PAGE,
) -> Page[TaskRow]:
    """The tasks that meet all that is given, newest first. `query` may be a task's id, a customer's id or `text`.

    `text` is words of the ticket or of the customer's replies, in any order; the last may be unfinished.
    """
    if max(len(query or ""), len(text or "")) > LONGEST_SEARCH:
        raise InputError(f"a search may have up to {LONGEST_SEARCH} characters. Keep its rarest words.")
    exact = {"task_id": task_id, "customer_id": customer_id, "status": status, "version": version, "cause": cause}
    conditions = [f"{column} = ?" for column, value in exact.items() if value]
    values = [value for value in exact.values() if value]
    matches = "SELECT rowid FROM words WHERE words MATCH ?"
    if text := (text or "").strip():
        conditions.append(f"id IN ({matches})")
        values.append(texts.query(text))
    if query := (query or "").strip():
        named = "SELECT id FROM tasks WHERE task_id = ? OR customer_id = ?"
        conditions.append(f"id IN ({matches} UNION ALL {named})")
        values += [texts.query(query), query, query]
    # This index has every other column that can be asked for, so no row is read that is not shown.
    source = "tasks" if task_id or customer_id else "tasks INDEXED BY tasks_by_start"
    source += f" WHERE {' AND '.join(conditions) or 'true'}"
    return _tasks(journal.db, source, values, "started DESC, task_id DESC", offset, limit, counted=False)


def dead(journal: Journal, *, offset: int = 0, limit: int = PAGE) -> Page[Json]:
    """The refused records as `dead` has them, newest first."""
    order = "at DESC, partition DESC, offset DESC"
    with journal.db.reading():
        rows, more, total = _page(journal.db, "record", "dead", [], order, offset, limit)
    return Page([from_json(record) for (record,) in rows], offset, more, total)


def task(journal: Journal, task_id: str) -> TaskStory | None:
    """None if the journal has nothing under this id."""
    db = journal.db
    projection.make_current(db, task_id)
    order = f"min(at) OVER (PARTITION BY trace_id), {projection.REPORT_ORDER}"
    with db.reading():
        found = db.row(f"SELECT {_ROW} FROM tasks WHERE task_id = ?", task_id)
        standing = _task_row(db, *found) if found else None
        reports = [
            from_json(r) for (r,) in db.rows(f"SELECT record FROM reports WHERE task_id = ? ORDER BY {order}", task_id)
        ]
        events, refusals = (list(map(from_json, of(task_id))) for of in (journal.events, journal.dead))
    report = reports[-1] if reports and standing and standing.status != "running" else None
    return TaskStory(task_id, standing, report, reports, events, refusals) if standing or refusals else None


def waits_by_stage(journal: Journal) -> dict[str, int]:
    query = """
        SELECT state, sum(number) FROM (
            SELECT status, state, count(*) AS number FROM tasks WHERE status IN ('running', 'waiting')
            GROUP BY version, status, state
        ) WHERE +status = 'waiting' GROUP BY state"""
    return dict(journal.db.rows(query))


def _tasks(
    db: Database, source: str, values: Sequence[object], order: str, offset: int, limit: int, *, counted: bool = True
) -> Page[TaskRow]:
    with db.reading():
        rows, more, total = _page(db, _ROW, source, values, order, offset, limit, counted=counted)
        return Page([_task_row(db, *row) for row in rows], offset, more, total)


def _page(
    db: Database,
    columns: str,
    source: str,
    values: Sequence[object],
    order: str,
    offset: int,
    limit: int,
    *,
    counted: bool = True,
) -> tuple[list[Any], bool, int | None]:
    if not (0 <= offset < 2**63 and 0 <= limit <= LARGEST_PAGE):
        raise InputError(f"a page needs an offset of 0 or more, and a limit of at most {LARGEST_PAGE}.")
    rows = db.rows(f"SELECT {columns} FROM {source} ORDER BY {order} LIMIT ? OFFSET ?", *values, limit + 1, offset)
    total = db.row(f"SELECT count(*) FROM {source}", *values)[0] if counted else None
    return rows[:limit], len(rows) > limit, total


def _task_row(db: Database, *row: Any) -> TaskRow:
    task_id, status, state, version, cause, waits_for, wait_id, until, started, since, customer, urgent = row[:-2]
    report = texts.worded(db, "reports", row[-2] if status != "running" else None)
    ticket = report.ticket or texts.worded(db, "events", row[-1]).ticket
    return TaskRow(
        task_id=task_id,
        status=status,
        state=state,
        version=version,
        cause=cause,
        waits_for=waits_for,
        wait_id=wait_id,
        redrivable=until is not None and until > clock.now(),
        started=datetime.fromtimestamp(started, UTC),
        since=datetime.fromtimestamp(since, UTC),
        customer_id=customer,
        urgent=bool(urgent),
        subject=ticket.subject[:EXCERPT] if ticket and ticket.subject else None,
        text=ticket.text[:EXCERPT] if ticket else None,
        reason=report.reason or report.error,
        intent=report.intent,
    )
