"""The local intent classifier: kernel ridge regression over what a text means and how it is worded.

Each intent gets a score that is near 1 among its own examples and falls to 0 away from all examples. That scale is
the same for few examples and for many, so fixed constants turn the best intent's lead into a confidence, and a text
that resembles nothing is unsure.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from pipeline.errors import InputError
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.replacing import replacing
from pipeline.support.asks import Part, parts_of
from pipeline.support.core import core_of
from pipeline.support.embedding import Vector, embedder
from pipeline.support.head import Head
from pipeline.support.ngrams import Ngrams
from pipeline.support.recipe import RECIPE, opening

_SHARPNESS = 11
_NONE_OF_THESE = 0.25  # the score of an unnamed rival, which the best intent must beat too
_EVEN = 0.04  # the lead at which the confidence is a half
MANY_EXAMPLES = 6_000
# A lead that the large language model would seldom overturn, with that many examples and with fewer.
_CLEAR_AMONG_MANY, _CLEAR_AMONG_FEW = 0.25, 0.45
_MOST_PARTS = 40
# Scores by which a text is about an intent, may be, and has a trace of it.
_LIKELY, _FAINT, _TRACE = 0.3, 0.2, 0.05
_FAMILIAR = 0.85  # the whole reads like one of the examples, whatever its parts seem to say


class Prediction(NamedTuple):
    intent: str
    confidence: float
    others: tuple[str, ...] = ()  # what else the text asks about; out_of_scope stands for anything unknown


@dataclass(frozen=True)
class Classifier:
    """Never changes once it is made, so threads may share it."""

    intents: tuple[str, ...]
    ngrams: Ngrams
    small: Head
    large: Head | None = None  # decides what the small one leaves in doubt

    def __post_init__(self) -> None:
        embedder()  # so that the first ticket does not wait for it
        if self.large:
            embedder(large=True)

    def predict(self, text: str) -> Prediction:
        core = core_of(text)
        scores, parts = self._scores(core), parts_of(core)
        if len(parts) > _MOST_PARTS:  # what was not read may ask for anything
            return Prediction(self.intents[scores.argmax()], 0)
        scored = [(part, self._scores(part.text)) for part in parts] if len(parts) > 1 else []
        # In a long letter, what neither asks for anything nor resembles anything only blurs the rest.
        telling = [part.text for part, own in scored if part.requests or part.adds or own.max() >= _LIKELY]
        if len(scored) > 2 and 0 < len(telling) < len(scored):
            shorter = " ".join(telling)
            core, scores = max((core, scores), (shorter, self._scores(shorter)), key=lambda each: _lead(each[1]))
        clear = _CLEAR_AMONG_MANY if len(self.small.meaning_weights) >= MANY_EXAMPLES else _CLEAR_AMONG_FEW
        if self.large and _lead(scores) < clear:
            text = opening(core)
            scores = self.large.scores(embedder(large=True).views(text), self.ngrams.vector(text))
        confidence = round(1 / (1 + math.exp(_SHARPNESS * (_EVEN - _lead(scores)))), 4)
        return Prediction(self.intents[scores.argmax()], confidence, self._others(scores, scored))

    def _others(self, whole: Vector, scored: Sequence[tuple[Part, Vector]]) -> tuple[str, ...]:
        """Background that touches on another intent is not a further matter: it leaves no trace in the whole."""
        main, others = whole.argmax(), set()
        mixed = whole[main] < _FAMILIAR and any(own[main] >= max(_LIKELY, whole[main] / 2) for _, own in scored)
        for place, (part, own) in enumerate(scored):
            if (best := own.argmax()) == main and own[best] >= _FAINT:
                continue
            known = own[best] >= max(_FAINT, whole[main] * 0.6)
            apart = mixed and own[main] <= min(_FAINT, own[best] / 2) and whole[best] >= _TRACE
            main_is_added = any(later.adds and its.argmax() == main for later, its in scored[place + 1 :])
            if (place and part.adds) or (known and apart) or (main_is_added and (known or part.requests)):
                others.add(self.intents[best] if own[best] >= _FAINT else OUT_OF_SCOPE)
        return tuple(sorted(others))

    def _scores(self, text: str) -> Vector:
        text = opening(text)
        return self.small.scores(embedder().views(text), self.ngrams.vector(text))

    def save(self, path: Path) -> None:
        """A reader finds the old file or the new one, never a part."""
        header = {"recipe": RECIPE, "intents": self.intents, "ngrams": self.ngrams.names}
        arrays: dict[str, Any] = {"header": np.frombuffer(json.dumps(header).encode(), dtype=np.uint8)}
        for size, head in ("small", self.small), ("large", self.large):
            arrays |= {f"{size}_{name}": array for name, array in head._asdict().items()} if head else {}
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, racing=True) as file:
            np.savez(file, idf=self.ngrams.idf, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        """Raises InputError if the file is missing, damaged or of another recipe."""
        try:
            with path.open("rb") as file:
                saved = dict(np.lib.npyio.NpzFile(file, allow_pickle=False))
            header = json.loads(saved["header"].tobytes())
        except (OSError, BadZipFile, EOFError, KeyError, ValueError) as error:
            raise InputError(f"{path}: cannot read the classifier ({error}). Delete it to learn it again.") from error
        if header["recipe"] != RECIPE:
            raise InputError(f"{path}: another release saved this classifier. Delete it to learn it again.")
        sizes = (size for size in ("small", "large") if f"{size}_scale" in saved)
        heads = (Head(*(saved[f"{size}_{name}"] for name in Head._fields)) for size in sizes)
        return cls(tuple(header["intents"]), Ngrams(header["ngrams"], saved["idf"]), *heads)


def _lead(scores: Vector) -> float:
    second, best = np.sort(scores)[-2:]
    return float(best - max(second, _NONE_OF_THESE))
