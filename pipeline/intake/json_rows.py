"""Rows of a JSON file: one object a line, or a document that lists them."""

import re
from collections.abc import Iterator
from typing import TextIO

from pydantic_core import from_json

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.desks import flattened
from pipeline.intake.json_document import split_document
from pipeline.intake.row import BadRow, Row
from pipeline.intake.text import MIXED_ENCODINGS, UNDECODED

# What precedes the rows in a page from a help desk's API.
_LIST_KEY = re.compile(r'"(?:tickets|issues|results|examples|cases|articles|data)"\s*:\s*\[', re.IGNORECASE)


def json_rows(file: TextIO, head: str, columns: Columns) -> Iterator[Row | BadRow]:
    """`head` is the start of the file."""
    for item in split_document(file, _LIST_KEY) if _is_document(head, columns) else enumerate(file, 1):
        if isinstance(item, BadRow):
            yield item
        elif source := item[1].strip().lstrip("\ufeff"):
            yield _row(item[0], source, columns)


def _is_document(head: str, columns: Columns) -> bool:
    first, _, rest = head.lstrip().partition("\n")
    if isinstance(_row(1, first, columns), Row):
        return False
    goes_on = first.rstrip().endswith(("{", ",")) and not rest.startswith("{")
    return goes_on or first.startswith("[") or _LIST_KEY.search(first) is not None


def _row(line: int, source: str, columns: Columns) -> Row | BadRow:
    if UNDECODED.search(source):
        return BadRow(line, MIXED_ENCODINGS)
    try:
        cells = from_json(source, allow_inf_nan=False)
        if not isinstance(cells, dict):
            return BadRow(line, 'the row is not a JSON object, such as {"text": "…"}')
        cells = flattened(cells)
        return Row(line, cells, columns.locate(tuple(cells)))
    except InputError as error:
        return BadRow(line, str(error))
    except ValueError as error:
        # The parser counts lines from the start of the row.
        cause = re.sub(r"(?<=at line )\d+", lambda found: str(line + int(found[0]) - 1), str(error))
        last = line + source.count("\n")
        return BadRow(line, f"the row{f', which runs to line {last},' if last > line else ''} is not JSON: {cause}")
