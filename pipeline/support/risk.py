"""What the risk rules look for: sensitive words and sums of money."""

import re
from collections.abc import Iterable

from pipeline.support.money import amounts_in, read_amount
from pipeline.support.words import LETTER, UNSPACED, plain

__all__ = ["DEFAULT_WORDS", "SensitiveWords", "amounts_in", "read_amount"]

DEFAULT_WORDS: tuple[str, ...] = (
    *("lawyer", "lawyers", "attorney", "solicitor", "lawsuit", "legal action", "small claims", "sue", "suing"),
    *("chargeback", "chargebacks", "fraud", "fraudulent", "police", "data breach"),
    *("injury", "injured", "hospital", "electric shock", "caught fire", "suicide"),
    *("律师", "起诉", "法院", "拒付", "诈骗", "报警", "消协", "受伤", "起火", "自杀"),
)

_LETTER = re.compile(LETTER)
_SPACE_IN_UNSPACED = re.compile(rf" (?<=[{UNSPACED}] )(?=[{UNSPACED}])")


class SensitiveWords:
    """Matches whole words in spaced scripts and any stretch of text in Chinese, whatever the case, width or spacing."""

    def __init__(self, words: Iterable[str]) -> None:
        self._listed = {folded: word for word in words if (folded := _fold(word))}

    def find(self, text: str) -> str | None:
        """The first word of the list that is in the text, spelled as the list has it."""
        text = _fold(text)
        return next(
            (word for folded, word in self._listed.items() if folded in text and _stands_in(folded, text)), None
        )


def _fold(text: str) -> str:
    text = " ".join(plain(text).casefold().split())
    return text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text)


def _stands_in(word: str, text: str) -> bool:
    start = text.find(word)
    while start >= 0:
        if not _joined(text, start) and not _joined(text, start + len(word)):
            return True
        start = text.find(word, start + 1)
    return False


def _joined(text: str, position: int) -> bool:
    """Whether the characters on both sides of the position belong to one spaced word."""
    return position > 0 and bool(_LETTER.match(text, position - 1) and _LETTER.match(text, position))
