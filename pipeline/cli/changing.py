"""Commands that change the version that runs."""

import click

COMMANDS: tuple[click.Command, ...] = ()
