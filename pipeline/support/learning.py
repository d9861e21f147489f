"""Learning a classifier solves one linear system for each language model: there is no seed and no iteration."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from zlib import crc32

import numpy as np

from pipeline.errors import InputError
from pipeline.records.knowledge import Example
from pipeline.support.classifier import MANY_EXAMPLES, Classifier, Prediction
from pipeline.support.core import core_of
from pipeline.support.embedding import Vector, embedder, on_all_cores
from pipeline.support.head import Head
from pipeline.support.meanings import Scale
from pipeline.support.ngrams import Ngrams
from pipeline.support.recipe import gist, opening
from pipeline.support.ridge import Ridge
from pipeline.support.words import mostly_latin

Progress = Callable[[int, int], None]
Read = dict[tuple[str, bool], tuple[Vector, Vector]]  # by the text, and whether the large model read it

# Learning holds a square matrix of this side in memory for each language model: 0.6 GB.
MOST_EXAMPLES = 12_000
# The large model costs a download and much of the speed. It is worth that once adding examples gains little, or once
# there are real cases: a desk that has them is past being tried out, and each ticket gained spares a person.
LARGE_FROM_CASES = 100
# A classifier that lacks a twentieth of few cases is clearly weaker than the final one, so few get more folds.
_LEAST_FOLDS, _FOLDS_TIMES_EXAMPLES = 20, 200_000


class Lesson:
    """The order of the examples and repeats among them make no difference."""

    def __init__(
        self,
        examples: Sequence[Example],
        cases: Sequence[Example] = (),
        progress: Progress | None = None,
        read: Read | None = None,
    ) -> None:
        """`cases` are real tickets. Lessons that share `read` give no text to a language model twice."""
        chosen = _choose([*examples, *cases])
        self._texts = [example.text for example in chosen]
        self._intents = tuple(sorted({example.intent for example in chosen}))
        self._progress = progress or (lambda done, total: None)
        self._views = {} if read is None else read
        has_many = sum(map(mostly_latin, self._texts)) >= MANY_EXAMPLES
        has_cases = sum(mostly_latin(text) for text, _ in set(cases)) >= LARGE_FROM_CASES
        sizes = (False, True) if has_many or has_cases else (False,)
        self._read([(text, large) for text in self._texts for large in sizes])
        self._ngrams = Ngrams.count(self._texts)
        wordings = [self._ngrams.vector(text) for text in self._texts]
        targets = np.eye(len(self._intents), dtype=np.float32)[[self._intents.index(intent) for _, intent in chosen]]
        self._fits = []
        for large in sizes:
            scale = Scale.of(views := np.array([self._views[text, large] for text in self._texts]))
            meanings = scale.meanings(views)
            self._fits.append((np.array(scale), meanings, Ridge(meanings, wordings, targets)))
        self._progress(len(chosen), len(chosen))

    def _read(self, wanted: Sequence[tuple[str, bool]]) -> None:
        embedders = {large: embedder(large=large) for large in {large for _, large in wanted}}
        new = [key for key in dict.fromkeys(wanted) if key not in self._views]
        with on_all_cores(lambda key: embedders[key[1]].views(key[0]), new) as found:
            for done, (key, views) in enumerate(zip(new, found, strict=True)):
                if done % 50 == 0:
                    self._progress(done * len(self._texts) // len(new), len(self._texts))
                self._views[key] = views

    def classifier(self, without: Sequence[int] = ()) -> Classifier:
        heads = (Head(scale, meanings, *ridge.weights(without)) for scale, meanings, ridge in self._fits)
        return Classifier(self._intents, self._ngrams, *heads)

    def unseen(self, texts: Sequence[str]) -> list[Prediction]:
        """Each text's prediction by a classifier that has learnt neither it nor any example with its gist."""
        rows = defaultdict(list)
        for row, text in enumerate(self._texts):
            rows[gist(text)].append(row)
        gists = [gist(text) for text in texts]
        folds, count = defaultdict(list), max(_LEAST_FOLDS, _FOLDS_TIMES_EXAMPLES // len(self._texts))
        for index, key in enumerate(gists):
            folds[crc32(key.encode()) % count if key in rows else None].append(index)
        predictions: dict[int, Prediction] = {}
        for fold in folds.values():
            classifier = self.classifier(sorted({row for index in fold for row in rows.get(gists[index], ())}))
            for index in fold:
                predictions[index] = classifier.predict(texts[index])
                self._progress(len(predictions), len(texts))
        return [predictions[index] for index in range(len(texts))]


def learn(examples: Sequence[Example], cases: Sequence[Example] = (), progress: Progress | None = None) -> Classifier:
    return Lesson(examples, cases, progress).classifier()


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
