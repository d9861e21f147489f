"""The wording of a text as a sparse vector: TF-IDF over word and character n-grams, in any script.

scikit-learn's vectorizer does not serve here. It drops unknown n-grams before it normalizes, so an off-topic text
with one familiar word looks wholly familiar, and it takes 2 ms for a single text.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pipeline.support.words import is_unspaced, runs, slices

_MOST_NGRAMS = 100_000
# What identical words, and identical characters, add to the dot product of two vectors.
_WORD_SHARE = 0.1
_CHARACTER_SHARE = 0.3
_DIGITS = re.compile(r"\d+")


class Sparse(NamedTuple):
    """The entries of a vector that are not zero."""

    columns: NDArray[np.intp]
    values: NDArray[np.float32]


class Ngrams:
    """The n-grams of the examples, each with a column of the vector."""

    def __init__(self, names: Sequence[str], idf: NDArray[np.float64]) -> None:
        self.names = names
        self.idf = idf  # one entry per name, and a last one for any n-gram that no example has
        self._columns = {name: column for column, name in enumerate(names)}

    @classmethod
    def count(cls, texts: Sequence[str]) -> Self:
        seen = Counter(name for text in texts for counts in _ngrams(text) for name in counts)
        kept = dict(seen.most_common(_MOST_NGRAMS))
        return cls(list(kept), 1 + np.log((1 + len(texts)) / (1 + np.array([*kept.values(), 0]))))

    def vector(self, text: str) -> Sparse:
        words, characters = _ngrams(text)
        columns = np.array([self._columns.get(name, -1) for name in (*words, *characters)], dtype=np.intp)
        values = (1 + np.log([*words.values(), *characters.values()])) * self.idf[columns]
        for part, share in (values[: len(words)], _WORD_SHARE), (values[len(words) :], _CHARACTER_SHARE):
            part *= math.sqrt(share / (np.square(part).sum() or 1))
        known = columns >= 0
        return Sparse(columns[known], values[known].astype(np.float32))


def _ngrams(text: str) -> tuple[Counter[str], Counter[str]]:
    """Words and pairs of words, marked so that they differ from the other kind, and character n-grams."""
    parts = runs(_DIGITS.sub("0", text))
    words = [word for part in parts for word in (part if is_unspaced(part) else [part])]
    return (
        Counter([f"_{word}" for word in words] + [f"{first}_{second}" for first, second in pairwise(words)]),
        Counter(name for part in parts for name in _character_ngrams(part)),
    )


def _character_ngrams(part: str) -> Iterable[str]:
    padded, lengths = (part, (1, 2)) if is_unspaced(part) else (f" {part} ", (2, 3, 4, 5))
    return (name for length in lengths for name in slices(padded, length))
