"""The words of an HTML body."""

import re

_OPENING = re.compile(r"\s*<(!doctype|html|head|meta|body|div|p|span|font|h[1-6]|[ou]l|table|strong|b)[\s>]", re.I)
_BREAK = re.compile(r"<br ?/?>|</p>", re.I)


def is_html(text: str) -> bool:
    """Text that only mentions a tag is not."""
    return "<" in text and bool(_OPENING.match(text) or ("\n" not in text and _BREAK.search(text)))


def to_text(html: str) -> str:
    """Paragraphs, lists and the addresses of links are kept."""
    from inscriptis import get_text
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.model.config import ParserConfig

    text = get_text(html, ParserConfig(css=CSS_PROFILES["strict"], display_links=True))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in text.splitlines())).strip()
