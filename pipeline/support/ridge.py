"""The classifier's regression. Two texts are as similar as their meanings are close, plus the wording they share."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import cho_factor, cho_solve, solve
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from pipeline.support.embedding import Vector
from pipeline.support.meanings import closeness
from pipeline.support.ngrams import Sparse

_RIDGE = 0.1
_BLOCK = 500  # rows of the similarity matrix made at a time, so that no second copy of it is needed


class Ridge:
    def __init__(self, meanings: Vector, wordings: Sequence[Sparse], targets: Vector) -> None:
        columns, values = map(np.concatenate, zip(*wordings, strict=True))
        starts = np.cumsum([0, *(len(wording.columns) for wording in wordings)])
        by_example = csr_array((values, columns, starts), shape=(len(wordings), columns.max(initial=-1) + 1))
        self._by_ngram = by_example.T.tocsr()
        similarity = np.empty((len(wordings), len(wordings)), dtype=np.float32)
        # BLAS rounds differently with each number of threads, and workers must agree.
        with threadpool_limits(1, "blas"):
            for start in range(0, len(wordings), _BLOCK):
                rows = slice(start, start + _BLOCK)
                shared = (by_example[rows] @ self._by_ngram).toarray()
                similarity[rows] = closeness(meanings[:, rows] @ meanings.mT) + shared
            similarity[np.diag_indices_from(similarity)] += _RIDGE
            # The matrix is symmetric, and LAPACK works in place only on the transpose.
            self._factor = cho_factor(similarity.T, overwrite_a=True)
            self._weights = np.ascontiguousarray(cho_solve(self._factor, targets))

    def weights(self, without: Sequence[int] = ()) -> tuple[Vector, Vector]:
        """Towards each target: of the closeness to each example, and of each n-gram.

        Leaving examples out needs no new fit: their columns of the inverse say what they added.
        """
        weights = self._weights
        if rows := list(without):
            chosen = np.zeros((len(weights), len(rows)), dtype=np.float32)
            chosen[rows, range(len(rows))] = 1
            with threadpool_limits(1, "blas"):
                inverse = cho_solve(self._factor, chosen, check_finite=False)
                weights = weights - inverse @ solve(inverse[rows], weights[rows])
        return weights, self._by_ngram @ weights
