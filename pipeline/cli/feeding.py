"""The command that joins two workflows."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import counted, say

if TYPE_CHECKING:
    from pipeline.client.session import Target


@click.command(cls=Command)
@options.target
@click.option(
    "--from", "source", type=options.FOLDER, required=True, metavar="DIR", help="The workflow whose results are taken."
)
@click.option("--follow", is_flag=True, help="Keep feeding new ones, until stopped.")
@options.partitions
async def feed(target: "Target", source: Path, follow: bool) -> None:
    """Submit another workflow's results as tickets.

    It goes on where it last stopped, so each result becomes one task.
    """
    import asyncio
    import signal
    from contextlib import suppress

    from pipeline.client import feeding

    total = 0

    def count(results: int) -> None:
        nonlocal total
        total += results

    job = asyncio.create_task(feeding.feed(target, source, follow=follow, fed=count))
    if follow:
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, job.cancel)
    with suppress(asyncio.CancelledError):
        await job
    say(f"Fed {counted(total, 'result')}.")


COMMANDS = (feed,)
