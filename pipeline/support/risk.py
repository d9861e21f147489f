"""What the risk rules look for: sensitive words and sums of money."""

import re
from collections.abc import Iterable

from pipeline.support.money import amounts_in, read_amount
from pipeline.support.numerals import tidy
from pipeline.support.words import LETTER

__all__ = ["DEFAULT_WORDS", "SensitiveWords", "amounts_in", "read_amount"]

DEFAULT_WORDS: tuple[str, ...] = (
    *("lawyer", "lawyers", "attorney", "solicitor", "lawsuit", "legal action", "small claims", "sue", "suing"),
    *("chargeback", "chargebacks", "fraud", "fraudulent", "police", "data breach"),
    *("injury", "injured", "hospital", "electric shock", "caught fire", "suicide"),
    *("律师", "起诉", "法院", "拒付", "诈骗", "报警", "消协", "受伤", "起火", "自杀"),
)

# What may stand between the letters of a word, as in "law-suit" and "f.r.a.u.d". A comma ends a Chinese clause.
_SEPARATOR = r"[\s._*·•|/~-]"
_SEPARATORS = re.compile(f"{_SEPARATOR}+")
_EDGE = rf"(?:(?<!{LETTER})|(?!{LETTER}))"  # not inside a spaced word


class SensitiveWords:
    """Matches whole words in spaced scripts and any stretch of Chinese, whatever the case, width or separators."""

    def __init__(self, words: Iterable[str]) -> None:
        self._listed = {letters: word for word in words if (letters := _SEPARATORS.sub("", _fold(word)))}

    def find(self, text: str) -> str | None:
        """The first word of the list that is in the text, spelled as the list has it."""
        text = _SEPARATORS.sub(" ", _fold(text))
        squeezed = text.replace(" ", "")
        found = (word for letters, word in self._listed.items() if letters in squeezed and _stands_in(letters, text))
        return next(found, None)


def _fold(text: str) -> str:
    return tidy(text).casefold()


def _stands_in(letters: str, text: str) -> bool:
    return re.search(_EDGE + " ?".join(map(re.escape, letters)) + _EDGE, text) is not None
