"""Labelled examples, from which the classifier learns."""

from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.rows import located_at, read_good_rows
from pipeline.records.knowledge import Example

_COLUMNS = Columns(
    text=[
        "text",
        "description text",
        "utterance|sentence|phrase|example|query|question|message|body|文本|问题",
        "description|content|内容",
    ],
    intent=["intent", "intent name|label text|label name|意图", "label|category|class|标签|类别", "topic|tag"],
)


def read_examples(path: Path) -> list[Example]:
    examples = []
    for row in read_good_rows(path, _COLUMNS):
        with located_at(path, row.line):
            if "intent" not in row.located:
                raise InputError('there is no "intent". Give that name to the column or key that holds the label')
            example = Example(row.string("text"), row.string("intent"))
            if not example.text or not example.intent:
                raise InputError(f"the example has no {'intent' if example.text else 'text'}. Add it, or drop the row")
        examples.append(example)
    return examples
