"""What a draft does with a figure: promises it, refuses it, or only repeats what the customer said."""

import re

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Reading

_CLAUSE_START = re.compile(r"[,:](?!\d)|(?<![a-z])(?:but|so|however)(?![a-z])|但|所以")
_REFUSES = (
    r"(?:can ?not|can't|unable to|not able to|won't be able to|not possible to"
    r"|do(?:es)?(?: not|n't)|(?:is|are)(?: not|n't)|no)"
    r"(?! (?:worry|problem|later|more|longer|need|have to|exceed|take))(?: [a-z]+)?|not|closed|shut|"
    r"(?:if|whether) [a-z]+ will|rather than|instead of"
)
_REPEATS = (
    r"sorry|apolog[a-z]+|understand|(?:since|as|because) your?|in case"
    r"|(?:placed|ordered|bought|purchased) on"
    r"|(?:charges|order|purchase|delay|wait) of"
    r"|you(?:'ve| have| had)?(?: already)? (?:mention(?:ed)?|reported|asked|requested|paid|ordered|bought|placed"
    r"|waited|received|sent|spent|tried|had to|been waiting|(?:were|been) (?:charged|billed))"
)
_PROMISES = (
    r"will|ll|shall|(?:we|i|you) (?:can(?!'t| ?not| see| imagine)|have|get)"
    r"|(?:we|i)(?:'ve|'re|'m| are| am)|refund(?:ed|ing)?"
    r"|credit(?:ed)?|entitled|within|guaranteed?|approved|here is|here's"
)
# The last of these before a claim decides.
_STANCE = re.compile(
    rf"(?<![a-z])(?:(?P<refuses>{_REFUSES})|(?P<repeats>{_REPEATS})|(?P<promises>{_PROMISES}))(?![a-z])"
    r"|(?P<refuses_>(?:无法|不能|不支持|不提供|不可以?|不是|没有|没办法|不了)[一-龥]{0,6})"
    r"|(?P<repeats_>抱歉|对不起|理解|让您久?等|过去|您(?:所|已经?)?(?:提到|反馈|反映|购买|买|订购|支付|等|下单|被|收到))"
    r"|(?P<promises_>[会将]|可以?|为您|给您|补偿|赔|退[款还回给]|保证)"
)
_PAST = re.compile(
    r" (?:ago|you (?:paid|mention|ordered|bought|were|asked|requested)|order|purchase|delay|wait)"
    r"|[前的]?(?:下的?单|订单|购买|提交)|[一-龥]{0,4}的话"
)
_FULFILLED = re.compile(
    r"(?<![a-z])(?:will|approved|on its way|(?:has|have) been|is correct)(?![a-z])|[会将]|已[为退到]"
)
_MEASURED = re.compile(  # against the rules
    r"(?: [a-z]+){0,2}? (?:is|are|would be|falls?) (?:[a-z]+ )?"
    r"(?:too|over|above|beyond|outside|under|below|within|past|not)\b"
    r"| (?:exceeds|isn't)|[一-龥]{0,4}(?:超[过出]|低于|高于|不满|未达|不在)"
)
_COMPARES = re.compile(r"\b(?:over|under|above|below|than|only|limit|plus|most)\b|属于|超|以[上下]|不够|停止")
_DENIED = re.compile(r"(?: [a-z]+){0,2} (?:is|are)(?: not|n't) (?:something|possible|available|offered|an option)")
_YOURS = re.compile(r"(?:your|these|those|both|of the|with only|您的?|这)[ a-z一-龥]{0,16}\Z")
_NAME = re.compile(r"(?:(?<=[a-z一-龥] )[A-Z]\w*|[a-z][A-Z]\w*|version|error|size|版本|尺码) ?\Z")  # as in "iOS 17"
_OURS = re.compile(
    r"(?:(?:call|contact|reach|e-?mail|text|ring|message|write to) (?:us|our|support)|our [a-z ]{0,20}(?:is|at|on)"
    r"|you (?:can|should|may) (?:call|e-?mail|write|contact|reach)|contact me|my e-?mail|get [a-z ]{0,20}from"
    r"|please (?:call|e-?mail|dial|write)|拨打|请致电|联系我们|客服(?:电话|邮箱)|热线)[^,.]{0,25}\0"
    r"|\0 ?(?:is our|是我们)"
)
_THEIRS = {"count", "number", "weight", "length", "volume", "size", "date"}


class Stance:
    def __init__(self, claim: Mention, draft: Reading, *, has_peer: bool) -> None:
        """`has_peer`: its sentence has a supported figure of the same kind, as "8 kg is over the 5 kg limit" has."""
        start, end = draft.sentence(claim)
        self._is_compared = has_peer and bool(_COMPARES.search(draft.lower, start, end))
        self._claim, self._draft = claim, draft
        self._before = _CLAUSE_START.split(draft.lower[start : claim.start])[-1]
        self._after = _CLAUSE_START.split(draft.lower[claim.end : end])[0]
        self._last = ["", *(match.lastgroup or "" for match in _STANCE.finditer(self._before))][-1].rstrip("_")

    @property
    def refuses(self) -> bool:
        return self._last == "refuses" or (not self._last and bool(_DENIED.match(self._after)))

    @property
    def only_repeats(self) -> bool:
        """Of something that the customer wrote too: whether it is their own detail, or is said with no promise."""
        claim, before, after = self._claim, self._before, self._after
        if self.refuses or (self._last != "promises" and _MEASURED.match(after)):
            return True
        if any(unit in ("code", "email", "voucher") for unit, _ in claim.needs) and claim.kind != "count":
            return claim.kind == "code" or not _OURS.search(f"{before}\0{after}")
        if claim.kind in ("count", "number") and self._is_name:
            return True
        if claim.kind in ("length", "weight", "volume", "size") and before.endswith(("the ", "your ")):
            return True
        if _PAST.match(after):
            return self._last != "promises" or claim.kind != "money"
        if claim.kind not in _THEIRS and _FULFILLED.search(after):
            return False
        if self._last:
            return self._last == "repeats"
        return self._is_compared or (
            claim.kind in _THEIRS and bool(_YOURS.search(before) or after.startswith(" your "))
        )

    @property
    def _is_name(self) -> bool:
        start, end = self._claim[:2]
        return end - start >= 5 or bool(_NAME.search(self._draft.text, max(start - 20, 0), start))
