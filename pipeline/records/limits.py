"""How large a record may be. Each limit leaves room for the next: a task holds a ticket, a result holds a task."""

import re
from typing import Any

TICKET_BYTES = 1_000_000
SIGNAL_BYTES = 250_000
TASK_BYTES = 3_000_000
RECORD_BYTES = 8_000_000
ID_CHARACTERS = 200
REASON_CHARACTERS = 1000
# The JSON parser stops at 200 levels, and every record that holds a value adds a few.
NESTING = 50


def too_deep(value: Any, levels: int = NESTING) -> bool:
    if isinstance(value, dict):
        value = value.values()
    elif not isinstance(value, list | tuple):
        return False
    return levels == 0 or any(too_deep(item, levels - 1) for item in value)


def brief(reason: str, most: int = REASON_CHARACTERS) -> str:
    """Fit to be stored. The cut leaves no part of a number or an address, which masking would not know for one."""
    if len(reason) > most:
        kept, edge = reason[: most - 100], reason[most - 100 : most]
        reason = kept + re.sub(r"[\d\W]*[!-~]*$", "", edge) + "…"
    return reason.encode(errors="replace").decode()
