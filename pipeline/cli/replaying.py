"""The command that replays recorded tasks."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import counted, money, one_line, say, say_json, say_table, some
from pipeline.errors import InputError

if TYPE_CHECKING:
    from pipeline.client.session import Target
    from pipeline.evaluation.replay.changes import Change, Side

ROWS = 50


@click.command(cls=Command)
@options.target
@click.argument("tasks", metavar="[TASK]...", nargs=-1, type=options.task_id)
@click.option(
    "--last",
    type=click.IntRange(1, 10**9),
    default=100,
    show_default=True,
    metavar="N",
    help="Without a TASK, this many of the latest.",
)
@click.option("--version", metavar="ID", help="A stored version, or `deployed`.  [default: the folder as it is]")
@click.option("--no-calls", is_flag=True, help="Call no model and no tool. A task stops where a call has changed.")
@click.option("--step", type=click.IntRange(0), metavar="N", help="Only print one TASK as this step saw it, from 0.")
@click.option("--concurrency", type=click.IntRange(1), default=8, show_default=True, metavar="N", help="Tasks at once.")
@options.as_json
async def replay(
    target: "Target",
    tasks: tuple[str, ...],
    last: int,
    version: str | None,
    no_calls: bool,
    step: int | None,
    concurrency: int,
    as_json: bool,
) -> None:
    """Show what another version would do with recorded tasks.

    A call that is unchanged gets its recorded answer. A changed call of a model or of a tool that only reads is made,
    and paid for. No call with an effect is made.
    """
    from msgspec.structs import asdict
    from pydantic_core import to_json

    from pipeline.cli import logs
    from pipeline.evaluation.replay import replaying

    if step is not None:
        if len(tasks) != 1 or version:
            raise InputError("--step shows one task as it was recorded. Name one TASK, and no --version.")
        with logs.progress("records") as reading:
            task = asdict(await replaying.state_at(target, tasks[0], step, reading))
        return say_json(task) if as_json else say(to_json(task, indent=2).decode())
    with logs.progress("records") as reading, logs.progress("learning") as learning, logs.progress("tasks") as progress:
        done = await replaying.replay(
            target,
            tasks,
            last=last,
            version=version,
            calls=not no_calls,
            at_once=concurrency,
            reading=reading,
            learning=learning,
            progress=progress,
        )
    return say_json(done.as_dict()) if as_json else _show(done.as_dict())


def _show(done: dict[str, Any]) -> None:
    told = [task for task in done["tasks"] if task.changes or task.unknown]
    if told:
        say_table(["task", "what", "before", "after"], [row for task in told[:ROWS] for row in _rows(task)])
        say(*([f"… and {len(told) - ROWS:,} more, which --json lists."] if len(told) > ROWS else []), "")
    kinds = ", ".join(f"{kind} {number:,}" for kind, number in done["changes"].items() if number)
    verdict = f"{done['changed']:,} would change ({kinds})" if kinds else "no change was found"
    say(f"{counted(done['replayed'], 'task')} replayed on version {done['version']}: {verdict}.")
    if done["unknown"]:
        say(f"{done['unknown']:,} could not be followed to the end, and their cost is left out.")
    if masked := sum(task.masked for task in told):
        say(f"{masked:,} of those listed hold masked values, for which made-up ones stood in.")
    before, after, spent = done["before"], done["after"], done["spent"]
    say(f"Cost as recorded: {money(before['cost_usd'], before['tokens'])}")
    say(f"Cost on this version: {money(after['cost_usd'], after['tokens'])}")
    calls = f"{counted(spent.model_calls, 'model call')} and {counted(spent.tool_calls, 'tool call')}"
    say(f"This replay made {calls}" + (f", for {money(spent.cost_usd, spent.tokens)}." if spent.tokens else "."))
    skipped = defaultdict(list)
    for task_id, reason in done["skipped"].items():
        skipped[reason].append(task_id)
    say(*(f"Not replayed: {some(task_ids)}: {reason}." for reason, task_ids in skipped.items()))


def _rows(task: "Change") -> list[list[str]]:
    before, after = task.before, task.after
    both = {
        "path": _from_the_difference(_way(before), _way(after), " → "),
        "reply": _from_the_difference(" | ".join(before.replies).split(), " | ".join(after.replies).split(), " "),
        "draft": _from_the_difference((before.draft or "").split(), (after.draft or "").split(), " "),
        "cost": [_cost(before), _cost(after)],
        "call": ["", f"at {some(task.changed_calls)}"],
    }
    rows = [[kind, *both[kind]] for kind in task.changes] + ([["unknown", "", task.unknown]] if task.unknown else [])
    return [["" if index else one_line(task.task_id, 24), *row] for index, row in enumerate(rows)]


def _way(side: "Side") -> list[str]:
    return [*side.path, side.state if side.state == side.status else f"{side.state} ({side.status})"]


def _from_the_difference(before: list[str], after: list[str], between: str) -> list[str]:
    shared = next(
        (n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), min(len(before), len(after))
    )
    start = max(shared - 1, 0)
    return [one_line(between.join(["…"] * bool(start) + parts[start:]), 56) or "(none)" for parts in (before, after)]


def _cost(side: "Side") -> str:
    return counted(side.tokens, "token") + (f", ${side.cost_usd:.6f}" if side.cost_usd else "")


COMMANDS = (replay,)
