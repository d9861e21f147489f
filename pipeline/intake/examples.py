"""Labelled examples, from which the classifier learns."""

import re
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.columns import Columns, plain
from pipeline.intake.row import Row
from pipeline.intake.rows import located_at, read_good_rows
from pipeline.records.knowledge import OUT_OF_SCOPE, Example

_COLUMNS = Columns(
    "examples",
    text=[
        "text",
        "description text",
        "utterance|sentence|phrase|example|query|question|message|body|文本|问题",
        "description|content|内容",
    ],
    intent=["intent", "intent name|label text|label name|意图", "label|category|class|标签|类别", "topic|tag"],
)
_SEPARATORS = re.compile(r"[\s_-]+")


def read_examples(path: Path) -> list[Example]:
    examples = []
    spellings: dict[str, tuple[str, int]] = {}  # two spellings of an intent would split its examples
    for row in read_good_rows(path, _COLUMNS):
        with located_at(path, row.line):
            example = _example(row)
            first, line = spellings.setdefault(
                _SEPARATORS.sub("_", example.intent.casefold()), (example.intent, row.line)
            )
            if example.intent != first:
                raise InputError(f'the intent "{example.intent}" is "{first}" on line {line}. Spell it one way')
        examples.append(example)
    return examples


def _example(row: Row) -> Example:
    if "intent" not in row.located:
        raise InputError('there is no "intent". Give that name to the column or key that holds the label')
    text, intent = row.string("text"), row.string("intent")
    if not text or not intent:
        raise InputError(f"the example has no {'intent' if text else 'text'}. Add it, or remove the row")
    return Example(text, OUT_OF_SCOPE if plain(intent) == plain(OUT_OF_SCOPE) else intent)
