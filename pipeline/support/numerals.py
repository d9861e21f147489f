"""Numbers in digits, English words and Chinese characters. Libraries read one number; where it ends is decided here."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from price_parser.parser import parse_number
from text_to_num import text2num

from pipeline.support.words import plain

_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "thousand": 1000, "grand": 1000, "lakh": 10**5}
_SCALES |= {"m": 10**6, "mn": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
_SCALES |= {"十": 10, "百": 100, "千": 1000, "万": 10**4, "萬": 10**4, "十万": 10**5, "百万": 10**6, "千万": 10**7}
_SCALES |= {"亿": 10**8, "億": 10**8}
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
# A space or an apostrophe joins only groups of three digits, so that "$20 2 days ago" is 20.
_DIGITS = r"(?:\d{1,3}(?:[ '_]\d{3}(?!\d))++|\d++|(?<![a-z.])\.\d++)(?:[.,]\d++)*+(?:e\+?\d++(?![a-z]))?"
# "2万5" and "2万5千" are 25,000.
_REST = r"(?<=[万萬])(?:(?P<thousands>\d)千?|(?P<units>\d{2,4}))(?!\d)"
_SAME_SEPARATOR = re.compile(r"(?P<whole>\d+(?:(?P<separator>[.,])\d{3})+)(?P=separator)(?P<cents>\d\d)")  # 12,000,00

_WORD = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion)(?![a-z])"
)
_WORDS = rf"(?:a (?=hundred|thousand|[mb]illion))?{_WORD}(?:(?:(?<=red|and|ion) and)?[ -]{_WORD}){{0,15}}"
_ROUGH = {"a dozen": 12, "half a dozen": 6, "a couple of": 2, "a couple": 2, "half a million": 500_000}
_VAGUE = {"a few": 9, "few": 9, "several": 9, "hundreds of": 999, "thousands of": 999_999, "millions of": 10**9}

_HAN_DIGIT = "[一二两兩三四五六七八九壹贰貳叁參肆伍陆陸柒捌玖]"
_HAN_SCALE = "[十百千万萬亿億拾佰仟]"
# In "两三天" the first digit is a number of its own, but not in "九五折". "千万" and "万一" are none.
_DISCOUNT = rf"{_HAN_DIGIT}{{2}}(?=折)"
_HAN = (
    rf"{_DISCOUNT}|{_HAN_DIGIT}(?={_HAN_DIGIT}(?!{_HAN_DIGIT}|[零〇]))"
    rf"|(?:{_HAN_DIGIT}|[十拾几]|[数上]?(?={_HAN_SCALE}{{1,2}}[元块])|数(?=[天周]|小时|个))"
    rf"(?:{_HAN_DIGIT}|{_HAN_SCALE}|[零〇几]){{0,24}}(?:点{_HAN_DIGIT}{{1,3}}{_HAN_SCALE}?)?"
)
_FIGURE = re.compile(
    rf"(?:(?=[\d.])(?P<digits>{_DIGITS})"
    rf"|(?<![a-z])(?=[a-z])(?:(?P<rough>{'|'.join([*_ROUGH, *_VAGUE])})(?![a-z])|(?P<words>{_WORDS})))"
    rf"(?: ?(?P<scale>{_SCALE})(?![a-z])(?:{_REST})?)?|(?=[一-龥])(?P<han>{_HAN})"
)
# Folded to ASCII, the comma of "订单58213，3天" would be a decimal one, and "①" a digit.
_CLAUSE_COMMA = re.compile(r"(?<=\d{4})，|(?<!\d)，|，(?!\d{3}(?!\d))")
_ORNAMENT = re.compile("[①-⒛❶-➓]|\\d\ufe0f?\u20e3")
_DASH = re.compile("[‐-―−〜]")


class Figure(NamedTuple):
    start: int
    end: int
    value: Decimal | None  # None if it cannot be read
    spelled: bool = False
    vague: bool = False  # as "a few" is; the value is the most that it could mean


def tidy(text: str) -> str:
    """The text in ordinary characters. Its lower case is as long, and is what `figures` reads."""
    if text.isascii():
        return text
    return _DASH.sub("-", plain(_CLAUSE_COMMA.sub(", ", _ORNAMENT.sub(" ", text)))).replace("İ", "I")


def figures(text: str) -> Iterator[Figure]:
    for match in _FIGURE.finditer(text):
        if match["digits"]:
            value, vague = _of_digits(match["digits"][:40], scaled=bool(match["scale"])), False
        else:
            value, vague = _of_words(match["rough"] or match["words"] or match["han"])
        if value is not None and match["scale"]:
            value = value * _SCALES[match["scale"]] + 1000 * int(match["thousands"] or 0) + int(match["units"] or 0)
        yield Figure(*match.span(), value, not match["digits"], vague)


def whole(written: str) -> int:
    """A small number in digits or Chinese characters, such as the hour in "三点"; 0 if it cannot be read."""
    return int(written if written.isdigit() else _of_words(written)[0] or 0)


def _of_digits(number: str, *, scaled: bool) -> Decimal | None:
    """Give it 40 characters at most: the parser takes quadratic time, and those are over any limit already."""
    if number.isdigit():
        return Decimal(number)
    if "e" in number:
        return None
    number = number.replace("'", "").replace("_", "")
    if slip := _SAME_SEPARATOR.fullmatch(number):
        number = slip["whole"].replace(slip["separator"], "") + "." + slip["cents"]
    # Three digits after a dot are thousands, except in "0.125" and "1.125万".
    is_fraction = number.count(".") == 1 and (scaled or number.startswith(("0.", ".")))
    return parse_number(number, "." if is_fraction else None)


@lru_cache(maxsize=4096)
def _of_words(words: str) -> tuple[Decimal | None, bool]:
    """The value, and whether it is vague."""
    if rough := _ROUGH.get(words) or _VAGUE.get(words):
        return Decimal(rough), words in _VAGUE
    try:
        if words.isascii():
            return Decimal(text2num(words.removeprefix("a ").replace("-", " "), "en")), False
        from cn2an import cn2an  # takes 0.1 s, which text without Chinese need not pay

        exact = re.sub("^(?=[百千万萬亿億佰仟])", "一", re.sub("[几数上]", "九", words))
        return Decimal(str(cn2an(exact, "normal"))), exact.count("九") > words.count("九")
    except (ValueError, KeyError):
        return None, False
