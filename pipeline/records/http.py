"""What an HTTP server's headers say, for models and tools alike."""

import math
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asked us to wait, or None if it named no time. The caller caps them."""
    named = {name.lower(): value for name, value in headers.items()}
    if (milliseconds := _number(named.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    if (seconds := _number(named.get("retry-after", ""))) is not None:
        return seconds
    if (moment := _date(named.get("retry-after", ""))) is not None:
        # The server's own clock, where it shows it, since ours may differ.
        now = _date(named.get("date", "")) or datetime.now(UTC)
        return max((moment - now).total_seconds(), 0.0)
    return None


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None


def _date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
