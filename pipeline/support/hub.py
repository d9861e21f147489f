"""Language models from the Hugging Face hub, made ready for onnxruntime."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from huggingface_hub import cached_assets_path, hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer, Truncation

from pipeline.errors import ServiceError
from pipeline.log import log
from pipeline.replacing import replacing


class Model(NamedTuple):
    name: str
    megabytes: int
    user: str  # for messages: "the classifier"

    def file(self, filename: str) -> str:
        # hf_hub_download asks the hub for news even about a file that it has.
        if isinstance(cached := try_to_load_from_cache(self.name, filename), str):
            return cached
        try:
            return hf_hub_download(self.name, filename)
        except Exception as error:  # the hub's client passes on its HTTP library's errors, which share no base with it
            raise ServiceError(
                f"could not download {self.user}'s language model, {self.name} ({self.megabytes} MB, needed once): "
                f"{type(error).__name__}. Check the connection to huggingface.co, or set HF_ENDPOINT to a mirror, "
                "or set HF_HOME to a copy of ~/.cache/huggingface from a machine that has the model."
            ) from error

    def tokenizer(self, most_tokens: int | None) -> Any:
        tokenizer = Tokenizer.from_file(self.file("tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=most_tokens) if most_tokens else None
        return tokenizer.compile()

    def session(self, filename: str, build: Callable[[str], bytes]) -> Any:
        """Of the graph that `build` makes of the model's safetensors, once on each machine."""
        from filelock import FileLock

        try:
            path = cached_assets_path("agent-stream-pipeline") / filename
            if not path.exists():  # a cache that has it may be read-only
                with FileLock(f"{path}.lock"):
                    if not path.exists():
                        log.info("fetching a language model, once", model=self.name, megabytes=self.megabytes)
                        graph = build(self.file("model.safetensors"))
                        with replacing(path) as file:
                            file.write(graph)
        except OSError as error:
            fix = "Make room there, or set HF_HOME to a folder that can be written."
            raise ServiceError(f"could not keep {self.user}'s language model, {self.name}: {error}. {fix}") from None
        try:
            return session_of(str(path))
        except Exception as error:  # onnxruntime's errors share no base
            raise ServiceError(
                f"{path} cannot be read ({type(error).__name__}). Delete it to build it again."
            ) from error


def session_of(graph: bytes | str) -> Any:
    """It has no pool that could spin: each call runs on its caller's thread."""
    # onnxruntime reports its use to Microsoft unless this is set before it is imported.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
