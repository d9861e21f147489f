"""Cases: tickets with what should come of them, for scoring and calibration."""

import ast
import re
from contextlib import closing, suppress
from pathlib import Path

from pydantic_core import from_json

from pipeline.errors import InputError
from pipeline.intake import examples, tickets
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.row import Row
from pipeline.intake.rows import located_at, read_good_rows
from pipeline.records.knowledge import Case

_LISTS = {
    "path": ["expected path", "path"],
    "articles": ["expected articles", "articles", "article ids", "expected article", "article|article id"],
    "reply_points": ["expected reply points", "reply points", "reply point"],
}
# The first that a cell has separates its items. So an item may hold a comma, if the items are on lines of their own.
_SEPARATORS = [re.compile(each) for each in (r"\n", r"\|", r"[;；]", r"[，、]|(?<!\d),|,(?!\d{3}\b)")]
_BETWEEN_IDS = [*_SEPARATORS[:-1], re.compile(r"[，、,]")]  # 101,102 is two articles, but $1,000 is one amount
_BETWEEN_NODES = [re.compile(r"[-=]*>|[\s→,;|/，；、]")]
_BULLET = re.compile(r"^\s*([-*]\s|[•·]|\d{1,2}[.)]\s)")


def read_cases(path: Path, layout: Layout = AS_FOUND) -> list[Case]:
    """Closed tickets too. A bad row raises InputError, since a score must cover the whole file."""
    cases = []
    intents = examples.Intents()
    with closing(tickets.MadeIds()) as ids:
        for row in read_good_rows(path, tickets.NAMES | examples.NAMES | _LISTS, layout):
            with located_at(path, row.line):
                labels = {row.located.get(field) for field in ("intent", *_LISTS)} | {"intent"}
                unlabelled = row._replace(cells={key: cell for key, cell in row.cells.items() if key not in labels})
                lists = (_list(row, field) for field in _LISTS)
                cases.append(Case(tickets.ticket_in(unlabelled, ids), intents.of(row) or None, *lists))
    return cases


def _list(row: Row, field: str) -> list[str] | None:
    """An empty cell expects nothing; `[]` expects an empty list."""
    value = row.get(field)
    if isinstance(value, str):
        value = _typed_list(value.strip(), field) if value.strip() else None
    if value is None:
        return None
    items = value if isinstance(value, list) else [value]
    if any(item is None or isinstance(item, bool | list | dict) for item in items):
        raise InputError(f'"{row.located[field]}" must be a list of strings')
    return [item for each in items if (item := str(each).strip())]


def _typed_list(cell: str, field: str) -> object:
    if cell.startswith("[") and cell.endswith("]"):
        for parse in (from_json, ast.literal_eval):  # pandas writes a list as Python does
            with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
                return parse(cell)
        cell = cell if "]" in cell[:-1] else cell[1:-1]
    cell = "\n".join(_BULLET.sub("", line) for line in cell.split("\n"))
    separators = {"path": _BETWEEN_NODES, "articles": _BETWEEN_IDS}.get(field, _SEPARATORS)
    separator = next((each for each in separators if each.search(cell)), separators[0])
    return [item.strip().rstrip(",;").strip('"“”') for item in separator.split(cell)]
