"""A user's file as text, however it was saved. Every line ends in "\\n"."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import chardet

from pipeline.errors import InputError

# Bytes that do not fit the encoding are kept as surrogates, so that they spoil one row and not the file.
UNDECODED = re.compile("[\udc80-\udcff]")
MIXED_ENCODINGS = (
    "some bytes are not in the encoding of the rest of the file. Save the file as UTF-8, or give --encoding"
)
_SAMPLE_BYTES = 8_000_000


def read_text(path: Path, encoding: str | None = None) -> str:
    """The whole of a small file."""
    with open_text(path, encoding) as file:
        text = file.read()
    if found := UNDECODED.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"{path}:{line}: {MIXED_ENCODINGS}")
    return text


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    try:
        with readable(path), path.open(encoding=encoding or _encoding(path), errors="surrogateescape") as file:
            yield file
    except UnicodeError:
        raise InputError(f"{path}: {MIXED_ENCODINGS}") from None


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Around the reading of a file, to say why it cannot be read."""
    try:
        if not path.is_file():
            raise InputError(f"{path}: {_not_a_file(path)}")
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path and its permissions") from None


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        sample = file.read(_SAMPLE_BYTES + 1)  # the extra byte tells chardet that the last character may be cut
    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    if found is None:
        fix = "Unpack an archive; save a spreadsheet as .xlsx or CSV; if it is text, give --encoding"
        raise InputError(f"{path}: this is not a text file. {fix}")
    return "utf-8" if found == "ascii" else found  # more than ASCII may follow the sample


def _not_a_file(path: Path) -> str:
    if path.is_dir():
        return "this is a folder. Name a file in it"
    if path.exists():
        return "this is a pipe or a device. Save its content to a file and name that"
    return "there is no such file. Check the path"
