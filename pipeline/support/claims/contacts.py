"""Links, e-mail addresses, phone numbers, handles and codes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

import phonenumbers
from linkify_it import LinkifyIt
from linkify_it.tlds import TLDS

from pipeline.support.claims.mention import Fact, Mention, plainly
from pipeline.support.money import CURRENCY
from pipeline.support.words import LETTER, UNSPACED

_ENDINGS = [*map(str.lower, TLDS), "example", "internal", "local", "test"]
_LINKIFY = LinkifyIt(options={"fuzzy_link": True, "fuzzy_ip": True, "tlds": _ENDINGS})
# With "www.", "@" or a path it is an address, even if nobody has registered its ending.
_ANY_ENDING = re.compile(r"www\.\w|[\w.+-]{1,64}@[a-z]|(?:[\w-]{2,63}\.){1,9}[a-z]{3,63}/\w")
# linkify-it sees no link that touches Chinese, and takes Markdown's stars for a part of one, so it gets single words.
_WORD = re.compile(rf"{LETTER}(?:{LETTER}|[!#-)+-/:=?@_~]|;(?!\d\.)){{3,2000}}")
_DOTTED = re.compile(r"\w[.@][^\W\d]|://|\d\.\d+\.\d+\.\d")
_LABEL = re.compile(r"^[\w-]+[:;,=](?!//)")  # as in "mail:kim@example.org"
_CHINESE_PATH = re.compile(rf"(?<=[/=])[{UNSPACED}]+")
_NO_PART_OF_ADDRESS = re.compile(r"^(?:mailto:|(?:https?:)?//)?(?:www\.)?|/?(?:#[\w-]*)?$")

_PHONE = re.compile(
    r"(?=[\d+(])(?<![a-z\d.,$€£¥])(?<!\d-)(?:"
    r"\+ ?\d{1,15}(?:[ .()-]{1,2}\d{1,12}){0,6}|(?:1[ -])?\(\d{2,5}\)(?:[ .-]?\d{2,8}){1,4}"
    r"|0\d{1,4}(?:[ .-]\d{2,8}){1,4}|\d{1,5}(?:[.-]\d{2,8}){2,5}|\d{3,4}(?: \d{3,4}){2,3}"
    rf")(?!\w*+(?<=[a-z\d_])(?<!\d)|\d| ?(?:{CURRENCY}))",
    re.ASCII,
)
_HANDLE = re.compile(r"(?:(?<![a-z\d])@|(?:微信|公众号)[号:是为 \"“]{0,4}|wechat id[: ]{1,2})([a-z][a-z\d_]{2,40})")
_NAMED_CODE = re.compile(
    r"(?i:code|coupon|voucher|[惠换扣销]码)(?: is|[是为])?[:*\"'“` ]{0,4}([A-Z]{4,20})(?![A-Za-z\d-])"
)
_GROUPS = re.compile(r"[a-z\d]++(?:[-_][a-z\d]++)*+")
# Words that a number is written against: "usd15", "x2", "under-18s".
_NO_CODE = re.compile(rf"(?:{CURRENCY}|x|no|step|under|over)-?\d|2fa$|\d+(?:-\d+|-to-\d+)?(?:-?[a-z]+)*$")
_NUMBERED = re.compile(
    r"(?:#|(?<![a-z])(?:no\.|number|id|ending(?: in| with)?)|(?:单|编|尾|账|卡)号|订单|[•*]{4})"
    r"(?: is|[是为])?[: #]{0,3}"
    r"(\d{3,40}+)(?![a-z%]|[.,-]\d| ?[元块天件个])"
)
_VERSION = re.compile(r"(?<![a-z\d.])(?:v|version |(?=\d\d?\.\d\d?\.\d))(\d{1,4}(?:\.\d{1,4}){1,3})(?!\d)")
_DIGIT_RUN = re.compile(r"\d{4,}")


def links(text: str) -> Iterator[Mention]:
    for word in _WORD.finditer(text):
        for start, end in _links_in(word[0]) if _DOTTED.search(word[0]) else ():
            start, end = word.start() + start, word.start() + end
            end = path.end() if (path := _CHINESE_PATH.match(text, end)) else end
            address = _NO_PART_OF_ADDRESS.sub("", text[start:end])
            if "@" in address and "/" not in address:
                yield plainly((start, end), "email", address)
            else:
                yield plainly((start, end), "link", address, also=[("link", address.partition("/")[0])])


@lru_cache(maxsize=1024)
def _links_in(word: str) -> list[tuple[int, int]]:
    spaced = _LABEL.sub(lambda label: " " * len(label[0]), word)
    if not (found := _LINKIFY.match(spaced)) and (bare := _ANY_ENDING.search(spaced)):
        return [(bare.start(), len(word.rstrip(".,;:!?)'_")))]
    return [(link.index, link.last_index) for link in found or ()]


def phones(text: str) -> Iterator[Mention]:
    for match in _PHONE.finditer(text):
        digits = re.sub(r"\D", "", match[0])
        if len(digits) >= 7:
            national = digits.removeprefix("1") if re.match(r"1\D", match[0]) else digits.lstrip("0")
            if match[0].startswith("+"):
                with suppress(phonenumbers.NumberParseException):
                    national = str(phonenumbers.parse(match[0]).national_number)
            facts = (("code", digits), ("code", national))
            yield Mention(*match.span(), "phone", facts, (*facts, ("code", digits[-4:])))


def codes(text: str) -> Iterator[Mention]:
    """Order numbers, tracking numbers, models and the like: names, however many digits they have."""
    for match in _HANDLE.finditer(text):
        yield code(match.span(1), match[1])
    for match in _NUMBERED.finditer(text):
        yield code(match.span(1), match[1])
    for match in _VERSION.finditer(text):  # "version 7.2" is also called "7.2"
        facts = (("code", match[1]), *([("number", Decimal(match[1]))] if match[1].count(".") == 1 else []))
        yield Mention(*match.span(1), "code", facts, facts)
    for match in _GROUPS.finditer(text):
        if re.search(r"\d", match[0]) and not _NO_CODE.match(match[0][:80]):
            yield code(match.span(), match[0])


def vouchers(text: str) -> Iterator[Mention]:
    """Codes without a digit, which only their capitals give away."""
    return (Mention(*match.span(1), "code", (("voucher", match[1]),), ()) for match in _NAMED_CODE.finditer(text))


def code(span: tuple[int, int], written: str) -> Mention:
    return plainly(span, "code", re.sub("[-_ ]", "", written), also=parts_of(written))


def parts_of(written: str) -> list[Fact]:
    """A code may be quoted by its digits alone, or by its last four."""
    return [("code", part) for run in _DIGIT_RUN.findall(written) for part in (run, run[-4:])]
