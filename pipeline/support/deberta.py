"""DeBERTa-v3's encoder as an ONNX graph for one text. The hub's safetensors would otherwise need torch.

Its weights stay 32-bit. Rounding its inputs to 8 bits with one scale ruins its answers, and with a scale for each block
it is slower than this on a processor without VNNI.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import numpy_helper, parser
from safetensors import safe_open

_LAYERS, _HEADS, _HEAD_WIDTH = 12, 12, 64
_SCALE = (3 * _HEAD_WIDTH) ** -0.5  # attention has three terms: word to word, word to distance, distance to word
_EPSILON = 1e-7
_OWN_PLACE, _EXACT = 256, 128  # of 512 classes of distance: that of no distance, and how far each way they are exact

# `ahead` is each pair's class of distance, counted from the first class that a text of this length has.
_GRAPH = """
<ir_version: 10, opset_import: ["": 20, "com.microsoft": 1]>
deberta (float[1, n, 768] tokens) => (float[1, n, 768] last)
<int64[1] zero = {{0}}, int64[2] zeros = {{0, 0}}, int64[2] square = {{0, 1}}, int64[1] one = {{1}},
 int64[1] third = {{2}}, int64[4] by_head = {{1, -1, {heads}, {width}}}, int64[4] each_head = {{1, {heads}, 1, 1}}>
{{
    length = Shape <start = 1, end = 2> (tokens)
    lengths = Concat <axis = 0> (length, length)
    classes = Slice (distances, zeros, lengths, square)
    lowest = ReduceMin <keepdims = 0> (classes)
    highest = ReduceMax <keepdims = 0> (classes)
    first = Add (lowest, zero)
    end = Add (highest, one)
    counted = Sub (classes, lowest)
    ahead = Expand (counted, each_head)
    behind = Transpose <perm = [0, 1, 3, 2]> (ahead)
    x0 = LayerNormalization <epsilon = {epsilon}> (tokens, gain, shift)
    {layers}
    last = Identity (x{last})
}}
"""
_LAYER = """
    {q}
    {k}
    {v}
    {q_places}
    {k_places}
    turned{n} = Transpose <perm = [0, 1, 3, 2]> (k{n}_by_place)
    bias{n} = Add (q{n}_by_place, turned{n})
    heard{n} = com.microsoft.MultiHeadAttention <num_heads = {heads}, scale = {scale}> (q{n}, k{n}, v{n}, , , bias{n})
    {o}
    attended{n} = Add (o{n}, x{n})
    y{n} = LayerNormalization <epsilon = {epsilon}> (attended{n}, y{n}_gain, y{n}_shift)
    {up}
    active{n} = Gelu (up{n})
    {down}
    fed{n} = Add (down{n}, y{n})
    x{next} = LayerNormalization <epsilon = {epsilon}> (fed{n}, x{n}_gain, x{n}_shift)
"""
_PRODUCT = "{0}_product = MatMul ({1}, {0}_weight)  {0} = Add ({0}_product, {0}_bias)"
_BY_PLACE = """
    {0}_split = Reshape ({0}, by_head)
    {0}_heads = Transpose <perm = [0, 2, 1, 3]> ({0}_split)
    {1}_near = Slice ({1}_places, first, end, third)
    {0}_scores = MatMul ({0}_heads, {1}_near)
    {0}_by_place = GatherElements <axis = 3> ({0}_scores, {2})
"""
_DENSE = {  # each one's input, and its name in the model
    "q": ("x", "attention.self.query_proj"),
    "k": ("x", "attention.self.key_proj"),
    "v": ("x", "attention.self.value_proj"),
    "o": ("heard", "attention.output.dense"),
    "up": ("y", "intermediate.dense"),
    "down": ("active", "output.dense"),
}
_NORMS = {"y": "attention.output.LayerNorm", "x": "output.LayerNorm"}
_SIZES = {"heads": _HEADS, "width": _HEAD_WIDTH, "scale": _SCALE, "epsilon": _EPSILON}


def as_onnx(safetensors: str, tokens: int) -> bytes:
    """Its input is the tokens' own vectors, and its output the last layer."""
    model = parser.parse_model(_GRAPH.format(layers="".join(map(_layer, range(_LAYERS))), last=_LAYERS, **_SIZES))
    weights = _weights(safetensors) | {"distances": _distances(tokens)}
    model.graph.initializer.extend(numpy_helper.from_array(weights.pop(name), name) for name in list(weights))
    return bytes(model.SerializeToString())


def _layer(n: int) -> str:
    parts = {name: _PRODUCT.format(f"{name}{n}", f"{source}{n}") for name, (source, _) in _DENSE.items()}
    parts["q_places"] = _BY_PLACE.format(f"q{n}", f"k{n}", "ahead")
    parts["k_places"] = _BY_PLACE.format(f"k{n}", f"q{n}", "behind")
    return _LAYER.format(n=n, next=n + 1, **parts, **_SIZES)


def _weights(safetensors: str) -> dict[str, NDArray[Any]]:
    with safe_open(safetensors, "numpy") as file:

        def read(name: str) -> NDArray[Any]:
            return np.asarray(file.get_tensor(f"deberta.{name}"), dtype=np.float32)

        weights = {
            "gain": read("embeddings.LayerNorm.weight"),
            "shift": read("embeddings.LayerNorm.bias"),
        }
        places = read("encoder.rel_embeddings.weight")
        places = (places - places.mean(axis=1, keepdims=True)) / np.sqrt(places.var(axis=1, keepdims=True) + _EPSILON)
        places = places * read("encoder.LayerNorm.weight") + read("encoder.LayerNorm.bias")
        for n in range(_LAYERS):
            for name, (_, part) in _DENSE.items():
                weight = weights[f"{name}{n}_weight"] = read(f"encoder.layer.{n}.{part}.weight").T
                bias = weights[f"{name}{n}_bias"] = read(f"encoder.layer.{n}.{part}.bias")
                if name in ("q", "k"):
                    weights[f"{name}{n}_places"] = (_SCALE * (places @ weight + bias)).T.reshape(
                        _HEADS, _HEAD_WIDTH, -1
                    )
            for name, part in _NORMS.items():
                weights[f"{name}{n}_gain"] = read(f"encoder.layer.{n}.{part}.weight")
                weights[f"{name}{n}_shift"] = read(f"encoder.layer.{n}.{part}.bias")
    return weights


def _distances(tokens: int) -> NDArray[np.int64]:
    """Each pair's class of distance. Past the exact ones they grow with its logarithm, up to a distance of 511."""
    ahead = np.arange(tokens)[:, None] - np.arange(tokens)
    distance = np.abs(ahead)
    far = _EXACT + np.ceil(np.log(np.maximum(distance, _EXACT) / _EXACT) / np.log(511 / _EXACT) * (_EXACT - 1))
    classes: NDArray[np.int64] = _OWN_PLACE + np.where(distance <= _EXACT, ahead, np.sign(ahead) * far).astype(np.int64)
    return classes
