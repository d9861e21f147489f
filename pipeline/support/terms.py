"""The terms by which a text is searched: English stems and pairs of Chinese characters, without stop words."""

import re

from bm25s.stopwords import STOPWORDS_CHINESE, STOPWORDS_EN_PLUS
from Stemmer import Stemmer  # type: ignore[import-not-found]

from pipeline.support.words import is_unspaced, runs, slices

# What any letter to a help desk may say, whatever it is about.
_COURTESIES = ("hi", "hello", "hey", "dear", "please", "pls", "thank", "thanks", "regards", "sorry", "请问", "谢谢")
_FILLERS = ("would", "could", "like", "want", "need", "know", "get", "got", "also", "still", "us", "help", "tell")
_STOP_WORDS = frozenset((*STOPWORDS_EN_PLUS, *STOPWORDS_CHINESE, *_COURTESIES, *_FILLERS))
# Chinese pronouns, particles and question words: a pair of characters that overlaps one is no word.
_BREAKS = re.compile("[你您]好|请问|怎么样?|为?什么|如何|可以|[我你您]们?|[的了吗呢吧啊是]")
_LINK = re.compile(r"https?://[!-~]+")


def terms(text: str) -> list[str]:
    found: list[str] = []
    for run in runs(_BREAKS.sub(" ", _LINK.sub(" ", text))):
        found += slices(run, 2) if is_unspaced(run) and len(run) > 1 else [run]
    # Threads cannot share a stemmer, and one without a cache costs next to nothing.
    stems: list[str] = Stemmer("english", 0).stemWords([word for word in found if word not in _STOP_WORDS])
    return stems
