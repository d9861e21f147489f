"""The meaning of an English text as a vector: MiniLM on onnxruntime, or MPNet, which is ten times the work."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from pipeline.support.hub import Model, session_of
from pipeline.support.recipe import RECIPE
from pipeline.support.words import mostly_latin

_SMALL = Model("Xenova/all-MiniLM-L6-v2", 23, "the classifier")
_LARGE = Model("sentence-transformers/all-mpnet-base-v2", 438, "the classifier")
_THREADS = min(os.cpu_count() or 1, 8)
_TOKENS = 128
_LAST_LAYER = "last_hidden_state"
_INNER_LAYERS = [
    f"/{part}/LayerNorm/Add_1_output_0" for part in ("embeddings", *(f"encoder/layer.{n}/output" for n in range(4)))
]

Vector = NDArray[np.float32]
T = TypeVar("T")
U = TypeVar("U")


class Embedder:
    def __init__(self, model: Model, session: Any, outputs: Sequence[str], dimensions: int) -> None:
        self._tokenizer = model.tokenizer(_TOKENS)
        self._session = session
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._outputs = outputs
        self._dimensions = dimensions

    def embed(self, text: str) -> Vector:
        """A unit vector, or zeros for a text in a script that the model cannot read and would find all alike."""
        return self.views(text)[0]

    def views(self, text: str) -> tuple[Vector, Vector]:
        """That vector, and the sum of the inner layers, which keep more of the text's words and form."""
        if not mostly_latin(text):
            return np.zeros(self._dimensions, dtype=np.float32), np.zeros(self._dimensions, dtype=np.float32)
        # One text at a time: in a batch, the quantized model's vectors depend on the other texts.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        found = self._session.run(self._outputs, {name: inputs[name] for name in self._inputs})
        layers = np.concatenate(found).mean(axis=1)
        return layers[0] / np.linalg.norm(layers[0]), layers[1:].sum(axis=0)


def _as_output(name: str) -> bytes:
    """The protobuf message `graph {output {name}}`. Appended to an ONNX file, it is merged into its graph."""
    message = name.encode()
    for field in 1, 12, 7:
        message = bytes([field << 3 | 2, len(message)]) + message
    return message


@cache
def _small() -> Embedder:
    graph = Path(_SMALL.file("onnx/model_quantized.onnx")).read_bytes() + b"".join(map(_as_output, _INNER_LAYERS))
    return Embedder(_SMALL, session_of(graph), [_LAST_LAYER, *_INNER_LAYERS], 384)


@cache
def _large() -> Embedder:
    def build(safetensors: str) -> bytes:
        from pipeline.support.mpnet import as_onnx

        return as_onnx(safetensors, _TOKENS)

    # Named for the recipe, as a new one may build it otherwise.
    return Embedder(_LARGE, _LARGE.session(f"mpnet-{RECIPE}.onnx", build), ["last", "inner"], 768)


_opening = Lock()


def embedder(*, large: bool = False) -> Embedder:
    """The one embedder of that size in this process."""
    with _opening:
        return _large() if large else _small()


@contextmanager
def on_all_cores(embed: Callable[[T], U], texts: Iterable[T]) -> Iterator[Iterator[U]]:
    """The results in order. What has not begun when the block ends is dropped."""
    pool = ThreadPoolExecutor(_THREADS)
    try:
        yield pool.map(embed, texts)
    finally:
        pool.shutdown(cancel_futures=True)
