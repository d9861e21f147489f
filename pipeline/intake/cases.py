"""Cases: tickets with what should come of them, for scoring and calibration."""

import ast
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.intake import tickets
from pipeline.intake.columns import Columns, plain
from pipeline.intake.row import BadRow, Row
from pipeline.intake.rows import located_at, read_good_rows
from pipeline.records.knowledge import OUT_OF_SCOPE, Case

_LABELS = {
    "intent": ["expected intent", "intent", "intent name|label text|label name|意图", "label|category|class|标签|类别"],
    "path": ["expected path", "path"],
    "articles": ["expected articles", "articles", "article ids", "article|article id"],
    "reply_points": ["expected reply points", "reply points", "reply point"],
}
_COLUMNS = Columns("cases", **tickets.NAMES | _LABELS | {"text": [*tickets.NAMES["text"], "utterance|sentence"]})
_SEPARATORS = [r"\n", r"\|", r"[;；]", r"[，、]|(?<!\d),|,(?!\d{3}\b)"]


def read_cases(path: Path) -> list[Case]:
    """Closed tickets too. A bad row raises InputError, since a score must cover the whole file."""
    cases = []
    seen: dict[int, int] = {}
    for row in read_good_rows(path, _COLUMNS):
        with located_at(path, row.line):
            labels = {row.located.get(field) for field in _LABELS}
            read = tickets.ticket_row(row._replace(cells={k: v for k, v in row.cells.items() if k not in labels}), seen)
            if isinstance(read, BadRow):
                raise InputError(read.cause)
            intent = row.string("intent") or None
            intent = OUT_OF_SCOPE if intent and plain(intent) == plain(OUT_OF_SCOPE) else intent
            cases.append(Case(read.ticket, intent, *(_list(row, f) for f in ("path", "articles", "reply_points"))))
    return cases


def _list(row: Row, field: str) -> list[str] | None:
    value: Any = row.get(field)
    if value is None or value == "":
        return None
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError, SyntaxError):
            value = ast.literal_eval(value)
    if isinstance(value, str):
        separators = [r"[^\w.]*[\s>→,;|][^\w.]*"] if field == "path" else _SEPARATORS
        value = re.split(next((each for each in separators if re.search(each, value)), r"\n"), value)
    return [item for each in (value if isinstance(value, list) else [value]) if (item := str(each).strip())]
