"""A row of a file, whatever its format. `line` is the physical line on which it starts."""

from typing import Any, NamedTuple

from pipeline.errors import InputError


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]  # under the file's own names
    located: dict[str, str]  # the file's name for each field; shared between rows

    def get(self, field: str) -> Any:
        return self.cells.get(self.located[field]) if field in self.located else None

    def string(self, field: str) -> str:
        """A field that holds words or a number, trimmed; "" if it is absent."""
        value = self.get(field)
        if isinstance(value, bool | list | dict):
            raise InputError(f'"{self.located[field]}" must be a string')
        return "" if value is None else str(value).strip()


class BadRow(NamedTuple):
    line: int
    cause: str  # never quotes what a customer wrote
