"""The command that sets thresholds."""

import click

COMMANDS: tuple[click.Command, ...] = ()
