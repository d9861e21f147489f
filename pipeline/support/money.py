"""Which numbers in a text are sums of money, and in what currency."""

import re
from decimal import Decimal

from pipeline.support.numerals import Figure, figures, tidy

ANY_CURRENCY = "¤"
_SIGNS = "[$€£¥₹₩₽₺₪₫₱฿₴₦¤]"
# Not all of ISO 4217, which has ALL, TRY, TOP and CUP.
_CODES = "usd|eur|gbp|cny|rmb|jpy|cad|aud|nzd|chf|hkd|sgd|twd|inr|krw|sek|nok|dkk|pln|czk|huf|brl|mxn|zar|aed|rs|kr|zł"
_COUNTRIES = r"us|u\.s\.|american|canadian|australian|singapore|british|swiss|chinese|japanese|indian|mexican"
_NAMES = "dollars?|bucks|euros?|pounds?(?!s? of)|quid|yuan|yen|rupees?|francs?|pesos?|kron[ae]r?"
_CHINESE_NAMES = "人民币|美元|美金|欧元|英镑|日元|港币|港元"
CURRENCY = rf"{_SIGNS}|(?:{_CODES}|(?:(?:{_COUNTRIES}) )?(?:{_NAMES}))(?![a-z])|{_CHINESE_NAMES}|[元圆块塊]"

# Currencies that share a sign count as one: "$5" does not say which dollar.
_BY_SIGN = {
    "$": "usd|cad|aud|nzd|hkd|sgd|twd|dollar|buck|美|港",
    "€": "eur|欧",
    "£": "gbp|pound|quid|英",
    "¥": "cny|rmb|jpy|yuan|yen|人民币|[元圆块塊]",
    "₹": r"inr|rupee|\brs",
    "chf": "franc",
}
_BEFORE = re.compile(
    rf"(?P<currency>{_SIGNS}|(?<![a-z])(?:{_CODES})|(?<![a-z\d])(?<!\d )(?:{_NAMES}|{_CHINESE_NAMES}))"
    r"(?:(?<=[a-z])\.)?:?\s{0,3}-?\Z"
)
_AFTER = re.compile(rf"(?:[.,]-)?[多余-]?\s{{0,3}}(?P<currency>{CURRENCY})")
_OPENS_NEXT = re.compile(rf"\s+(?:{_SIGNS}|{_CODES})\d")
_FIELD = re.compile(rf"(?:(?:[a-z]{{0,2}}{_SIGNS}|{CURRENCY})\.?|[\s+整-])*+")
_ANY_CURRENCY = re.compile(CURRENCY)
_TOO_VAGUE = 1000


def amounts_in(text: str) -> list[Decimal | None]:
    """The numbers that have a currency before or after them, in the order of the text; None for an unreadable one."""
    text = tidy(text).lower()
    if not _ANY_CURRENCY.search(text):
        return []
    amounts, last_end = [], -2
    for figure in figures(text):
        if currency_at(text, figure) or (figure.start == last_end + 1 and text[last_end] in "-~"):  # "$50-20,000"
            amounts.append(_size(figure))
            last_end = figure.end
    return amounts


def read_amount(value: object) -> Decimal | None:
    """A field that holds one sum, with or without a currency; None if it holds anything else.

    The sign is dropped: exports write a refund as a negative sum, and a limit is about its size.
    """
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        amount = Decimal(str(value) if isinstance(value, float) else value)
        return amount.copy_abs() if amount.is_finite() else None
    if not isinstance(value, str):
        return None
    text = tidy(value).lower()
    figure = next(figures(text), None)
    if figure and not figure.vague and _FIELD.fullmatch(text[: figure.start]) and _FIELD.fullmatch(text[figure.end :]):
        return figure.value
    return None


def currency_at(text: str, figure: Figure) -> re.Match[str] | None:
    """The currency before or after a number, in the group `currency`."""
    if before := _BEFORE.search(text, max(figure.start - 12, 0), figure.start):
        return before
    # In "order 58213 $40" the sign belongs to the next number.
    return None if _OPENS_NEXT.match(text, figure.end) else _AFTER.match(text, figure.end)


def sign_of(currency: str) -> str:
    """One spelling for "$", "usd" and "dollars"."""
    return next((sign for sign, names in _BY_SIGN.items() if re.search(names, currency)), currency)


def _size(figure: Figure) -> Decimal | None:
    """A few dollars are within any sensible limit; thousands of them may not be."""
    return None if figure.vague and (figure.value or 0) >= _TOO_VAGUE else figure.value
