"""Whether a draft uses a source's figure for something other than the source does.

A paraphrase brings new words just as another subject does. No one sign tells them apart, so several are weighed.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipeline.support.claims.reading import Place
from pipeline.support.claims.wording import words_of
from pipeline.support.words import is_unspaced

Likeness = Callable[[str, str], float]  # of two texts' meanings


class Signs(NamedTuple):
    """Each is 0 where it is absent. A word is new if it does not stand by the source's figure."""

    always: float
    asked: float  # new words that the question has too
    leading: float  # those of them that come before the figure, where a subject does
    swapped: float  # they are put into the source's own phrase
    elsewhere: float  # new words that the sources use of other things
    kept: float  # the share of the source's words for it that the draft or the question has
    rival: float  # the draft suits another figure of that kind better
    favour: float  # it grants what the sources never speak of
    company: float  # it has other figures right, or the customer gave this one too
    personal: float  # it tells the customer of their own record, which a tool's key says little about
    foreign: float = 0  # how much nearer in meaning a new word is to the question and the draft than to the source
    lost: float = 0  # and a word that was left out, the other way round


# Above 0 the figure counts as borrowed. `python -m benchmarks.claims --fit` prints these.
BY_WORDS = Signs(-2.2, 1.6, 0.9, 1.2, 0.9, -1.8, 1.9, 3.2, -1.7, -1.5, 0.0, 0.0)
BY_MEANING = Signs(-3.1, 1.1, 0.8, 1.1, 0.9, -0.7, 1.3, 3.5, -1.5, -1.1, 2.3, 1.5)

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
_MOST_WORDS = 8  # of a clause, whose meanings are looked up


class Setting(NamedTuple):
    """What else bears on a claim."""

    question: str
    rivals: Sequence[Place]  # the sources' other figures of its kind
    words: frozenset[str]  # of all the sources
    favours: frozenset[str]  # likewise
    has_company: bool


def favours_in(text: str) -> frozenset[str]:
    return frozenset(favour.pattern for favour in _FAVOURS if favour.search(text))


def weigh(signs: Signs, weights: Signs) -> float:
    return sum(sign * weight for sign, weight in zip(signs, weights, strict=True))


def signs_of(claim: Place, own: Place, setting: Setting, likeness: Likeness | None) -> Signs:
    """`own` is where a source has the claim's value."""
    question = setting.question
    sentence, share, clause = (text if words_of(text) else question for text in claim.parts)
    source, source_share, _ = own.parts
    asked, context = words_of(question).keys(), words_of(own.context).keys()
    said = words_of(claim.surroundings).keys() | asked
    named = words_of(source_share)
    new = words_of(clause).keys() - context
    signs = Signs(
        always=1,
        asked=_amount(new & asked),
        leading=_amount(new & asked & words_of(claim.before).keys()),
        swapped=bool(new & asked) and _TOKEN.findall(claim.before)[-2:] == _TOKEN.findall(own.before)[-2:],
        elsewhere=_amount(new & setting.words),
        kept=len(said & named.keys()) / len(named) if named else 0.5,
        rival=max([0, *(_lead(claim, rival, own) for rival in setting.rivals)]),
        favour=claim.mention.kind != "percent" and not favours_in(claim.clause) <= setting.favours,
        company=setting.has_company,
        personal=own.is_field and bool(_YOU.search(sentence)),
    )
    if likeness is None:
        return signs

    def to_source(word: str) -> float:
        return max(likeness(word, source), likeness(word, source_share))

    def to_both(word: str) -> tuple[float, float]:
        return likeness(word, question), likeness(word, sentence)

    added = [word for stem, word in words_of(share).items() if stem not in context][:_MOST_WORDS]
    dropped = [word for stem, word in named.items() if stem not in said][:_MOST_WORDS]
    return signs._replace(
        foreign=max([0, *(min(to_both(word)) - to_source(word) for word in added)]),
        lost=max([0, *(to_source(word) - max(to_both(word)) for word in dropped)]),
    )


def _amount(words: set[str]) -> float:
    """The first word counts most. Two Chinese characters make one."""
    return float(min(sum(0.5 if is_unspaced(word) else 1 for word in words), 3) ** 0.5)


def _named(claim: Place, place: Place, other: Place) -> float:
    """The share that the draft has, of the words that tell one figure of the sources from the other."""
    particular = place.terms - other.terms
    return len(particular & claim.terms) / max(len(particular), 1)


def _lead(claim: Place, rival: Place, own: Place) -> float:
    return _named(claim, rival, own) - _named(claim, own, rival)


def is_plainly_anothers(claim: Place, own: Place, rivals: Sequence[Place]) -> bool:
    """Whether it has another rate, or stands in the very words of another figure."""
    if claim.rate and own.rate not in (None, claim.rate):
        return True
    leads = ((rival, _lead(claim, rival, own)) for rival in rivals if not own.is_field and own.terms - rival.terms)
    return any(lead > _PLAIN_LEAD or (lead > 0 and _named(claim, rival, own) == 1) for rival, lead in leads)
