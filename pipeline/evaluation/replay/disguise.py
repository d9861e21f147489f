"""Made-up values in the place of masked ones, so that a node meets an address where its task had one."""

import re
from typing import Any

from pipeline.masking import redact
from pipeline.records.codec import encode

# Each is reserved for examples, and is one that masking finds again.
_MADE_UP = {
    b"EMAIL": b"xmasked@xmasked.example.com",
    b"PHONE": b"+12025550147",
    b"CARD": b"4000056655665556",
    b"ID": b"078-05-1120",
}
_LABEL = re.compile(rb"\[(EMAIL|PHONE|CARD|ID)\]")
_NUMBERED = re.compile(rb"\[(EMAIL|PHONE|CARD|ID)_\d+\]")  # as a model sees them
_LAST_FOUR = re.compile(r"•••• \w{4}".encode())
_PART = re.compile(rb"xmasked|0147\b|202\D{0,2}555|5556\b|4000\D?0566|1120\b|078\D?05|\[(EMAIL|PHONE|CARD|ID)", re.I)


def put_on(record: bytes) -> bytes:
    return _LABEL.sub(lambda label: _MADE_UP[label[1]], record)


def take_off(record: bytes) -> bytes:
    for kind, value in _MADE_UP.items():
        record = record.replace(value, b"[%s]" % kind)
    return record


def is_masked(value: Any) -> bool:
    """With the disguise on or off."""
    return bool(_LABEL.search(take_off(encode(value))))


def shows_in(value: Any) -> bool:
    """Also if only a telling part is left, such as a domain or the last four digits."""
    return bool(_PART.search(encode(value)))


def as_first(text: str) -> str:
    """All the values of a kind are one now, so a model's `[EMAIL_2]` can only mean that one."""
    return _NUMBERED.sub(rb"[\1_1]", text.encode()).decode()


def gist(value: Any) -> bytes:
    """The same for two values that differ only in what is masked."""
    return _LAST_FOUR.sub(b"[LAST FOUR]", _NUMBERED.sub(rb"[\1]", take_off(encode(redact(value)))))
