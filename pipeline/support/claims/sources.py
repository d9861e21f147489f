"""The texts that a draft is held against."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pipeline.support.claims import subjects
from pipeline.support.claims.mention import Fact, Mention
from pipeline.support.claims.reading import Place, Reading
from pipeline.support.words import runs

_COMPARABLE = {"money", "duration", "percent", "weight", "size", "time", "link", "email", "phone"}
_MOST_PEERS = 50
_MOST_PLACES = 3
_CACHED_CHARACTERS = 20_000


class Sources:
    """They are read only when a claim needs them."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts

    @cached_property
    def _readings(self) -> list[Reading]:
        return [_read_again(text) if len(text) <= _CACHED_CHARACTERS else Reading(text) for text in self._texts]

    @cached_property
    def _places(self) -> dict[Fact | str, list[Place]]:
        """By each fact that they give, and by kind."""
        index: dict[Fact | str, list[Place]] = defaultdict(list)
        for reading in self._readings:
            for mention in reading.mentions:
                place = Place(reading, mention)
                index[mention.kind].append(place)
                for fact in mention.gives:
                    index[fact].append(place)
        return index

    @cached_property
    def _words(self) -> set[Fact]:
        text = "\n".join(self._texts)
        capitals = {("voucher", word) for word in re.findall("[A-Z]{4,}", text)}
        return {*capitals, *(("code", word) for word in runs(text) if not word.isdigit())}

    @cached_property
    def _topics(self) -> frozenset[str]:
        return subjects.topics("\n".join(self._texts).lower())

    @cached_property
    def _subjects(self) -> frozenset[str]:
        return frozenset(term for reading in self._readings for term in reading.subjects)

    def have(self, claim: Mention) -> bool:
        """Whether one has the same value in the same unit."""
        if any(fact in self._places for fact in claim.needs):
            return True
        return claim.kind == "code" and not self._words.isdisjoint(claim.needs)

    def places(self, claim: Mention) -> list[Place]:
        """The first few where they have it."""
        return [place for fact in claim.needs for place in self._places.get(fact, [])[:_MOST_PLACES]]

    def mean_otherwise(self, claim: Place) -> bool:
        """Whether they plainly have that value for something else."""
        kind = claim.mention.kind
        peers = self._places.get(kind, [])
        if kind not in _COMPARABLE or len(peers) > _MOST_PEERS:
            return False
        own = [place for place in peers if not set(place.mention.gives).isdisjoint(claim.mention.needs)]
        if kind in ("money", "duration", "percent"):
            nearby = claim.text.lower[slice(*claim.text.clause(claim.mention))]
            if kind != "percent" and (subjects.topics(nearby) & subjects.FAVOURS) - self._topics:
                return True
            if own and subjects.is_about_another(claim, own, self._subjects):
                return True
        return bool(own) and (subjects.has_another_rate(claim, own) or subjects.fits_another(claim, own, peers))


_read_again = lru_cache(maxsize=256)(Reading)
