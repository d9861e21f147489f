"""Claims that patterns cannot settle, as the entailment model is asked about them.

A probe, which is a logistic regression, reads the model's state at the figure together with the patterns' signs.
"""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from pipeline.support.claims.reading import Place
from pipeline.support.embedding import Vector
from pipeline.support.entailment import reader
from pipeline.support.words import mostly_latin

PROBES = Path(__file__).with_name("probes.npz")  # `python -m benchmarks.claims_fit` writes it

# In bytes of UTF-8, which follow a text's tokens better than its characters do.
_AROUND_SOURCE, _BEFORE_CLAIM, _QUESTION = 300, 150, 200
_MOST_EXCERPTS = 3
_TABLE = 2_000  # characters above a row in which its headings are sought

# A source has the value, but perhaps for something else. Or only the customer has it, and the draft may grant it.
Suspicion = Literal["borrowed", "granted"]


class Doubt(NamedTuple):
    suspicion: Suspicion
    signs: Sequence[float]
    claim: Place
    sources: Sequence[Place]  # the likeliest first
    question: str

    def features(self) -> Vector:
        """The question goes before the draft's words, as an answer often leaves its subject to it."""
        premise = "\n".join([*dict.fromkeys(map(_excerpt, self.sources))][:_MOST_EXCERPTS])
        draft, mention = self.claim
        start, end = draft.around(mention, _characters(_BEFORE_CLAIM, self.claim.share), 0)
        lead = f"{self.question[-_characters(_QUESTION, self.question) :]} {draft.text[start : mention.start].lstrip()}"
        figure, rest = draft.text[mention.start : mention.end], draft.text[mention.end : end].rstrip()
        return np.concatenate([self.signs, reader().view(premise, lead, figure, rest)], dtype=np.float32)

    def is_founded(self) -> bool:
        return bool(np.vecdot(self.features(), _probes()[self.suspicion]) > 0)


def _excerpt(source: Place) -> str:
    """A short passage whole; of a long one, its title and the sentences around the figure."""
    if row := _row(source):
        return row
    text, reach = source.text.text, _characters(_AROUND_SOURCE, source.surroundings)
    if len(text) <= 2 * reach:
        return text.strip()
    start, end = source.text.around(source.mention, reach, reach // 2)
    title = text[: min(start, reach // 3)].partition("\n")[0]
    return f"{title}\n{text[start:end].strip()}".strip()


def _row(source: Place) -> str | None:
    """A table's row with each cell under its heading, which the model could not match by counting bars."""
    text, (start, end, *_) = source.text.text, source.mention
    *above, row = (text[max(start - _TABLE, 0) : end] + text[end : end + _AROUND_SOURCE].partition("\n")[0]).split("\n")
    table = [*takewhile(lambda line: line.lstrip().startswith("|"), reversed(above))]
    if not (table and row.lstrip().startswith("|")):
        return None
    cells = zip(*(line.strip()[1:].removesuffix("|").split("|") for line in (table[-1], row)), strict=False)
    return ", ".join(f"{heading.strip()}: {cell.strip()}" for heading, cell in cells) + "."


def _characters(size: int, like: str) -> int:
    return size if mostly_latin(like) else size // 3


@cache
def _probes() -> dict[str, Vector]:
    with np.load(PROBES) as probes:
        return dict(probes)
