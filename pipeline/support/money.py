"""Sums of money in text. price-parser reads one number's separators; which numbers are money is decided here."""

import re
from decimal import Decimal

from price_parser.parser import parse_number

from pipeline.support.words import plain

_SIGNS = "[$€£¥₹₩₽₺₪₫₱฿₴₦]"
# Not all of ISO 4217, which has ALL, TRY, TOP and CUP.
_CODES = "usd|eur|gbp|cny|rmb|jpy|cad|aud|nzd|chf|hkd|sgd|twd|inr|krw|sek|nok|dkk|pln|czk|huf|brl|mxn|zar|aed|rs|kr|zł"
_COUNTRIES = r"us|u\.s\.|american|canadian|australian|singapore|british|swiss|chinese|japanese|indian|mexican"
_NAMES = "dollars?|bucks|euros?|pounds?(?!s? of)|quid|yuan|yen|rupees?|francs?|pesos?|kron[ae]r?"
_CHINESE_NAMES = "人民币|美元|美金|欧元|英镑|日元|港币|港元"
CURRENCY = rf"{_SIGNS}|(?:{_CODES}|(?:(?:{_COUNTRIES}) )?(?:{_NAMES}))(?![a-z])|{_CHINESE_NAMES}|[元圆块塊]"

_SCALES = {"k": 3, "thousand": 3, "grand": 3, "lakh": 5, "m": 6, "mn": 6, "million": 6, "bn": 9, "billion": 9}
_SCALES |= {"十": 1, "百": 2, "千": 3, "万": 4, "萬": 4, "十万": 5, "百万": 6, "千万": 7, "亿": 8, "億": 8}
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
# A space or an apostrophe joins only groups of three digits, so that "$20 2 days ago" is 20.
_NUMBER = r"(?:\d{1,3}(?:[ ']\d{3}(?!\d))++|\d++|(?<![a-z.])\.\d++)(?:[.,]\d++)*+"
# "2万5" and "2万5千" are 25,000.
_REST = r"(?<=[万萬])(?:(?P<thousands>\d)千?|(?P<units>\d{2,4}))(?!\d)"
_FIGURE = re.compile(rf"(?=[\d.])(?P<number>{_NUMBER})(?: ?(?P<scale>{_SCALE})(?![a-z])(?:{_REST})?)?")
_BEFORE = re.compile(
    rf"(?:{_SIGNS}|(?<![a-z])(?:{_CODES})\.?|(?<![a-z\d])(?<!\d )(?:{_NAMES}|{_CHINESE_NAMES})):?\s{{0,3}}-?\Z"
)
_AFTER = re.compile(rf"(?:[.,]-)?[多余-]?\s{{0,3}}(?:{CURRENCY})")
_OPENS_NEXT = re.compile(rf"\s+(?:{_SIGNS}|{_CODES})\d")
_FIELD = re.compile(rf"(?:(?:[a-z]{{0,2}}{_SIGNS}|{CURRENCY})\.?|[\s+-])*+")
_SAME_SEPARATOR = re.compile(r"(?P<whole>\d+(?:(?P<separator>[.,])\d{3})+)(?P=separator)(?P<cents>\d\d)")  # 12,000,00
_DIGIT = re.compile(r"\d")


def amounts_in(text: str) -> list[Decimal]:
    """The numbers that have a currency before or after them, in the order of the text."""
    if not _DIGIT.search(text):
        return []
    text = plain(text).lower()
    amounts = (_value(figure) for figure in _FIGURE.finditer(text) if _is_money(figure))
    return [amount for amount in amounts if amount is not None]


def read_amount(value: object) -> Decimal | None:
    """A field that holds one sum, with or without a currency; None if it holds anything else.

    The sign is dropped: exports write a refund as a negative sum, and a limit is about its size.
    """
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        amount = Decimal(str(value) if isinstance(value, float) else value)
        return amount.copy_abs() if amount.is_finite() else None
    if not isinstance(value, str):
        return None
    text = plain(value).lower()
    figure = _FIGURE.search(text)
    if figure and _FIELD.fullmatch(text[: figure.start()]) and _FIELD.fullmatch(text[figure.end() :]):
        return _value(figure)
    return None


def _is_money(figure: re.Match[str]) -> bool:
    text, (start, end) = figure.string, figure.span()
    if _BEFORE.search(text, max(start - 12, 0), start):
        return True
    # In "order 58213 $40" the sign belongs to the next number.
    return bool(_AFTER.match(text, end)) and not _OPENS_NEXT.match(text, end)


def _value(figure: re.Match[str]) -> Decimal | None:
    # The parser takes quadratic time, and 40 digits are over any limit already.
    number = figure["number"][:40].replace("'", "")
    if slip := _SAME_SEPARATOR.fullmatch(number):
        number = slip["whole"].replace(slip["separator"], "") + "." + slip["cents"]
    # Three digits after a dot are thousands, except in "0.125" and "1.125万".
    is_fraction = number.count(".") == 1 and (figure["scale"] or number.startswith(("0.", ".")))
    amount = parse_number(number, "." if is_fraction else None)
    if amount is None:
        return None
    scale: int = 10 ** _SCALES.get(figure["scale"], 0)
    return amount * scale + 1000 * int(figure["thousands"] or 0) + int(figure["units"] or 0)
