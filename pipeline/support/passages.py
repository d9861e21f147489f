"""Cutting a long text into passages."""

import re
from collections.abc import Iterator

# Where a passage may end, the best place first: a paragraph, a line, a sentence, a word.
_ENDS = [re.compile(rf"(?s).*{end}") for end in (r"\n\s*\n", r"\n", r"(?:[.!?]\s|[。！？])", r"\s")]


def cut(text: str, characters: int) -> Iterator[str]:
    """Each passage ends at the best place in the second half of its allowance."""
    start = 0
    while len(text) - start > characters:
        middle, stop = start + characters // 2, start + characters
        end = next((match.end() for place in _ENDS if (match := place.match(text, middle, stop))), stop)
        if passage := text[start:end].strip():
            yield passage
        start = end
    if passage := text[start:].strip():
        yield passage
