"""Values as the pages show them. Each gives plain text, which the templates escape."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from humanize import metric, naturaltime

from pipeline import clock

UNKNOWN = "–"
SHOWN_CHARACTERS = 20_000

Moment = datetime | float | str

_TONES = {
    "good": ("finished", "success", "pass", "found", "approve", "resolve"),
    "bad": ("failed", "failure", "error", "refused", "reject", "unknown"),
    "accent": ("running", "reply"),
    "": ("cancelled", "cancel", "skip"),
}


def number(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:,.0f}" if value >= 10 or value % 1 == 0 else f"{value:.1f}"


def compact(value: int | None) -> str:
    return number(value) if value is None or value < 10_000 else metric(value, precision=2).replace(" ", "")


def rate(per_second: float | None) -> str:
    return UNKNOWN if per_second is None else f"{compact(round(per_second * 60))}/min"


def counted(value: int, noun: str) -> str:
    return f"{value:,} {noun}{'' if value == 1 else 's'}"


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{100 * share:.1f}".removesuffix(".0") + "%"


def dollars(usd: float | None) -> str:
    if usd is None or usd == 0:
        return UNKNOWN if usd is None else "$0"
    return f"${usd:,.2f}" if usd >= 1 or usd == round(usd, 2) else "<$0.0001" if usd < 0.00005 else f"${usd:.4f}"


def duration(ms: float | None) -> str:
    if ms is None:
        return UNKNOWN
    return "<1 ms" if ms < 1 else f"{number(ms)} ms" if ms < 1000 else f"{number(ms / 1000)} s"


def moment(when: Moment) -> datetime:
    if isinstance(when, str):
        return datetime.fromisoformat(when).astimezone(UTC)
    return when if isinstance(when, datetime) else datetime.fromtimestamp(when, UTC)


def ago(when: Moment) -> str:
    seconds = clock.now() - moment(when).timestamp()
    return "just now" if -1 < seconds < 60 else naturaltime(seconds)


def tone(status: str) -> str:
    """The colour of a status or an outcome. Any that is off the plain way is a warning."""
    return next((name for name, statuses in _TONES.items() if status in statuses), "warn")


def shown(value: object, indent: int | None = 2, most: int = SHOWN_CHARACTERS) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent, default=str)
    rest = len(text) - most
    return text if rest <= 0 else f"{text[:most]}…\n\n({rest:,} more characters, which the API gives)"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("." if text and not text.endswith((".", "?")) else "")


def link(path: str, **query: object) -> str:
    """Ids go in the query, since a browser would take a path's `..` for a step up."""
    given = urlencode({key: value for key, value in query.items() if value})
    return f"{path}?{given}" if given else path


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (number, compact, rate, counted, percent, dollars, duration, moment, ago, tone, shown, sentence, link)
}
