"""Cuts a JSON document into the source of each row, as it is read.

It takes an array, an object that holds one under a key such as "tickets", and any run of these or of objects.
Only brackets are matched here, so each row has its line, and one that is not JSON does not cost the next.
"""

import re
from collections.abc import Iterator
from typing import TextIO

from pipeline.intake.row import BadRow

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
# A string ends on its line, so a quote that is still open there is passed over.
_TO_BRACKET = re.compile(rf'(?:[^"{{}}\[\]]++|{_STRING}|"(?=.*\n))*+([{{}}\[\]])')
_SCALAR = re.compile(rf"{_STRING}|.[^,\n{{\]]*")
_GAP = re.compile(r"[\s,\ufeff]*")
_CHUNK_CHARACTERS = 262_144


def split_document(file: TextIO, list_key: re.Pattern[str]) -> Iterator[tuple[int, str] | BadRow]:
    cursor = _Cursor(file)
    in_list = wrapped = False
    while start := cursor.peek():
        line = cursor.line
        if start == "[" and not in_list:
            cursor.take(1)
            in_list = True
        elif start == "]" and in_list:
            cursor.take(1)
            if wrapped and cursor.take_nested(depth=1) is None:
                break
            in_list = wrapped = False
        elif start not in "{[":
            yield line, cursor.take_scalar()
        elif (source := cursor.take_nested(list_key=None if in_list else list_key)) is None:
            break
        elif source.endswith("["):
            in_list = wrapped = True
        else:
            yield line, source
    if start or in_list:
        yield BadRow(cursor.line, "the JSON is cut off or a bracket is missing, so nothing from here on was read")


class _Cursor:
    """A place in a file, with as much of what follows in memory as the current row needs."""

    def __init__(self, file: TextIO) -> None:
        self.line = 1
        self._file = file
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """The first character of the next value; "" at the end of the file."""
        while True:
            self._take_match(_GAP)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, length: int) -> str:
        taken = self._text[self._at : self._at + length]
        self._at += length
        self.line += taken.count("\n")
        return taken

    def take_scalar(self) -> str:
        if len(self._text) - self._at < _CHUNK_CHARACTERS:
            self._read_more()
        return self._take_match(_SCALAR)

    def take_nested(self, *, depth: int = 0, list_key: re.Pattern[str] | None = None) -> str | None:
        """Up to the bracket that closes the value, or that opens its list of rows. None if the file ends first."""
        length = 0
        while True:
            while found := _TO_BRACKET.match(self._text, self._at + length):
                length = found.end() - self._at
                depth += 1 if found[1] in "{[" else -1
                if depth == 0 or (list_key and depth == 2 and list_key.search(found[0])):
                    return self.take(length)
            if not self._read_more():
                return None

    def _take_match(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        return self.take(len(found[0]) if found else 0)

    def _read_more(self) -> bool:
        rest = self._text[self._at :]
        more = self._file.read(max(_CHUNK_CHARACTERS, len(rest)))
        self._text, self._at = rest + more, 0
        return bool(more)
