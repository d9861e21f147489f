"""Amounts that a draft works out from its other figures."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import combinations, islice

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place

_WORKED_OUT = re.compile(
    r"\b(?:total|altogether|together|comes? to|making|short|away|leaves?|leaving|difference)\b"
    r"|=|[一总]共|[合共总]计|还差|再买|差价"
)
_MOST_FIGURES = 8


def is_worked_out(claim: Place, known: Iterable[Mention], said: Iterable[Mention]) -> bool:
    """Whether it is called a result, and is the sum, difference or product of two figures in its sentence.

    The customer's figures may be counted or subtracted, but their sums of money add up to no promise.
    """
    draft, mention = claim
    if mention.kind != "money" or not _WORKED_OUT.search(draft.lower, *draft.clause(mention)):
        return False
    ours, theirs = list(islice(known, _MOST_FIGURES)), list(islice(said, _MOST_FIGURES))
    unit, result = mention.needs[0]
    prices, spent = (_values(one for one in some if one.needs[0][0] == unit) for some in (ours, theirs))
    counts = _values(one for one in ours + theirs if one.kind == "count")
    return (
        any(result == first + second for first, second in combinations(prices, 2))
        or any(result == price - other for price in prices for other in prices + spent)
        or any(result == price * count for price in prices for count in counts)
    )


def _values(mentions: Iterable[Mention]) -> list[Decimal]:
    return [value for mention in mentions if isinstance(value := mention.needs[0][1], Decimal)]
