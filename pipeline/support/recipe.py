"""The name of the classifier's method, and the part of a text that it reads. Quick to import, for `pipeline check`."""

from pipeline.support.core import core_of
from pipeline.support.words import runs

# Any change to the features, the confidence, the language model or the file's layout needs a new name.
RECIPE = "ridge-3"

_CHARACTERS = 600  # about as much as the language model reads


def opening(core: str) -> str:
    return " ".join(core[: 4 * _CHARACTERS].split())[:_CHARACTERS]


def gist(text: str) -> str:
    """The same for texts that differ only in courtesies, case, spacing or punctuation."""
    return " ".join(runs(opening(core_of(text))))
