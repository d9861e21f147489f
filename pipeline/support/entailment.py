"""What an entailment model makes of each part of a sentence, when it reads the sentence after a premise.

Its verdict is on the whole sentence, which a courtesy or a detail of the customer's is enough to spoil. Its last layer
at a figure's own tokens says much more of that figure.
"""

import math
from functools import lru_cache
from itertools import accumulate
from threading import Lock
from time import monotonic
from typing import Any, cast

import numpy as np
from safetensors import safe_open

from pipeline.errors import ServiceError
from pipeline.support.embedding import Vector
from pipeline.support.hub import Model

_MODEL = Model("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", 369, "the claims rule")
_GRAPH = "deberta-1.onnx"  # a change to the graph needs a new name
_PREMISE_TOKENS, _TEXT_TOKENS, _TOKENS_AFTER = 320, 160, 40
_REST_SECONDS = 30


class Reader:
    def __init__(self) -> None:
        def build(safetensors: str) -> bytes:
            from pipeline.support.deberta import as_onnx

            return as_onnx(safetensors, _PREMISE_TOKENS + _TEXT_TOKENS + 1)

        self._tokenizer = _MODEL.tokenizer(None)
        self._session = _MODEL.session(_GRAPH, build)
        # Left on disk: it is over half of the model, and a text needs few of its rows.
        file = cast(Any, safe_open(_MODEL.file("model.safetensors"), "numpy"))
        self._words = file.get_slice("deberta.embeddings.word_embeddings.weight")
        self._read = lru_cache(maxsize=32)(self._states)  # a sentence may have several figures

    def view(self, premise: str, before: str, figure: str, after: str) -> Vector:
        """The mean state of the figure's tokens. Of a long text, it reads those nearest to them."""
        start, *known, end = self._tokenizer.encode(premise).ids
        to_figure, with_figure, ids = (
            self._tokenizer.encode(text.rstrip()).ids[1:-1] for text in accumulate((before, figure, after))
        )
        stop = min(len(ids), max(len(with_figure) + _TOKENS_AFTER, _TEXT_TOKENS))
        skipped = max(stop - _TEXT_TOKENS, 0)
        known = [start, *known[: _PREMISE_TOKENS - 2], end]
        states = self._read((*known, *ids[skipped:stop], end))[len(known) :]
        first = min(max(len(to_figure) - skipped, 0), len(states) - 1)
        mean: Vector = states[first : max(len(with_figure) - skipped, first + 1)].mean(axis=0)
        return mean

    def _states(self, ids: tuple[int, ...]) -> Vector:
        tokens = np.array([[self._words[each] for each in ids]], dtype=np.float32)
        states: Vector = self._session.run(None, {"tokens": tokens})[0][0]
        return states


class _Opener:
    """A download that has failed is not tried again at once: every draft would wait for its timeouts in turn."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._reader: Reader | None = None
        self._failure, self._next_try = "", -math.inf

    def __call__(self) -> Reader:
        with self._lock:
            if self._reader is None and monotonic() >= self._next_try:
                try:
                    self._reader = Reader()
                except ServiceError as error:
                    self._failure, self._next_try = str(error), monotonic() + _REST_SECONDS
            if self._reader is None:
                raise ServiceError(self._failure)
            return self._reader


reader = _Opener()  # gives the one Reader of this process
