"""Learning a classifier solves one linear system: there is no seed and no iteration."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from zlib import crc32

import numpy as np

from pipeline.errors import InputError
from pipeline.records.knowledge import Example
from pipeline.support.classifier import Classifier, Prediction
from pipeline.support.core import core_of
from pipeline.support.embedding import embedder
from pipeline.support.meanings import Scale
from pipeline.support.ngrams import Ngrams
from pipeline.support.recipe import gist, opening
from pipeline.support.ridge import Ridge

Progress = Callable[[int, int], None]

# Learning holds a square matrix of this side in memory: 0.6 GB.
MOST_EXAMPLES = 12_000
_FOLDS = 20


class Lesson:
    """The order of the examples and repeats among them make no difference."""

    def __init__(self, examples: Sequence[Example], progress: Progress | None = None) -> None:
        chosen = _choose(examples)
        self._texts = [example.text for example in chosen]
        self._intents = tuple(sorted({example.intent for example in chosen}))
        self._progress = progress or (lambda done, total: None)
        found = []
        for done, text in enumerate(self._texts):
            if done % 50 == 0:
                self._progress(done, len(chosen))
            found.append(embedder().views(text))
        self._scale = Scale.of(views := np.array(found))
        self._meanings = self._scale.meanings(views)
        self._ngrams = Ngrams.count(self._texts)
        targets = np.eye(len(self._intents), dtype=np.float32)[[self._intents.index(intent) for _, intent in chosen]]
        self._ridge = Ridge(self._meanings, [self._ngrams.vector(text) for text in self._texts], targets)
        self._progress(len(chosen), len(chosen))

    def classifier(self, without: Sequence[int] = ()) -> Classifier:
        return Classifier(self._intents, self._scale, self._meanings, self._ngrams, *self._ridge.weights(without))

    def unseen(self, texts: Sequence[str]) -> list[Prediction]:
        """Each text's prediction by a classifier that has learnt neither it nor any example with its gist."""
        rows = defaultdict(list)
        for row, text in enumerate(self._texts):
            rows[gist(text)].append(row)
        gists = [gist(text) for text in texts]
        folds = defaultdict(list)
        for index, key in enumerate(gists):
            folds[crc32(key.encode()) % _FOLDS if key in rows else None].append(index)
        predictions: dict[int, Prediction] = {}
        for fold in folds.values():
            classifier = self.classifier(sorted({row for index in fold for row in rows.get(gists[index], ())}))
            for index in fold:
                predictions[index] = classifier.predict(texts[index])
                self._progress(len(predictions), len(texts))
        return [predictions[index] for index in range(len(texts))]


def learn(examples: Sequence[Example], progress: Progress | None = None) -> Classifier:
    return Lesson(examples, progress).classifier()


def _choose(examples: Sequence[Example]) -> list[Example]:
    """The distinct examples in a fixed order. Past the limit, the largest intents give up theirs first."""
    distinct = {Example(text, example.intent) for example in examples if (text := opening(core_of(example.text)))}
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
