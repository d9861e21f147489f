"""The manual's pages, as a Markdown reader sees them."""

import re

from markdown_it import MarkdownIt

from tests.harness.site import REPO

PAGES = [REPO / "README.md", *sorted((REPO / "docs").glob("*.md"))]


def tokens(page):
    found = MarkdownIt("commonmark").enable("table").parse((REPO / page).read_text())
    return [part for token in found for part in (token, *(token.children or ()))]


def blocks(page):
    """Each fenced block's language and text."""
    return [(token.info, token.content) for token in tokens(page) if token.type == "fence"]


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def sections(page):
    """The text under each heading, by its anchor."""
    found, lines = tokens(page), (REPO / page).read_text().splitlines()
    heads = [(one.map[0], found[index + 1].content) for index, one in enumerate(found) if one.type == "heading_open"]
    ends = [start for start, _ in heads[1:]] + [len(lines)]
    return {anchor(title): "\n".join(lines[start:end]) for (start, title), end in zip(heads, ends, strict=True)}
