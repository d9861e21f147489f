"""Writing a file so that a reader finds the old one or the new one, never a part."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4


@contextmanager
def replacing(path: Path, *, racing: bool = False) -> Iterator[BinaryIO]:
    """The file keeps its permissions, and a link to it stays a link. If the block fails, nothing changes.

    What a killed writer leaves, which may be large or personal, is overwritten by the next. Writers that may be
    `racing`, with no lock between them, have to do without that: each has a partial file of its own.
    """
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{uuid4().hex if racing else 'partial'}")
    try:
        with partial.open("wb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
