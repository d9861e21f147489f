"""What the user says of a file, where the file itself leaves a doubt."""

from typing import NamedTuple


class Layout(NamedTuple):
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    columns: tuple[tuple[str, str], ...] = ()  # a field and its column; "" if no column holds it


AS_FOUND = Layout()
