"""The command that turns reviewers' decisions into cases."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import counted, say, say_json

if TYPE_CHECKING:
    from pipeline.client.session import Target


@click.command(cls=Command)
@options.target
@click.option("--out", type=options.PATH, required=True, metavar="FILE", help="A .jsonl, .csv, .tsv or .xlsx file.")
@options.as_json
async def cases(target: "Target", out: Path, as_json: bool) -> None:
    """Write reviewers' decisions as labelled cases."""
    from pipeline.cli.logs import progress
    from pipeline.client.cases import export_cases
    from pipeline.client.session import connect

    async with connect(target) as session:
        with progress("reading events") as reading:
            exported = await export_cases(session, out, reading)
    if as_json:
        return say_json(asdict(exported))
    if exported.cases:
        say(f"Wrote {counted(exported.cases, 'case')} to {out}, {exported.corrected:,} with a corrected intent.")
    else:
        say(f"No decision has labelled a ticket, so {out} was not written.")
    if exported.unlabelled:
        rule = "a decision labels its ticket by naming the intent, or by approving the draft unedited"
        say(f"Left out {counted(exported.unlabelled, 'reviewed ticket')}: {rule}.")
    return None


COMMANDS = (cases,)
