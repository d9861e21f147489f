"""The vectors of many texts, kept on disk so that each text is embedded once."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from hashlib import blake2b
from pathlib import Path

import numpy as np
from filelock import FileLock

from pipeline.replacing import replacing
from pipeline.support.embedding import Vector, embedder, on_all_cores


def vectors_of(texts: Sequence[str], cache: Path | None, progress: Callable[[int, int], None]) -> Vector:
    """One row for each text. The file is only a copy: one that is damaged or cannot be written costs time alone."""
    embed = embedder().embed
    probe = embed("Another model, or another build of it, gives this text another vector.")
    model = blake2b(probe.tobytes()).digest()
    keys = [blake2b(text.encode(errors="replace"), digest_size=16, key=model).hexdigest().encode() for text in texts]
    layout = np.dtype([("key", "S32"), ("vector", np.float32, probe.shape)])
    with ExitStack() as stack:
        known: dict[bytes, Vector] = {}
        if cache:
            with suppress(OSError):
                stack.enter_context(FileLock(f"{cache}.lock"))  # workers that start together embed once
            with suppress(OSError, ValueError, EOFError):
                stored = np.load(cache)
                known = dict(zip(stored["key"], stored["vector"], strict=True)) if stored.dtype == layout else {}
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            if cache:  # also when it is stopped, so that the next start goes on from there
                stack.callback(lambda: _save(cache, np.array([(k, known[k]) for k in {*keys} & {*known}], layout)))
            vectors = stack.enter_context(on_all_cores(embed, missing.values()))
            for done, (key, vector) in enumerate(zip(missing, vectors, strict=True), 1):
                known[key] = vector
                progress(done, len(missing))
    return np.array([known[key] for key in keys], dtype=np.float32).reshape(len(keys), len(probe))


def _save(cache: Path, rows: np.ndarray) -> None:
    with suppress(OSError), replacing(cache) as file:
        np.save(file, rows)
