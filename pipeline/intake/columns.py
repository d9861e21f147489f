"""Which of a file's columns holds what, under the names that people and help desks give them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from pipeline.errors import InputError
from pipeline.intake.layout import Layout

Names = Mapping[str, Sequence[str]]


class Columns:
    """The fields of one kind of file. Only `text` is required.

    Each field lists its names from best to worst, its own first. Names joined by "|" are equally good, so a file
    that has two of them and nothing better is ambiguous.
    """

    def __init__(self, fields: Names, layout: Layout) -> None:
        self._chosen = dict(layout.columns)
        for field in self._chosen.keys() - fields.keys():
            raise InputError(
                f'--column names "{field}", which this file has no use for. Choose from {", ".join(fields)}'
            )
        self._names = {
            plain(name): (field, rank)
            for field, ranks in fields.items()
            if field not in self._chosen
            for rank, names in enumerate(ranks)
            for name in names.split("|")
        } | {plain(name): (field, 0) for field, name in layout.columns if name}
        # Every object of a JSON file brings its own keys, nearly always the same ones.
        self.locate = lru_cache(maxsize=256)(self._locate)

    def known(self, header: Iterable[str]) -> set[str]:
        """The fields that this header has a column for."""
        return {self._names[name][0] for name in map(plain, header) if name in self._names}

    def _locate(self, header: tuple[str, ...]) -> dict[str, str]:
        """The key of each field that has one. Raises InputError if the text has none, or a field has two."""
        keys = keys_of(header)
        located = {field: _named(name, keys) for field, name in self._chosen.items() if name}
        candidates: dict[str, dict[int, list[str]]] = {}
        for name, key in zip(map(plain, header), keys, strict=True):
            if name in self._names and key not in located.values():
                field, rank = self._names[name]
                candidates.setdefault(field, {}).setdefault(rank, []).append(key)
        for field, ranks in candidates.items():
            if field not in self._chosen:
                located[field], *rivals = ranks[min(ranks)]
                if rivals:
                    raise InputError(f'both "{located[field]}" and "{rivals[0]}" could be the {field}. {naming(field)}')
        if "text" not in located:
            near = get_close_matches("text", [key.lower() for key in keys], n=1, cutoff=0.7)
            guess = near[0] if near else located.get("subject")
            hint = f' Is it "{guess}"?' if guess else ""
            raise InputError(f'there is no "text".{hint} {naming("text")}')
        return located


def naming(field: str) -> str:
    return f'Call the right column "{field}", or give --column {field}=NAME'


def keys_of(header: Sequence[str]) -> list[str]:
    """A name of its own for every column, so that no cell is lost to another."""
    seen: Counter[str] = Counter()
    keys = []
    for number, name in enumerate(header, 1):
        seen[name] += 1
        keys.append(f"column_{number}" if not name else name if seen[name] == 1 else f"{name}_{seen[name]}")
    return keys


def _named(name: str, keys: list[str]) -> str:
    for key in (key for key in (name, *keys) if key in keys and plain(key) == plain(name)):
        return key
    raise InputError(f'there is no "{name}". Give --column a name from the header')


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name or a keyword without what differs from typist to typist: case, width, spacing and punctuation."""
    return re.sub(r"[^\w+]|_", "", normalize("NFKC", name).casefold().replace("#", "number"))
