"""What the commands share: their options."""

import functools
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import completing

if TYPE_CHECKING:
    from pipeline.client.session import Target

Callback = Callable[..., Any]
PATH = click.Path(path_type=Path)
FOLDER = completing.Folder(path_type=Path)


def task_id(given: str) -> str:
    """Bytes that are not UTF-8 name no task."""
    return given.encode(errors="replace").decode()


folder = click.argument("folder", metavar="DIR", type=FOLDER)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
concurrency = click.option(
    "--concurrency",
    type=click.IntRange(1),
    metavar="N",
    help="Tasks at once in each stage, up to the `concurrency` that its node sets.  [default: that, or 20]",
)
partitions = click.option(
    "--partitions", type=click.IntRange(1), metavar="N", help="For Kafka topics that do not exist yet.  [default: 4]"
)


def _encoding(given: str) -> str:
    try:
        "a".encode(given)
    except (LookupError, ValueError):
        raise click.BadParameter(
            f'"{given}" is not an encoding. Usual ones are utf-8, utf-16, cp1252 and gbk'
        ) from None
    return given


def _separator(given: str) -> str:
    given = {"tab": "\t", "\\t": "\t"}.get(given.lower(), given)
    if len(given) != 1 or given in '"\r\n ':
        raise click.BadParameter("give one character, such as ';', or the word tab")
    return given


def _column(given: str) -> tuple[str, str]:
    field, equals, name = given.partition("=")
    if not equals:
        raise click.BadParameter("write FIELD=NAME, such as text=Details")
    return field.strip().lower(), name.strip()


def layout(callback: Callback) -> Callback:
    """Makes one `layout` of the options that settle how a file is read."""

    @click.option("--encoding", type=_encoding, metavar="NAME", help="The file's, such as cp1252.  [default: detected]")
    @click.option("--separator", type=_separator, metavar="CHAR", help="Between the file's cells.  [default: detected]")
    @click.option("--sheet", metavar="NAME", help="The sheet to read, in an .xlsx file.")
    @click.option(
        "--column", type=_column, multiple=True, metavar="FIELD=NAME", help="Name a field's column: text=Details."
    )
    @functools.wraps(callback)
    def with_layout(*args: Any, **rest: Any) -> Any:
        from pipeline.intake.layout import Layout

        given = Layout(*(rest.pop(option) for option in ("encoding", "separator", "sheet", "column")))
        return callback(*args, layout=given, **rest)

    return with_layout


def target(callback: Callback) -> Callback:
    """Makes one `target` of DIR, --broker, --store and, if the command has it, --partitions."""

    @folder
    @click.option(
        "--broker",
        envvar="PIPELINE_BROKER",
        show_envvar=True,
        metavar="HOST:PORT",
        help="Use Kafka instead of the embedded store. Several addresses take commas.",
    )
    @click.option(
        "--store",
        envvar="PIPELINE_STORE",
        show_envvar=True,
        type=PATH,
        help="The folder for the embedded store, journal and caches, if not DIR/.pipeline.",
    )
    @functools.wraps(callback)
    def with_target(folder: Path, broker: str | None, store: Path | None, **rest: Any) -> Any:
        from pipeline.client.session import Target

        return callback(Target(folder, broker, store, rest.pop("partitions", None)), **rest)

    return with_target


def naming(target: "Target") -> str:
    """The arguments that name the same topics in another command."""
    broker = ["--broker", target.broker] if target.broker else []
    store = ["--store", str(target.store)] if target.store else []
    return shlex.join([str(target.folder), *broker, *store])


def _split(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in given for name in names.split(",")]


def stages(help: str) -> Callable[[Callback], Callback]:
    return click.option(
        "--stage", "stages", multiple=True, metavar="A,B", callback=_split, shell_complete=completing.stages, help=help
    )


def pairs(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for pair in given:
        if not all(pair.partition("=")[:2]):
            raise click.BadParameter(f"write it as {option.metavar}.")
    return dict(pair.split("=", 1) for pair in given)
