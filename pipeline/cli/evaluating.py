"""The command that scores a workflow."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from pipeline.cli import options
from pipeline.cli.ending import DONE, FAILED, Command
from pipeline.cli.options import PATH, Callback
from pipeline.cli.printing import ReaderGone, note, say, say_json
from pipeline.errors import InputError

if TYPE_CHECKING:
    from pipeline.client.session import Target
    from pipeline.intake.layout import Layout


def _share(given: str) -> float:
    try:
        share = float(f"{given[:-1]}e-2" if given.endswith("%") else given)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise click.BadParameter("give a share from 0 to 1, such as 0.95, or write 95%")
    return share


def _gate(side: Literal["min", "max"], measure: str, help: str) -> Callback:
    return click.option(f"--{side}-{measure}", type=_share, metavar="SHARE", help=f"Gate: {help}.")


@click.command("eval", cls=Command)
@options.target
@click.argument("cases", type=PATH)
@click.option("--against", metavar="OTHER", help="Compare with a folder, a stored version's id, or `deployed`.")
@click.option("--html", type=PATH, metavar="FILE", help="Where the report goes.  [default: in the store's results/]")
@_gate("min", "accuracy", "intents named rightly")
@_gate("min", "precision", "sent answers that were right")
@_gate("min", "resolution", "cases finished without a person")
@_gate("max", "handoff", "cases handed to a person")
@_gate("min", "passed", "cases that met every expectation")
@click.option(
    "--max-cost",
    "max_cost_per_case_usd",
    type=click.FloatRange(0),
    metavar="USD",
    help="Gate: the mean cost of a case.",
)
@click.option("--max-worse", type=click.IntRange(0), metavar="N", help="Gate: cases worse than with --against.")
@click.option("--concurrency", type=click.IntRange(1), default=8, show_default=True, metavar="N", help="Cases at once.")
@options.layout
@options.as_json
async def evaluate(
    target: "Target",
    cases: Path,
    against: str | None,
    html: Path | None,
    concurrency: int,
    layout: "Layout",
    as_json: bool,
    **gates: float | None,
) -> int:
    """Score a workflow on labelled cases, and send nothing.

    CASES is a file of tickets with any of intent, path, articles and reply_points. A gate that is missed gives the
    exit status 1.
    """
    from pipeline.cli import logs
    from pipeline.cli.scorecard import show
    from pipeline.client.export import check_writable
    from pipeline.evaluation import evaluating
    from pipeline.evaluation.report import report_of
    from pipeline.intake.cases import read_cases

    if gates["max_worse"] is not None and not against:
        raise InputError("--max-worse has nothing to compare with. Add --against.")
    _ = target.prefix  # a wrong folder is named before anything is made in it
    if not (labelled := read_cases(cases, layout)):
        raise InputError(f"{cases} has no cases. Add a row for each ticket.")
    html = html or target.kept(f"{cases.stem}.eval.html")
    check_writable(html, cases, "--html")
    with logs.progress("learning") as learning, logs.progress("cases") as progress:
        done = await evaluating.evaluate(
            target,
            labelled,
            against=against,
            limits={name: limit for name, limit in gates.items() if limit is not None},
            at_once=concurrency,
            learning=learning,
            progress=progress,
        )
    html.write_bytes(report_of(done, cases.name))
    with suppress(ReaderGone):  # the exit status is still the gates'
        if as_json:
            for gate in (gate for gate in done.gates if not gate.passed):
                note(f"gate failed: {gate}")
            say_json(done.as_dict() | {"report": os.fsencode(html).decode(errors="replace")})
        else:
            show(done)
            say("", f"Report: {html}")
    return DONE if done.passed else FAILED


COMMANDS = (evaluate,)
