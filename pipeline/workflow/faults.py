"""What is wrong with a workflow folder, and where."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from pipeline.errors import InputError

Keys = Sequence[str | int]


class Fault(NamedTuple):
    file: str
    line: int
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {'warning: ' if self.warning else ''}{self.message}"


class FaultyWorkflow(InputError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


class NotConfigured(InputError):
    """This machine lacks a setting. The folder itself may be right, so `check` only warns."""


class FaultyKey(Exception):
    """An InputError, and the keys of the node that led to it."""

    def __init__(self, keys: Keys, error: InputError) -> None:
        super().__init__(str(error))
        self.keys = keys
        self.error = error


@contextmanager
def at(*keys: str | int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FaultyKey(keys, error) from error


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not known: the nearest one, else all of them."""
    known = sorted(known)
    longer = [name for name in known if len(word) > 2 and name.startswith(word)]
    if near := get_close_matches(word.lower(), known, 1, 0.7) or longer:
        return f'Did you mean "{near[0]}"?'
    return f"Use one of: {', '.join(known)}." if known else "Remove it."
