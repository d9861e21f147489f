"""Dates, days of the week and times of day."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from pipeline.support.claims.mention import Fact, Mention, plainly
from pipeline.support.numerals import whole

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_HAN_DAYS = "一二三四五六日"
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
)
_DAY_WORDS = {name: day for day, name in enumerate(_ORDINALS, 1)} | {"twentieth": 20, "thirtieth": 30}
_DAY_WORDS |= {f"twenty-{name}": day for day, name in enumerate(_ORDINALS[:9], 21)} | {"thirty-first": 31}
_HOURS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_LONG_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_MONTH = rf"(?P<month>{_LONG_MONTH}|sept|{'|'.join(_MONTHS)})(?![a-z])"
_DAY = rf"(?P<day>[0-3]?\d(?!\d|[:,.]\d)|{'|'.join(_DAY_WORDS)})(?:st|nd|rd|th)?(?![a-z])"
_YEAR = r"(?:(?:,? |-)(?P<year>(?:19|20)\d\d)(?!\d))?"
_SMALL = r"(?:\d\d?|[一二两三四五六七八九十]{1,3})"
_TO = r"(?: ?- ?| (?:to|and|or) )"
_STARTS = r"(?<![a-z\d])"
_AFTER_MAY = "be|take|not|have|apply|differ|vary|need|still|also|cost|require|work|show|get|qualify|only|already"
_DATES = [
    re.compile(_STARTS + pattern)
    for pattern in (
        r"(?<![a-z\d]-)(?P<year>(?:19|20)\d\d)[./-](?P<month>[01]?\d)[./-](?P<day>[0-3]?\d)(?:t|(?!-?\d))",
        r"(?P<either>[0-3]?\d)(?:/|[.-](?=\d\d?[.-]\d{4}))(?P<or>[0-3]?\d)(?:[./-](?P<year>(?:20)?\d\d))?(?![\d/])",
        rf"{_DAY}(?={_TO}\d\d?(?:st|nd|rd|th)? {_MONTH})",
        rf"{_DAY}(?: of)?[ -]{_MONTH}(?! (?:{_AFTER_MAY})\b){_YEAR}",
        rf"{_MONTH}\.? (?:the )?{_DAY}{_YEAR}",
        rf"(?:(?<=in |by |of )|(?<=until |early )|(?<=late )|(?<=mid-))(?P<month>{_LONG_MONTH})\b{_YEAR}",
        r"(?<=the )(?P<day>[0-3]?\d)(?:st|nd|rd|th)(?= of| ?[^a-z ]| (?:and|at|or|so|but|because|since|if)\b|$)",
        r"(?:(?<=on the |by the )|(?<=after the |until the ))(?P<day>[0-3]?\d)(?:st|nd|rd|th)(?! (?:floor|day|att))",
        rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>{_SMALL}) ?月(?: ?(?P<day>{_SMALL}) ?[日号]?)?",
        rf"(?:(?<=月)(?P<day>{_SMALL}) ?[日号])",
        r"(?P<day>[0-3]?\d) ?号(?![线楼门店柜])",
    )
]
_LAST_DAY = re.compile(rf"(?:{_TO}|[至到]){_DAY}(?:[日号]|(?=[.,;!)]|,? \d{{4}}|$))")  # of "March 5-10"

_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?(?![a-z])|(?:周|星期|礼拜)[一二三四五六日天](?![次内]))"
_SHORT_DAY = rf"(?:{_WEEKDAY}|(?:{'|'.join(_DAYS)})(?![a-z]))"
EVERY_DAY: Fact = ("term", "every day")
_WEEKDAYS = re.compile(
    rf"(?<![a-z])(?:(?P<first>{_SHORT_DAY}) ?(?:-|~|to|through|至|到) ?(?P<last>{_SHORT_DAY})|(?P<only>{_WEEKDAY})"
    r"|(?P<week>weekdays?|(?<![个\d])(?<![个\d] )工作日)|(?P<weekend>weekends?|周末)|every day|daily|每天"
    r"|(?P<all_week>(?:7|seven) days (?:a|per) week))"
)

_HALF = r"(?:[ap](?:\.m\.?|m)(?![a-z])|in the (?:morning|afternoon|evening)|at night)"
_LATE = re.compile("[p下晚傍]|in the [ae]|at night")
_PART = r"(?=[\d一-龥])(?:(?P<part>[上中下]午|[早晚]上?|凌晨|傍晚) ?)?"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_PART}(?<![\d差第这那有])(?<![a-z] )(?P<hour>{_SMALL}) ?(?:点(?![点儿击])|(?<!小)时(?![间候]))"
        rf"(?P<minute>半|{_SMALL}(?=分)|\d\d)?[分钟]?",
        rf"{_PART}(?<!\d)(?<!\d:)(?P<hour>[0-2]?\d):(?P<minute>[0-5]\d)(?::\d\d(?:\.\d+)?)?"
        rf"(?:z|[+-]\d\d:00(?<=:\d\d:\d\d[+-]\d\d:00))? ?(?P<half>{_HALF})?",
        rf"{_STARTS}(?P<hour>[01]?\d|{'|'.join(_HOURS)})(?:\.(?P<minute>[0-5]\d))?"
        rf"(?: ?(?P<half>{_HALF})| o'clock|(?= ?(?:-|to|and) ?\d\d?(?:[:.]\d\d)? ?{_HALF}))",
        r"(?:(?<=:\d\d-|[\d ][ap]m-)|(?<=:\d\d to ))(?P<hour>[1-9]|1[0-2])(?![\d:]|\.\d)",
        r"(?<![a-z])(?P<hour>noon|midday|midnight)(?![a-z])",
    )
]
# A range that runs backwards, "9 to 5", is of hours.
_OFFICE_HOURS = re.compile(
    r"(?<=[a-z] )([7-9]|1[01])(?:-| to )([1-6])(?=[.,;](?!\d)| (?:on|mon|every|daily|week|\0)|$)"
)


def dates(text: str) -> Iterator[Mention]:
    for match in (match for pattern in _DATES for match in pattern.finditer(text)):
        parts = match.groupdict()
        year = int(parts["year"]) % 100 + 2000 if parts.get("year") else None
        if match[0] == "24/7":
            continue
        if "either" in parts:  # 3/9 is in March or in September
            days = [(int(match["either"]), int(match["or"])), (int(match["or"]), int(match["either"]))]
        else:
            days = [(_number(parts.get("month"), _MONTHS), _number(parts.get("day"), ()))]
        # A year that the draft adds is wrong only if the source has another.
        needs = [("date", (some, *day)) for day in days for some in ((year, "unsaid") if year else (None,))]
        gives = [fact for month, day in days for fact in _implied(year, month, day)]
        yield Mention(*match.span(), "date", tuple(needs), tuple(gives))
        if parts.get("month") and parts.get("day") and (last := _LAST_DAY.match(text, match.end())):
            day = days[0][0], _number(last["day"], ())
            yield Mention(last.start("day"), last.end(), "date", (("date", (None, *day)),), tuple(_implied(year, *day)))


def _number(written: str | None, names: tuple[str, ...]) -> int:
    if written and written[:3] in names:
        return names.index(written[:3]) + 1
    return (_DAY_WORDS.get(written) or whole(written)) if written else 0


def _implied(year: int | None, month: int, day: int) -> Iterator[Fact]:
    for some in (year or "unsaid", None):
        yield from (("date", (some, *parts)) for parts in ((month, day), (month, 0), (0, day)))
    if year:
        yield "number", year
        with suppress(ValueError):
            yield "weekday", date(year, month, day).weekday()


def weekdays(text: str) -> Iterator[Mention]:
    for match in _WEEKDAYS.finditer(text):
        if match["only"]:
            yield plainly(match.span(), "weekday", _weekday(match["only"]))
        elif match["first"]:
            first, last = _weekday(match["first"]), _weekday(match["last"])
            between: list[Fact] = [("weekday", (first + step) % 7) for step in range((last - first) % 7 + 1)]
            between += [EVERY_DAY] * (len(between) == 7)
            yield plainly(match.span("first"), "weekday", first, also=between)
            yield plainly(match.span("last"), "weekday", last)
        else:
            days = range(5) if match["week"] else range(5, 7) if match["weekend"] else range(7)
            gives: list[Fact] = [("weekday", day) for day in days]
            gives += [EVERY_DAY] * (len(days) == 7)
            if match["all_week"]:
                yield Mention(*match.span(), "weekday", (EVERY_DAY,), tuple(gives))
            else:
                yield plainly((match.start(), match.start()), "weekday", also=gives)


def _weekday(name: str) -> int:
    return _DAYS.index(name[:3]) if name.isascii() else _HAN_DAYS.index(name[-1].replace("天", "日"))


def times(text: str) -> Iterator[Mention]:
    for match in _OFFICE_HOURS.finditer(text):
        yield plainly(match.span(1), "time", (int(match[1]), 0))
        yield plainly(match.span(2), "time", (int(match[2]) + 12, 0))
    for match in (match for pattern in _CLOCKS for match in pattern.finditer(text)):
        parts = match.groupdict("")
        written, half = parts["hour"], parts.get("half") or parts.get("part") or ""
        if match[0].strip() in ("一点", "一时", "两点") or (match[0].endswith("点") and _is_decimal(text, match.end())):
            continue  # "a little", "for a moment", "two points"
        hour = _hour(written)
        minute = 30 if parts.get("minute") == "半" else whole(parts.get("minute") or "0")
        if half:
            is_late = _LATE.match(half) or (half == "中午" and hour != 11)
            hours = [hour % 12 + (12 if is_late else 0)]
        else:
            is_sure = hour > 12 or written.startswith(("0", "noon", "mid"))
            hours = [hour % 24] if is_sure else [hour % 12, hour % 12 + 12]
        mention = plainly(match.span(), "time", *((hour, minute) for hour in hours))
        # A source's "9:00" is in the morning, but its "5:00" may well be in the afternoon.
        yield mention._replace(gives=mention.gives[:1]) if 7 <= hour < 12 else mention


def _hour(written: str) -> int:
    if written in ("noon", "midday", "midnight"):
        return 0 if written == "midnight" else 12
    return _HOURS.index(written) + 1 if written in _HOURS else whole(written)


def _is_decimal(text: str, after_point: int) -> bool:
    return text.startswith(tuple("一二三四五六七八九"), after_point)
