"""JSON as text that can be read for claims. A bare number takes its unit from its key, or from its neighbour."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from pipeline.support.claims.units import unit_at
from pipeline.support.money import ANY_CURRENCY, CURRENCY

_KEY_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_a-zA-Z]+")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,11})(?:\.\d{1,20})?")
_NAME = re.compile(r"\b(?:id|number|no|code|ref|phone|zip|last)$|号$")
_COUNT = re.compile(r"\b(?:count|quantity|qty|stock)\b|[数量]$|库存")
_RATE = re.compile(r"\b(?:rate|apr|apy|interest)\b|率")
_DUE = re.compile(r".{0,40}(?:\beta|arriv|预计|送达)\D{0,20}\d\d?:\d\d")  # a time with no date
_UNCOMMON = 20
_MONEY = re.compile(
    r"\b(?:amount|(?:sub)?total|price|cost|fee|balance|refund|charge|credit|paid|payment|due|tax|discount|deposit"
    r"|premium|fare|limit|value|shipping)(?:s|ed)?\b|[额价费款付租]"
)
_ENDS_IN_SUM = re.compile(r"(?:total|price|cost|fee|charge|[额价费租])$")


def as_text(value: Any) -> str:
    return "\n".join(_lines("", value, {}))


def _lines(key: str, value: Any, beside: dict[str, str]) -> Iterator[str]:
    if isinstance(value, dict):
        beside = beside | {name: value[name] for name in ("unit", "currency") if isinstance(value.get(name), str)}
        yield key
        for name, item in value.items():
            words = " ".join(_KEY_WORD.findall(str(name))).lower()
            if not words or re.search(r"\d{3}", str(name)):  # things are listed by their ids
                yield str(name)
            yield from _lines(f"{key[-60:]} {words}" if words in ("min", "max", "value") else words, item, beside)
    elif isinstance(value, list):
        yield f"{key}: {len(value)} things"
        for item in value:
            yield from _lines(key, item, beside)
    elif _DUE.fullmatch(f"{key} {value}"):
        yield f"{key}: today {value}"
    elif value is True:
        yield key
    elif value is not None and value is not False:
        is_number = _NUMBER.fullmatch(str(value)) and not _NAME.search(key)
        for reading in _with_units(key, abs(Decimal(str(value))), beside) if is_number else [value]:
            yield f"{_without_units(key)}: {reading}"


def _with_units(key: str, number: Decimal, beside: dict[str, str]) -> list[str]:
    """Each thing that it may be."""
    # Three decimals would be read as thousands.
    written = f"{number:.4f}" if number.as_tuple().exponent == -3 else f"{number:f}"
    # In "order total" and "price per night", the order and the night are no units.
    measure = key.partition(" per ")[0]
    is_sum = _ENDS_IN_SUM.search(measure)
    for word in re.finditer(r"\w+", key):
        if not is_sum and word.start() < len(measure) and (found := unit_at(key, word.start())):
            return [f"{written} {key[word.start() : found[1]]}"]
        if re.fullmatch(CURRENCY, word[0]):
            return [f"{written} {word[0]}"]
    if re.fullmatch(r"\D+", beside.get("unit", "")):  # "B-214" is a flat
        return [f"{written} {beside['unit']}"]
    if _COUNT.search(key):
        return [written]
    money = f"{written} {beside.get('currency', ANY_CURRENCY)}"
    if _MONEY.search(key):
        return [money]
    # No list has every name for a sum. A number that is too large or too exact to be met by chance may be one.
    may_be_money = number >= _UNCOMMON or number % 1
    return [written, *([money] if may_be_money else []), *([f"{written}%"] if _RATE.search(key) else [])]


def _without_units(key: str) -> str:
    return re.sub(rf"\b(?:{CURRENCY})", "", key)
