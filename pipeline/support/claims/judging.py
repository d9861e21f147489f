"""Whether a draft's claims have support.

A claim has it if a source gives the same value in the same unit, and not for something else. What the customer wrote
supports their own details, and whatever the draft only repeats or refuses; never a promise. A total stands if it is
rightly worked out.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from pipeline.support.claims import subjects
from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Place, Reading
from pipeline.support.claims.sources import Sources
from pipeline.support.claims.stance import Stance
from pipeline.support.claims.sums import terms_of
from pipeline.support.core import core_of
from pipeline.support.words import mostly_latin

if TYPE_CHECKING:
    from pipeline.support.embedding import Vector

_WEIGHED = {"money", "duration", "percent", "weight", "size", "time"}
_COMPARED = {*_WEIGHED, "link", "email", "phone"}
_NEARBY = 4  # figures on each side
_READ_CLOSELY = 200  # the first claims of a draft; later ones are only looked up
_READ_FOR_MEANING = 12
_QUESTION_CHARACTERS = 500


def unsupported(
    draft: str, sources: Sequence[str], customer: Sequence[str], *, by_meaning: bool = False
) -> Iterator[str]:
    """The claims without support, as the draft words them, each once. The customer's first text is their question."""
    judge, named = Judge(draft, sources, customer, by_meaning=by_meaning), set()
    for index, claim in enumerate(judge.claims):
        if claim.words in named or (judge.is_sourced(index) and not judge.is_borrowed(index)):
            continue
        if not judge.stands_alone(index):
            named.add(claim.words)
            yield claim.words


class Judge:
    """Its methods take a claim's index."""

    def __init__(self, draft: str, sources: Sequence[str], customer: Sequence[str], *, by_meaning: bool) -> None:
        reading = Reading(draft)
        self.claims = [Place(reading, mention) for mention in reading.mentions if mention.needs]
        self._known, self._said, self._customer = Sources(sources), Sources(customer), customer
        self._by_meaning = by_meaning

    def is_sourced(self, index: int) -> bool:
        """Whether a source has its value, and not plainly for something else."""
        claim = self.claims[index]
        if not self._known.have(claim.mention):
            return False
        places = self._places(index, _COMPARED)
        rivals = self._rivals(index) if places else []
        return not places or not all(subjects.is_plainly_anothers(claim, own, rivals) for own in places)

    def is_borrowed(self, index: int) -> bool:
        if not (places := list(self.signs(index))):
            return False
        weights = subjects.BY_MEANING if self._reads_meaning(index) else subjects.BY_WORDS
        return all(subjects.weigh(signs, weights) > 0 for signs in places)

    def _reads_meaning(self, index: int) -> bool:
        if not self._by_meaning or index >= _READ_FOR_MEANING:
            return False
        claim = self.claims[index]
        return all(mostly_latin(place.context) for place in (claim, *self._known.places(claim.mention)))

    def signs(self, index: int) -> Iterator[subjects.Signs]:
        """For each place where the sources have its value. A quotation has none, nor has a translation."""
        claim, known = self.claims[index], self._known
        if not (places := self._places(index, _WEIGHED)):
            return
        is_latin = mostly_latin(claim.context)
        if any(own.clause == claim.clause or mostly_latin(own.context) != is_latin for own in places):
            return
        has_company = self._said.have(claim.mention) or any(
            other.kind != "period" and known.have(other) for other in self._nearby(index)
        )
        setting = subjects.Setting(self._question, self._rivals(index), known.words, known.favours, has_company)
        for own in places:
            yield subjects.signs_of(claim, own, setting, _likeness if self._reads_meaning(index) else None)

    def stands_alone(self, index: int) -> bool:
        """Whether it needs no source: it is refused, worked out, or the customer's own."""
        if index >= _READ_CLOSELY:
            return False
        claim, known, said = self.claims[index], self._known, self._said
        mention, stance = claim.mention, Stance(claim)
        # "Not free" and "not on Sunday" promise nothing, but "not after 60 days" sets a deadline.
        has_no_figure = mention.kind in ("day", "weekday", "term") or mention.needs[0] == ("money", 0)
        without_unit = mention._replace(needs=tuple(fact for fact in mention.gives if fact[0] == "number"))
        if stance.refuses and (has_no_figure or said.have(without_unit)):
            return True
        has_peer = any(other.kind == mention.kind and known.have(other) for other in self._nearby(index))
        if said.have(mention) and stance.only_repeats(said.places(mention), has_peer=has_peer):
            return True
        return mention in self._worked_out

    @cached_property
    def _worked_out(self) -> set[Mention]:
        """Results, which may go into later ones, and the customer's figures that went into them."""
        results: set[Mention] = set()
        used: set[Mention] = set()
        for index, claim in enumerate(self.claims[:_READ_CLOSELY]):
            nearby = self._nearby(index)
            ours = [other for other in nearby if self._known.have(other) or other in results]
            theirs = [other for other in nearby if self._said.have(other) and other not in ours]
            if terms := terms_of(claim, ours, theirs):
                results.add(claim.mention)
                used.update(term for term in terms if term in theirs)
        return results | used

    def _nearby(self, index: int) -> list[Mention]:
        start = self.claims[index].mention.start
        nearby = self.claims[max(index - _NEARBY, 0) : index + _NEARBY + 1]
        return [other for _, other in nearby if other.start != start]

    def _places(self, index: int, kinds: set[str]) -> list[Place]:
        """Where the sources have its value, if its subject is to be compared."""
        mention = self.claims[index].mention
        return self._known.places(mention) if mention.kind in kinds and index < _READ_CLOSELY else []

    def _rivals(self, index: int) -> list[Place]:
        """The sources' figures of its kind that the draft does not give, whole or as one end of a range."""
        mention = self.claims[index].mention
        given = {fact for other in (mention, *self._nearby(index)) for fact in other.needs}
        peers = self._known.of_kind(mention.kind)
        taken = {(text, peer.start) for text, peer in peers if not given.isdisjoint(peer.gives)}
        return [peer for peer in peers if (peer.text, peer.mention.start) not in taken and not peer.is_field]

    @cached_property
    def _question(self) -> str:
        return core_of(self._customer[0])[:_QUESTION_CHARACTERS].lower() if self._customer else ""


def _likeness(first: str, second: str) -> float:
    return float(_meaning(first) @ _meaning(second))


@lru_cache(maxsize=4096)
def _meaning(text: str) -> "Vector":
    from pipeline.support.embedding import embedder  # a workflow without articles does without its libraries

    return embedder().embed(" ".join(text.replace("\0", " ").split()))
