"""Amounts and deadlines that are put without a number: "free", "by tomorrow", "within a week"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import filterfalse

from pipeline.support.claims.dates import EVERY_DAY
from pipeline.support.claims.mention import Fact, Mention, plainly
from pipeline.support.claims.quantities import facts_of
from pipeline.support.claims.units import unit_at
from pipeline.support.numerals import figures


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}")


_FREE = _words(
    r"(?<!feel )(?<!you're )(?<!you are )(?<!-)(?<!toll )(?<![gmt]b )(?<![gmt]b\*\* )"
    r"free(?! up(?! to| until)| to | (?:day|week|month)s)"
    r"|(?:(?<=is )|(?<='s )|(?<=are )(?<!you are ))free"
    r"|complimentary|waived?|on us(?=[.,!])"
    r"|(?:no|without(?: an?| any)?) (?:[a-z]+ )?(?:charges?|costs?|fees?)|(?:costs?(?: you)?|pays?|for|or) nothing"
    r"|prepaid|(?:not|n't|won't|never) (?:be )?charged?(?! until| before)|(?:not|n't) owe anything|owes? nothing"
    r"|we (?:cover|pay)(?= [a-z ]{0,16}(?:cost|fee|postage|shipping|delivery|label))",
    "免费|包邮|(?<![避以难])免[一-龥]{0,4}费|不(?:另|再|额外)?收取?[一-龥]{0,5}费|无需[一-龥]{0,4}费|费用?由(?:我们|本店|商家|平台)承担",
)
_TRIAL = re.compile(r"(?: [\w-]+)? trial|试用")
_IN_TIME = _words("notice|ahead|in advance|on time|before|grace", "提前|按时|宽限")
_SENTENCE_END = re.compile("[.!?。\n]")
_EVERY_HOUR = [("seconds", 86400), EVERY_DAY, *(("weekday", day) for day in range(7))]
_TERMS = {
    "always open": _words(
        r"24/7|24x7|(?:a?round)[ -]the[ -]clock|(?:at )?any hour|24 hours a day", "全天候?|7 ?[x×*] ?24 ?小时"
    ),
    "lifetime": _words("lifetime|for life|forever", "终身|永久(?=[有免保])"),
    "unlimited": _words("unlimited|no limits?", "不限[量次]|无限[量次制]?"),
}
# These are deadlines in a promise, and small talk elsewhere: "How can I help you today?"
_SOON = {
    "today": _words(
        "today|tonight|this (?:morning|afternoon|evening)|same[ -]day|end of (?:the )?day", "今[天日晚]|当[天日]"
    ),
    "tomorrow": _words(
        "tomorrow|overnight|first thing in|(?:next|following)[ -](?:working |business )?day",
        "明[天日早晚]|[次隔][日天]|第二天",
    ),
    "in two days": _words("day after tomorrow", "(?<![之以然最])后天"),
    "this week": _words(
        "this week(?:end)?|(?:by|before) the weekend|end of (?:the )?week", "[本这]周(?![一二三四五六日])"
    ),
    "next week": _words("next week", "下个?(?:周|星期)(?![一二三四五六日])"),
    "this month": _words("this month|end of (?:the )?month", "本月[内底]|月底"),
    "next month": _words("next month", "下个?月|次月"),
    "christmas": _words("(?:by|before|for) christmas", "圣诞节?前"),
    "new year": _words("end of (?:the )?year", "年底|(?:春节|过年|元旦|节)前"),
    "at once": _words(
        "immediate(?:ly)?|instant(?:ly)?|straight away|right away|at once",
        "(?:立即|立刻|马上|实时|即时|秒)(?=到账|生效|退款|发货)",
    ),
}
_PROMISE = re.compile(
    r"(?<![a-z])(?:will|ll|by|expect\w*|arriv\w+|ship\w*|deliver\w*|dispatch\w*|refund\w*|credit\w*|effect\w*"
    r"|process\w*|activ\w+|(?:is|are) (?:[a-z]+(?:ed|ing)|due|out|ready|same)|get)(?![a-z])|[会将就前内到达发送]|退款"
)
_SMALL_TALK = re.compile(
    r"(?<![a-z])(?:help|assist|anything|thanks?|please|contact\w*|look|check|call us"
    r"|pass\w*|forward\w*|escalat\w+|chas\w+|investigat\w+|follow\w* up)(?![a-z])|感谢|帮|请|祝"
)
_PRESENT = re.compile("this (?:week|month)|[本这]周")
_CLAUSE_END = re.compile(r"[,.;!?。\n]")

_OFTEN = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month", "quarterly": "quarter"}
_OFTEN |= dict.fromkeys(("yearly", "annual", "annually", "年费", "年卡", "年付", "包年"), "year")
_OFTEN |= dict.fromkeys(("月费", "月卡", "月付", "月租", "包月"), "month")
_ADVERB = _words("|".join(filter(str.isascii, _OFTEN)), "|".join(filterfalse(str.isascii, _OFTEN)))
_NIGHTLY = _words("(?:per|an?|each) night", "每晚|/晚")
_DESCRIBES_NOUN = re.compile(r" (?!(?:and|or|if|for|to|at|on|with|in|per)\b)[a-z]")
_ARTICLE = re.compile(
    r"(?<![a-z])(?:(?P<half>half an?|a half)|per|every|each|an?|another|the(?= hour))(?=[ -])|(?P<han>半)|[每/]"
)
_LASTS = re.compile(
    r"(?:within|in|for|after|about|around|to|than|least|takes?|wait|allow|of|by|under|over|lasts?|is|you|get|have) \Z"
)
_COURTESY = re.compile(r"a (?:minute|second|quarter)|every day|每天")
_VAGUELY = re.compile(r"(?<![a-z])(?:within|in a matter of|in just)(?= (?:seconds|minutes|hours|days|weeks))")
_TIMES = {"twice": Decimal(2), "thrice": Decimal(3)}
_SHARES = {
    50: _words("half(?:[ -]price| off| of (?:the|your)| the| your)", "半价|(?<=[退还收付扣])一半"),
    33: _words("(?:a|one)[ -]third off?", "三分之一"),
    25: _words("(?:a|one)[ -]quarter off", "四分之一"),
    200: _words("doubled|double (?:the|your|points)", "双倍|翻倍"),
}
_IDIOM = _words(
    r"(?:give me|just|bear with me(?: for)?) (?:one|a) (?:second|minute)"
    r"|100% (?:understand|agree|right|sure|committed|\w+ing)|(?<=, )(?:one (?:hundred percent|second)|100%)(?=[,.!])"
    r"|(?:understand|agree),? 100%|(?:have|enjoy) (?:an?|your) (?:[a-z]+ )?[a-z]+day"
    r"|(?<=thanks )a million|a (?:thousand|million) (?:thanks|apologies)",
    "稍等[一两]?(?:分钟|秒)|(?:周[一二三四五六日]|今天)[愉快]{1,2}乐?|一[百万]个(?:放心|抱歉|对不起)",
)
# In a source these give a fact. In a draft they are too common to be claims.
_IMPLIED: dict[Fact, re.Pattern[str]] = {
    ("day", "today"): _words("that (?:day|evening|afternoon)", "当晚"),
    ("term", "no card"): _words(
        r"(?:no|without a|need a) (?:credit |payment )?card", "(?:无需|不用)绑定?(?:银行|信用)?卡"
    ),
    ("term", "always open"): _words(
        r"(?:call|ring|phone|contact|reach)[^.]{0,40} any ?time|day or night", "随时[拨致联]"
    ),
    ("term", "late fee"): _words(
        r"(?:or an?|otherwise|after|later?|less than)\b[^.;]{0,40}\b(?:fee|charged?)",
        "(?:否则|逾期|超时|超过)[^。]{0,20}收",
    ),
    ("months", 1): _words("first month", "首月"),
    ("percent", 50): _words("half(?! an?\\b)", "一半"),
}
_QUARTERS = re.compile(
    r"(?<![a-z])(?:(three[ -]quarters)|(?:an? )?quarter)(?: of an |[ -])hour|(三)?一?(?<=[一三])刻钟"
)
_HOURS_AND_MINUTES = re.compile(r"(?<![\w.-])\w{1,6} hours?(?: and)? [\w-]{1,12} minutes")
_TWICE = re.compile(r"(?<![a-z])(?:twice|thrice)(?![a-z])")


def terms_of_sale(text: str) -> Iterator[Mention]:
    yield from (Mention(*match.span(), "idiom", (), ()) for match in _IDIOM.finditer(text))
    for match in _FREE.finditer(text):
        needs: list[Fact] = [("money", 0)]
        if _TRIAL.match(text, match.end()):  # one that needs no card is free
            needs.append(("term", "no card"))
        if _IN_TIME.search(_SENTENCE_END.split(text[max(match.start() - 160, 0) : match.start()])[-1]):
            needs.append(("term", "late fee"))
        yield Mention(*match.span(), "money", tuple(needs), (("money", 0), ("some money", 0)))
    for fact, pattern in _IMPLIED.items():
        yield from (Mention(match.start(), match.start(), "idiom", (), (fact,)) for match in pattern.finditer(text))
    for name, pattern in _TERMS.items():
        also = _EVERY_HOUR if name == "always open" else []
        yield from (plainly(match.span(), "term", name, also=also) for match in pattern.finditer(text))
    for percent, pattern in _SHARES.items():
        yield from (plainly(match.span(), "percent", percent) for match in pattern.finditer(text))
    for match in _QUARTERS.finditer(text):
        yield _minutes(match, Decimal(45 if match[1] or match[2] else 15))
    for match in _HOURS_AND_MINUTES.finditer(text):
        values = [figure.value for figure in figures(match[0].replace("an hour", "one hour")) if figure.value]
        if len(values) == 2:
            yield _minutes(match, 60 * values[0] + values[1])
    for match in _TWICE.finditer(text):
        facts = tuple((unit, _TIMES[match[0]]) for unit in ("times", "count"))
        yield Mention(*match.span(), "count", facts, facts)


def _minutes(match: re.Match[str], count: Decimal) -> Mention:
    found = unit_at("minutes", 0)
    assert found is not None
    return Mention(*match.span(), "duration", *facts_of(found[0], count, match[0]))


def soon(text: str) -> Iterator[Mention]:
    for name, pattern in sorted(_SOON.items(), key=lambda item: item[0] != "in two days"):
        for match in pattern.finditer(text):
            before = _CLAUSE_END.split(text[max(match.start() - 80, 0) : match.start()])[-1]
            clause = before + _CLAUSE_END.split(text[match.start() : match.end() + 40])[0]
            is_now = name in ("today", "at once") or _PRESENT.fullmatch(match[0])
            is_idle = is_now and (_SMALL_TALK.search(before) or not _PROMISE.search(clause))
            mention = plainly(match.span(), "day", name)
            yield mention._replace(needs=()) if is_idle else mention


def periods(text: str) -> Iterator[Mention]:
    """A unit of time that stands alone is one of it, "within a month", or a rate, "$9 a month"."""
    for match in _ARTICLE.finditer(text):
        if (found := unit_at(text, match.end())) and found[0].kind == "duration":
            unit, end, and_a_half = found
            is_half = match["half"] or match["han"] or text.startswith("半", match.end())
            needs, gives = facts_of(unit, Decimal("0.5" if is_half else "1.5" if and_a_half else 1), "")
            rate = (("every", unit.name),)
            may_last = match[0] in ("a", "an", "the") and _LASTS.search(text, max(match.start() - 8, 0), match.start())
            is_rate = not (is_half or may_last or match[0] == "another")
            if is_rate:
                needs, gives = (*rate, *needs), (*rate, *gives) if match[0] in ("every", "each") else rate
            is_idle = _COURTESY.match(text, match.start())
            yield Mention(match.start(), end, "period" if is_rate else "duration", () if is_idle else needs, gives)
    yield from (Mention(*match.span(), "period", (), (("every", "days"),)) for match in _NIGHTLY.finditer(text))
    for match in _ADVERB.finditer(text):
        found = unit_at(_OFTEN[match[0]], 0)
        assert found is not None
        rate = (("every", found[0].name),)
        yield Mention(*match.span(), "period", () if _DESCRIBES_NOUN.match(text, match.end()) else rate, rate)
    for match in _VAGUELY.finditer(text):
        if found := unit_at(text, match.end()):
            yield Mention(match.start(), found[1], "duration", *facts_of(found[0], None, "", vague=True))
