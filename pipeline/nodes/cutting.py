"""Shortening texts to a number of tokens, visibly, and without leaving a piece of personal data that masking misses."""

from bisect import bisect_right

from pipeline.masking.search import find
from pipeline.models.tokens import MOST_CHARACTERS, estimate

_NOTE = "\n[… {:,} characters left out …]\n"
_NOTE_TOKENS = estimate(_NOTE.format(1_000_000))
_BEYOND = 400  # characters: more than the longest address, or a number with its label


def fit(texts: list[str], tokens: int) -> list[str]:
    """Together within `tokens`. The short ones stay whole, and the others share the rest equally."""
    fitted = list(texts)
    for done, index in enumerate(sorted(range(len(texts)), key=lambda index: estimate(texts[index]))):
        fitted[index] = cut(texts[index], tokens // (len(texts) - done))
        tokens -= estimate(fitted[index])
    return fitted


def cut(text: str, tokens: int) -> str:
    """Keeps the start and the end, where people put their question."""
    if estimate(text) <= tokens:
        return text
    if (tokens := tokens - _NOTE_TOKENS) <= 0:
        return "…"
    head = characters_within(text, tokens * 3 // 4)
    tail = characters_within(text[: -tokens * MOST_CHARACTERS : -1], tokens // 4)
    return _piece(text, 0, head) + _NOTE.format(len(text) - head - tail) + _piece(text, len(text) - tail, len(text))


def characters_within(text: str, tokens: int) -> int:
    """How much of the start of a text fits."""
    return bisect_right(range(min(len(text), tokens * MOST_CHARACTERS)), tokens, key=lambda n: estimate(text[: n + 1]))


def _piece(text: str, start: int, end: int) -> str:
    """Without whatever was personal data in its place, but is no longer recognised: half a card number, say."""
    piece, origin = text[start:end], max(start - _BEYOND, 0)
    recognised = {(found.start, found.end) for found in find(piece)}
    for found in reversed(find(text[origin : end + _BEYOND])):
        left, right = found.start + origin - start, found.end + origin - start
        if right > 0 and left < end - start and (left, right) not in recognised:
            piece = f"{piece[: max(left, 0)]}…{piece[right:]}"
    return piece
