"""Hide personal data from a model, and put it back into what the model says."""

import re
from collections import Counter
from typing import Any, TypeVar, cast

from pipeline.masking.search import find

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\[(EMAIL|PHONE|CARD|ID)_[0-9]{1,6}\]")


class Mask:
    """The placeholders of one model call. The same value, spelled the same way, gets the same one."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}  # by original
        self._originals: dict[str, str] = {}  # by placeholder
        self._shortened: dict[str, str] = {}  # by placeholder: what a customer may be sent
        self._typed: set[str] = set()  # stood in a text as they are, and so are never issued afterwards
        self._counts: Counter[str] = Counter()

    def hide(self, text: str) -> str:
        """Replace each find with a placeholder such as `[EMAIL_1]`. Give it originals, never its own output."""
        self._typed.update(match[0] for match in _PLACEHOLDER.finditer(text))
        parts: list[str] = []
        done = 0
        for start, end, kind in find(text):
            original = text[start:end]
            placeholder = self._issue(kind, original)
            if kind in ("CARD", "ID"):
                self._shortened[placeholder] = "•••• " + "".join(filter(str.isalnum, original))[-4:]
            parts += text[done:start], placeholder
            done = end
        parts.append(text[done:])
        parts[::2] = [_PLACEHOLDER.sub(self._disarm, part) for part in parts[::2]]
        return "".join(parts)

    def reveal(self, value: T, *, secrets: bool = True) -> T:
        """Put the originals back into a JSON value. Without `secrets`, cards and ids show their last four only."""
        originals = self._originals if secrets else self._originals | self._shortened

        def restore(part: Any) -> Any:
            if isinstance(part, str):
                return _PLACEHOLDER.sub(lambda match: originals.get(match[0], match[0]), part)
            if isinstance(part, dict):
                return {restore(key): restore(item) for key, item in part.items()}
            if isinstance(part, list):
                return [restore(item) for item in part]
            return part

        return cast(T, restore(value))

    def unknown(self, text: str) -> list[str]:
        """The placeholders that a model made up, each once."""
        tokens = dict.fromkeys(match[0] for match in _PLACEHOLDER.finditer(text))
        return [token for token in tokens if token not in self._originals and token not in self._typed]

    def _issue(self, kind: str, original: str) -> str:
        while original not in self._placeholders:
            self._counts[kind] += 1
            placeholder = f"[{kind}_{self._counts[kind]}]"
            if placeholder not in self._typed:
                self._placeholders[original] = placeholder
                self._originals[placeholder] = original
        return self._placeholders[original]

    def _disarm(self, typed: re.Match[str]) -> str:
        """A typed token that already stands for somebody's value is hidden too, and so is revealed as itself."""
        return self._issue(typed[1], typed[0]) if typed[0] in self._originals else typed[0]
