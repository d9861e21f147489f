"""The texts that a draft is held against."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from pipeline.support.claims.mention import Fact, Mention
from pipeline.support.claims.reading import Reading, stems
from pipeline.support.words import runs

_COMPARABLE = {"money", "duration", "percent", "weight", "size", "time", "link", "email", "phone"}
_MOST_PEERS = 50
_OWN_SUBJECT = 3  # terms
_CACHED_CHARACTERS = 20_000
# Said of any price or deadline, so they do not tell two apart.
_GENERAL = stems(
    "cost take fee price charge pay delivery deliver shipping ship order parcel item within usually normally arrive"
    " receive send use make go see find visit page link details available time day account customer plan"
    " service per 订单 商品 费用 收费 需要 支付 时间 使用 申请 办理 服务"
    " 一般 通常 左右 以内 之内 预计 我们 如果 收取 超过 联系 客服"
)
# What a figure may be promised or charged as. If no source speaks of it, the figure was taken from something else.
_FAVOURS = [
    re.compile(words)
    for words in (
        "compensat|voucher|coupon|goodwill|gift card|credit(?! card|ed)|补偿|赔|[惠金]券",
        "warrant|guarantee|保修|质保",
        "trial|试用",
        "engineer|technician|上门|师傅",
        "penalt|terminat|违约|罚",
        r"discount|%|percent|(?<=\d )off\b|\bsav(?:e|ing)|cheaper|折|优惠|减",
        r"refund|reimburs|\bback\b|return|退|返还",
    )
]


class _Place(NamedTuple):
    text: Reading
    mention: Mention


class Sources:
    """They are read only when a claim needs them."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts

    @cached_property
    def _places(self) -> dict[Fact | str, list[_Place]]:
        """By each fact that they give, and by kind."""
        index: dict[Fact | str, list[_Place]] = defaultdict(list)
        for text in self._texts:
            reading = _read_again(text) if len(text) <= _CACHED_CHARACTERS else Reading(text)
            for mention in reading.mentions:
                place = _Place(reading, mention)
                for key in (mention.kind, *mention.gives):
                    index[key].append(place)
        return index

    @cached_property
    def _words(self) -> set[Fact]:
        text = "\n".join(self._texts)
        capitals = {("voucher", word) for word in re.findall("[A-Z]{4,}", text)}
        return {*capitals, *(("code", word) for word in runs(text) if not word.isdigit())}

    @cached_property
    def _unheard_of(self) -> list[re.Pattern[str]]:
        return [favour for favour in _FAVOURS if not any(favour.search(text.lower()) for text in self._texts)]

    def have(self, claim: Mention) -> bool:
        """Whether one has the same value in the same unit."""
        if any(fact in self._places for fact in claim.needs):
            return True
        return claim.kind == "code" and not self._words.isdisjoint(claim.needs)

    def mean_otherwise(self, claim: Mention, draft: Reading) -> bool:
        """Whether they plainly have that value for something else."""
        peers = self._places.get(claim.kind, [])
        if claim.kind not in _COMPARABLE or len(peers) > _MOST_PEERS:
            return False
        nearby = draft.lower[slice(*draft.clause(claim))]
        if claim.kind in ("money", "duration") and any(favour.search(nearby) for favour in self._unheard_of):
            return True
        own = [place for place in peers if not set(place.mention.gives).isdisjoint(claim.needs)]
        if not own:
            return False
        if (rate := draft.rate(claim)) and all(text.rate(mention) not in (None, rate) for text, mention in own):
            return True
        sentences = {(text, text.sentence(mention)) for text, mention in peers}
        uses = Counter(term for text, sentence in sentences for term in text.terms(*sentence))
        common = _GENERAL.union(term for term, count in uses.items() if count > 1)
        return any(_fits_better(claim, draft, rival, own, common) for rival in peers if rival not in own)


_read_again = lru_cache(maxsize=256)(Reading)


def _fits_better(claim: Mention, draft: Reading, rival: _Place, own: list[_Place], common: frozenset[str]) -> bool:
    """Whether the draft names what the rival's value is for, and little that is particular to its own."""
    theirs, ours = rival.text.terms(*rival.text.share(rival.mention)), set[str]()
    for text, mention in own:
        sentence = text.sentence(mention)
        if text is not rival.text and len(text.terms(*sentence) - _GENERAL) < _OWN_SUBJECT:
            return False  # a tool's "amount: 750" does not say what it is for
        if text is rival.text and sentence == text.sentence(rival.mention):
            if mention.start == rival.mention.start:  # the other end of a range
                return False
            # The start of a sentence is about all that follows, unless that has a subject of its own.
            share = text.share(mention)
            if len(text.terms(*share) - _GENERAL) >= _OWN_SUBJECT:
                sentence = share
            elif mention.start < rival.mention.start:
                sentence = sentence[0], share[1]
        ours |= text.terms(*sentence)
    said = draft.terms(*draft.share(claim)) - _GENERAL
    closest = draft.terms(*draft.clause(claim)) - _GENERAL or said
    return len((closest & theirs) - ours - common) >= max(1, 2 * len((said & ours) - theirs))
