"""What counts as a word, in scripts that put spaces between words and in those that do not."""

import re
import unicodedata

# Kana and Han, as the inside of a character class.
UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
# A letter or digit that would continue a spaced word. Unlike with `\b`, "USD" is a word of its own in "退USD".
LETTER = rf"[^\W_{UNSPACED}]"

_RUN = re.compile(rf"[{UNSPACED}]+|{LETTER}+")
_UNSPACED = re.compile(rf"[{UNSPACED}]")
# Soft hyphens, zero-width marks and lone surrogates, which mail programs leave in the middle of words.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with ordinary characters for full-width and typographic ones, and without invisible ones."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).replace("’", "'")


def runs(text: str) -> list[str]:
    """The spaced words and the unbroken stretches of unspaced script, in lower case."""
    return _RUN.findall(plain(text).casefold())


def is_unspaced(text: str) -> bool:
    """Whether the text starts in a script without spaces."""
    return _UNSPACED.match(text) is not None


def mostly_latin(text: str) -> bool:
    """Whether most words are in the Latin script, taking two unspaced characters for a word."""
    words = [run for run in runs(text) if run[0].isalpha()]
    latin = sum(word[0] <= "ɏ" for word in words)
    return 2 * latin > sum(len(word) / 2 if is_unspaced(word) else 1 for word in words)


def slices(text: str, length: int) -> list[str]:
    """Every stretch of that many characters."""
    return [text[start : start + length] for start in range(len(text) - length + 1)]
