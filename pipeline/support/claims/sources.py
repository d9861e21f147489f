"""The texts that a draft is held against."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pipeline.support.claims.mention import Fact, Mention
from pipeline.support.claims.reading import Place, Reading
from pipeline.support.claims.subjects import favours_in
from pipeline.support.words import runs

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
                index[mention.family].append(place)
                for fact in mention.gives:
                    index[fact].append(place)
        return index

    @cached_property
    def _codes(self) -> set[Fact]:
        text = "\n".join(self._texts)
        capitals = {("voucher", word) for word in re.findall("[A-Z]{4,}", text)}
        return {*capitals, *(("code", word) for word in runs(text) if not word.isdigit())}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for reading in self._readings for word in reading.words)

    @cached_property
    def favours(self) -> frozenset[str]:
        return favours_in("\n".join(self._texts).lower())

    def have(self, claim: Mention) -> bool:
        """Whether one has the same value in the same unit."""
        if any(fact in self._places for fact in claim.needs):
            return True
        return claim.kind == "code" and not self._codes.isdisjoint(claim.needs)

    def places(self, claim: Mention) -> list[Place]:
        """The first few where they have it."""
        return [place for fact in claim.needs for place in self._places.get(fact, [])[:_MOST_PLACES]]

    def of_kind(self, kind: str) -> list[Place]:
        """None at all of a long list, which would take too long to compare."""
        places = self._places.get(kind, [])
        return places if len(places) <= _MOST_PEERS else []


_read_again = lru_cache(maxsize=256)(Reading)
