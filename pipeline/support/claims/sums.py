"""Figures that a draft works out from its other figures."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations, product

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place

_WORKED_OUT = re.compile(
    r"\b(?:total\w*|altogether|together|comes? to|mak(?:es|ing)|short|away|leav(?:es?|ing)|left|remain\w*|difference"
    r"|so|that's|which is|would|bring\w*|sav(?:es?|ing)|keep|(?:more|less|cheaper) than|over|after|each|both"
    r"|plus|less|minus)\b"
    r"|=|共|[合总]计|还差|再买|差价|就是|剩|省|后|即|相当"
)
_BOTH = re.compile(r"\bboth\b")

Sum = tuple[Decimal, tuple[Mention, ...]]  # a result and its terms


def terms_of(claim: Place, ours: Sequence[Mention], theirs: Sequence[Mention]) -> tuple[Mention, ...]:
    """The figures nearby that give it, if any do: those that have support, and the customer's.

    Small numbers add up by chance, so it must be called a result, or be worked out from what the customer asked.
    """
    draft, mention = claim
    start, end = draft.sentence(mention)
    is_result = _WORKED_OUT.search(draft.lower, start, end)
    results = list(_differences(mention, ours, theirs))
    if mention.kind == "money":
        factors = [one for one in (*ours, *theirs) if one.kind != "money" and start <= one.start < end]
        results += _amounts(mention, ours, theirs, factors)
        if _BOTH.search(draft.lower, start, end):
            results += [(2 * _value(price), (price,)) for price in _alike(mention, ours)]
    for result, terms in results:
        if abs(result - _value(mention)) < Decimal("0.01") and (is_result or any(term in theirs for term in terms)):
            return terms
    return ()


def _differences(claim: Mention, ours: Sequence[Mention], theirs: Sequence[Mention]) -> Iterator[Sum]:
    """A deadline is never one: "2 days" is too often the gap between two others."""
    if claim.kind in ("money", "weight", "size", "length", "count"):
        for first, second in permutations(_alike(claim, [*ours, *theirs]), 2):
            if first in ours or second in ours:
                yield _value(first) - _value(second), (first, second)


def _amounts(
    claim: Mention, ours: Sequence[Mention], theirs: Sequence[Mention], factors: Sequence[Mention]
) -> Iterator[Sum]:
    """The customer's sums of money add up to no promise, but a share of one may be due."""
    prices = _alike(claim, ours)
    for terms in (*combinations(prices, 2), *combinations(prices, 3)):
        yield sum(map(_value, terms), Decimal(0)), terms
    for factor, amount in product(factors, [*prices, *_alike(claim, theirs)]):
        if factor.kind == "percent" and factor in ours:
            share = _value(amount) * _value(factor) / 100
            yield from ((result, (factor, amount)) for result in (share, _value(amount) - share))
        elif amount in ours:
            counts = (value for unit, value in factor.gives if unit == "number" and isinstance(value, Decimal))
            yield from ((count * _value(amount), (factor, amount)) for count in counts)


def _alike(claim: Mention, others: Sequence[Mention]) -> list[Mention]:
    units = (claim.needs[0][0], "cents") if claim.kind == "money" else (claim.needs[0][0],)
    return [other for other in others if other.needs[0][0] in units and _value(other)]


def _value(mention: Mention) -> Decimal:
    value = mention.needs[0][1]
    return value if isinstance(value, Decimal) else Decimal(0)
