"""Which of a file's columns holds what, under the names that people and help desks give them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from pipeline.errors import InputError


class Columns:
    """The fields of one kind of file. Only `text` is required.

    Each field lists its names from best to worst, its own first. Names joined by "|" are equally good, so a file
    that has two of them and nothing better is ambiguous.
    """

    def __init__(self, kind: str, /, **fields: list[str]) -> None:
        # What precedes the rows in a page from a help desk's API; its search calls them "results".
        self.list_key = re.compile(rf'"(?:{kind}|results)"\s*:\s*\[', re.IGNORECASE)
        self._names = {
            plain(name): (field, rank)
            for field, ranks in fields.items()
            for rank, names in enumerate(ranks)
            for name in names.split("|")
        }
        # Every object of a JSON file brings its own keys, nearly always the same ones.
        self.locate = lru_cache(maxsize=256)(self._locate)

    def known(self, header: Iterable[str]) -> set[str]:
        """The fields that this header has a column for."""
        return {self._names[name][0] for name in map(plain, header) if name in self._names}

    def _locate(self, header: tuple[str, ...]) -> dict[str, str]:
        """The column of each field that has one. Raises InputError if the text has none, or a field has two."""
        candidates: dict[str, dict[int, list[str]]] = {}
        for column in header:
            if plain(column) in self._names:
                field, rank = self._names[plain(column)]
                candidates.setdefault(field, {}).setdefault(rank, []).append(column)
        if "text" not in candidates:
            near = get_close_matches("text", [column.lower() for column in header], n=1, cutoff=0.7)
            hint = f' Is it "{near[0]}"?' if near else ""
            raise InputError(f'there is no "text".{hint} Give that name to the column or key that holds the text')
        located = {}
        for field, ranks in candidates.items():
            located[field], *rivals = ranks[min(ranks)]
            if rivals:
                raise InputError(
                    f'both "{located[field]}" and "{rivals[0]}" could be the {field}. Name only the right one "{field}"'
                )
        return located


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name or a keyword without what differs from typist to typist: case, width, spacing and punctuation."""
    return re.sub(r"[^\w+]|_", "", normalize("NFKC", name).casefold().replace("#", "number"))
