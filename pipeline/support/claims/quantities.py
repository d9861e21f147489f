"""Sums, durations, measures and counts: a number together with what it is a number of."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, pairwise

from pipeline.support.claims import contacts
from pipeline.support.claims.mention import Fact, Mention
from pipeline.support.claims.units import Unit, unit_at
from pipeline.support.money import ANY_CURRENCY, CURRENCY, currency_at, sign_of
from pipeline.support.numerals import Figure, figures

_ONE = Decimal(1)
_COUNT = Unit("count", "things", _ONE, "things")
_BARE = Unit("number", "number", _ONE, "number")
_PERCENT = Unit("percent", "percent", _ONE, "percent")
_PARTS = {"百分之": _ONE, "千分之": Decimal("0.1"), "万分之": Decimal("0.01")}
_FEW = 10
_HOUR = 3600  # seconds
_HUGE = 10**15

_LIST_NUMBER = re.compile(
    r"(?:^[ \t>*#-]{0,8}\d?|(?<=[:;.!?。,])(?: {1,2}|(?<!\d.))|(?<=[a-z] )(?=\d\)))"
    r"\d(?:\)|、|\.(?!\d)(?=[ *]*[^\s*])|(?<![^\n]\d):(?!\d))"
    r"|\(\d\d?\)|\[\d\d?\]"
    r"|(?<![a-z])(?:step|option|method|article) \d\d?(?!\d|(?:-| to )\d| (?:[a-z]+ )?(?:day|hour|week)s\b)"
    r"|(?:步骤|方法|方式) ?\d",
    re.MULTILINE,
)
_FRACTION = re.compile(r"(?<![\d/.])(?:(?P<whole>\d\d?) )?(?P<over>[1357])[/⁄](?P<under>[248]|16)(?![\d/])")
_RANGE = re.compile(r" ?(?:-|~|-?to-?|or|至|到|或)? ?[$€£¥]?")
_BETWEEN = re.compile(r"between [$€£¥]?\Z")
_AT_LEAST = re.compile(
    r"(?:at least|as (?:little|few|soon|low) as|minimum of|from|starts? at|最[快少低]|至少)\D{0,3}\Z"
)
_ROUGHLY = re.compile(r"(?:about|around|roughly|approx[a-z.]*|nearly|almost|just over|just under|约|大概|近) ?\Z")
_AT_HOUR = re.compile(r"\b(?:at|until|till) \Z")
_ATTACHED = re.compile(r"[a-z][a-z\d]*+")
_AMBIGUOUS_M = re.compile(r"[\d.,]+ ?m")
_MINUTES = re.compile(r" ?(?:and )?([1-5]?\d) ?(?:min(?:ute)?s?\b|分钟?)")
_ENDING = re.compile(r"st|nd|rd|th|s|x")
_NOUN = re.compile(
    r"[ -]?(?!(?:and|or|to|is|was|for|in|on|at|if|per|each|has|will|with|we|you|it|that|which)\b)[a-z]"
    r"| ?[个张份条只瓶盒袋箱双套本笔杯节片粒间包]"
)
# Counts of the reply's own parts, and "一" as an article.
_TALK = re.compile(
    r"(?: (?:quick|simple|easy|more|other))?[ -](?:steps?|options?|ways?|things?|questions?|reasons?|choices?"
    r"|details|plans|factor|of|tips|ideas|suggestions|fixes|to choose from|legged)\b"
    r"| ?个?小?(?:步|种|方[法式案面]|办法|选[择项]|问题|原因|建议|件事)"
)
_NO_DURATION = re.compile(r"(?:[每这那同哪某]|最后|every |that |some )\Z")
_AGE = re.compile(r"岁|years?[ -](?:old|of age|(?:or|and) (?:older|over))")
_PRICED = re.compile(CURRENCY)
_NEVER_SHUT = re.compile(
    r"(?:open|available|staffed|operates?|runs?) 24[ -]h|24[ -]h\w* (?:reception|front desk|support|\w*line|access)"
    r"|24 ?小时(?:营业|在线|服务|开放|客服|热线|值班)"
)
# "Have a nice day", "the last few days".
_NO_DEADLINE = re.compile(r"(?<=的)一[天周年](?![一-龥])|(?<=的)一[天年][快愉里]|(?<=[的前后])几天(?![之以]?内)")


def list_numbers(text: str) -> Iterator[Mention]:
    return (Mention(*match.span(), "list", (), ()) for match in _LIST_NUMBER.finditer(text))


def fractions(text: str) -> Iterator[Mention]:
    """Only a unit tells "1/8 inch" from a date."""
    for match in _FRACTION.finditer(text):
        is_inches = text.startswith('"', match.end())
        if found := unit_at("inch", 0) if is_inches else unit_at(text, match.end()):
            value = int(match["whole"] or 0) + Decimal(match["over"]) / int(match["under"])
            end = match.end() + 1 if is_inches else found[1]
            yield Mention(match.start(), end, found[0].kind, *facts_of(found[0], value, match[0]))


def quantities(text: str) -> Iterator[Mention]:
    low: Figure | None = None
    for figure, following in pairwise(chain(figures(text), [None])):
        assert figure is not None
        if following and not low and _opens_range(text, figure, following):
            low = figure
        else:
            yield from _read(text, low, figure)
            low = None


def _opens_range(text: str, low: Figure, high: Figure) -> bool:
    if low.value is None or high.value is None or low.value >= high.value:
        return False
    gap = text[low.end : high.start]
    if gap.rstrip("$€£¥") == " and ":
        return bool(_before(_BETWEEN, text, low.start))
    return bool(_RANGE.fullmatch(gap)) and gap.strip(" $€£¥") + ("" if gap else "-") != ""


def _read(text: str, low: Figure | None, figure: Figure) -> Iterator[Mention]:
    start, end, value = (low or figure).start, figure.end, figure.value
    if currency := currency_at(text, figure) or (low and currency_at(text, low)):
        unit = Unit("money", sign_of(currency["currency"]), _ONE, "money")
        start, end = min(start, currency.start()), max(end, currency.end())
    elif part := _PARTS.get(text[max(start - 3, 0) : start]):
        unit, start = _PERCENT._replace(size=part), start - 3
    elif value and text.startswith(("折", " 折"), end):  # 八折 and 85折 are 20 and 15 % off
        unit, end, value = _PERCENT, text.index("折", end) + 1, 100 - (value * 10 if value < 10 else value)
    elif value and _AMBIGUOUS_M.fullmatch(text, figure.start, end):  # metres, megabits or megabytes as likely
        sizes = (("metres", value / 10**6), ("bits", value / 10**6), ("bytes", value / 1000), ("number", value))
        yield Mention(start, end, "length", sizes, (*sizes, ("count", value)))
        return
    elif found := unit_at(text, end):
        unit, end, and_a_half = found
        value = value + Decimal("0.5") if value and and_a_half else value
        if value and unit.size == _HOUR and (minutes := _MINUTES.match(text, end)):
            unit, end, value = unit._replace(size=Decimal(60)), minutes.end(), 60 * value + int(minutes[1])
    elif (attached := _ATTACHED.match(text, end)) and not _ENDING.fullmatch(attached[0]):
        if text[start : attached.end()] != "2fa":
            yield contacts.code((start, attached.end()), text[start : attached.end()])
        return
    else:
        unit = _COUNT if _NOUN.match(text, end) else _BARE
    if _is_no_quantity(text, figure, unit) and not (low and unit.kind == "duration"):
        if figure.spelled and value is not None and not figure.vague:
            yield Mention(start, start, "count", (), (("count", value), ("some count", value), ("number", value)))
        return
    needs, gives = facts_of(unit, value, text[figure.start : figure.end], vague=figure.vague)
    if unit.kind == "duration" and _AGE.search(text, figure.end, end + 10):  # "16 or older" has no unit
        needs += (("some count", value),)
    if unit.kind == "duration" and value == 1 and _PRICED.search(text, max(start - 12, 0), end + 12):
        needs += (("every", unit.name),)  # "60元一天" is a rate
    if value == 24 and _NEVER_SHUT.search(text, max(start - 10, 0), end + 12):
        gives += (("term", "always open"),)
    if value and unit.kind == "money" and text.endswith(("pound", "pounds"), 0, end):
        needs, gives = (*needs, ("ounces", 16 * value)), (*gives, ("ounces", 16 * value))
    if value and _before(_ROUGHLY, text, start):
        needs += ((f"about {unit.name}", value),)
    if unit is _BARE and value in range(1, 13) and _before(_AT_HOUR, text, start):  # "we shut at 6"
        needs += tuple(("time", (int(value or 0) % 12 + half, 0)) for half in (0, 12))
    if unit is _BARE and text[max(start - 2, 0) : start].strip() == "|":  # a table's unit is in its heading
        gives += (("cell", value),)
    yield Mention(start, end, unit.kind, needs + _floor(needs, _before(_AT_LEAST, text, start)), gives)
    if low:
        # "3 to 5 days" supports "within 5 days" and "at least 3 days", but unlike "3 or 5" does not promise 3.
        needs, gives = facts_of(unit, low.value, text[low.start : low.end])
        is_choice = text[low.end : figure.start].strip(" $€£¥") in ("or", "或")
        yield Mention(start, end, unit.kind, needs + _floor(needs, True), _floor(gives, True) + gives * is_choice)


def facts_of(
    unit: Unit, value: Decimal | None, written: str, *, vague: bool = False
) -> tuple[tuple[Fact, ...], tuple[Fact, ...]]:
    """What supports a quantity, and what it supports."""
    if value is None or vague:
        unclear = (("a few", unit.name) if vague and unit.kind == "duration" else ("unclear", written),)
        return unclear, unclear
    own: Fact = (unit.base, value * unit.size)
    needs, gives = [own, ("cell", value)], [own, ("number", value)]
    if unit.kind == "duration" and value <= _FEW:
        gives += [("a few", unit.name)]
    if value < _HUGE:
        rounded = (int(value), round(value), round(value, 1), round(value, 1 - value.adjusted()))
        gives += [(f"about {unit.name}", rough) for rough in set(rounded) - {value}]
    if unit.kind == "money":
        needs += [("money" if unit.base == "cents" else "some money", own[1])]
        gives += [("money", own[1]), *([("some money", own[1])] * (unit.base in ("cents", ANY_CURRENCY)))]
    if unit.kind == "count":
        needs += [("count" if unit is _COUNT else "some count", value)]
        gives += [("count", value), *([("some count", value)] * (unit is _COUNT))]
    if unit is _BARE:
        gives += [("count", value), ("some count", value)]
    if unit in (_COUNT, _BARE) and len(digits := written.replace(" ", "")) >= 3 and digits.isdigit():
        needs += [("code", digits)]
        gives += [("code", digits), *contacts.parts_of(digits)]
    return tuple(needs), tuple(gives)


def _floor(facts: tuple[Fact, ...], holds: object) -> tuple[Fact, ...]:
    return tuple((f"at least {unit}", value) for unit, value in facts) if holds else ()


def _is_no_quantity(text: str, figure: Figure, unit: Unit) -> bool:
    """Number words are also pronouns, articles and parts of other words."""
    if unit.kind in ("count", "number"):
        is_small = figure.value is not None and figure.value <= _FEW
        if figure.vague or (is_small and _TALK.match(text, figure.end)) or text.endswith(("第", "双"), 0, figure.start):
            return True
        is_large = figure.value is not None and not is_small
        is_chinese = not text[figure.start].isascii()
        is_rough = text.startswith("a couple", figure.start)
        return figure.spelled and (
            is_rough or figure.value in (0, 1) or (is_chinese and unit is _BARE and not is_large)
        )
    if text.startswith(("一块儿", "一块", "一度", "一毛一样"), figure.start):
        return not text.startswith("一块钱", figure.start)
    if text.startswith(("第二年", "第一"), max(figure.start - 1, 0)) or _NO_DEADLINE.match(text, figure.start):
        return True
    is_one = figure.spelled and (figure.value == 1 or figure.vague)
    return is_one and unit.kind == "duration" and bool(_before(_NO_DURATION, text, figure.start))


def _before(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str] | None:
    return pattern.search(text, max(position - 20, 0), position)
