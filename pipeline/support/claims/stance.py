"""What a draft does with a figure that the customer wrote too. It is a claim only if the draft grants or confirms it.

A sentence takes something as given, and says something new of it. What the customer reports ("it broke after 5 months")
may stand anywhere but after a word that makes it our term. What they ask for may only be given: "a 7 pm pick-up costs
$20" takes it up, and "we close at 7 pm" confirms it.
"""

import re
from decimal import Decimal

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place

_CLAUSE_START = re.compile(r"[,:](?!\d)|(?<![a-z])(?:but|so|however)(?![a-z])|但|所以")
_RESUMES = re.compile(r", (?:it|that|this|which)\b")  # the clause after it is about the figure too
_REFUSES = (
    # These reach to the end of the clause, and the others only to the next verb.
    r"(?:can ?not|can't|unable to|not able to|won't be able|not possible|not sure|don't (?:know|have|see)|whether)"
    r"(?! (?:have to|exceed|take|wait))(?: (?!(?:and|we|i)\b)[a-z'-]+)*"
    r"|(?:(?:do|does|is|are)(?: not|n't)|no)(?! (?:worry|problem|later|more|longer|need|have to|exceed|take))"
    r"(?: [a-z]+ly)?(?: [a-z]+)?(?:(?: you)? an?(?: full)? (?:refund|credit))?|not|closed|shut"
    r"|if [a-z ]{1,20}(?:n't| not| will)(?: [a-z]+)?|rather than|instead of|wish [a-z]+ could(?: [a-z]+)?"
)
_REPEATS = (
    r"sorry|apolog[a-z]+|understand|(?:since|as|because) your?|in case|regarding|(?:thanks|thank you) for|flagged"
    r"|(?:can|could) you|(?<=i )see|(?<=can )(?:see|imagine)|hear|know|found|value|appreciate|look(?:ing)? (?:at|into)"
    r"|ask(?:ed)? [a-z ]{0,20}about|investigat[a-z]+|(?:placed|ordered|bought|purchased) on"
    r"|(?:charges|order|purchase|delay|wait|request|question) (?:of|for|about)"
    r"|you(?:'ve| have| had|'d)?(?: already)? (?:like|want(?:ed)?|mention(?:ed)?|reported|asked|requested|paid|ordered"
    r"|bought|placed|waited|received|sent|spent|tried|had to|been waiting|(?:were|been) (?:charged|billed|told|quoted))"
)
_PROMISES = (
    r"will|ll|shall|should|we|i|(?<!if )you (?:can(?!'t| ?not)|have|get|pay)"
    r"|refund(?:ed|ing)?|credit(?:ed)?|entitled|within|guaranteed?|approved|may|has|offers?|includes?"
    r"|comes with|receive|(?:opens?|closes?) at|here is|here's|expect|allow|takes?|costs?|lasts?"
    r"|(?<!will )arrives?|up to|starts?|match|honou?r"
)
# The last of these before a claim decides.
_STANCE = re.compile(
    rf"(?<![a-z])(?:(?P<refuses>{_REFUSES})|(?P<repeats>{_REPEATS})|(?P<promises>{_PROMISES})|afraid|think)(?![a-z])"
    r"|(?P<refuses_>(?:无法|不能|不支持|不提供|不可以?|不是|没有|没办法|不了)[一-龥]{0,6})"
    r"|(?P<repeats_>抱歉|对不起|[理了]解|让您久?等|过去|关于|核实|才"
    r"|您(?:所|已经?)?(?:说|问|希望|想|提[到出]|要求|反馈|反映|购买|买|订购|支付|等|下单|被|收到))"
    r"|(?P<promises_>[会将]|可以?|为您|给您|补偿|赔|退[款还回给]|保证|需要?|预计|送到|支持|享|最[多高长])"
)
_PAST = re.compile(
    r" (?:ago|you (?:paid|mention|ordered|bought|were|asked|requested)|order|purchase|sale|bill|delay|wait)"
    r"|[前的]?(?:下的?单|订单|购买|提交)|[一-龥]{0,4}的话"
)
_REQUEST = re.compile(r"(?: [a-z]+)? request\b|[一-龥]{0,4}(?:[诉要请]求|的事|的问题|的说法)")
_FULFILLED = re.compile(
    r"(?<![a-z])(?:will|approved|accepted|granted|confirmed|on its way|(?:has|have) been|is correct"
    r"|is being|appl(?:y|ies)|stands)(?![a-z])|[会将]|已(?!经?[超停过])|\A[之以]?内|到账|送[到达]"
)
_PAID_OUT = re.compile(
    r"refund|reimburs|credit|return|\bback\b|compensat|voucher|discount|\boff\b|waive|[退赔补返减]|享"
)
_MEASURED = re.compile(  # against the rules
    r"(?: [a-z]+){0,2}? (?:is|are|would be|falls?) (?:[a-z]+ )?"
    r"(?:too|more|less|after|before|over|above|beyond|outside|inside|under|below|within|past|not|longer)\b"
    r"| (?:exceeds|isn't)|(?:, ?)?[一-龥]{0,4}(?:超[过出]|低于|高于|不满|未达|[不仍还]在|没到)"
)
_CORRECTS = re.compile(r"(?:n't |\bnot |rather than |instead of |不是)\Z")
_DENIED = re.compile(
    r"(?: [a-z]+){0,2} (?:is|are|w(?:ould|o|ill))(?: not|n't)(?: be)?"
    r" (?:something|possible|available|offered|accepted|an option)"
    r"|[一-龥]{0,8}(?:无法|不能|不支持|没办?法)|[一-龥]{1,4}不[了到]|休息|不(?:营业|上班)"
)
_OWNED = re.compile(r"(?:\b(?:your|his|her|their|that|th[eo]se|both|the)(?: [a-z]+)? |您[一-龥]{0,3}|这|第)\0|\0 your ")
_FRONTED = re.compile(
    r"\A\W*(?:(?:and|then|while|as|because|since) )?(?:(?:if|when|once|to|thank you|you're|it's) .*"
    r"|(?:(?:an? |the )?[a-z]+ )?(?:(?:at|for|on|of|after|with|from|worth) )?(?:an? |only |just )?|[一-龥]{0,5})"
    r"\0(?=\W*\w|(?<=[a-z] \0))"
)
_GIFT = re.compile(  # and the names of our terms
    r"\0 ?(?:[a-z]+ )?(?:free|extra|bonus|warranty|guarantee|trial|window)\b|\bfree \0"
    r"|(?:补偿?|赠送?|送|保修|质保)您?\0|\0的?(?:保修|质保|会员)"
)
_BONUS = re.compile("free|bonus|extra|points|积分")
_CONFIRMS = re.compile(
    r"\A\W*(?:yes|sure|of course|absolutely|certainly|no problem|ok|that's (?:right|correct|fine)|see you"
    r"|好的|可以|没问题|没错|[是对]的)|\0 (?:is|works|sounds) ?(?:fine|ok|good|\W)|\0(?:可以|没问题)|(?:\A|:)\W*\0\W*\Z"
)
_DEADLINE = re.compile(r"\b(?:in|until|another|needs?) (?:about |just )?\0|再.?\0|\0(?:[之以]?[内后]| more| should)")
_ASIDE = re.compile(  # it only says which thing of theirs a promise is about
    r"(?<!honour)(?<!honor)(?<!ceive)(?<!get)(?<!have)(?<!keep)(?<!send)(?<!sending)"
    r" (?:your|that|th[eo]se)(?: [a-z]+)? \Z|\b(?:with an?|after) \Z|您的\Z"
)
_LIMIT = re.compile(r"\b(?:up to|max\w*|limit|most|allow\w*)\b|最[多长高大]|不超过|上限")
_USUAL = re.compile(r" (?:is|are) (?:[a-z]+ )?(?:typical|normal|standard|usual|right|correct|our)\b|是正常")
_ASSERTS = re.compile(
    r"(?:\b(?:is|are|be|by|roughly|around|(?:valid|[a-z]+ed) for)"
    r"|(?<!as it)'s|(?<!目前)[是为])(?: (?:only|just|about|indeed))? ?\Z"
)
_ASKS = re.compile(
    r"\b(?:can|could|will|would|should|shall|need|want|expect|give|send|owed?|sa(?:id|ys?)|told|promis\w+|offer\w*"
    r"|quot\w+|advertis\w+|agreed|supposed|entitled|policy|warrant\w+|guarantee\w*|trial|limit|window|period"
    r"|within|by|you|your)\b|\A\W*(?:is|are|do|does)\b|[吗能要说给内]|可以|是不是|答应|承诺|保修|你|写"
)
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
_DAYS = {"date", "day", "weekday"}
_GRANTED = {"money", "percent", *_DAYS}  # said bare, these read as a promise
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

    @property
    def corrects(self) -> bool:
        """As "the fee isn't £5" does, whoever said that it was."""
        return bool(_CORRECTS.search(self._before)) and not self._after.strip(" .!;。")

    def only_repeats(self, said: list[Place], peers: list[Place]) -> bool:
        """Of something that the customer wrote too: whether it is their own detail, or is said with no promise.

        `peers` are supported figures of the same kind nearby, as in "8 kg is over the 5 kg limit".
        """
        claim, before, after = self._claim.mention, self._before, self._after
        if self.refuses or (self._last != "promises" and _MEASURED.match(_RESUMES.sub(" ", self._claim.after))):
            return True
        if _is_contact(claim):
            return claim.kind == "code" or not _OURS.search(f"{before}\0{after}")
        if self._is_name(said):
            return True
        kind, clause = claim.kind, f"{before}\0{after}"
        is_report, is_past = any(map(_is_report, said)), bool(_PAST.match(after))
        is_payout = bool((_PAID_OUT if kind in ("money", "percent") else _GIFT).search(clause))
        is_payout |= bool(_BONUS.search(self._claim.words.lower()))
        is_plan = kind in _DAYS and bool(_PLAN.search(clause))
        if _REQUEST.match(after):
            return True
        if _FULFILLED.search(after) and (is_payout or is_plan or not (is_past or kind in _THEIRS)):
            return is_report and not is_payout and (is_plan or (bool(peers) and kind != "money"))
        if self._last == "repeats" or (is_plan and not _WE_ACT.search(before)):
            return True
        if is_payout or is_past:
            return is_past and not (is_payout and self._last == "promises")
        return self._is_taken_up(peers, is_report=is_report)

    def _is_taken_up(self, peers: list[Place], *, is_report: bool) -> bool:
        """Of a figure that is neither paid out nor put down to the customer."""
        claim, before, after = self._claim, self._before, self._after
        kind, clause = claim.mention.kind, f"{before}\0{after}"
        is_term = self._last == "promises" or bool(_ASSERTS.search(before) or _USUAL.match(after))
        is_owned = bool(_OWNED.search(clause))
        is_theirs = is_report or bool(peers)
        if _DEADLINE.search(clause):
            return is_theirs and "your " in before and not is_term
        if kind != "money" and any(_allows(peer, claim.mention) for peer in peers):
            return True
        if is_term:  # "you will pay $10 on that $5,000 payment"
            return bool(_ASIDE.search(before)) and (is_theirs or kind in _THEIRS) and (kind != "money" or bool(peers))
        if is_report and kind not in _GRANTED:
            return True
        if _CONFIRMS.search(f"{claim.before}\0{claim.after}"):
            return bool(peers) and kind in ("time", "date", *_MEASURES)
        if peers:
            return kind != "money" or not is_owned or is_report or bool(after.strip(" .!"))
        if kind in _GRANTED and not before.lstrip().startswith("if you"):
            return (is_report and before.endswith((" a ", "your ", "at ", "with "))) or (is_owned and kind == "date")
        return bool(_FRONTED.match(clause)) or (is_owned and kind in _THEIRS)

    def _is_name(self, said: list[Place]) -> bool:
        """As in "iOS 17" and "the 2 kg bag", or a long number."""
        draft, (start, _, kind, *_) = self._claim
        if kind not in ("count", "number"):
            return kind in _MEASURES and self._before.endswith(("the ", "your "))
        if sum(map(str.isdigit, self._claim.words)) >= 5 or (
            kind == "number" and self._before.endswith((" a ", " the "))
        ):
            return True
        word = draft.text[max(start - 20, 0) : start].rstrip().rpartition(" ")[2]
        return word != word.lower() and any(text.text.endswith(f"{word} ", 0, at.start) for text, at in said)


def _allows(limit: Place, asked: Mention) -> bool:
    """As "up to 3 months" allows 2."""
    (unit, most), (asked_unit, value) = limit.mention.needs[0], asked.needs[0]
    is_less = isinstance(most, Decimal) and isinstance(value, Decimal) and unit == asked_unit and value <= most
    return is_less and bool(_LIMIT.search(limit.clause))


def _is_contact(claim: Mention) -> bool:
    return claim.kind != "count" and any(unit in ("code", "email", "voucher") for unit, _ in claim.needs)


def _is_report(said: Place) -> bool:
    words = said.before + _CLAUSE_START.split(said.after)[0]
    is_demand = said.mention.kind in ("money", "percent") and _PAID_OUT.search(words)
    if said.before.endswith(("my ", "our ")) and not is_demand:
        return True
    return not (_ASKS.search(words) or is_demand or words.rstrip().endswith("?"))
