"""The command that serves the console."""

import os
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import say

if TYPE_CHECKING:
    from pipeline.client.session import Target


@click.command(cls=Command)
@options.target
@click.option("--host", default="127.0.0.1", show_default=True, metavar="H", help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8080, metavar="N", help="0 takes any free port.  [default: 8080]"
)
async def monitor(target: "Target", host: str, port: int) -> None:
    """Keep the journal, and serve the console and the API.

    Both need the token in PIPELINE_TOKEN. Without one, a token is made and printed.
    """
    import asyncio
    import secrets
    import signal

    from pipeline.client.monitoring import monitoring
    from pipeline.console.app import console
    from pipeline.console.serving import Server, listen, url_of

    given = os.environ.get("PIPELINE_TOKEN", "").strip()
    token = given or secrets.token_urlsafe(24)
    with listen(host, port) as listener:
        async with monitoring(target) as session:
            server = Server(console(session, token))
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, server.stop)
            made = [] if given else [f"Token: {token}", "Set PIPELINE_TOKEN to keep one across restarts."]
            say(f"The console is at {url_of(listener)}", *made)
            await server.serve([listener])


COMMANDS = (monitor,)
