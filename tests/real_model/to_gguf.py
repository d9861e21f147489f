"""Write a SmolLM2 checkpoint as an 8-bit GGUF file: `python to_gguf.py CHECKPOINT OUT`.

llama.cpp's own converter needs torch. This runs in an environment of its own; see `server.CONVERTER_NEEDS`.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
from safetensors import safe_open

EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0
SETTINGS = {
    "max_position_embeddings": gguf.GGUFWriter.add_context_length,
    "hidden_size": gguf.GGUFWriter.add_embedding_length,
    "intermediate_size": gguf.GGUFWriter.add_feed_forward_length,
    "num_hidden_layers": gguf.GGUFWriter.add_block_count,
    "num_attention_heads": gguf.GGUFWriter.add_head_count,
    "num_key_value_heads": gguf.GGUFWriter.add_head_count_kv,
    "rms_norm_eps": gguf.GGUFWriter.add_layer_norm_rms_eps,
    "rope_theta": gguf.GGUFWriter.add_rope_freq_base,
}


def add_vocabulary(writer, checkpoint):
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_bytes())
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[number] for number in range(len(by_id))])
    writer.add_token_types(kinds)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer)


def add_weights(writer, checkpoint, config):
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    with safe_open(checkpoint / "model.safetensors", "numpy") as tensors:
        for key in tensors.keys():  # noqa: SIM118 (it is no dict)
            name, weights = f"{names[key.removesuffix('.weight')]}.weight", tensors.get_tensor(key).astype("float32")
            if name.endswith(("attn_q.weight", "attn_k.weight")):
                # A rotary pair is half a head apart in the checkpoint, and side by side in llama.cpp.
                starts = range(0, len(weights), head)
                weights = weights[
                    [s + row + half for s in starts for row in range(head // 2) for half in (0, head // 2)]
                ]
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
            else:
                writer.add_tensor(name, gguf.quantize(weights, EIGHT_BITS), raw_dtype=EIGHT_BITS)


def convert(checkpoint, out):
    config = json.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(out, "llama")
    for key, add in SETTINGS.items():
        add(writer, config[key])
    add_vocabulary(writer, checkpoint)
    add_weights(writer, checkpoint, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
