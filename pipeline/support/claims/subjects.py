"""Whether a draft uses a source's figure for something other than the source does.

A paraphrase brings new words just as another subject does. No one sign tells them apart, so several are weighed.
"""

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from pipeline.support.claims.reading import Place
from pipeline.support.claims.wording import words_of
from pipeline.support.words import is_unspaced


class Signs(NamedTuple):
    """Each is 0 where it is absent. A word is new if it does not stand by the source's figure."""

    always: float
    asked: float  # new words that the question has too, unless it has company
    leading: float  # such words before the figure, where a subject stands
    swapped: float  # they are put into the source's own phrase
    elsewhere: float  # new words that the sources use of other things, unless it has company
    favour: float  # it grants what the sources never speak of
    kept: float  # the share of the source's words for it that the draft or the question has
    company: float  # it has other figures right
    echo: float  # the customer gave this one
    field: float  # the source is a tool's field, whose key says little; twice so if the draft says "you"
    rival: float  # the draft suits another figure of that kind better
    plain: float  # it stands in that figure's very words
    answers: float  # the question suits another figure better
    answered: float  # words of both the question and the draft that are another figure's
    singled: float  # words of the draft or the question that tell this figure from every other


# From 0 the figure counts as borrowed. `python -m benchmarks.claims_fit` prints these.
WEIGHTS = Signs(-1.3, 0.3, 1.7, 1.1, 0.7, 1.4, -2.1, -0.9, 0.2, -0.1, 3.4, 1.5, 1.6, 0.3, -0.7)
HARMLESS = -4.0  # up to this, a figure is so seldom borrowed that the language model is not asked

# New words tell little about the other kinds: a count or an address is put in many ways.
_TERMS_OF_SALE = {"money", "duration", "percent", "weight", "size", "time"}
_FAVOURS = [
    re.compile(words)
    for words in (
        "compensat|voucher|coupon|goodwill|gift card|credit(?! card|ed)|补偿|赔|[惠金]券",
        "warrant|guarantee|保修|质保",
        "trial|试用",
        "engineer|technician|上门|师傅",
        "penalt|terminat|违约|罚",
        r"discount|%|percent|(?<=\d )off\b|\bsav(?:e|ing)|cheaper|折|优惠|减",
        r"refund(?!able)|reimburs|\bback\b(?! to you\b)|return|退|返还",
    )
]
_YOU = re.compile(r"\byour?\b|[您你]")
_TOKEN = re.compile(r"[a-z]+|\w")
_PLAIN_LEAD = 0.5


class Setting(NamedTuple):
    """What else bears on a claim."""

    question: frozenset[Hashable]  # its terms
    rivals: Sequence[Place]  # the sources' other figures of its kind
    words: frozenset[str]  # of all the sources
    favours: frozenset[str]  # likewise
    has_company: bool
    is_echo: bool


def favours_in(text: str) -> frozenset[str]:
    return frozenset(favour.pattern for favour in _FAVOURS if favour.search(text))


def weigh(signs: Signs) -> float:
    return sum(sign * weight for sign, weight in zip(signs, WEIGHTS, strict=True))


def signs_of(claim: Place, own: Place, setting: Setting) -> Signs:
    """`own` is where a source has the claim's value."""
    asked, drafted, owned = setting.question, claim.terms, own.terms
    rivals = [rival.terms for rival in setting.rivals if own.is_field or not rival.is_field]
    leads = [_named(drafted, rival - owned) - _named(drafted, owned - rival) for rival in rivals]
    is_plain = not own.is_field and any(
        owned - rival and (lead > _PLAIN_LEAD or (lead > 0 and rival - owned <= drafted))
        for rival, lead in zip(rivals, leads, strict=True)
    )
    is_term = claim.mention.kind in _TERMS_OF_SALE
    subject = claim.subject or frozenset(term for term in asked if isinstance(term, str))
    new = subject - words_of(own.context).keys() if is_term else frozenset()
    named = words_of(own.share).keys()
    return Signs(
        always=1,
        asked=0 if setting.has_company else _amount(new & asked),
        leading=_amount(new & asked & set(words_of(claim.before))),
        swapped=bool(new & asked) and _TOKEN.findall(claim.before)[-2:] == _TOKEN.findall(own.before)[-2:],
        elsewhere=0 if setting.has_company else _amount(new & setting.words),
        favour=is_term and claim.mention.kind != "percent" and not favours_in(claim.clause) <= setting.favours,
        kept=len(named & {*asked, *words_of(claim.surroundings)}) / len(named) if named else 0.5,
        company=setting.has_company,
        echo=setting.is_echo,
        field=own.is_field * (1 + bool(_YOU.search(claim.before))),
        rival=max([0, *leads]),
        plain=is_plain,
        answers=max([0, *(_amount((rival - owned) & asked) - _amount((owned - rival) & asked) for rival in rivals)]),
        answered=max((_amount((rival - owned) & drafted & asked) for rival in rivals), default=0),
        singled=min((_amount((owned - rival) & (drafted | asked)) for rival in rivals), default=0),
    )


def _amount(terms: Iterable[Hashable]) -> float:
    """The first counts most. Two Chinese characters make one."""
    return float(min(sum(0.5 if is_unspaced(str(term)) else 1 for term in terms), 3) ** 0.5)


def _named(drafted: frozenset[Hashable], particular: frozenset[Hashable]) -> float:
    """The share that the draft has, of the terms that tell one figure of the sources from another."""
    return len(particular & drafted) / max(len(particular), 1)
