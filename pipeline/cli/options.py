"""What the commands share: their options, and how they end."""

import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from pipeline.errors import InputError, ServiceError

INTERRUPTED = 130

Callback = Callable[..., Any]
PATH = click.Path(path_type=Path)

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


class Command(click.Command):
    """Runs the callback, async or not, and turns the product's errors into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> None:
        import inspect

        from pipeline.cli import logs

        logs.configure()
        try:
            status = super().invoke(ctx)
            if inspect.iscoroutine(status):
                import uvloop

                status = uvloop.run(status)
        except KeyboardInterrupt:
            status = INTERRUPTED
        except Exception as error:
            if (known := _known(error)) is None:
                raise
            click.echo(known if hasattr(known, "faults") else f"error: {known}", err=True)
            status = 2 if isinstance(known, InputError) else 1
        _exit(status or 0)


def _known(error: BaseException) -> Exception | None:
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(_known, error.exceptions)), None)
    return error if isinstance(error, InputError | ServiceError) else None


def _exit(status: int) -> None:
    from pipeline.client.process import threads_left

    if threads_left():
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
