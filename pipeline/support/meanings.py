"""How close two texts are in meaning, by two views of the language model: its last layer and its inner ones."""

from typing import NamedTuple, Self

import numpy as np

from pipeline.support.embedding import Vector

_COMMON = 0.5  # what any two texts share in the inner view, against 1 that is their own


class Scale(NamedTuple):
    """The inner layers are much alike for all texts, so they are measured from the examples' mean."""

    mean: Vector
    spread: Vector

    @classmethod
    def of(cls, views: Vector) -> Self:
        """`views` is text × view × dimension."""
        inner = views[views[:, 0].any(axis=1), 1]
        if len(inner) < 2:
            inner = np.zeros_like(views[:, 1])
        spread = inner.std(axis=0)
        return cls(inner.mean(axis=0), spread + 0.1 * (spread.mean() or 1))

    def meanings(self, views: Vector) -> Vector:
        """View × text × dimension: unit vectors, or zeros for a text that the model cannot read."""
        last, inner = views[:, 0], (views[:, 1] - self.mean) / self.spread
        inner /= np.linalg.norm(inner, axis=1, keepdims=True) + 1e-9
        meanings = np.zeros((2, len(views), last.shape[1] + 1), dtype=np.float32)
        meanings[0, :, 1:], meanings[1, :, 1:], meanings[1, :, 0] = last, inner, _COMMON**0.5
        meanings[1] *= last.any(axis=1, keepdims=True) / (1 + _COMMON) ** 0.5
        return meanings


def closeness(cosines: Vector) -> Vector:
    """The mean of the views. Cubed, so that near neighbours count and a vague likeness does not."""
    mean: Vector = (cosines * cosines * cosines).mean(axis=0)
    return mean
