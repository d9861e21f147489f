"""Commands that only look."""

import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options
from pipeline.cli.options import Command
from pipeline.cli.printing import counted, one_line, say, say_json, say_records, say_table

if TYPE_CHECKING:
    from pipeline.client.session import Target


@click.command(cls=Command)
@options.target
@click.option("--follow", is_flag=True, help="Keep printing new ones.")
@click.option("--waiting", is_flag=True, help="Print the tasks that wait instead.")
@options.as_json
async def results(target: "Target", follow: bool, waiting: bool, as_json: bool) -> None:
    """Print the results; with --json, one record per line."""
    from pipeline.client import inspecting
    from pipeline.client.session import connect
    from pipeline.records import topics

    async with connect(target) as session:
        if waiting and not follow:
            return _print(await inspecting.open_waits(session), _result_line, as_json)
        async for batch in inspecting.records(session, topics.WAITING if waiting else topics.RESULTS, follow=follow):
            _print(batch, _result_line, as_json)
    return None


@click.command(cls=Command)
@options.target
@options.as_json
async def dead(target: "Target", as_json: bool) -> None:
    """Print the records that were refused, and why."""
    from pipeline.client import inspecting
    from pipeline.client.session import connect
    from pipeline.records import topics

    async with connect(target) as session:
        async for batch in inspecting.records(session, topics.DEAD):
            _print(batch, _dead_line, as_json)


@click.command(cls=Command)
@options.target
@options.as_json
async def status(target: "Target", as_json: bool) -> None:
    """Print each stage's backlog, workers and waiting tasks."""
    from pipeline.client import inspecting
    from pipeline.client.session import connect

    async with connect(target) as session:
        found = await inspecting.status(session)
    if as_json:
        return say_json(found)
    version = f"version {found['version']}" if found["version"] else "never run"
    say(f"{found['workflow']}, {version}, {counted(len(found['workers']), 'worker')}", "")
    say_table(list(found["stages"][0]), [list(stage.values()) for stage in found["stages"]])
    tasks = ", ".join(f"{number:,} {status}" for status, number in found["tasks"].items())
    return say("", f"Tasks: {tasks or 'none has ended or waits'}. Refused records: {found['dead']:,}.")


@click.command(cls=Command)
@options.target
@click.argument("task")
@options.as_json
async def trace(target: "Target", task: str, as_json: bool) -> None:
    """Print one task's whole story."""
    from pipeline.cli.story import tell
    from pipeline.client import inspecting
    from pipeline.client.session import connect

    async with connect(target) as session:
        story = await inspecting.trace(session, task)
    return say_json(story) if as_json else say(*tell(story))


def _print(records: Iterable[bytes], line: Callable[[dict[str, Any]], str], as_json: bool) -> None:
    if as_json:
        say_records(records)
    elif lines := [line(json.loads(record)) for record in records]:
        say(*lines)


def _result_line(result: dict[str, Any]) -> str:
    detail = result.get("reason") or result["error"] or result["reply"] or ""
    return f"{one_line(result['task_id'], 200):<12}  {result['status']:<9}  {one_line(detail)}".rstrip()


def _dead_line(dead: dict[str, Any]) -> str:
    place = f"{dead['topic']}[{dead['partition']}]@{dead['offset']}"
    return f"{place}  {dead['reason']}\n    {one_line(dead['value'] or '')}".rstrip()


COMMANDS = (results, status, trace, dead)
