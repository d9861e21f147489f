"""Search of the knowledge base: the approved answer to an intent, then BM25 over passages."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from json import dumps
from typing import NamedTuple

import bm25s
import numpy as np

from pipeline.records.knowledge import Article, Passage
from pipeline.support.terms import terms

PASSAGE_CHARACTERS = 1200
_QUERY_CHARACTERS = 2000
_CANDIDATES = 200  # best-scoring passages that are judged for relevance
# Where a passage may end, the best place first: a paragraph, a line, a sentence, a word.
_ENDS = [re.compile(rf"(?s).*{end}") for end in (r"\n\s*\n", r"\n", r"(?:[.!?]\s|[。！？])", r"\s")]

# bm25s sets its own logger to DEBUG, whatever the application chose.
logging.getLogger("bm25s").setLevel(logging.WARNING)


class _Entry(NamedTuple):
    article: Article
    text: str
    title_terms: list[str]
    counts: Counter[str]  # of the terms in the title and the text


class KnowledgeBase:
    """Never changes once it is made, so threads may share it."""

    def __init__(self, articles: Sequence[Article]) -> None:
        content = "".join(sorted(map(dumps, articles)))
        self.digest = blake2b(content.encode(), digest_size=4).hexdigest()
        self._approved = {article.intent: article for article in reversed(articles) if article.intent}
        self._entries: list[_Entry] = []
        articles_with: Counter[str] = Counter()
        for article in articles:
            title = terms(article.title)
            entries = [_Entry(article, text, title, Counter(title * 2 + terms(text))) for text in _cut(article.text)]
            articles_with.update({term for entry in entries for term in entry.counts})
            self._entries += entries
        # 1 for a term of one article, less the more articles have it. Unlike an IDF, it holds up in a tiny base.
        self._rarity = {term: 1 - math.log(count, len(articles) + 10) for term, count in articles_with.items()}
        self._index = bm25s.BM25()
        if self._rarity:
            self._index.index([list(entry.counts.elements()) for entry in self._entries], show_progress=False)

    def search(self, query: str, intent: str | None = None, limit: int = 3) -> list[Passage]:
        """The intent's approved answer, if it has one, then the best passage of each relevant article."""
        found: dict[str, Passage] = {}
        if intent and (answer := self._approved.get(intent)):
            found[answer.id] = Passage(id=answer.id, title=answer.title, text=answer.text, approved=True)
        for (article, text, *_), score in self._matches(query):
            if len(found) >= limit:
                break
            if article.id not in found:
                found[article.id] = Passage(id=article.id, title=article.title, text=text, score=round(score, 3))
        return list(found.values())[:limit]

    def _matches(self, query: str) -> Iterator[tuple[_Entry, float]]:
        asked = set(terms(query.lstrip()[:_QUERY_CHARACTERS]))
        # Sorted, since the order of a set, and so the rounding of a sum over it, differs between processes.
        known = sorted(asked & self._rarity.keys())
        if not known:
            return
        scores = self._index.get_scores(known)
        for position in np.argsort(-scores, kind="stable")[: min(np.count_nonzero(scores), _CANDIDATES)]:
            if self._is_relevant(entry := self._entries[position], asked):
                yield entry, float(scores[position])

    def _is_relevant(self, entry: _Entry, asked: set[str]) -> bool:
        """BM25 ranks but cannot say "nothing". A longer query has more stray matches, so it must share more."""
        shared = {term: entry.counts[term] for term in entry.counts.keys() & asked}
        if len(shared) == len(asked):
            return True
        if len(shared) == 1 and shared.keys().isdisjoint(entry.title_terms):
            return False
        # As in BM25, a term counts 1 if it occurs once, and never more than 2.5.
        evidence = math.fsum(self._rarity[term] * 2.5 * count / (count + 1.5) for term, count in shared.items())
        return evidence >= math.pow(len(asked), 0.3)


def _cut(text: str) -> Iterator[str]:
    """The text as passages, each ending at the best place in the second half of its allowance."""
    start = 0
    while len(text) - start > PASSAGE_CHARACTERS:
        middle, stop = start + PASSAGE_CHARACTERS // 2, start + PASSAGE_CHARACTERS
        end = next((match.end() for place in _ENDS if (match := place.match(text, middle, stop))), stop)
        if passage := text[start:end].strip():
            yield passage
        start = end
    if passage := text[start:].strip():
        yield passage
