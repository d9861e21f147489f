"""The `pipeline` command: parse, call, print. Commands import what they need when they run, so help is quick."""

import click

from pipeline.cli import (
    authoring,
    calibrating,
    changing,
    evaluating,
    feeding,
    labelling,
    looking,
    monitoring,
    operating,
    replaying,
    steering,
)


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_InOrderOfUse, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="agent-stream-pipeline")
def command() -> None:
    """Run LLM agent workflows as a stream-processing pipeline, on Kafka or an embedded store.

    \b
    pipeline init shop
    pipeline run shop shop/tickets.csv
    """


for _module in (
    authoring,
    operating,
    feeding,
    steering,
    looking,
    monitoring,
    labelling,
    evaluating,
    calibrating,
    changing,
    replaying,
):
    for _command in _module.COMMANDS:
        command.add_command(_command)


def main() -> None:
    command(prog_name="pipeline")
