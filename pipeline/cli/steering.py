"""Commands that steer tasks and stages under way."""

import click

COMMANDS: tuple[click.Command, ...] = ()
