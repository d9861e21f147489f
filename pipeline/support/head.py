"""What was learnt through one language model: from a text's meaning and wording to a score for each intent."""

from typing import NamedTuple

import numpy as np

from pipeline.support.embedding import Vector
from pipeline.support.meanings import Scale, closeness
from pipeline.support.ngrams import Sparse


class Head(NamedTuple):
    scale: Vector  # a Scale's two rows
    meanings: Vector  # view × example × dimension
    meaning_weights: Vector  # example × intent
    ngram_weights: Vector  # n-gram × intent

    def scores(self, views: tuple[Vector, Vector], wording: Sparse) -> Vector:
        meaning = Scale(*self.scale).meanings(np.array([views]))[:, 0]
        # These stay on this thread; `@` would wake BLAS's pool, which then spins.
        near = closeness(np.vecdot(self.meanings, meaning[:, None]))
        scores: Vector = np.einsum("e,ei->i", near, self.meaning_weights)
        scores += np.einsum("n,ni->i", wording.values, self.ngram_weights[wording.columns])
        return scores
