"""A number, date or contact detail in a text. Drafts, sources and customers are all read into these."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

Fact = tuple[str, Hashable]  # a unit and a value, such as ("working days", 5)


class Mention(NamedTuple):
    start: int
    end: int
    kind: str  # what it could be mistaken for: "money", "duration", "link", …
    needs: tuple[Fact, ...]  # in a draft, any one of these supports it. With none it is no claim
    gives: tuple[Fact, ...]  # in a source, it supports these

    @property
    def family(self) -> str:
        """Figures of one family answer the same sort of question."""
        return "count" if self.kind == "number" else self.kind

    @property
    def without_unit(self) -> "Mention":
        return self._replace(needs=tuple(fact for fact in self.gives if fact[0] == "number"))

    @property
    def is_free(self) -> bool:
        return self.needs[:1] == (("money", 0),)


def plainly(span: tuple[int, int], kind: str, *readings: Hashable, also: Iterable[Fact] = ()) -> Mention:
    """A mention that supports just what supports it, and `also`."""
    facts = tuple((kind, reading) for reading in readings)
    return Mention(*span, kind, facts, (*facts, *also))
