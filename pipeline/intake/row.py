"""A row of a file, whatever its format."""

from typing import Any, NamedTuple

from pipeline.errors import InputError
from pipeline.intake.html import is_html, to_text

Line = int | str  # the line on which a row starts, its number in a sheet, or the name of its file in a folder


class Row(NamedTuple):
    line: Line
    cells: dict[str, Any]  # under the file's own names
    located: dict[str, str]  # the file's name for each field; shared between rows

    def get(self, field: str) -> Any:
        value = self.cells.get(self.located[field]) if field in self.located else None
        if field != "text" or self.located[field] == "text":  # under our own name, a text is taken as it is
            return value
        # A help desk keeps a body as HTML, and lets the subject say it all.
        value = to_text(value) if isinstance(value, str) and is_html(value) else value
        return self.get("subject") if value in (None, "") else value

    def string(self, field: str) -> str:
        """A field that holds words or a number, trimmed; "" if it is absent."""
        value = self.get(field)
        if isinstance(value, bool | list | dict):
            raise InputError(f'"{self.located[field]}" must be a string')
        return "" if value is None else str(value).strip()


class BadRow(NamedTuple):
    line: Line
    cause: str  # never quotes what a customer wrote
