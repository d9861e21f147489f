"""Figures that a draft works out from other figures."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import combinations, permutations, product

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place

_WORKED_OUT = re.compile(
    r"\b(?:total\w*|altogether|together|comes? to|mak(?:es|ing)|short|away|leav(?:es?|ing)|left|remain\w*|difference"
    r"|reduction|so|which is|would|bring\w*|sav(?:es?|ing)|keep|(?:more|less|cheaper) than|over|after|each|both"
    r"|plus|less|minus|step up|maximum of|works? out|more|versus|(?:up|down) by|that's|that'd be)\b"
    r"|[=+]|共|[合总]计|[还相]差|贵|便宜|多用?了|再买|差价|就是|剩|省|后|即|相当|平均|折合"
)
_TIME_LEFT = re.compile(r"\b(?:left|remain\w*|to go|another|more|past|over)\b|还[有需要差]|剩|再等|超[出过]了")
_REST = re.compile(r"(?:other|remaining|其余|剩下)的? ?\Z")
_COMPARED = re.compile(r"\W*(?:(?:an?|per) [a-z]+ )?(?:more|less|cheaper) than")
_LIST = re.compile(r"(?:\s*\n *(?:[-*•|]|\d[.)、]).*)+")
_RULE = re.compile(r"\|[ :]*--")  # under a table's headings
_ITEM_GAP = re.compile(r",? (?:and|or) |, |[、和]")
_NAMING = re.compile(r": ?([^.。\n]+)|\. (?:they|these) are ([^.\n]+)")
_BOTH = re.compile(r"\b(?:both|(?:two|pair) of you|round trip|return trip)\b|往返|来回")
_SHORT = re.compile(r"\b(?:away|short|over|another)\b|还差|再买|超出")
_LIST_CHARACTERS = 1_000
_DAY = 86400  # seconds

Sum = tuple[Decimal, tuple[Mention, ...]]  # a result and its terms


def terms_of(
    claim: Place,
    ours: Sequence[Mention],
    theirs: Sequence[Mention],
    prices: Sequence[Mention],
    asked: Sequence[Mention],
) -> tuple[Mention, ...]:
    """The figures that give it, if any do: those nearby that have support, the customer's, and the sources' prices.

    A draft that gives a price may leave the other term out: a count that was `asked` about, or a price to compare with.
    Small or round numbers add up by chance, so one must be called a result, or come of a share or of their figure.
    """
    draft, mention = claim
    if mention.kind in ("time", "date", "duration") and (moments := _moments(mention, [*ours, *theirs])):
        return moments
    times = tuple(one for one in ours if one.kind == "time")
    if mention.kind == "count" and _value(mention) == len(times) > 1:  # "three sailings", and their times
        return times
    if mention.family == "count" and _value(mention) == _items_after(claim) > 1:  # "three sizes:", and a list
        return (mention,)
    start, end = draft.sentence(mention)
    is_result, is_double = (words.search(draft.lower, start, end) for words in (_WORKED_OUT, _BOTH))
    results: list[Sum] = []
    # "2 days" is too often the gap between two other deadlines.
    if mention.kind != "duration" or _TIME_LEFT.search(claim.clause):
        unsaid = asked if _SHORT.search(claim.clause) else ()  # "free from $45, so you are $6 away"
        pairs = permutations(_alike(mention, [*ours, *theirs, *unsaid]), 2)
        results += [(_value(one) - _value(other), (one, other)) for one, other in pairs if one in ours or other in ours]
    if mention.kind == "percent" and _REST.search(claim.before):
        results += [(100 - _value(share), (share,)) for share in _alike(mention, ours)]
    if mention.kind not in ("money", "duration", "percent") and is_result:  # "250 km a day, so 1,000 km in four days"
        others = [one for one in (*ours, *theirs) if start <= one.start < end]
        results += [each for each in _multiples(others, _alike(mention, ours)) if each[1][0] != each[1][1]]
    if mention.kind == "money":
        stated = [price for price in _alike(mention, ours) if start <= price.start < end]
        if _COMPARED.match(claim.after):
            results += [
                (abs(_value(one) - _value(other)), (one,)) for one, other in product(stated, _alike(mention, prices))
            ]
        factors = [one for one in (*ours, *theirs) if one.kind != "money" and start <= one.start < end]
        factors += [one for one in ours if one.kind == "percent" and one.start < start]
        results += _amounts(mention, ours, theirs, factors)
        if is_result:
            results += _multiples([factor for factor in factors if factor in theirs], _alike(mention, prices))
            results += _multiples([one for one in asked if one.kind != "money"], stated)
        if is_double:
            results += [(2 * _value(price), (price,)) for price in _alike(mention, ours)]
    is_exact = _value(mention) != int(_value(mention)) or (_value(mention) > 100 and _value(mention) % 5)
    for result, terms in results:
        is_meant = is_result or is_double or is_exact or any(term in theirs or term.kind == "percent" for term in terms)
        if is_meant and abs(result - _value(mention)) < Decimal("0.01"):
            return terms
    return ()


def _items_after(claim: Place) -> int:
    """How many things the draft goes on to list."""
    draft, mention = claim
    end = min(draft.sentence(mention)[1], len(draft.lower))
    if lines := _LIST.match(draft.lower, end - 1, end + _LIST_CHARACTERS):
        return len(lines[0].strip().splitlines()) - 2 * bool(_RULE.search(lines[0]))
    named = _NAMING.search(draft.lower, mention.end, end + _LIST_CHARACTERS)
    return len(_ITEM_GAP.split(named[1] or named[2])) if named and named.start() < end else 0


def _moments(claim: Mention, others: Sequence[Mention]) -> tuple[Mention, ...]:
    """Two times or dates and the span between them: any two of the three give the third."""
    for pair in combinations(others, 2):
        three = (claim, *pair)
        spans = [_value(one) for one in three if one.needs[0][0] == "seconds"]
        ends = [one for one in three if one.kind in ("time", "date")]
        if spans and len(ends) == 2 and ends[0].kind == ends[1].kind:
            gaps = {Decimal(abs(first - second)) for first, second in product(*map(_seconds, ends))}
            if spans[0] in gaps:
                return pair
    return ()


def _seconds(moment: Mention) -> Iterator[int]:
    """Since midnight, or since New Year."""
    for _, reading in moment.needs:
        match reading:
            case int(hour), int(minute):
                yield 3600 * hour + 60 * minute
            case _, int(month), int(day) if 1 <= month <= 12 and day:
                yield _DAY * (date(1, month, 1).toordinal() + day)


def _amounts(
    claim: Mention, ours: Sequence[Mention], theirs: Sequence[Mention], factors: Sequence[Mention]
) -> Iterator[Sum]:
    """The customer's sums of money add up to no promise among themselves, but a fee may come on top of one."""
    prices = _alike(claim, ours)
    for terms in (*combinations(prices, 2), *combinations(prices, 3), *product(prices, _alike(claim, theirs))):
        yield sum(map(_value, terms), Decimal(0)), terms
    for factor, amount in product(factors, [*prices, *_alike(claim, theirs)]):
        if factor.kind == "percent" and factor in ours:
            share = _value(amount) * _value(factor) / 100
            yield from ((sum_, (factor, amount)) for sum_ in (share, _value(amount) - share, _value(amount) + share))
    yield from _multiples(factors, prices)
    for price, factor in product(prices, factors):
        yield from ((_value(price) / count, (factor, price)) for count in _counts(factor))
    if any(one.kind == "period" for one in ours):  # by the month and by the year
        yield from ((result, (price,)) for price in prices for result in (_value(price) * 12, _value(price) / 12))
        yield from ((12 * _value(month) - _value(year), (month, year)) for month, year in permutations(prices, 2))


def _multiples(factors: Sequence[Mention], prices: Sequence[Mention]) -> Iterator[Sum]:
    for factor, price in product(factors, prices):
        yield from ((count * _value(price), (factor, price)) for count in _counts(factor))


def _counts(factor: Mention) -> list[Decimal]:
    numbers = (value for unit, value in factor.gives if unit == "number" and factor.kind != "percent")
    return [value for value in numbers if isinstance(value, Decimal) and value > 1]


def _alike(claim: Mention, others: Sequence[Mention]) -> list[Mention]:
    units = (claim.needs[0][0], "cents") if claim.kind == "money" else (claim.needs[0][0],)
    return [other for other in others if other.needs and other.needs[0][0] in units and _value(other)]


def _value(mention: Mention) -> Decimal:
    value = mention.needs[0][1]
    return value if isinstance(value, Decimal) else Decimal(0)
