"""What a draft does with a figure: promises it, refuses it, or only repeats what the customer said.

What the customer reports of themselves ("it broke after 5 months") may be repeated in any words that commit us to
nothing. What they ask for, or say that our terms are, needs words that keep it at a distance.
"""

import re

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place

_CLAUSE_START = re.compile(r"[,:](?!\d)|(?<![a-z])(?:but|so|however)(?![a-z])|但|所以")
_RESUMES = re.compile(r", (?:it|that|this|which)\b")  # the clause after it is about the figure too
_REFUSES = (
    r"(?:can ?not|can't|unable to|not able to|won't be able to|not possible to"
    r"|do(?:es)?(?: not|n't)|(?:is|are)(?: not|n't)|no)"
    r"(?! (?:worry|problem|later|more|longer|need|have to|exceed|take))(?: [a-z]+)?"
    r"(?:(?: you)? an?(?: full)? (?:refund|credit))?|not|closed|shut|"
    r"(?:if|whether) [a-z]+ will|rather than|instead of|wish [a-z]+ could(?: [a-z]+)?"
)
_REPEATS = (
    r"sorry|apolog[a-z]+|understand|(?:since|as|because) your?|in case|regarding|(?:thanks|thank you) for"
    r"|(?:can|could) you|(?<=i )see|(?<=can )(?:see|imagine)|hear|know|found|value|appreciate"
    r"|look(?:ing)? (?:at|into)|investigat[a-z]+|(?:placed|ordered|bought|purchased) on"
    r"|(?:charges|order|purchase|delay|wait|request|question) (?:of|for|about)"
    r"|you(?:'ve| have| had)?(?: already)? (?:mention(?:ed)?|reported|asked|requested|paid|ordered|bought|placed"
    r"|waited|received|sent|spent|tried|had to|been waiting|(?:were|been) (?:charged|billed))"
)
_PROMISES = (
    r"will|ll|shall|should|we|i|you (?:can(?!'t| ?not)|may|have|get|pay)"
    r"|refund(?:ed|ing)?|credit(?:ed)?|entitled|within|guaranteed?|approved"
    r"|here is|here's|expect|allow|takes?|costs?|lasts?|(?<!will )arrives?|up to|starts?|match|honou?r"
)
# The last of these before a claim decides.
_STANCE = re.compile(
    rf"(?<![a-z])(?:(?P<refuses>{_REFUSES})|(?P<repeats>{_REPEATS})|(?P<promises>{_PROMISES}))(?![a-z])"
    r"|(?P<refuses_>(?:无法|不能|不支持|不提供|不可以?|不是|没有|没办法|不了)[一-龥]{0,6})"
    r"|(?P<repeats_>抱歉|对不起|理解|让您久?等|过去|关于|核实|才"
    r"|您(?:所|已经?)?(?:提[到出]|要求|反馈|反映|购买|买|订购|支付|等|下单|被|收到))"
    r"|(?P<promises_>[会将]|可以?|为您|给您|补偿|赔|退[款还回给]|保证|需要?|预计|最[多高长])"
)
_PAST = re.compile(
    r" (?:ago|you (?:paid|mention|ordered|bought|were|asked|requested)|order|purchase|sale|bill|delay|wait)"
    r"|[前的]?(?:下的?单|订单|购买|提交)|[一-龥]{0,4}的话"
)
_REQUEST = re.compile(r"(?: [a-z]+)? request\b|[一-龥]{0,4}[诉要请]求")
_FULFILLED = re.compile(
    r"(?<![a-z])(?:will|approved|accepted|granted|confirmed|on its way|(?:has|have) been|is correct"
    r"|is being|appl(?:y|ies))(?![a-z])|[会将]|已(?!经?[超停过])|\A[之以]?内|到账|送[到达]"
)
_PAID_OUT = re.compile(
    r"refund|reimburs|credit|return|\bback\b|compensat|voucher|discount|\boff\b|waive|[退赔补返减]|享"
)
_MEASURED = re.compile(  # against the rules
    r"(?: [a-z]+){0,2}? (?:is|are|would be|falls?) (?:[a-z]+ )?"
    r"(?:too|over|above|beyond|outside|inside|under|below|within|past|not|longer)\b"
    r"| (?:exceeds|isn't)|[一-龥]{0,4}(?:超[过出]|低于|高于|不满|未达|[不仍还]在|没到)"
)
_COMPARES = re.compile(r"\b(?:over|under|above|below|than|only|limit|plus|most|least)\b|属于|超|以[上下]|不够|满")
_DENIED = re.compile(
    r"(?: [a-z]+){0,2} (?:is|are)(?: not|n't) (?:something|possible|available|offered|an option)"
    r"|[一-龥]{0,8}(?:无法|不能|不支持)(?:提供|办理|满足|做到|承诺)|[一-龥]{1,4}不了|休息|不(?:营业|上班)"
)
_YOURS = re.compile(r"(?:your|group of|these|those|both|of the|with only|您的?|这)[ a-z一-龥]{0,16}\Z")
_DESCRIBES = re.compile(r"(?:\b(?:your|his|her|with|(?:with|for|on) an?|after|at|it's) |您的?)\Z")
_DEADLINE = re.compile(r"\b(?:in|until|another|needs?) (?:about |just )?\0|再.?\0|\0(?:[之以]?[内后]| more| should)")
_AGE = re.compile(r"[ -]old\b")
_USUAL = re.compile(r" (?:is|are) (?:[a-z]+ )?(?:typical|normal|standard|usual|right|correct|our)\b|是正常")
_ASSERTS = re.compile(
    r"(?:\b(?:is|are|be|by|(?:valid|[a-z]+ed) for)|(?<!as it)'s|(?<!目前)[是为])(?: (?:only|just|about|indeed))? ?\Z"
)
_ASKS = re.compile(
    r"\b(?:can|could|will|would|should|shall|need|want|expect|give|send|owed?|sa(?:id|ys?)|told|promis\w+|offer\w*"
    r"|quot\w+|advertis\w+|agreed|supposed|entitled|policy|warrant\w+|guarantee\w*|trial|limit|window|period|within|by|you|your)\b"
    r"|\A\W*(?:is|are|do|does)\b|[吗能要说给内]|可以|是不是|答应|承诺|保修|你|写"
)
_STATES = re.compile(r"\b(?:is|are|takes?|costs?|lasts?)(?: [a-z]+){0,2} \Z")
_OF_THEIR_OWN = re.compile(r"\b(?:i|my|mine|we|our|it|he|she)\b")
_NAME = re.compile(
    r"(?:(?<=[a-z一-龥] )[A-Z]\w*|(?<=[一-龥])[A-Z][A-Za-z]*|[a-z][A-Z]\w*|version|error|size|版本|尺码) ?\Z"
)
_LAST_WORDS = re.compile(r"(?:[a-z']+ [a-z']+|[一-龥]{3}|[用过等打花]了) ?\Z")
_OURS = re.compile(
    r"(?:(?:call|contact|reach|e-?mail|text|ring|message|write to) (?:us|our|support)|our [a-z ]{0,20}(?:is|at|on)"
    r"|you (?:can|should|may) (?:call|e-?mail|write|contact|reach)|contact me|my e-?mail|get [a-z ]{0,20}from"
    r"|please (?:call|e-?mail|dial|write)|拨打|请致电|联系我们|客服(?:电话|邮箱)|热线)[^,.]{0,25}\0"
    r"|\0 ?(?:is our|是我们)"
)
# A day that only says which of the customer's plans is meant.
_PLAN = re.compile(
    r"(?:(?:skip|cancel|pause)\w*(?: your(?: [a-z]+){1,2}?)?"
    r"|(?:your|the) (?:booking|reservation|appointment|trip|flight|stay|visit|event|party|wedding))(?: for| on)? \0"
    r"|(?:find|change|edit|about|regarding)(?: the| your)? \0's"
    r"|\0的(?:预[约订]|行程|航班|课|订单)|(?:取消|跳过|暂停)您?\0"
)
_WE_ACT = re.compile(r"\b(?:will|ll|we|i|get|receive|expect|make)\b|[会将已]|[为给帮]您")
_MEASURES = {"weight", "length", "volume", "size"}
_GRANTED = {"money", "percent", "date", "day", "weekday"}  # said bare, these read as a promise
_THEIRS = {"count", "number", "date", *_MEASURES}


class Stance:
    def __init__(self, claim: Place) -> None:
        self._claim = claim
        self._before = _CLAUSE_START.split(claim.before)[-1]
        self._after = _CLAUSE_START.split(_RESUMES.sub(" ", claim.after))[0]
        self._last = ["", *(match.lastgroup or "" for match in _STANCE.finditer(self._before))][-1].rstrip("_")

    @property
    def refuses(self) -> bool:
        return self._last == "refuses" or (not self._last and bool(_DENIED.match(self._after)))

    def only_repeats(self, said: list[Place], *, has_peer: bool) -> bool:
        """Of something that the customer wrote too: whether it is their own detail, or is said with no promise.

        `has_peer`: a supported figure of the same kind is nearby, as in "8 kg is over the 5 kg limit".
        """
        claim, before, after = self._claim.mention, self._before, self._after
        if self.refuses or (self._last != "promises" and _MEASURED.match(after)):
            return True
        if _is_contact(claim):
            return claim.kind == "code" or not _OURS.search(f"{before}\0{after}")
        if self._is_name(said):
            return True
        if _FULFILLED.search(after) and (claim.kind not in _THEIRS and not (_PAST.match(after) and self._is_no_payout)):
            return False
        is_plan = claim.kind in ("day", "weekday", "date") and _PLAN.search(f"{before}\0{after}")
        if is_plan and _FULFILLED.search(after):
            return any(map(_is_report, said))
        if is_plan and not _WE_ACT.search(before):
            return True
        if _REQUEST.match(after) or (_PAST.match(after) and (self._last != "promises" or claim.kind != "money")):
            return True
        is_yours = bool(_YOURS.search(before)) or after.startswith(" your ")
        if self._is_no_payout and self._describes(said, is_yours=is_yours, has_peer=has_peer):
            return True
        return self._last == "repeats" or (not self._last and is_yours and claim.kind in _THEIRS)

    def _describes(self, said: list[Place], *, is_yours: bool, has_peer: bool) -> bool:
        """Whether it is a fact of the customer's case, and not put as one of our terms."""
        kind, before, after = self._claim.mention.kind, self._before, self._after
        is_term = self._last == "promises" or bool(_ASSERTS.search(before) or _USUAL.match(after))
        is_term |= not is_yours and bool(_DEADLINE.search(f"{before}\0{after}"))
        is_described = _DESCRIBES.search(before) and (kind != "money" or not is_term)
        if reported := [place for place in said if _is_report(place)]:
            words = _LAST_WORDS.search(before)
            if is_described or (words and any(place.before.endswith(words[0]) for place in reported)):
                return True
            if not is_term and (kind not in _GRANTED or (has_peer and kind != "money")):
                return True
        if is_described and (_AGE.match(after) or kind in _THEIRS) and self._last != "promises":
            return True
        is_compared = kind in ("time", *_THEIRS) or _COMPARES.search(self._claim.before + self._claim.after)
        return has_peer and not is_term and bool(is_compared)

    @property
    def _is_no_payout(self) -> bool:
        return self._claim.mention.kind not in ("money", "percent") or not _PAID_OUT.search(self._before + self._after)

    def _is_name(self, said: list[Place]) -> bool:
        """As in "iOS 17" and "the 2 kg bag", or a long number."""
        draft, (start, end, kind, *_) = self._claim
        if kind not in ("count", "number"):
            return kind in _MEASURES and self._before.endswith(("the ", "your "))
        if end - start >= 5 or (kind == "number" and self._before.endswith((" a ", " the "))):
            return True
        word = draft.text[max(start - 20, 0) : start].rstrip().rpartition(" ")[2]
        is_theirs = word[:1].isupper() and any(text.text.endswith(f"{word} ", 0, at.start) for text, at in said)
        return is_theirs or bool(_NAME.search(draft.text, max(start - 20, 0), start))


def _is_contact(claim: Mention) -> bool:
    return claim.kind != "count" and any(unit in ("code", "email", "voucher") for unit, _ in claim.needs)


def _is_report(said: Place) -> bool:
    words = said.before + _CLAUSE_START.split(said.after)[0]
    is_demand = said.mention.kind in ("money", "percent") and _PAID_OUT.search(words)
    is_rule = _STATES.search(said.before) and not _OF_THEIR_OWN.search(said.before)
    return not (_ASKS.search(words) or is_demand or is_rule or words.rstrip().endswith("?"))
