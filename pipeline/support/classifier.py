"""The local intent classifier: kernel ridge regression over what a text means and how it is worded.

Each intent gets a score that is near 1 among its own examples and falls to 0 away from all examples. That scale is
the same for few examples and for many, so fixed constants turn scores into probabilities, and a text that resembles
nothing is unsure. Learning solves one linear system: there is no seed and no iteration.
"""

import json
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4
from zipfile import BadZipFile
from zlib import crc32

import numpy as np

from pipeline.errors import InputError
from pipeline.records.knowledge import Example
from pipeline.support import ridge
from pipeline.support.embedding import Vector, embedder
from pipeline.support.ngrams import Ngrams
from pipeline.support.words import plain

# Names the method. Any change to the features, the language model or the file's layout needs a new name.
RECIPE = "minilm-ridge-1"

# Learning holds a square matrix of this side in memory: 0.6 GB.
MOST_EXAMPLES = 12_000
_CHARACTERS = 600  # about as much as the language model reads
_SHARPNESS = 11
_NONE_OF_THESE = 0.25  # the score of an unnamed rival, which takes the probability when no intent does better


class Prediction(NamedTuple):
    intent: str
    confidence: float


class Classifier:
    """Never changes once it is made, so threads may share it."""

    def __init__(
        self, intents: Sequence[str], meanings: Vector, meaning_weights: Vector, ngrams: Ngrams, ngram_weights: Vector
    ) -> None:
        self.intents = tuple(intents)
        self._meanings = meanings  # example × dimension
        self._meaning_weights = meaning_weights  # example × intent
        self._ngrams = ngrams
        self._ngram_weights = ngram_weights  # n-gram × intent
        self._embedder = embedder()

    def predict(self, text: str) -> Prediction:
        text = _opening(text)
        columns, values = self._ngrams.vector(text)
        # einsum stays on this thread; `@` would wake BLAS's pool, which then spins.
        closeness = ridge.closeness(np.einsum("ed,d->e", self._meanings, self._embedder.embed(text)))
        scores = np.einsum("e,ei->i", closeness, self._meaning_weights)
        scores += np.einsum("n,ni->i", values, self._ngram_weights[columns])
        best = int(scores.argmax())
        odds = np.exp(_SHARPNESS * (np.append(scores, _NONE_OF_THESE) - scores[best]))
        return Prediction(self.intents[best], round(float(1 / odds.sum()), 4))

    @classmethod
    def learn(cls, examples: Sequence[Example], progress: Callable[[int, int], None] | None = None) -> "Classifier":
        """The order of the examples and repeats among them make no difference."""
        chosen = _choose(examples)
        texts = [example.text for example in chosen]
        intents = sorted({example.intent for example in chosen})
        vectors = []
        for done, text in enumerate(texts):
            if progress and done % 50 == 0:
                progress(done, len(texts))
            vectors.append(embedder().embed(text))
        meanings = np.array(vectors)
        ngrams = Ngrams.count(texts)
        targets = np.eye(len(intents), dtype=np.float32)[[intents.index(example.intent) for example in chosen]]
        meaning_weights, ngram_weights = ridge.fit(meanings, [ngrams.vector(text) for text in texts], targets)
        if progress:
            progress(len(texts), len(texts))
        return cls(intents, meanings, meaning_weights, ngrams, ngram_weights)

    def save(self, path: Path) -> None:
        """A reader finds the old file or the new one, never a part."""
        header = {"recipe": RECIPE, "intents": self.intents, "ngrams": self._ngrams.names}
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{uuid4().hex}")
        try:
            with partial.open("wb") as file:
                np.savez(
                    file,
                    header=np.frombuffer(json.dumps(header).encode(), dtype=np.uint8),
                    meanings=self._meanings,
                    meaning_weights=self._meaning_weights,
                    idf=self._ngrams.idf,
                    ngram_weights=self._ngram_weights,
                )
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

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
        ngrams = Ngrams(header["ngrams"], saved["idf"])
        return cls(header["intents"], saved["meanings"], saved["meaning_weights"], ngrams, saved["ngram_weights"])


def _opening(text: str) -> str:
    """The part of a text that is classified."""
    return " ".join(plain(text.lstrip()[: 4 * _CHARACTERS]).split())[:_CHARACTERS]


def _choose(examples: Sequence[Example]) -> list[Example]:
    """The distinct examples in a fixed order. Past the limit, the largest intents give up theirs first."""
    distinct = {Example(text, example.intent) for example in examples if (text := _opening(example.text))}
    sizes: Counter[str] = Counter()
    ranked = []
    for example in sorted(distinct, key=lambda example: (crc32(example.text.encode()), example)):
        sizes[example.intent] += 1
        ranked.append((sizes[example.intent], example))
    if (usable := sum(size >= 2 for size in sizes.values())) < 2:
        raise InputError(
            f"a classifier needs at least 2 intents with 2 different examples each; found {usable}. "
            "Add examples: 10 or more for each intent work well."
        )
    return [example for _, example in sorted(ranked)[:MOST_EXAMPLES]]
