"""Finds a required detail, such as `order_id`, in what the customer wrote.

A miss costs one question to the customer and a wrong value misleads every later step, so a doubtful one is left out.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pipeline.support.core import core_of, unquoted
from pipeline.support.money import CURRENCY
from pipeline.support.words import LETTER, plain, runs

_CHINESE = {
    "order": "订单|訂單",
    "invoice": "发票|發票",
    "tracking": "快递|物流|运单",
    "account": "账户|账|帐",
    "customer": "客户|会员",
    "ticket": "工单",
    "serial": "序列",
    "phone": "电话|手机",
    "transaction": "交易|流水",
}
_ID_NAME = re.compile(r"(.+)_(?:id|number|no)")
_EMAIL = re.compile(r"(?<![\w.%+-])[\w.%+-]{1,64}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}", re.ASCII | re.IGNORECASE)

# Letters and digits in groups, as in 58213, A-1042 and 112-4471-09.
_VALUE = r"(?=[a-z_/-]{0,20}[0-9])(?P<value>[a-z0-9]{1,40}+(?:[-_/][a-z0-9]{1,40}+){0,6}+)(?![a-z0-9])"
_LABEL = r"(?:number|num|no|nr|id|ref(?:erence)?|code)(?![a-z])\.?|#|单?编?[号號][码碼]?"
_GAP = r"[\s:=,(\[\"'“*-]{0,8}+"
_BARE = re.compile(rf"(?<![a-z0-9&/#])(?P<label>#) ?{_VALUE}", re.IGNORECASE)
_ALONE = re.compile(rf"(?<![a-z0-9&/.,:$€£¥+-])(?P<label>#)?(?P<hash>#)?{_VALUE}", re.IGNORECASE)
_DIGIT_GROUPS = re.compile(r"\+?\d{2,40}(?:[ -]\d{2,10}){0,5}")
_LEAD_IN = re.compile(r"^(?:(?:sure|yes|ok(?:ay)?|of course|好的?)[ ,.!]+)?(?:it'?s |it is |是)?", re.IGNORECASE)
_NO_ANSWER = re.compile(
    r"\?|n'?t\b|\b(?:no|not|cannot|why|what|where|which|never|lost|forgot|later|thanks?|ok(?:ay)?|yes|sure|sorry)\b"
    r"|[不没吗忘哪]|什么|好的|谢谢",
    re.IGNORECASE,
)
# What else people number with "#".
_OTHER_THING = re.compile(
    rf"\b(?:{'|'.join(_CHINESE)}|case|item|sku|model|apt|apartment|flat|unit|suite|room|box|card|colou?r|street|st|ave|zip|postcode|code)"
    r"(?: number| no| id)?(?: is)?[\s.,:]*$",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"\d{4}([-/])\d\d?(?:\1\d\d?)?|\d\d?[-/]\d\d?(?:[-/]\d{2,4})?"
    r"|\d\d?[-/]?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec).*",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_MEASURE = re.compile(r"\d+-?(?:st|nd|rd|th|[ap]m|k|x|k?g|ml|oz|lbs?|pcs|pack|days?|weeks?|usd|eur|gbp)", re.IGNORECASE)
# What follows a number that is a sum or a time, and one that is a count.
_QUANTITY = re.compile(rf"[.,:]\d| ?(?:[%年月日]|(?:{CURRENCY})(?!\d))", re.IGNORECASE)
_COUNTED = re.compile(
    r" ?(?:[天个件次]|(?:(?:minute|hour|day|week|month|year|time|item|unit|piece|pack|bag|gram)s?|pcs|boxes|of)\b)",
    re.IGNORECASE,
)
# What comes before "order" when it is a verb, as in "can I order 1000 filters".
_BEFORE_VERB = re.compile(r"\b(?:i|we|can|could|will|ll|(?:want|like|need|going|able|possible) to) $", re.IGNORECASE)


def find_details(text: str, names: Iterable[str], *, asked: bool = False) -> dict[str, str]:
    """The first value for each name that has one. Knows `email`, `<thing>_id` and `<thing>_number`.

    In the reply of a customer who was `asked` for them, the last one that is missing needs no label.
    """
    text, names = "\n".join(unquoted(plain(text))) if asked else plain(text), list(names)
    found = {name: value for name in names if (value := next(_values(text, name.lower()), None))}
    missing = [name for name in names if name not in found]
    if asked and len(missing) == 1:
        rest = core_of(text)
        for value in found.values():
            rest = rest.replace(value, "")
        if value := _unlabelled(rest, missing[0].lower()):
            found[missing[0]] = value
    return found


def _unlabelled(reply: str, name: str) -> str | None:
    """For an id, the one thing in the reply that may be one. For any other detail, a reply of a few words."""
    if "email" in name.split("_"):
        return None
    answer = _LEAD_IN.sub("", reply).strip(" ,.!。")
    if not _ID_NAME.fullmatch(name):
        return answer if 0 < len(runs(answer)) <= 4 and len(answer) <= 40 and not _NO_ANSWER.search(answer) else None
    if _DIGIT_GROUPS.fullmatch(answer) and not (_DATE.fullmatch(answer) or _YEAR.fullmatch(answer)):
        return answer
    matches = _ALONE.finditer(_EMAIL.sub("", reply))
    values = {match["value"] for match in matches if _is_id(match) and not _OTHER_THING.search(_before(match))}
    return values.pop() if len(values) == 1 else None


def _values(text: str, name: str) -> Iterator[str]:
    if "email" in name.split("_"):
        yield from (match[0] for match in _EMAIL.finditer(text))
    elif named := _ID_NAME.fullmatch(name):
        yield from (match["value"] for match in _after(named[1]).finditer(text) if _is_id(match))
        if named[1] == "order":  # a number that stands alone is, by custom, the order's
            yield from (match["value"] for match in _BARE.finditer(text) if _is_bare_id(match))


@lru_cache(maxsize=256)
def _after(thing: str) -> re.Pattern[str]:
    """Matches a value that follows the thing's name."""
    english = rf"(?<!{LETTER})" + "[ _-]?".join(map(re.escape, thing.split("_")))
    spellings = "|".join(filter(None, (english, _CHINESE.get(thing))))
    return re.compile(
        rf"(?:{spellings})(?:[\s_-]{{0,3}}(?P<label>{_LABEL})|(?<![a-z])|(?![a-z]))"
        rf"{_GAP}(?:is\b|was\b|是|为)?{_GAP}(?P<hash>#)? ?{_VALUE}",
        re.IGNORECASE,
    )


def _is_id(match: re.Match[str]) -> bool:
    value, text, end = match["value"], match.string, match.end()
    if _DATE.fullmatch(value) or _MEASURE.fullmatch(value) or (value.isdigit() and _QUANTITY.match(text, end)):
        return False
    counted = value.isdigit() and len(value) <= 5 and _COUNTED.match(text, end)
    if match["label"] or match["hash"]:
        return len(value) >= (4 if counted else 2)
    return len(value) >= 4 and not (counted or _YEAR.fullmatch(value) or _BEFORE_VERB.search(_before(match)))


def _is_bare_id(match: re.Match[str]) -> bool:
    return len(match["value"]) >= 4 and _is_id(match) and not _OTHER_THING.search(_before(match))


def _before(match: re.Match[str]) -> str:
    return match.string[max(match.start() - 24, 0) : match.start()]
