"""Commands that only look."""

import json
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import counted, note, one_line, say, say_json, say_records, say_table, some

if TYPE_CHECKING:
    from pipeline.client.session import Target

Line = Callable[[dict[str, Any]], str]


@click.command(cls=Command)
@options.target
@click.option("--follow", is_flag=True, help="Keep printing new ones.")
@click.option(
    "--waiting", is_flag=True, help="Print the tasks that wait now instead; with --follow, every wait, past and new."
)
@options.as_json
async def results(target: "Target", follow: bool, waiting: bool, as_json: bool) -> None:
    """Print the results. With --json, each is one line."""
    from pipeline.client import inspecting
    from pipeline.client.session import connect
    from pipeline.records import topics

    async with connect(target) as session:
        if waiting and not follow:
            batches = inspecting.open_waits(session)
        else:
            batches = inspecting.records(session, topics.WAITING if waiting else topics.RESULTS, follow=follow)
        await _print(batches, _result_line, as_json, "No task waits." if waiting else "No task has ended.")


@click.command(cls=Command)
@options.target
@options.as_json
async def dead(target: "Target", as_json: bool) -> None:
    """Print the records that were refused, and why."""
    from pipeline.client import inspecting
    from pipeline.client.session import connect
    from pipeline.records import topics

    async with connect(target) as session:
        await _print(inspecting.records(session, topics.DEAD), _dead_line, as_json, "No record was refused.")


@click.command(cls=Command)
@options.target
@options.as_json
async def status(target: "Target", as_json: bool) -> None:
    """Print each stage's backlog, workers and waiting tasks."""
    from pipeline.cli.canary import say_rollout
    from pipeline.client import inspecting
    from pipeline.client.session import connect

    async with connect(target) as session:
        found = await inspecting.status(session)
    if as_json:
        return say_json(found)
    version = f"version {found['version']}" if found["version"] else "never run"
    say(f"{found['workflow']}, {version}, {counted(len(found['workers']), 'worker')}", "")
    columns = ["stage", "backlog", "workers", "waiting"]
    say_table([*columns, ""], [[*map(stage.get, columns), "paused" * stage["paused"]] for stage in found["stages"]])
    tasks = ", ".join(f"{number:,} {status}" for status, number in found["tasks"].items())
    say("", f"Tasks: {tasks or 'none has ended or waits'}. Refused records: {found['dead']:,}.")
    if rollout := found["rollout"]:
        say_rollout(rollout)
    if stuck := [stage["stage"] for stage in found["stages"] if stage["backlog"] and not stage["workers"]]:
        say(f"No worker takes the backlog of {some(stuck)}. Start one with `pipeline worker`.")
    return None


@click.command(cls=Command)
@options.target
@click.argument("task", type=options.task_id)
@click.option("--shadow", is_flag=True, help="Look in the latest shadow run.")
@options.as_json
async def trace(target: "Target", task: str, shadow: bool, as_json: bool) -> None:
    """Print one task's whole story."""
    from pipeline.cli.logs import progress
    from pipeline.cli.story import tell
    from pipeline.client import inspecting
    from pipeline.client.session import connect

    async with connect(target.shadow if shadow else target) as session:
        with progress("reading events") as reading:
            story = await inspecting.trace(session, task, reading)
    return say_json(story) if as_json else say(*tell(story))


async def _print(batches: AsyncGenerator[list[bytes]], line: Line, as_json: bool, if_none: str) -> None:
    printed = 0
    async with aclosing(batches):
        async for records in batches:
            printed += len(records)
            if as_json:
                say_records(records)
            else:
                say(*(_readable(record, line) for record in records))
    if not printed and not as_json:
        note(if_none)


def _readable(record: bytes, line: Line) -> str:
    try:
        return line(json.loads(record))
    except (ValueError, LookupError, TypeError, AttributeError):
        return f"(another program's record)  {one_line(record.decode(errors='replace'))}"


def _result_line(result: dict[str, Any]) -> str:
    detail = result.get("reason") or result["error"] or result["reply"] or ""
    return f"{one_line(result['task_id'], 200):<12}  {result['status']:<9}  {one_line(detail)}".rstrip()


def _dead_line(dead: dict[str, Any]) -> str:
    place = f"{dead['topic']}[{dead['partition']}]@{dead['offset']}"
    return f"{place}  {dead['reason']}\n    {one_line(dead['value'] or '')}".rstrip()


COMMANDS = (results, status, trace, dead)
