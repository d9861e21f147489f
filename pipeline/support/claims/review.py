"""A draft's review. Patterns read it first, in a millisecond; a language model then reads what they are unsure of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.support.claims.doubts import Doubt
from pipeline.support.claims.judging import Judge

_MOST_NAMED = 5
_MOST_DOUBTS = 20  # the patterns settle later ones


class Finding(NamedTuple):
    """A claim that is not plainly supported."""

    words: str  # as the draft has them
    seems_unsupported: bool  # to the patterns
    doubt: Doubt | None  # None if they are sure


class Review:
    """Its methods give the first few claims without support, each once."""

    def __init__(self, draft: str, sources: Sequence[str], customer: Sequence[str]) -> None:
        """The customer's first text is their question."""
        self.findings = list(_findings(Judge(draft, sources, customer)))

    @property
    def is_settled(self) -> bool:
        """Whether the draft passes, or is blocked, whatever the language model would say."""
        return not (self.findings and all(finding.doubt for finding in self.findings))

    def by_patterns(self) -> list[str]:
        return _named([words for words, seems_unsupported, _ in self.findings if seems_unsupported])

    def by_model(self) -> list[str]:
        """Slow. Raises ServiceError if the model cannot be had."""
        return _named([words for words, _, doubt in self.findings if doubt is None or doubt.is_founded()])


def _findings(judge: Judge) -> Iterator[Finding]:
    doubts, sure = 0, set[str]()
    for index, claim in enumerate(judge.claims):
        if len(sure) == _MOST_NAMED:
            return
        if claim.words in sure:
            continue
        seems_unsupported = not (judge.is_supported(index) or judge.stands_alone(index))
        if doubts < _MOST_DOUBTS and (doubt := judge.doubt(index)):
            doubts += 1
            yield Finding(claim.words, seems_unsupported, doubt)
        elif seems_unsupported:
            sure.add(claim.words)
            yield Finding(claim.words, True, None)


def _named(claims: list[str]) -> list[str]:
    return list(dict.fromkeys(claims))[:_MOST_NAMED]
