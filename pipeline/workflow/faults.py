"""What is wrong with a workflow folder, and where."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
    """An InputError, and the keys of the node or the connection that led to it."""

    def __init__(self, keys: Keys, error: InputError) -> None:
        super().__init__(str(error))
        self.keys = keys
        self.error = error

    def faults(self, locate: Callable[[Keys, str], Fault]) -> list[Fault]:
        """An error that has a file and a line of its own keeps them."""
        if isinstance(self.error, FaultyWorkflow):
            return self.error.faults
        return [locate(self.keys, str(self))._replace(warning=isinstance(self.error, NotConfigured))]


@contextmanager
def at(*keys: str | int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FaultyKey(keys, error) from error


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant."""
    known = sorted(known)
    longer = [name for name in known if len(word) > 2 and name.startswith(word)]
    return next(iter(get_close_matches(word.lower(), known, 1, 0.7) or longer), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """The fix for a name that is not known: the nearest one, else all of them."""
    known = sorted(known)
    if near := nearest(word, known):
        return f'Did you mean "{near}"?'
    return f"Use one of: {', '.join(known)}." if known else "Remove it."
