"""A real llama.cpp server with a small instruct model. What it fetches is kept in the user's cache folder."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from huggingface_hub import snapshot_download
from platformdirs import user_cache_path

CACHE = user_cache_path("agent-pipeline") / "real-model"
LLAMA_CPP = "llama.cpp=9222"
CHECKPOINT = "HuggingFaceTB/SmolLM2-360M-Instruct"
CONVERTER_NEEDS = ["gguf", "ml-dtypes", "safetensors"]
SLOTS = 2


def program():
    installed = CACHE / "llama.cpp" / "bin" / "llama-server"
    if found := shutil.which("llama-server") or shutil.which(installed):
        return found
    if not shutil.which("micromamba"):
        sys.exit("This needs llama.cpp. Put llama-server on PATH, or micromamba, which then installs it.")
    print(f"Installing {LLAMA_CPP} in {CACHE}", file=sys.stderr)
    package = f"{LLAMA_CPP}=cpu*" if sys.platform == "linux" else LLAMA_CPP
    subprocess.run(
        ["micromamba", "create", "-qy", "-p", installed.parents[1], "-c", "conda-forge", package], check=True
    )
    return installed


def small_model():
    path = CACHE / f"{Path(CHECKPOINT).name}-Q8_0.gguf"
    if not path.exists():
        print(f"Fetching {CHECKPOINT} (720 MB) and converting it", file=sys.stderr)
        checkpoint = snapshot_download(
            CHECKPOINT, allow_patterns=["*config.json", "tokenizer.json", "model.safetensors"]
        )
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            python, made = Path(scratch, "bin", "python"), Path(scratch, path.name)
            subprocess.run([sys.executable, "-m", "venv", scratch], check=True)
            subprocess.run([python, "-m", "pip", "install", "--quiet", *CONVERTER_NEEDS], check=True)
            subprocess.run([python, Path(__file__).with_name("to_gguf.py"), checkpoint, made], check=True)
            made.rename(path)
    return path


@contextmanager
def serving(model, log):
    """The server's base URL, once it has loaded the model."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", port, "--parallel", SLOTS, "--ctx-size", 4096 * SLOTS]
    command = [program(), "--model", model, *map(str, options)]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            while not _is_ready(port):
                if server.poll() is not None:
                    sys.exit(f"llama-server stopped:\n{log.read_text()[-2000:]}")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _is_ready(port):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health", timeout=5):
        return True
    return False
