"""Labelled examples, from which the classifier learns."""

import re
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake import tickets
from pipeline.intake.columns import naming, plain
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.row import Line, Row
from pipeline.intake.rows import located_at, read_good_rows
from pipeline.records.knowledge import OUT_OF_SCOPE, Example

NAMES = {
    "text": [*tickets.NAMES["text"], "phrase|example"],
    "intent": [
        "expected intent",
        "intent",
        "intent name|label text|label name|意图",
        "label|category|class|标签|类别",
        "topic|tag",
        "folder",  # of an e-mail
    ],
}
_SEPARATORS = re.compile(r"[\s_-]+")


def spelling(intent: str) -> str:
    """The same for labels that differ only in case, or in what separates their words."""
    return _SEPARATORS.sub("_", intent.casefold())


class Intents:
    """The labels of one file. Two spellings of an intent would split its rows."""

    def __init__(self) -> None:
        self._spellings: dict[str, tuple[str, Line]] = {}

    def of(self, row: Row) -> str:
        intent = row.string("intent")
        if plain(intent) == plain(OUT_OF_SCOPE):
            return OUT_OF_SCOPE
        first, line = self._spellings.setdefault(spelling(intent), (intent, row.line))
        if intent != first:
            raise InputError(f'the intent "{intent}" is "{first}" on line {line}. Spell it one way')
        return intent


def read_examples(path: Path, layout: Layout = AS_FOUND) -> list[Example]:
    examples = []
    intents = Intents()
    for row in read_good_rows(path, NAMES | {"subject": tickets.NAMES["subject"]}, layout):
        with located_at(path, row.line):
            if "intent" not in row.located:
                raise InputError(f'there is no "intent". {naming("intent")}')
            text, intent = row.string("text"), intents.of(row)
            if not text or not intent:
                raise InputError(f"the example has no {'intent' if text else 'text'}. Add it, or remove the row")
        examples.append(Example(text, intent))
    return examples
