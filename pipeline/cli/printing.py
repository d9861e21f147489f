"""Data on stdout, and notes on stderr. A customer's text stays text: it cannot move the cursor or restyle a terminal.

While a command runs, `sys.stdout` leads to stderr, so that a `print` in a user's step cannot spoil the data.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class ReaderGone(Exception):
    """Whoever reads stdout, such as `head`, has had enough."""


def harmless(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def say(*lines: str) -> None:
    if sys.__stdout__:
        _write(harmless(line).encode(sys.__stdout__.encoding, errors="replace") for line in lines)


def note(*lines: object) -> None:
    with suppress(OSError):
        print(*(harmless(str(line)) for line in lines), sep="\n", file=sys.stderr, flush=True)


def say_json(value: object) -> None:
    from pydantic_core import to_json

    say_records([to_json(value)])


def say_records(records: Iterable[bytes]) -> None:
    if sys.__stdout__ and sys.__stdout__.isatty():
        records = map(_escaped, records)
    _write(records)


def _escaped(record: bytes) -> bytes:
    """JSON lets some control characters stand as they are."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", record.decode(errors="replace")).encode()


def _write(lines: Iterable[bytes]) -> None:
    if sys.__stdout__:
        try:
            sys.__stdout__.buffer.write(b"".join(line + b"\n" for line in lines))
            sys.__stdout__.buffer.flush()
        except BrokenPipeError:
            raise ReaderGone from None


def say_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Numbers line up on the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in (rows[0] if rows else header)]
    say(*("  ".join(pad(c, width) for c, pad, width in zip(row, pads, widths, strict=True)).rstrip() for row in cells))


def one_line(text: object, width: int = 100) -> str:
    line = " ".join(str(text)[: 20 * width].split())
    return line if len(line) <= width else line[: width - 1] + "…"


def some(names: Sequence[str], most: int = 8) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(one_line(name, 60) for name in names[:most]) + rest


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def money(usd: float | None, tokens: int) -> str:
    if not tokens:
        return "$0 (no tokens were used)"
    price = "unknown, as connections.yaml gives no price" if usd is None else f"${usd:,.{2 if usd >= 1 else 4}f}"
    return f"{price} ({counted(tokens, 'token')})"
