"""The meaning of an English text as a vector: MiniLM on onnxruntime, or MPNet, which is ten times the work."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
from huggingface_hub import cached_assets_path, hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from pipeline.errors import ServiceError
from pipeline.support.recipe import RECIPE
from pipeline.support.words import mostly_latin


class _Model(NamedTuple):
    name: str
    megabytes: int
    dimensions: int


_SMALL = _Model("Xenova/all-MiniLM-L6-v2", 23, 384)
_LARGE = _Model("sentence-transformers/all-mpnet-base-v2", 438, 768)
_TOKENS = 128
_LAST_LAYER = "last_hidden_state"
_INNER_LAYERS = [
    f"/{part}/LayerNorm/Add_1_output_0" for part in ("embeddings", *(f"encoder/layer.{n}/output" for n in range(4)))
]

Vector = NDArray[np.float32]


class Embedder:
    def __init__(self, model: _Model, graph: bytes, outputs: Sequence[str]) -> None:
        # onnxruntime reports its use to Microsoft unless this is set before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        tokenizer = Tokenizer.from_file(_fetch(model, "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        # With one thread there is no pool to spin: each call runs on its caller's thread.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._outputs = outputs
        self._dimensions = model.dimensions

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
    graph = Path(_fetch(_SMALL, "onnx/model_quantized.onnx")).read_bytes() + b"".join(map(_as_output, _INNER_LAYERS))
    return Embedder(_SMALL, graph, [_LAST_LAYER, *_INNER_LAYERS])


@cache
def _large() -> Embedder:
    try:
        graph = _built_large().read_bytes()
    except OSError as error:
        fix = "Make room there, or set HF_HOME to a folder that can be written."
        raise ServiceError(f"could not keep the classifier's language model, {_LARGE.name}: {error}. {fix}") from None
    return Embedder(_LARGE, graph, ["last", "inner"])


def _built_large() -> Path:
    from filelock import FileLock

    # Named for the recipe, as a new one may build it otherwise.
    path = cached_assets_path("agent-stream-pipeline") / f"mpnet-{RECIPE}.onnx"
    if not path.exists():  # a cache that has it may be read-only
        from pipeline.support.mpnet import as_onnx

        with FileLock(f"{path}.lock"):
            if not path.exists():
                partial = path.with_suffix(".partial")
                partial.write_bytes(as_onnx(_fetch(_LARGE, "model.safetensors"), _TOKENS))
                partial.replace(path)
    return path


_opening = Lock()


def embedder(*, large: bool = False) -> Embedder:
    """The one embedder of that size in this process."""
    with _opening:
        return _large() if large else _small()


def _fetch(model: _Model, filename: str) -> str:
    # hf_hub_download asks the hub for news even about a file that it has.
    if isinstance(cached := try_to_load_from_cache(model.name, filename), str):
        return cached
    try:
        return hf_hub_download(model.name, filename)
    except Exception as error:  # the hub's client passes on its HTTP library's errors, which share no base with its own
        raise ServiceError(
            f"could not download the classifier's language model, {model.name} ({model.megabytes} MB, needed once): "
            f"{type(error).__name__}. Check the connection to huggingface.co, or set HF_ENDPOINT to a mirror, "
            "or set HF_HOME to a copy of ~/.cache/huggingface from a machine that has the model."
        ) from error
