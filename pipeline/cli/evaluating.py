"""The command that scores a workflow."""

import click

COMMANDS: tuple[click.Command, ...] = ()
