"""What a number may be followed by, and what that makes of it."""

import re
from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    kind: str
    base: str  # units with one base can be compared: two weeks are 14 days, but 30 days are not a month
    size: Decimal
    name: str  # the same for days of any sort


_WORKING = r"(?:working|business|work|banking|trading)[ -]?"
# By kind, then base: each unit's size, and its spellings.
_MEASURES: dict[str, dict[str, list[tuple[str, str]]]] = {
    "duration": {
        "working days": [("1", rf"{_WORKING}days?|weekdays?|工作[日天]")],
        "seconds": [
            ("1", "seconds?|secs?|秒钟?"),
            ("60", "minutes?|mins?|分钟|分鐘"),
            ("3600", rf"(?:{_WORKING})?hours?|hrs?|h|小时|小時|钟头"),
            ("86400", "(?:calendar[ -])?days?|自然日|天|日(?!元)"),
            ("604800", "weeks?|wks?|周(?!岁)|週|星期|礼拜"),
            ("1209600", "fortnights?"),
        ],
        "months": [("1", "months?|mos?|月"), ("3", "quarters?|季度"), ("12", "years?|yrs?|年(?!级)|周?岁")],
    },
    "percent": {"percent": [("1", "%|percent|per cent|pct"), ("10", "成(?![人功为员年本交])")]},
    "money": {"cents": [("0.01", "cents?|pence|p|¢"), ("0.1", "[角毛]")]},
    "weight": {
        "grams": [
            ("0.001", "mg|毫克"),
            ("1", "g(?!流量|空间)|grams?|克"),
            ("500", "斤"),
            ("1000", "kgs?|kilo(?:gram)?s?|公斤"),
        ],
        "ounces": [("1", "oz|ounces?"), ("16", "lbs?|pounds?|磅")],
    },
    "volume": {"millilitres": [("1", "ml|millilit(?:re|er)s?|毫升"), ("1000", "l|lit(?:re|er)s?|升")]},
    "length": {
        "metres": [
            ("0.001", "mm|毫米"),
            ("0.01", "cm|厘米"),
            ("1", "met(?:re|er)s?|米"),
            ("1000", "km|kilomet(?:re|er)s?|公里"),
        ],
        "inches": [("1", "inch(?:es)?|英?寸"), ("12", "feet|foot|ft"), ("63360", "miles?|英里")],
    },
    "size": {
        "bytes": [("1", "kb"), ("1e3", "mb|megabytes?"), ("1e6", "gb?|gigabytes?|gigs?"), ("1e9", "tb|terabytes?")]
    },
    "speed": {"bits": [("1", "mbps|mbit|兆"), ("1000", "gbps|gbit")]},
    "temperature": {"degrees": [("1", "°[cf]?|degrees?|摄氏度|度")]},
}
# Things that are counted. Two nouns are known to differ only if both are here.
_COUNTED = {
    "items": "items?|products?|units?|pieces?|pcs|件",
    "times": "times?|attempts?|tries|try|次|遍|倍",
    "people": "people|persons?|users?|members?|seats?|guests?|adults?|passengers?|人|位(?!数)|名",
    "devices": "devices?|screens?|computers?|台",
    "points": "points?|积分",
    "characters": "characters?|letters?|digits?|字符|位数",
    "instalments": "instal?lments?|期",
    "nights": "nights?|晚",
    "files": "files?|photos?|pictures?|images?|attachments?",
    "orders": "orders?|purchases?|订单",
}

_SPELLINGS = [
    (spellings, Unit(kind, base, Decimal(size), "days" if "days" in spellings else spellings))
    for kind, bases in _MEASURES.items()
    for base, units in bases.items()
    for size, spellings in units
] + [(spellings, Unit("count", base, Decimal(1), base)) for base, spellings in _COUNTED.items()]
_FILLER = (
    r"(?:(?:or more|or fewer|or less|more|extra|additional|full|whole|further|consecutive|remaining|unused|free|failed"
    r"|bonus|loyalty|reward) ){0,2}"
)
_UNIT = re.compile(
    rf"\+?[*_]{{0,2}}\s?-?{_FILLER}[多余]?个?(?P<half>半|and a half )?多? ?"
    rf"(?:{'|'.join(f'({spellings})' for spellings, _ in _SPELLINGS)})"
    r"(?:(?<![a-z])|(?![a-z]))(?P<and_half>半| and a half)?"
)


def unit_at(text: str, position: int) -> tuple[Unit, int, bool] | None:
    """The unit that starts there, where it ends, and whether it adds a half."""
    if not (match := _UNIT.match(text, position)):
        return None
    index = next(index for index, found in enumerate(match.groups()[1:]) if found)
    return _SPELLINGS[index][1], match.end(), bool(match["half"] or match["and_half"])
