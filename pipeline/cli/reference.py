"""The reference of the commands, made from their help: `python -m pipeline.cli.reference docs/reference.md`."""

import inspect
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from pipeline.cli import command as pipeline

_SHARED_BY = 5  # commands; such an option is described once
_HEAD = """\
# Reference of the commands

`make contracts` writes this page from `pipeline COMMAND --help`. `DIR` is a workflow folder.
[Using the commands](commands.md) has the exit statuses, the environment and the logs."""


class Row(NamedTuple):
    option: str
    default: str
    meaning: str


def reference() -> str:
    rows = {name: list(_rows(command)) for name, command in pipeline.commands.items()}
    uses = Counter(row for own in rows.values() for row in own)
    shared = [row for row, count in uses.items() if count >= _SHARED_BY]
    parts = [_HEAD, " · ".join(f"[{name}](#{name})" for name in rows), "## Shared options", _table(shared)]
    for name, command in pipeline.commands.items():
        context = click.Context(command)
        arguments = [piece for parameter in command.params for piece in parameter.get_usage_pieces(context)]
        parts += [f"## {name}", f"`{' '.join(['pipeline', name, *arguments])}`", _prose(command.help or "")]
        if own := [row for row in rows[name] if row not in shared]:
            parts.append(_table(own))
        if names := [row.option.split()[0] for row in rows[name] if row in shared]:
            parts.append(f"[Shared options](#shared-options): {', '.join(f'`{name}`' for name in names)}.")
    return "\n\n".join(parts) + "\n"


def _rows(command: click.Command) -> Iterator[Row]:
    context = click.Context(command)
    for option in command.params:
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            meaning, _, written = (option.help or "").partition("  [default: ")
            extra = option.get_help_extra(context)
            default = written.removesuffix("]") or extra.get("default") or extra.get("required", "")
            yield Row(record[0], f"`${option.envvar}`" if option.envvar else default, _prose(meaning))


def _prose(help: str) -> str:
    return re.sub(r"(?<![\w`-])--[a-z][a-z-]*", r"`\g<0>`", inspect.cleandoc(help))


def _table(rows: list[Row]) -> str:
    cells = [Row("Option", "Default", "Meaning"), *(row._replace(option=f"`{row.option}`") for row in rows)]
    head, *body = ("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in cells)
    return "\n".join([head, "|---|---|---|", *body])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8")
