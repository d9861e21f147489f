"""Where in a text the personal data is.

Only the surroundings of an "@" or of a run of digits are looked at, and only so far, which keeps the time linear.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple


class Find(NamedTuple):
    start: int
    end: int
    kind: str


@dataclass(slots=True)
class Allowance:
    """How many more characters of numbers may be read, at some 5 µs each. What does not fit counts as an id."""

    characters: int


# One character for one, so that a place in the folded text is the same place in the original.
_FOLD = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | dict.fromkeys([0xA0, 0xAD, *range(0x2000, 0x200E), 0x2028, 0x202F, 0x2060, 0x3000, 0xFEFF], ord(" "))
    | dict.fromkeys([*range(0x2010, 0x2016), 0x2212], ord("-"))
)
_FOLDABLE = re.compile(f"[{''.join(map(chr, _FOLD))}]")

# These two turn UTF-8 into bytes in which a number is an unbroken run of "0", however it was spaced or escaped.
# A Chinese character begins with 0xE4 to 0xE9, which stays and so ends the run.
_TO_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_SEPARATORS = b" \t\r\n.-/()\\trn" + bytes([*range(0x80, 0xC3), 0xE2, 0xE3, 0xEF])
_ZEROS = re.compile(b"000000")
_FULL_WIDTH = re.compile(rb"\xef\xbc[\x90-\x99\xa0]")  # a digit or "@"
_AT = ord("@")

_RUN = re.compile(r"[0-9](?:[ \t\r\n./()-]{0,4}[0-9]){5,}+")
# What an unread number takes with it: further numbers, and the capitals of an IBAN or a check letter.
_MORE_NUMBERS = re.compile(r"(?:\W{0,8}[0-9]| ?[A-Z]{1,12}+(?![a-z]))*+[a-z]?")
_CAPITALS_BACKWARDS = re.compile(r"(?: ?[A-Z0-9]{1,12}+(?![a-z]))*+")
_MARGIN = 64  # holds a number's label, and the letters of the longest IBAN

_LETTER = "A-Za-zÀ-ÖØ-öø-ԯ"  # not Chinese, which is written up against an address
_DOMAIN = re.compile(rf"@(?:[{_LETTER}0-9-]{{1,63}}+\.){{1,8}}[{_LETTER}]{{2,24}}")
_MAILBOX_BACKWARDS = re.compile(rf"[{_LETTER}0-9_.%+'-]*[{_LETTER}0-9_]|\w{{1,4}}")


def worth_searching(utf8: bytes) -> bool:
    """False only if there is nothing to find in this text or JSON. Every step of every task pays for this test."""
    return (
        _AT in utf8
        or _ZEROS.search(utf8.translate(_TO_ZEROS, _SEPARATORS)) is not None
        or (not utf8.isascii() and _FULL_WIDTH.search(utf8) is not None)
    )


def find(text: str, key: str = "", allowance: Allowance | None = None) -> list[Find]:
    """The finds, in order and apart. `key` is what the text is stored under, such as "phone"."""
    if not worth_searching(text.encode(errors="replace")):
        return []
    if not text.isascii():
        text = _FOLDABLE.sub(lambda match: match[0].translate(_FOLD), text)
    finds: list[Find] = []
    for new in sorted(
        [*_addresses(text), *_numbers(text, key, allowance)], key=lambda found: (found.start, -found.end)
    ):
        if not finds or new.start >= finds[-1].end:
            finds.append(new)
        elif new.end > finds[-1].end:
            # Either reading may be the true one, so both are hidden, as a secret if one of them is.
            last = finds[-1]
            finds[-1] = Find(last.start, new.end, last.kind if last.kind in ("CARD", "ID") else new.kind)
    return finds


def _addresses(text: str) -> Iterator[Find]:
    for domain in _DOMAIN.finditer(text):
        at = domain.start()
        if mailbox := _MAILBOX_BACKWARDS.match(text[max(at - _MARGIN, 0) : at][::-1]):
            yield Find(at - mailbox.end(), domain.end(), "EMAIL")


def _numbers(text: str, key: str, allowance: Allowance | None) -> Iterator[Find]:
    position = 0
    while run := _RUN.search(text, position):
        position = run.end()
        if allowance:
            if len(run[0]) > allowance.characters:
                more = _MORE_NUMBERS.match(text, position)
                lead = _CAPITALS_BACKWARDS.match(text[max(run.start() - _MARGIN, 0) : run.start()][::-1])
                yield Find(
                    run.start() - (lead.end() if lead else 0), position := more.end() if more else position, "ID"
                )
                continue
            allowance.characters -= len(run[0])
        before = text[max(run.start() - _MARGIN, 0) : run.start()]
        if len(before) < _MARGIN:
            before = f"{key[-_MARGIN:]}: {before}"
        piece = before + text[run.start() : run.end() + _MARGIN]
        shift = run.start() - len(before)
        for start, end, kind in _reader()(piece, len(before), run.end() - shift):
            if start + shift >= 0:
                yield Find(start + shift, end + shift, kind)


@cache
def _reader() -> Callable[[str, int, int], Iterator[tuple[int, int, str]]]:
    from pipeline.masking.numbers import read  # its patterns and libraries are slow to load

    return read
