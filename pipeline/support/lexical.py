"""Search by words: BM25, on a scale that means the same in a small base and a large one."""

import logging
import math
import re
from collections.abc import Sequence

import bm25s
import numpy as np

from pipeline.support.embedding import Vector
from pipeline.support.terms import terms
from pipeline.support.words import is_unspaced, runs

# bm25s sets its own logger to DEBUG, whatever the application chose.
logging.getLogger("bm25s").setLevel(logging.WARNING)

# A query that is one word, or has a code such as E4417, names the few passages that have it.
_CODE = re.compile(r"(?=.{3})[a-z]+\d[a-z\d]*")
_FEW = 3
_NAMED = 0.4


class LexicalIndex:
    def __init__(self, passages: Sequence[tuple[str, str]]) -> None:
        """Of titles and texts. A word of the title counts twice."""
        documents = [_terms(f"{title}\n{title}\n{text}") for title, text in passages]
        self._size = len(documents)
        self._index = bm25s.BM25()
        self._known: set[str] = set().union(*documents)
        if self._known:
            self._index.index(documents, show_progress=False)

    def evidence(self, query: str) -> Vector:
        """For each passage. About 0.4 times the root of the query's length, if it alone has each of its words once."""
        asked = set(_terms(query))
        # Sorted, since the order of a set, and so the rounding of a sum over it, differs between processes.
        if not (known := sorted(asked & self._known)):
            return np.zeros(self._size, dtype=np.float32)
        rarest = math.log(1 + (self._size - 0.5) / 1.5)  # the IDF of a term that only one passage has
        # A longer query has more stray matches, so it must share more.
        scores: Vector = self._index.get_scores(known) / (rarest * math.sqrt(len(asked)))
        for term in known:
            if len(runs(query)) == len(asked) == 1 or _CODE.fullmatch(term):
                own = self._index.get_scores([term])
                scores += (own > 0) * np.float32(_NAMED if np.count_nonzero(own) <= _FEW else 0)
        return scores


def _terms(text: str) -> list[str]:
    """Also single Chinese characters, which find what is said in other words: 退 is in 退掉, 退货 and 退款."""
    found = terms(text)
    if text.isascii():
        return found
    characters: list[str] = []
    previous = ""
    for term in found:
        if len(term) == 2 and is_unspaced(term):
            characters += term[1:] if term[0] == previous[-1:] else term  # pairs overlap
        previous = term
    return found + characters
