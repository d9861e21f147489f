"""One article from one Markdown file."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from pipeline.errors import InputError
from pipeline.intake.text import read_text
from pipeline.records.knowledge import Article

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(---|\.\.\.)[ \t]*$", re.MULTILINE)
_KEYS = ("id", "title", "intent")


def read_markdown(path: Path, default_id: str, encoding: str | None) -> Article:
    keys, text = _front_matter(path, read_text(path, encoding))
    title = keys.get("title")
    if not title:
        title, text = _take_heading(text)
    return Article(keys.get("id") or default_id, title or path.stem, text.strip(), keys.get("intent") or None)


def _front_matter(path: Path, text: str) -> tuple[dict[str, str], str]:
    """Our keys and the text after them. Other keys are a site generator's."""
    opening = _OPENING.match(text)
    if not opening:
        return {}, text
    line = opening[0].count("\n")
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        raise InputError(f'{path}:{line}: the front matter does not end. Close it with a line of "---"')
    try:
        # The base loader keeps every value as it was typed: `id: 007` is not 7.
        matter = YAML(typ="base").load(text[opening.end() : closing.start()]) or {}
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line += mark.line + 1 if mark else 0
        problem = getattr(error, "problem", "it has a control character")
        raise InputError(f"{path}:{line}: the front matter is not YAML: {problem}. Put the value in quotes") from None
    if not isinstance(matter, dict):
        raise InputError(f'{path}:{line}: the front matter has no keys. Write lines such as "title: Refunds"')
    keys = {}
    for key, value in matter.items():
        if (name := str(key).lower()) in _KEYS:
            if not isinstance(value, str):
                raise InputError(f'{path}:{line}: "{key}" in the front matter must be one value, not several')
            keys[name] = "" if value in ("null", "~") else value.strip()
    return keys, text[closing.end() :]


@cache
def _blocks() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # most commands read no article

    return MarkdownIt().disable("inline")


def _take_heading(text: str) -> tuple[str, str]:
    """The first heading, and the text without it."""
    tokens = _blocks().parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            lines = text.split("\n")
            del lines[slice(*token.map)]
            return tokens[index + 1].content, "\n".join(lines)
    return "", text
