"""The meaning of an English text as a vector: MiniLM on onnxruntime."""

import os
from functools import cache
from threading import Lock

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from pipeline.errors import ServiceError
from pipeline.support.words import mostly_latin

_MODEL = "Xenova/all-MiniLM-L6-v2"
_DIMENSIONS = 384
_TOKENS = 128

Vector = NDArray[np.float32]


class Embedder:
    def __init__(self) -> None:
        # onnxruntime reports its use to Microsoft unless this is set before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        tokenizer = Tokenizer.from_file(_fetch("tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        # With one thread there is no pool to spin: each call runs on its caller's thread.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            _fetch("onnx/model_quantized.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def embed(self, text: str) -> Vector:
        """A unit vector, or zeros for a text in a script that the model cannot read and would find all alike."""
        if not mostly_latin(text):
            return np.zeros(_DIMENSIONS, dtype=np.float32)
        # One text at a time: in a batch, the quantized model's vectors depend on the other texts.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector /= np.linalg.norm(vector)
        return vector


_opening = Lock()
_open = cache(Embedder)


def embedder() -> Embedder:
    """The one embedder of this process."""
    with _opening:
        return _open()


def _fetch(filename: str) -> str:
    # hf_hub_download asks the hub for news even about a file that it has.
    if isinstance(cached := try_to_load_from_cache(_MODEL, filename), str):
        return cached
    try:
        return hf_hub_download(_MODEL, filename)
    except Exception as error:  # the hub's client passes on its HTTP library's errors, which share no base with its own
        raise ServiceError(
            f"could not download the classifier's language model, {_MODEL} (23 MB, needed once): "
            f"{type(error).__name__}. Check the connection to huggingface.co, or set HF_ENDPOINT to a mirror, "
            "or set HF_HOME to a copy of ~/.cache/huggingface from a machine that has the model."
        ) from error
