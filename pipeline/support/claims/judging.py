"""Whether a draft's claims have support.

A claim has it if a source gives the same value in the same unit, and not for something else. What the customer wrote
supports their own details, and whatever the draft only repeats or refuses; never a promise. A total stands if it is
rightly worked out.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from pipeline.support.claims import subjects
from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place, Reading
from pipeline.support.claims.sources import Sources
from pipeline.support.claims.stance import Stance
from pipeline.support.claims.sums import terms_of
from pipeline.support.core import core_of
from pipeline.support.words import mostly_latin

_ADDRESSES = {"link", "email", "phone", "code"}
_UNCOMPARED = {"period", "weekday", "day", "term", "code", "number"}
_NEARBY = 4  # figures on each side
_READ_CLOSELY = 200  # the first claims of a draft; later ones are only looked up
_QUESTION_CHARACTERS = 500


def unsupported(draft: str, sources: Sequence[str], customer: Sequence[str]) -> Iterator[str]:
    """The claims without support, as the draft words them, each once. The customer's first text is their question."""
    judge, named = Judge(draft, sources, customer), set()
    for index, claim in enumerate(judge.claims):
        if claim.words in named or judge.is_supported(index):
            continue
        if not judge.stands_alone(index):
            named.add(claim.words)
            yield claim.words


class Judge:
    """Its methods take a claim's index."""

    def __init__(self, draft: str, sources: Sequence[str], customer: Sequence[str]) -> None:
        reading = Reading(draft)
        self.claims = [Place(reading, mention) for mention in reading.mentions if mention.needs]
        self._known, self._said, self._customer = Sources(sources), Sources(customer), customer

    def is_sourced(self, index: int) -> bool:
        return self._known.have(self.claims[index].mention)

    def is_supported(self, index: int) -> bool:
        """Whether a source has its value, and not for something else."""
        if not self.is_sourced(index):
            return False
        claim = self.claims[index]
        rate = claim.rate if index < _READ_CLOSELY else None
        if rate and all(own.rate not in (None, rate) for own in self._known.places(claim.mention)):
            return False  # "$9 a month" is not "$9 a year"
        return min(map(subjects.weigh, self.signs(index)), default=0) <= 0

    def signs(self, index: int) -> Iterator[subjects.Signs]:
        """For each place where the sources have its value. A quotation has none, nor has a translation."""
        claim, known = self.claims[index], self._known
        kind = claim.mention.kind
        if kind in _UNCOMPARED or index >= _READ_CLOSELY or not (places := known.places(claim.mention)):
            return
        is_latin = mostly_latin(claim.context)
        if any(own.clause == claim.clause or mostly_latin(own.context) != is_latin for own in places):
            return
        has_company = any(
            other.kind not in ("period", "weekday", *_ADDRESSES) and known.have(other) for other in self._nearby(index)
        )
        asked = self._question.terms(0, len(self._question.text), claim.mention)
        is_echo = self._said.have(claim.mention)
        setting = subjects.Setting(asked, self._rivals(index), known.words, known.favours, has_company, is_echo)
        yield from (subjects.signs_of(claim, own, setting) for own in places)

    def stands_alone(self, index: int) -> bool:
        """Whether it needs no source: it is refused, worked out, or the customer's own."""
        if index >= _READ_CLOSELY:
            return False
        claim, known, said = self.claims[index], self._known, self._said
        mention, stance = claim.mention, Stance(claim)
        # "Not free" and "not on Sunday" promise nothing, but "not after 60 days" sets a deadline.
        has_no_figure = mention.kind in ("day", "weekday", "term") or mention.is_free
        without_unit = mention._replace(needs=tuple(fact for fact in mention.gives if fact[0] == "number"))
        if stance.corrects or (stance.refuses and (has_no_figure or said.have(without_unit))):
            return True
        peers = [
            Place(claim.text, other)
            for other in self._nearby(index)
            if other.kind == mention.kind and known.have(other)
        ]
        kinds = ("number", "count") if mention.kind == "count" else ("number",)  # "for 40" is "40 guests"
        theirs = said.places(mention) or [place for place in said.places(without_unit) if place.mention.kind in kinds]
        if (theirs or said.have(mention)) and stance.only_repeats(theirs, peers):
            return True
        return mention in self._worked_out

    @cached_property
    def _worked_out(self) -> set[Mention]:
        """Results, which may go into later ones, and the customer's figures that went into them."""
        results: set[Mention] = set()
        used: set[Mention] = set()
        prices = [price for _, price in self._known.of_kind("money")]
        for index, claim in enumerate(self.claims[:_READ_CLOSELY]):
            nearby = self._nearby(index)
            ours = [other for other in nearby if self._known.have(other) or other in results]
            theirs = [other for other in nearby if self._said.have(other) and other not in ours]
            if terms := terms_of(claim, ours, theirs, prices):
                results.add(claim.mention)
                used.update(term for term in terms if term in theirs)
        return results | used

    def _nearby(self, index: int) -> list[Mention]:
        start = self.claims[index].mention.start
        nearby = self.claims[max(index - _NEARBY, 0) : index + _NEARBY + 1]
        return [other for _, other in nearby if other.start != start]

    def _rivals(self, index: int) -> list[Place]:
        """The sources' figures of its kind that the draft does not give, whole or as one end of a range."""
        mention = self.claims[index].mention
        given = {fact for other in (mention, *self._nearby(index)) for fact in other.needs}
        peers = [peer for peer in self._known.of_kind(mention.family) if not peer.mention.is_free]
        taken = {(text, peer.start) for text, peer in peers if not given.isdisjoint(peer.gives)}
        return [peer for peer in peers if (peer.text, peer.mention.start) not in taken]

    @cached_property
    def _question(self) -> Reading:
        return Reading(core_of(self._customer[0])[:_QUESTION_CHARACTERS] if self._customer else "")
