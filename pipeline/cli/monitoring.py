"""The command that serves the console."""

import click

COMMANDS: tuple[click.Command, ...] = ()
