"""Everything that a text mentions, and what each mention is said about."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from pipeline.support.claims import contacts, dates, phrases, quantities
from pipeline.support.claims.mention import Fact, Mention
from pipeline.support.claims.wording import words_of
from pipeline.support.numerals import tidy

# Each reader sees what the earlier ones have left, so that the 5 of "5 May" or of a link is no quantity.
_READERS: tuple[Callable[[str], Iterable[Mention]], ...] = (
    contacts.links,
    phrases.terms_of_sale,
    quantities.fractions,
    dates.weekdays,
    dates.dates,
    dates.times,
    contacts.phones,
    contacts.codes,
    quantities.list_numbers,
    phrases.soon,
    quantities.quantities,
    phrases.periods,
)
_START = attrgetter("start")
_TAKEN = "\0"
_SENTENCE_END = re.compile(r"[.!?](?!\S)|[。;\n]|(?<![ -~])[!?]")
_JOINT = re.compile(r",|(?<![a-z])(?:and|or|but|plus|while|whereas)(?![a-z])|[、或]")
_LISTED = re.compile(r"\0+(?:[、或, ]|or|and)*")  # "3, 6 or 12 months" are said of one thing
_RATE_GAP = re.compile(r"(?: ?(?:per |/)[a-z]+)? ?")
_ONCE = re.compile(r" (?:per|a|each) (?:stay|visit|trip|booking|rental)\b")
_FIELD = re.compile(r"[^:]{0,80}: \S+(?: \S+){0,2}(?<![.!?。])\n?")
_HEADING = re.compile(r"^[^\n.!?。\0]{1,80}$", re.MULTILINE)
_REACH = 300


class Reading:
    def __init__(self, text: str) -> None:
        self.text = tidy(text)
        self.lower = self.rest = self.text.lower()
        self.mentions: list[Mention] = []
        self._take(contacts.vouchers(self.text))
        for reader in _READERS:
            self._take(reader(self.rest))
        self.mentions.sort(key=_START)

    def _take(self, found: Iterable[Mention]) -> None:
        """Of two mentions that overlap, the first found stays. The two ends of a range share one span."""
        taken, spans, last = bytearray(len(self.rest)), [], None
        for mention in found:
            start, end = span = mention[:2]
            if span == last or taken.find(1, start, end) < 0:
                taken[start:end] = b"\1" * (end - start)
                self.mentions.append(mention)
                spans += [span] * (span != last and start < end)
                last = span
        parts: list[str] = []
        done = 0
        for start, end in sorted(spans):
            parts += self.rest[done:start], _TAKEN * (end - start)
            done = end
        self.rest = "".join([*parts, self.rest[done:]])

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(match.end() for match in _SENTENCE_END.finditer(self.rest)), len(self.rest) + 1]

    def sentence(self, mention: Mention) -> tuple[int, int]:
        index = bisect_right(self._sentence_starts, mention.start)
        start, end = self._sentence_starts[index - 1 : index + 1]
        return max(start, mention.start - _REACH), min(end, mention.end + _REACH)

    def around(self, mention: Mention, before: int, after: int) -> tuple[int, int]:
        """Its sentence, with the whole sentences that lie within so many characters of that."""
        starts, (start, end) = self._sentence_starts, self.sentence(mention)
        first, last = starts[bisect_left(starts, start - before)], starts[bisect_right(starts, end + after) - 1]
        return min(first, start), max(last, end)

    def context(self, mention: Mention) -> str:
        """Its sentence, the heading above that, and the sentence before unless that has such a figure of its own."""
        start, end = self.sentence(mention)
        earlier = max(self._sentence_starts[max(bisect_right(self._sentence_starts, start) - 2, 0)], start - _REACH)
        starts = self._starts_by_family[mention.family]
        start = earlier if bisect_left(starts, earlier) == bisect_left(starts, start) else start
        above = bisect_left(self._headings, start, key=re.Match.start)
        return "\n".join([*(match[0] for match in self._headings[max(above - 1, 0) : above]), self.lower[start:end]])

    @cached_property
    def _headings(self) -> list[re.Match[str]]:
        return list(_HEADING.finditer(self.rest))

    @cached_property
    def _starts_by_family(self) -> dict[str, list[int]]:
        starts = defaultdict(set)
        for mention in self.mentions:
            starts[mention.family].add(mention.start)
        return {family: sorted(places) for family, places in starts.items()}

    @cached_property
    def words(self) -> frozenset[str]:
        starts = range(0, len(self.rest), _REACH)  # in pieces that overlap, as the words of each are cached
        return frozenset(word for start in starts for word in words_of(self.rest[start : start + _REACH + 20]))

    def clause(self, mention: Mention) -> tuple[int, int]:
        start, end = self.sentence(mention)
        joint = _JOINT.search(self.rest, mention.end, end)
        return self._joint(start, mention.start) or start, joint.start() if joint else end

    def share(self, mention: Mention) -> tuple[int, int]:
        """Its part of the sentence, which figures of one kind divide at the last comma, or else "and", between them."""
        start, end = self.sentence(mention)
        starts = self._starts_by_family[mention.family]
        starts = starts[bisect_left(starts, start) : bisect_left(starts, end)]
        pairs = (pair for pair in pairwise(starts) if not _LISTED.fullmatch(self.rest, *pair))
        cuts = [cut for pair in pairs if (cut := self.rest.rfind(",", *pair) + 1 or self._joint(*pair))]
        index = bisect_right(cuts, mention.start)
        if cuts:  # a label is for them all
            start = max(start, self.rest.rfind(":", start, starts[0]) + 1)
        start, end = [start, *cuts, end][index : index + 2]
        return start, end

    def rate(self, mention: Mention) -> Fact | None:
        """The "a month" of "$9 a month", or else the "monthly" of "a monthly pass is $9"."""
        if mention.kind != "money":
            return None
        start, end = self.clause(mention)
        first, last = (bisect_left(self.mentions, edge, key=_START) for edge in (start, end))
        periods = [other for other in self.mentions[first:last] if other.kind == "period"]
        for period in reversed(periods):
            left, right = sorted((mention, period))
            if _RATE_GAP.fullmatch(self.rest, left.end, right.start):
                return period.gives[0]
        if _ONCE.match(self.rest, mention.end):
            return "every", "time"
        return next((one.gives[0] for one in periods if one.start < mention.start and not one.needs), None)

    def _joint(self, start: int, end: int) -> int | None:
        return max((match.start() for match in _JOINT.finditer(self.rest, start, end)), default=None)

    def terms(self, start: int, end: int, beside: Mention) -> frozenset[Hashable]:
        """Its words, and its figures of other kinds, which tell "Fibre 100" from "Fibre 500"."""
        first, last = (bisect_left(self.mentions, edge, key=_START) for edge in (start, end))
        others = [
            other
            for other in self.mentions[first:last]
            if other.family != beside.family or other.is_free > beside.is_free
        ]
        days = (fact for other in others if other.kind == "weekday" for fact in other.gives)
        return frozenset((*words_of(self.rest[start:end]), *days, *(other.gives[0] for other in others if other.gives)))


class Place(NamedTuple):
    """A mention in its text."""

    text: Reading
    mention: Mention

    @property
    def before(self) -> str:
        return self.text.lower[self.text.sentence(self.mention)[0] : self.mention.start]

    @property
    def after(self) -> str:
        return self.text.lower[self.mention.end : self.text.sentence(self.mention)[1]]

    @property
    def words(self) -> str:
        return self.text.text[self.mention.start : self.mention.end].strip()

    @property
    def clause(self) -> str:
        return self.text.lower[slice(*self.text.clause(self.mention))].strip(" ,.。\n")

    @property
    def share(self) -> str:
        """Without its figures. If that names nothing, the whole sentence."""
        share = self.text.rest[slice(*self.text.share(self.mention))]
        return share if words_of(share) else self.text.rest[slice(*self.text.sentence(self.mention))]

    @property
    def subject(self) -> frozenset[Hashable]:
        """The words of its clause, or failing that of its share."""
        return frozenset(words_of(self.text.rest[slice(*self.text.clause(self.mention))]) or words_of(self.share))

    @property
    def surroundings(self) -> str:
        return self.text.lower[max(self.mention.start - _REACH, 0) : self.mention.end + _REACH]

    @property
    def prose(self) -> str:
        """Its surroundings without their figures, which are in no language."""
        return self.text.rest[max(self.mention.start - _REACH // 4, 0) : self.mention.end + _REACH // 4]

    @property
    def terms(self) -> frozenset[Hashable]:
        return self.text.terms(*self.text.share(self.mention), self.mention)

    @property
    def rate(self) -> Fact | None:
        return self.text.rate(self.mention)

    @property
    def context(self) -> str:
        """A tool's fields explain each other."""
        return self.surroundings if self.is_field else self.text.context(self.mention)

    @property
    def is_field(self) -> bool:
        """As a tool's "amount: 750" is, which hardly says what it is for."""
        return bool(_FIELD.fullmatch(self.text.lower, *self.text.sentence(self.mention)))
