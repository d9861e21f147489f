"""Which numbers are personal, and which a model needs. The text has been folded to ASCII digits and separators."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import phonenumbers
from stdnum import iban, luhn
from stdnum.br import cpf
from stdnum.es import dni, nie


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.VERBOSE)


_HARMLESS = _pattern(r"""
    (?<![0-9A-Za-z]) (?:
        [0-9A-Fa-f]{8} (?:-[0-9A-Fa-f]{4}){3} -[0-9A-Fa-f]{12}                       # UUID
      | (?!(?i:cc)\d+\b) (?=\d*+[A-Fa-f]) [0-9A-Fa-f]{16,}+ (?![A-Za-z])             # hex id
    )
  | (?=\d) (?<!\d) (?<!\d[.-]) (?:
        (?:19|20)\d\d [./-] [01]?\d [./-] [0-3]?\d (?!\d)                            # dates
      | [0-3]?\d [./-] [0-3]?\d [./-] (?:19|20)\d\d (?!\d)
      | [0-2]?\d : [0-5]\d (?: :[0-5]\d (?:\.\d+)? )? (?!\d)                         # time
      | (?<!\+) (?:0|[1-9]\d{0,9}) \. \d{5,}+ (?!\.\d)                               # long float
      | (?<!\d\ ) [1-9]\d{4,8} \. \d\d (?!\.?\d)                                     # amount
      | (?<!\+) (?:[1-9]?\d\.\d\d?|\d{3}\.\d) (?:\.\d+){1,2} (?!\.?\d)               # version
      | \d{3} - \d{7} - \d{7} (?!\d)                                                 # marketplace order
      | 9[1-5]\d\d (?:\ \d{4}){4} \ \d\d (?!\d)                                      # US postal tracking
    )
""")

# The last of these words before a number says what it is.
_LABEL = _pattern(r"""
    (?: (?<![A-Za-z]) | (?<=[a-z]{2})(?=[A-Z]) ) (?i:
        (?P<PHONE> (?:tele|cell)?phones? | tel(?:efon|efono|éfono|éphone)? | tél | call(?:ed|ing|back)? | mobile | cell
                 | fax | whatsapp | sms | landline | hotline | handy | (?:text|reach|ring|contact)\ (?:me|us)
                 | my\ number | contact[ _]?number )
      | (?P<ID> ssn | itin | social[ _]security | national[ _]?(?:id|insurance) | nino | id[ _]card | aadhaar | cpf )
      | (?P<OTHER> orders? | invoice | tracking | parcel | ref(?:erence)? | ticket | serial | sku | model | id
                 | card | amount | total | price | timestamp | version )
    ) (?![a-z])
  | (?P<PHONE_> 电话 | 電話 | 手机 | 手機 | 致电 | 拨打 | 座机 | 联系方式 )
  | (?P<ID_> 身份证 | 身份證 | 证件号 )
  | (?P<OTHER_> 订单 | 訂單 | 单号 | 编号 | 金额 )
""")
_LABEL_REACH = 40
_LOOKS_BEHIND = 2
_ORDER_BEFORE = _pattern(r"""
    (?i: (?:order|invoice|tracking|ref|reference|订单|单号) (?:[ _:#."编号码是为]|number|no|id|is)* ) \Z
""")
_PHONE_AFTER = _pattern(r"(?i:\ ?\(|\ is\ my\ )(?i:phone|mobile|cell|number)\b | 是我的(?:电话|手机)")

_ISSUED = _pattern(r"4\d{12} | 3\d{13,14} | [2-6]\d{15} | [456]\d{18}")
_CARD_GROUPS = _pattern(r"\d{4} (?:[ .-]+\d{4}){2} [ .-]+\d{1,7} (?:[ .-]+\d{1,3})? | \d{4}[ .-]+\d{6}[ .-]+\d{4,5}")
_CARD_STARTS = _pattern(r"(?<![A-Z]) (?<!\d[ .-])")
_MORE_DIGITS = _pattern(r"[ .-] \d++ (?!/)")  # other than an expiry date
_LEAD = 24  # how far before its longest run of digits an IBAN may begin
_NOT_DIGITS = _pattern(r"\D+")
_GROUP = _pattern(r"[0-9A-Za-z]+")
_SIX_DIGITS = _pattern(r"(?:\D*+\d){6}")


@lru_cache(maxsize=1024)  # the same fields come in every ticket
def _last_label(before: str) -> str | None:
    labels = list(_LABEL.finditer(before, max(len(before) - _LABEL_REACH, 0)))
    return str(labels[-1].lastgroup).rstrip("_") if labels else None


class _Number(NamedTuple):
    """A stretch of text that may be personal."""

    text: str
    start: int
    end: int

    @property
    def typed(self) -> str:
        return self.text[self.start : self.end]

    @property
    def digits(self) -> str:
        return _NOT_DIGITS.sub("", self.typed)

    @property
    def label(self) -> str | None:
        """PHONE, ID or OTHER, if a word nearby says so."""
        if _PHONE_AFTER.match(self.text, self.end):
            return "PHONE"
        return _last_label(self.text[max(self.start - _LABEL_REACH - _LOOKS_BEHIND, 0) : self.start])

    @property
    def is_an_order(self) -> bool:
        return bool(_ORDER_BEFORE.search(self.text, max(self.start - _LABEL_REACH, 0), self.start))

    def prefixes(self) -> list["_Number"]:
        """Itself, then without its last group, and so on: what follows a number looks like more of it."""
        groups = _GROUP.finditer(self.text, self.start, self.end)
        return [_Number(self.text, self.start, group.end()) for group in groups][::-1]


_Reader = Callable[[_Number], _Number | None]


def _if(holds: Callable[[_Number], bool]) -> _Reader:
    return lambda number: number if holds(number) else None


def _longest(*tests: Callable[[_Number], bool]) -> _Reader:
    """The longest prefix that passes the first test, or else the second."""

    def reader(number: _Number) -> _Number | None:
        prefixes = number.prefixes()
        return next((prefix for holds in tests for prefix in prefixes if holds(prefix)), None)

    return reader


def _is_card(number: _Number) -> bool:
    """Luhn passes one number in ten, so an odd grouping counts only with a known issuer and nothing beside it."""
    typed, digits = number.typed, number.digits
    if not 13 <= len(digits) <= 19 or (digits[0] == "1" and len(digits) != 15):  # 1… is a timestamp, UATP apart
        return False
    previous = number.text[number.start - 1 : number.start]
    if previous == "+" and len(digits) < 16 and any(map(_IN_SERVICE, number.prefixes())):
        return False
    issued = bool(_ISSUED.fullmatch(digits))
    alone = bool(_CARD_STARTS.match(number.text, number.start)) and not _MORE_DIGITS.match(number.text, number.end)
    if typed == digits:
        plausible = issued or not previous.isupper()  # "SF…" is a parcel
    elif _CARD_GROUPS.fullmatch(typed):
        plausible = issued or alone
    else:
        plausible = issued and (alone or "\n" in typed)
    return plausible and luhn.is_valid(digits)


def _is_usual_card(number: _Number) -> bool:
    """One card in ten passes Luhn again with its CVC. Longer numbers are rare outside UnionPay, 62…"""
    return (len(number.digits) <= 16 or number.typed.startswith("62")) and _is_card(number)


def _dials(test: Callable[[phonenumbers.PhoneNumber], bool]) -> Callable[[_Number], bool]:
    def holds(number: _Number) -> bool:
        digits = number.digits.removeprefix("00")
        try:
            return len(digits) >= 8 and test(phonenumbers.parse(f"+{digits}"))
        except phonenumbers.NumberParseException:
            return False

    return holds


def _labelled(kind: str) -> _Reader:
    return _if(lambda number: number.label == kind)


_ALWAYS = _if(lambda number: True)
_UNLESS_AN_ORDER = _if(lambda number: not number.is_an_order)
_IN_SERVICE = _dials(phonenumbers.is_valid_number)

_APART = r"(?<![0-9A-Za-z]) (?<!\d[.-])"  # not the tail of a longer code
_PLACE = r"(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3]) \d{4} [\s-]?"
_BIRTH = r"\d\d [\s-]? (?:0[1-9]|1[0-2]) [\s-]? (?:0[1-9]|[12]\d|3[01]) [\s-]? \d{3}"
_NINO = r"[A-CEGHJ-TW-Z] [A-CEGHJ-NP-TW-Z]"
_CHINA = r"(?<![\dA-Z]) (?:(?:00)?86[ -]?)? 1[3-9]\d"


def _rule(kind: str, shape: str, reader: _Reader = _ALWAYS) -> tuple[str, re.Pattern[str], _Reader]:
    return kind, _pattern(rf"{shape} (?!\d)"), reader


# Of two readings that begin at the same digit, the earlier rule's wins.
_BY_SHAPE = [
    # Chinese ids, SSNs and NINOs go by shape alone: a mistyped one is as personal as a valid one.
    _rule("ID", rf"(?<!\d) {_PLACE} (?:19|20) {_BIRTH} [\s-]? [\dXx]"),
    _rule(
        "CARD",
        r"(?<!\d) (?:(?<!\d[\s.-])|(?=\d{4})) [1-9] (?:[\s.-]{0,4}\d){12,18}",
        _longest(_is_usual_card, _is_card),
    ),
    _rule("ID", rf"{_APART} {_PLACE} {_BIRTH}"),
    _rule("ID", r"(?<![\dA-Z]) (?<!\d[.-]) \d{3} (?P<gap>[ .-]) \d\d (?P=gap) \d{4} (?!-\d)"),
    _rule("ID", rf"\b (?: {_NINO} (?:[ -]?\d\d){{3}} [ -]? [A-D] | (?i: {_NINO} \d{{6}} [A-D]) ) \b"),
    _rule("ID", rf"\b (?i: {_NINO} (?:\ ?\d\d){{3}} \ ? [A-D]) \b", _labelled("ID")),
    _rule("ID", rf"{_APART} \d{{3}} \. \d{{3}} \. \d{{3}} - \d\d", _if(lambda number: cpf.is_valid(number.typed))),
    _rule("ID", rf"{_APART} \d{{8}} -? [A-Z] \b", _if(lambda number: dni.is_valid(number.typed))),
    _rule("ID", r"\b [XYZ] -? \d{7} -? [A-Z] \b", _if(lambda number: nie.is_valid(number.typed))),
    # International, North American, Chinese mobile, bare British and German mobile, and any with a trunk 0.
    _rule(
        "PHONE",
        r"(?:\((?=\+\d{1,3}\)))? \+ \ ? \(? [1-9] (?:[\s./()-]{0,3}\d){6,16}",
        _longest(_IN_SERVICE, _dials(phonenumbers.is_possible_number)),
    ),
    _rule("PHONE", rf"{_APART} 00 \ ? [1-9] \d{{0,2}} [ -] (?:[ ./()-]{{0,3}}\d){{6,13}}", _longest(_IN_SERVICE)),
    _rule("PHONE", r"(?:\b1[ .-]?)? \( [1-9]\d\d \) [\s.-]? \d{3} [\s.-]? \d{4}"),
    _rule("PHONE", rf"{_APART} (?:1[ .-]?)? (?:[2-9]\d\d[\s./-]|1\d\d-) \d{{3}} [\s.-] \d{{4}}"),
    _rule("PHONE", rf"{_CHINA} [\s.-] \d{{4}} [\s.-]? \d{{4}}"),
    _rule("PHONE", rf"(?<![A-Z]-) (?: {_CHINA} \d{{8}} | \b 07\d{{9}} | \b 01[5-7]\d{{8,9}} )", _UNLESS_AN_ORDER),
    _rule(
        "PHONE",
        rf"{_APART} (?!(?<=\d{{4}}\ \d{{4}}\ )\d{{4}})"  # not a card's third group
        r"(?: \(0[1-9]\d{0,3}\) | 0[1-9]\d{0,3}(?=[\s./-]) ) (?:[\s./-]{0,3}\d{2,8}+){1,4}",
        _longest(lambda number: 10 <= len(number.digits) <= 12 and not number.is_an_order),
    ),
]
# Any other digits, if a word beside them says what they are.
_BY_LABEL = [
    _rule("PHONE", r"(?<![\d#A-Z]) (?<!\d[ ./)-]) (?<![A-Z]-) \d (?:[ ./-]?\d){6,14}", _labelled("PHONE")),
    _rule("ID", r"(?<!\d) (?<!\d[ .-]) \d (?:[ .-]?\d){7,17} [Xx]?", _labelled("ID")),
]
# Most numbers, such as a help desk's own ids, have none of those shapes, and one search shows it.
_STARTS = r"(?= [(+] | (?<!\d)\d | [A-Za-z]{1,2} [ -]? \d )"  # where one can
_ANY_SHAPE = _pattern(f"{_STARTS} (?: {'|'.join(shape.pattern for _, shape, _ in _BY_SHAPE)} )")
_IBAN = _pattern(r"\b [A-Za-z]{2} \d\d (?:[\s-]{0,2}[0-9A-Za-z]){11,30} \b")
_read_iban = _longest(lambda number: iban.is_valid("".join(number.typed.split()), check_country=False))


def read(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """The start, end and kind of each personal number that touches the digits `text[start:end]`. They may overlap."""
    # An IBAN can look like a hex id, so it is read before those are blanked.
    for match in _matches(_IBAN, text, start, end):
        if number := _read_iban(_Number(text, *match.span())):
            yield number.start, number.end, "ID"
    text = _HARMLESS.sub(lambda match: "~" * len(match[0]), text)
    if not _SIX_DIGITS.match(text, start, end):
        return
    taken = set()
    has_shape = _ANY_SHAPE.search(text, max(start - _LEAD, 0))
    for kind, shape, reader in _BY_SHAPE + _BY_LABEL if has_shape else _BY_LABEL:
        for match in _matches(shape, text, start, end):
            first_digit = match.end() - len(match[0].lstrip("(+ "))
            if first_digit not in taken and (number := reader(_Number(text, *match.span()))):
                taken.add(first_digit)
                yield number.start, number.end, kind


def _matches(shape: re.Pattern[str], text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Overlapping ones too: a number that fails must not shield one that begins inside it."""
    position = max(start - _LEAD, 0)
    while (match := shape.search(text, position)) and match.start() < end:
        if match.end() > start:
            yield match
        position = match.start() + 1
