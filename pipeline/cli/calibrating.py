"""The command that sets thresholds."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import DONE, FAILED, Command
from pipeline.cli.options import PATH
from pipeline.cli.printing import counted, money, say, say_json, say_table, some
from pipeline.errors import InputError

if TYPE_CHECKING:
    from pipeline.evaluation.calibration import Calibration
    from pipeline.intake.layout import Layout

PLOT = "calibration.svg"
_ROWS, _BAR = 10, 30


def _share(ctx: click.Context, option: click.Parameter, given: float) -> float:
    if not 0.5 <= given <= 0.9999:
        raise click.BadParameter("give a share from 0.5 to 0.9999, such as 0.95 for 95 %.")
    return given


@click.command(cls=Command)
@options.folder
@click.argument("cases", type=PATH)
@click.option(
    "--precision",
    metavar="SHARE",
    default=0.97,
    show_default=True,
    callback=_share,
    help="The share of the tickets acted on that must have the right intent.",
)
@click.option(
    "--confidence",
    metavar="SHARE",
    default=0.9,
    show_default=True,
    callback=_share,
    help="How sure that promise must be.",
)
@click.option("--learn/--no-learn", default=True, help="Learn from the cases too, if that helps.  [default: learn]")
@click.option("--node", metavar="NAME", help="The node to calibrate.  [default: the first that names an intent]")
@click.option("--plot", type=PATH, metavar="FILE", help=f"Where to draw the curve.  [default: DIR/{PLOT}]")
@click.option("--dry-run", is_flag=True, help="Change nothing in the folder.")
@options.layout
@options.as_json
async def calibrate(
    folder: Path,
    cases: Path,
    precision: float,
    confidence: float,
    learn: bool,
    node: str | None,
    plot: Path | None,
    dry_run: bool,
    layout: "Layout",
    as_json: bool,
) -> int:
    """Set the thresholds for sending, from labelled real tickets.

    CASES is a file of tickets, each with its intent or with out_of_scope. If they cannot prove the precision, the
    thresholds stay as they are and the exit status is 1.
    """
    from pipeline.cli.logs import progress
    from pipeline.evaluation.calibrating import Calibrator
    from pipeline.evaluation.calibration_plot import draw
    from pipeline.evaluation.thresholds import Promise
    from pipeline.intake.cases import read_cases

    if plot and (plot.suffix.lower() != ".svg" or not plot.parent.is_dir()):
        raise InputError(f"the plot cannot go to {plot}. Name an .svg file in a folder that exists.")
    with progress("calibrating") as advance:
        calibrator = Calibrator(folder, node, Promise(precision, confidence), advance)
        await calibrator.measure(read_cases(cases, layout), learn=learn)
    result = calibrator.result
    result.plot = plot or (None if dry_run else folder / PLOT)
    if result.plot:
        draw(result, result.plot)
    if result.proven and not dry_run:
        calibrator.write()
    if as_json:
        say_json(result.as_dict())
    else:
        say(f"{result.node}: {counted(len(result.answers), 'case')}, {result.accuracy:.1%} named rightly", "")
        _say_curve(result)
        if result.proven:
            _say_thresholds(result)
        say(*_verdict(result), *_changes(result), *([""] if result.notes else []), *result.notes)
    return DONE if result.proven else FAILED


def _say_curve(result: "Calibration") -> None:
    header = ["Threshold", "Answered", "Right", "At least", "Wrong answers (| is the promise)"]
    if not (curve := result.curve(_ROWS)):
        return
    allowed = 1 - result.promise.precision
    scale = _BAR / max(1.2 * allowed, *(1 - point["precision"] for point in curve))
    rows = []
    for point in curve:
        bar, mark = ("#" * math.ceil((1 - point["precision"]) * scale)).ljust(_BAR), round(allowed * scale)
        shares = (f"{point[key]:6.1%}" for key in ("coverage", "precision", "lower_bound"))
        rows.append([f"{point['threshold']:g}", *shares, f"{bar[:mark]}|{bar[mark:]}"])
    say_table(header, rows)
    say("")


def _say_thresholds(result: "Calibration") -> None:
    rows = [
        [each.intent or each.key, str(each.written), len(each.given), sum(not answer.right for answer in each.given)]
        for each in result.settings
        if each.answers
    ]
    say_table(["For", "Chosen", "Answered", "Wrong"], rows)
    say("")


def _verdict(result: "Calibration") -> Iterator[str]:
    promise = result.promise
    wanted, sure = f"{100 * promise.precision:g}%", f"{100 * promise.confidence:g}% confidence"
    if result.proven:
        yield f"About {len(result.given) / len(result.answers):.0%} of new tickets like these will be acted on."
        yield f"At least {wanted} of those will have the right intent, with {sure}."
        if weak := [f"{intent} ({share:.0%})" for intent, share in result.weak_intents.items()]:
            yield f"That is for all intents together. These are less precise: {some(weak, 5)}."
        if lucky := result.passed_over(_ROWS):
            yield f"{lucky:g} seems to hold too, but the search had ended. To pick a row afterwards would reward luck."
        return
    if needed := result.cases_needed:
        yield f"Too few cases to prove {wanted} with {sure}: about {needed:,} like these are needed."
    else:
        yield f"No threshold gives {wanted}, and more cases alone may not help. Check their labels, and add examples."
    if best := result.best_promise:
        yield f"These would do for --precision {best:g}."


def _changes(result: "Calibration") -> Iterator[str]:
    yield ""
    if result.learnt and result.proven:
        gain = f"{result.learnt.accuracy_before:.1%} to {result.accuracy:.1%}, cross-validated"
        yield f"Learnt   {counted(result.learnt.cases, 'case')}, which takes accuracy from {gain}"
    if result.tokens:
        yield f"Cost     {money(result.cost_usd, result.tokens)}"
    yield f"Changed  {', '.join(map(str, result.written)) or 'nothing'}"
    if result.plot:
        yield f"Plot     {result.plot}"


COMMANDS: tuple[click.Command, ...] = (calibrate,)
