"""Whether a draft uses a source's figure for something other than the source does."""

import re
from collections import Counter
from collections.abc import Sequence, Set

from pipeline.support.claims.reading import Place, stems

_OWN_SUBJECT = 3  # terms
# Said of any price or deadline, so they do not tell two apart.
GENERAL = stems(
    "cost take fee price charge pay delivery deliver shipping ship order parcel item within usually normally arrive"
    " receive send use make go see find visit page link details available time day account customer plan"
    " service per 订单 商品 费用 收费 需要 支付 时间 使用 申请 办理 服务"
    " 一般 通常 左右 以内 之内 预计 我们 如果 收取 超过 联系 客服"
)
# What a figure may be promised or charged as. If no source speaks of it, the figure was taken from something else.
FAVOURS = {
    "compensat|voucher|coupon|goodwill|gift card|credit(?! card|ed)|补偿|赔|[惠金]券",
    "warrant|guarantee|保修|质保",
    "trial|试用",
    "engineer|technician|上门|师傅",
    "penalt|terminat|违约|罚",
    r"discount|%|percent|(?<=\d )off\b|\bsav(?:e|ing)|cheaper|折|优惠|减",
    r"refund(?!able)|reimburs|\bback\b(?! to you\b)|return|退|返还",
}
# What any business has prices and deadlines for, each in its usual words.
_TOPICS = {
    *FAVOURS,
    "cancel|notice|terminat|stop|取消|退[订单]|注销",
    r"repair|\bfix|维修|修[理好复]|[寄报]修",
    "exchang|swap|replac|换",
    "appeal|disput|申诉|争议",
    "deposit|押金|定金",
    "restock",
    "install|安装",
    "invoice|receipt|发票|开票",
}


def topics(text: str) -> frozenset[str]:
    return frozenset(topic for topic in _TOPICS if re.search(topic, text))


def has_another_rate(claim: Place, own: Sequence[Place]) -> bool:
    rate = claim.text.rate(claim.mention)
    return bool(rate) and all(text.rate(mention) not in (None, rate) for text, mention in own)


def is_about_another(claim: Place, own: Sequence[Place], subjects: frozenset[str]) -> bool:
    """Whether the draft speaks of a topic, or of a subject of the sources, and of nothing that stands by the value."""
    if any(place.is_field for place in own):
        return False
    draft, mention = claim
    beside = {fact for text, value in own for other in text.neighbours(value) for fact in other.gives}
    if any(not beside.isdisjoint(other.needs) for other in draft.neighbours(mention)):
        return False
    (opening, _), (start, end) = draft.sentence(mention), draft.clause(mention)
    around = "\n".join(place.context for place in own)
    if _akin(draft.terms(opening, end) - GENERAL, stems(around)):
        return False
    if topics(draft.lower[opening:end]) & topics(around):
        return False
    return bool(topics(draft.rest[start:end]) or (draft.terms(start, mention.start) - GENERAL) & subjects)


def fits_another(claim: Place, own: Sequence[Place], peers: Sequence[Place]) -> bool:
    """Whether the draft's words suit another value of the same kind better."""
    uses = Counter(term for terms in {peer.terms for peer in peers} for term in terms)
    common = GENERAL.union(term for term, count in uses.items() if count > 1)
    start, end = claim.text.share(claim.mention)
    beside = {
        fact for other in claim.text.neighbours(claim.mention) if start <= other.start < end for fact in other.needs
    }
    rivals = (peer for peer in peers if peer not in own and beside.isdisjoint(peer.mention.gives[:1]))
    return any(_fits_better(claim, rival, own, common) for rival in rivals)


def _fits_better(claim: Place, rival: Place, own: Sequence[Place], common: frozenset[str]) -> bool:
    """Whether the draft names what the rival's value is for, and little that is particular to its own."""
    theirs, ours = rival.text.terms(*rival.text.share(rival.mention)), set[str]()
    for place in own:
        text, mention = place
        sentence = text.sentence(mention)
        if text is not rival.text and place.is_field:
            return False
        if text is rival.text and sentence == text.sentence(rival.mention):
            if mention.start == rival.mention.start:  # the other end of a range
                return False
            # The start of a sentence is about all that follows, unless that has a subject of its own.
            share = text.share(mention)
            if len(text.terms(*share) - GENERAL) >= _OWN_SUBJECT:
                sentence = share
            elif mention.start < rival.mention.start:
                sentence = sentence[0], share[1]
        ours |= text.terms(*sentence)
    draft, mention = claim
    said = draft.terms(*draft.share(mention)) - GENERAL
    closest = draft.terms(*draft.clause(mention)) - GENERAL or said
    return len((closest & theirs) - _akin(closest, ours) - common) >= max(1, 2 * len((said & ours) - theirs))


def _akin(terms: Set[str], others: Set[str]) -> set[str]:
    """Four letters are enough to clear a draft, as "decide" meets "decision", but never to block one."""
    starts = {other[:4] for other in others}
    return {term for term in terms if term[:4] in starts}
