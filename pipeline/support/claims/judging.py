"""Whether a draft's claims have support.

A claim has it if a source gives the same value in the same unit, and not for something else. What the customer wrote
supports their own details, and whatever the draft only repeats or refuses; never a promise. A total stands if it is
rightly worked out.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from pipeline.support.claims import subjects
from pipeline.support.claims.doubts import Doubt
from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place, Reading
from pipeline.support.claims.sources import Sources
from pipeline.support.claims.stance import Stance
from pipeline.support.claims.sums import terms_of
from pipeline.support.claims.wording import words_of
from pipeline.support.core import core_of
from pipeline.support.words import mostly_latin

_ADDRESSES = {"link", "email", "phone", "code"}
_UNREAD = {"period", "code"}
_UNWEIGHED = {*_UNREAD, "weekday", "day", "term", "number"}  # the signs alone tell nothing of these
_ID_DIGITS = 5  # from which a bare number of the customer's is taken for an order's
_NEARBY = 4  # figures on each side
_READ_CLOSELY = 200  # the first claims of a draft; later ones are only looked up
_QUESTION_CHARACTERS = 500


class _Origin(NamedTuple):
    """Where a source has a claim's value."""

    place: Place
    is_foreign: bool  # in another script, as a tool's keys often are
    signs: subjects.Signs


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
        if not self.is_sourced(index) or self._has_other_rate(index):
            return False
        return min(map(subjects.weigh, self.signs(index)), default=-1) < 0

    def signs(self, index: int) -> list[subjects.Signs]:
        """What the patterns have to weigh, for each place where the sources have its value."""
        origins = [] if self.claims[index].mention.kind in _UNWEIGHED else self._origins(index)
        return [] if any(origin.is_foreign for origin in origins) else [origin.signs for origin in origins]

    def doubt(self, index: int) -> Doubt | None:
        """What the language model is to decide of it, if anything."""
        claim, known = self.claims[index], self._known
        mention, question = claim.mention, self._question.text
        if index >= _READ_CLOSELY or mention.kind in _UNREAD or mention in self._worked_out:
            return None
        if self.is_sourced(index):
            origins = sorted(self._origins(index), key=lambda origin: subjects.weigh(origin.signs))
            is_translated = any(is_foreign and not place.is_field for place, is_foreign, _ in origins)
            if not origins or is_translated or self._has_other_rate(index):
                return None
            if not origins[0].is_foreign and subjects.weigh(origins[0].signs) <= subjects.HARMLESS:
                return None
            signs = (*origins[0].signs, origins[0].is_foreign, self.stands_alone(index))
            return Doubt("borrowed", signs, claim, [origin.place for origin in origins], question)
        theirs = self._in_customers_words(mention)
        is_address = mention.kind in _ADDRESSES or (mention.kind == "number" and len(claim.words) >= _ID_DIGITS)
        if is_address or not theirs:
            return None
        if not any(place.words in question for place in theirs):  # it was said earlier
            text, said = theirs[0]
            question = text.text[slice(*text.around(said, 0, 0))]
        ours = [own for other in self._nearby(index) for own in known.places(other)] + known.of_kind(mention.family)
        return Doubt("granted", (1, self.stands_alone(index)), claim, ours[:1], question)

    def _has_other_rate(self, index: int) -> bool:
        """As "$9 a month" has, against "$9 a year"."""
        claim = self.claims[index]
        rate = claim.rate if index < _READ_CLOSELY else None
        return bool(rate) and all(own.rate not in (None, rate) for own in self._known.places(claim.mention))

    def _origins(self, index: int) -> list[_Origin]:
        """A quotation needs none."""
        claim, known = self.claims[index], self._known
        places = known.places(claim.mention) if index < _READ_CLOSELY else []
        if not places or (claim.clause != claim.words.lower() and any(own.clause == claim.clause for own in places)):
            return []
        has_company = any(
            other.kind not in ("period", "weekday", *_ADDRESSES) and known.have(other) for other in self._nearby(index)
        )
        asked = self._question.terms(0, len(self._question.text), claim.mention)
        is_echo = self._said.have(claim.mention)
        setting = subjects.Setting(asked, self._rivals(index), known.words, known.favours, has_company, is_echo)
        is_latin = mostly_latin(claim.prose if words_of(claim.prose) else self._question.rest)
        return [
            _Origin(
                own,
                bool(words_of(own.prose)) and mostly_latin(own.prose) != is_latin,
                subjects.signs_of(claim, own, setting),
            )
            for own in places
        ]

    def stands_alone(self, index: int) -> bool:
        """Whether it needs no source: it is refused, worked out, or the customer's own."""
        if index >= _READ_CLOSELY:
            return False
        claim, known, said = self.claims[index], self._known, self._said
        mention, stance = claim.mention, Stance(claim)
        # "Not free" and "not on Sunday" promise nothing, but "not after 60 days" sets a deadline.
        has_no_figure = mention.kind in ("day", "weekday", "term") or mention.is_free
        if stance.corrects or (stance.refuses and (has_no_figure or said.have(mention.without_unit))):
            return True
        peers = [
            Place(claim.text, other)
            for other in self._nearby(index)
            if other.kind == mention.kind and known.have(other)
        ]
        theirs = self._in_customers_words(mention)
        if (theirs or said.have(mention)) and stance.only_repeats(theirs, peers):
            return True
        return mention in self._worked_out

    def _in_customers_words(self, mention: Mention) -> list[Place]:
        kinds = ("number", "count") if mention.kind == "count" else ("number",)  # "for 40" is "40 guests"
        bare = (place for place in self._said.places(mention.without_unit) if place.mention.kind in kinds)
        return self._said.places(mention) or list(bare)

    @cached_property
    def _worked_out(self) -> set[Mention]:
        """Results, which may go into later ones, and the customer's figures that went into them."""
        results: set[Mention] = set()
        used: set[Mention] = set()
        prices = [price for _, price in self._known.of_kind("money")]
        for index, claim in enumerate(self.claims[:_READ_CLOSELY]):
            nearby = self._nearby(index)
            ours = [other for other in nearby if self._known.have(other) or other in results]
            theirs = [other for other in nearby if other not in ours and self._in_customers_words(other)]
            if terms := terms_of(claim, ours, theirs, prices, self._question.mentions):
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
