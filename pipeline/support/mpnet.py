"""MPNet as an ONNX graph for one text, with 8-bit weights. The hub's safetensors would otherwise need torch."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import numpy_helper, parser
from safetensors import safe_open

_LAYERS, _INNER_LAYERS, _HEADS = 12, 8, 12
_FIRST_POSITION = 2
# Weights and inputs are scaled block by block. With one scale for a whole text, a few huge values drown the rest.
_BLOCK = 128
_SHAPES = {
    name: f"K = {inputs}, N = {outputs}, bits = 8, block_size = {_BLOCK}, accuracy_level = 4"
    for name, inputs, outputs in (("same", 768, 768), ("up", 768, 3072), ("down", 3072, 768))
}

_GRAPH = """
<ir_version: 10, opset_import: ["": 20, "com.microsoft": 1]>
mpnet (int64[1, n] input_ids) => (float[1, n, 768] last, float[1, n, 768] inner)
<int64[1] zero = {{0}}, int64[2] zeros = {{0, 0}}, int64[2] square = {{2, 3}}>
{{
    length = Shape <start = 1> (input_ids)
    lengths = Concat <axis = 0> (length, length)
    bias = Slice (biases, zeros, lengths, square)
    places = Slice (positions, zero, length)
    halves = Gather (words, input_ids)
    tokens = Cast <to = 1> (halves)
    placed = Add (tokens, places)
    x0 = LayerNormalization (placed, gain, shift)
    {layers}
    last = Identity (x{last})
    inner = Sum ({inner})
}}
"""
_LAYER = """
    q{n} = com.microsoft.MatMulNBits <{same}> (x{n}, q{n}_weight, q{n}_scale, , , q{n}_bias)
    k{n} = com.microsoft.MatMulNBits <{same}> (x{n}, k{n}_weight, k{n}_scale, , , k{n}_bias)
    v{n} = com.microsoft.MatMulNBits <{same}> (x{n}, v{n}_weight, v{n}_scale, , , v{n}_bias)
    heard{n} = com.microsoft.MultiHeadAttention <num_heads = {heads}> (q{n}, k{n}, v{n}, , , bias)
    o{n} = com.microsoft.MatMulNBits <{same}> (heard{n}, o{n}_weight, o{n}_scale, , , o{n}_bias)
    attended{n} = Add (o{n}, x{n})
    y{n} = LayerNormalization (attended{n}, y{n}_gain, y{n}_shift)
    up{n} = com.microsoft.MatMulNBits <{up}> (y{n}, up{n}_weight, up{n}_scale, , , up{n}_bias)
    active{n} = Gelu (up{n})
    down{n} = com.microsoft.MatMulNBits <{down}> (active{n}, down{n}_weight, down{n}_scale, , , down{n}_bias)
    fed{n} = Add (down{n}, y{n})
    x{next} = LayerNormalization (fed{n}, x{n}_gain, x{n}_shift)
"""
_DENSE = {name: f"attention.attn.{name}" for name in "qkvo"} | {"up": "intermediate.dense", "down": "output.dense"}
_NORMS = {"y": "attention.LayerNorm", "x": "output.LayerNorm"}


def as_onnx(safetensors: str, tokens: int) -> bytes:
    """Its outputs are `last`, the last layer, and `inner`, the sum of the inner ones."""
    layers = "".join(_LAYER.format(n=n, next=n + 1, heads=_HEADS, **_SHAPES) for n in range(_LAYERS))
    inner = ", ".join(f"x{n}" for n in range(_INNER_LAYERS + 1))
    model = parser.parse_model(_GRAPH.format(layers=layers, last=_LAYERS, inner=inner))
    model.graph.initializer.extend(
        numpy_helper.from_array(array, name) for name, array in _weights(safetensors, tokens).items()
    )
    return bytes(model.SerializeToString())


def _weights(safetensors: str, tokens: int) -> dict[str, NDArray[Any]]:
    with safe_open(safetensors, "numpy") as file:
        read = file.get_tensor
        weights = {
            "words": read("embeddings.word_embeddings.weight").astype(np.float16),
            "positions": read("embeddings.position_embeddings.weight")[_FIRST_POSITION:][:tokens],
            "gain": read("embeddings.LayerNorm.weight"),
            "shift": read("embeddings.LayerNorm.bias"),
            "biases": read("encoder.relative_attention_bias.weight").T[None, :, _buckets(tokens)],
        }
        for n in range(_LAYERS):
            for name, part in _DENSE.items():
                weight = read(f"encoder.layer.{n}.{part}.weight")
                blocks = weight.reshape(len(weight), -1, _BLOCK)
                scale = weights[f"{name}{n}_scale"] = np.abs(blocks).max(axis=2) / 127
                weights[f"{name}{n}_weight"] = (np.round(blocks / scale[..., None]) + 128).astype(np.uint8)
                weights[f"{name}{n}_bias"] = read(f"encoder.layer.{n}.{part}.bias")
            for name, part in _NORMS.items():
                weights[f"{name}{n}_gain"] = read(f"encoder.layer.{n}.{part}.weight")
                weights[f"{name}{n}_shift"] = read(f"encoder.layer.{n}.{part}.bias")
    return weights


def _buckets(tokens: int) -> NDArray[np.intp]:
    """For each pair of tokens: 16 classes of distance each way, exact up to 8 and then two to each doubling."""
    ahead = np.arange(tokens) - np.arange(tokens)[:, None]
    distance = np.abs(ahead)
    far = np.minimum(8 + 2 * np.log2(np.maximum(distance, 8) / 8), 15).astype(np.intp)
    buckets: NDArray[np.intp] = np.where(distance < 8, distance, far) + 16 * (ahead > 0)
    return buckets
