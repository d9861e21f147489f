"""Data on stdout."""

import re
import sys
from collections.abc import Iterable, Sequence

import click

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def say(*lines: str) -> None:
    """A customer's text stays text: it cannot move the cursor, or restyle the terminal."""
    click.echo("\n".join(_CONTROLS.sub("\ufffd", line) for line in lines))


def say_json(value: object) -> None:
    from pydantic_core import to_json

    say_records([to_json(value)])


def say_records(records: Iterable[bytes]) -> None:
    sys.stdout.buffer.writelines(record + b"\n" for record in records)
    sys.stdout.buffer.flush()


def say_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Numbers line up on the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in (rows[0] if rows else header)]
    say(*("  ".join(pad(c, width) for c, pad, width in zip(row, pads, widths, strict=True)).rstrip() for row in cells))


def one_line(text: object, width: int = 100) -> str:
    line = " ".join(str(text)[: 20 * width].split())
    return line if len(line) <= width else line[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def money(usd: float | None, tokens: int) -> str:
    if not tokens:
        return "$0 (no model was called)"
    price = "unknown, as connections.yaml gives no price" if usd is None else f"${usd:,.{2 if usd >= 1 else 4}f}"
    return f"{price} ({counted(tokens, 'token')})"
