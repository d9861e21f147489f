"""Search of the knowledge base: the approved answer to an intent, or else passages by their meaning and their words."""

import math
from collections.abc import Callable, Sequence
from hashlib import blake2b
from json import dumps
from pathlib import Path

import numpy as np

from pipeline.records.knowledge import Article, Passage
from pipeline.support.core import core_of, sentences
from pipeline.support.embedding import Vector, embedder
from pipeline.support.lexical import LexicalIndex
from pipeline.support.passages import cut
from pipeline.support.vectors import vectors_of

PASSAGE_CHARACTERS = 1200
_WINDOW_CHARACTERS = 500  # about as much as the embedder reads at once
_QUERY_CHARACTERS = 2000
_QUERY_SENTENCES = 12

# The weights and the bar are common to all the data sets of benchmarks/search.py.
_TITLE = 0.3  # its share of a passage's meaning
_WORDS_BESIDE_MEANING = 0.3
_SENTENCE = 0.75  # the share of the question's best sentence, beside the question as a whole


def _bar(passages: int) -> float:
    """The score of an answer. The more passages there are, the nearer the best of them comes by chance."""
    return min(max(0.3 + 0.025 * math.log(passages), 0.35), 0.5)


class KnowledgeBase:
    """Never changes once it is made, so threads may share it."""

    def __init__(
        self,
        articles: Sequence[Article],
        cache: Path | None = None,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        content = "".join(sorted(map(dumps, articles)))
        self.digest = blake2b(content.encode(), digest_size=4).hexdigest()
        self._approved = {article.intent: article for article in reversed(articles) if article.intent}
        self._passages = [(article, text) for article in articles for text in cut(article.text, PASSAGE_CHARACTERS)]
        self._words = LexicalIndex([(article.title, text) for article, text in self._passages])
        windows: list[str] = []
        starts = []  # of each passage's windows
        for article, text in self._passages:
            starts.append(len(windows))
            windows += (f"{article.title}\n{window}" for window in cut(text, _WINDOW_CHARACTERS))
        titles = [article.title for article, _ in self._passages]
        self._starts = np.array(starts)
        self._vectors = vectors_of([*windows, *titles], cache, progress)

    def approved(self, intent: str | None) -> Passage | None:
        answer = self._approved.get(intent or "")
        return Passage(id=answer.id, title=answer.title, text=answer.text, approved=True) if answer else None

    def search(self, query: str, intent: str | None = None, limit: int = 3) -> list[Passage]:
        """The intent's approved answer alone, if it has one. Else the best passage of each article that may answer."""
        if answer := self.approved(intent):
            return [answer]
        question = core_of(query)[:_QUERY_CHARACTERS]
        if not (self._passages and any(map(str.isalnum, question))):
            return []
        scores = self._scores(question)
        parts = sentences(question.replace("。 ", "。\n"))
        if len(parts) > 1:  # a story around the question would otherwise drown it
            best = np.max([scores, *map(self._scores, parts[:_QUERY_SENTENCES])], axis=0)
            scores = (1 - _SENTENCE) * scores + _SENTENCE * best
        answers = np.flatnonzero(scores >= _bar(len(scores)))
        found: dict[str, Passage] = {}
        for position in answers[np.argsort(-scores[answers], kind="stable")]:
            if len(found) == limit:
                break
            article, text = self._passages[position]
            score = round(float(scores[position]), 3)
            found.setdefault(article.id, Passage(id=article.id, title=article.title, text=text, score=score))
        return list(found.values())

    def _scores(self, question: str) -> Vector:
        # Not `@`: BLAS would start threads of its own beside the searches, and round by their number.
        likeness = np.vecdot(self._vectors, embedder().embed(question))
        windows, titles = np.split(likeness, [-len(self._passages)])
        meaning = (1 - _TITLE) * np.maximum.reduceat(windows, self._starts) + _TITLE * titles
        words = self._words.evidence(question)
        # Words alone are enough for codes, rare names, and languages that the embedder cannot read.
        scores: Vector = np.maximum(meaning + _WORDS_BESIDE_MEANING * words, words)
        return scores
