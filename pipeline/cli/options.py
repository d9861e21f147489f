"""What the commands share: their options."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Callback = Callable[..., Any]
PATH = click.Path(path_type=Path)


def task_id(given: str) -> str:
    """Bytes that are not UTF-8 name no task."""
    return given.encode(errors="replace").decode()


folder = click.argument("folder", metavar="DIR", type=PATH)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
concurrency = click.option("--concurrency", type=click.IntRange(1), metavar="N", help="Tasks at once in each stage.")
partitions = click.option(
    "--partitions", type=click.IntRange(1), metavar="N", help="Of each Kafka topic that is made now.  [default: 4]"
)


def target(callback: Callback) -> Callback:
    """Makes one `target` of DIR, --broker, --store and, if the command has it, --partitions."""

    @folder
    @click.option("--broker", envvar="PIPELINE_BROKER", show_envvar=True, metavar="HOST:PORT", help="Use Kafka.")
    @click.option("--store", envvar="PIPELINE_STORE", show_envvar=True, type=PATH, help="Instead of DIR/.pipeline.")
    @functools.wraps(callback)
    def with_target(folder: Path, broker: str | None, store: Path | None, **rest: Any) -> Any:
        from pipeline.client.session import Target

        return callback(Target(folder, broker, store, rest.pop("partitions", None)), **rest)

    return with_target
