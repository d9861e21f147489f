"""The classifier's regression. Two texts are as similar as their meanings are close, plus the wording they share."""

from collections.abc import Sequence

import numpy as np

from pipeline.support.embedding import Vector
from pipeline.support.ngrams import Sparse

_RIDGE = 0.1
_BLOCK = 500  # rows of the similarity matrix made at a time, so that no second copy of it is needed


def closeness(cosines: Vector) -> Vector:
    """Cubed, so that near neighbours count and a vague likeness does not."""
    return cosines * cosines * cosines


def fit(meanings: Vector, wordings: Sequence[Sparse], targets: Vector) -> tuple[Vector, Vector]:
    """Weights towards each target: of the closeness to each example, and of each n-gram."""
    # Imported here because predicting does without them.
    from scipy.linalg import cho_factor, cho_solve
    from scipy.sparse import csr_array
    from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

    columns, values = map(np.concatenate, zip(*wordings, strict=True))
    starts = np.cumsum([0, *(len(wording.columns) for wording in wordings)])
    by_example = csr_array((values, columns, starts), shape=(len(wordings), columns.max(initial=-1) + 1))
    by_ngram = by_example.T.tocsr()
    similarity = np.empty((len(meanings), len(meanings)), dtype=np.float32)
    # BLAS rounds differently with each number of threads, and workers must agree.
    with threadpool_limits(1, "blas"):
        for start in range(0, len(meanings), _BLOCK):
            rows = slice(start, start + _BLOCK)
            similarity[rows] = closeness(meanings[rows] @ meanings.T) + (by_example[rows] @ by_ngram).toarray()
        similarity[np.diag_indices_from(similarity)] += _RIDGE
        # The matrix is symmetric, and LAPACK works in place only on the transpose.
        weights = np.ascontiguousarray(cho_solve(cho_factor(similarity.T, overwrite_a=True), targets))
    return weights, by_ngram @ weights
