"""Commands that change the version that runs."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.printing import counted, say, say_json, some

if TYPE_CHECKING:
    from pipeline.client.deploying import Deployment
    from pipeline.client.migrating import Place, Plan
    from pipeline.client.session import Target

dry_run = click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")


@click.command(cls=Command)
@options.target
@click.option(
    "--canary", type=click.FloatRange(0, 100, min_open=True), metavar="PERCENT", help="Only this share of new tasks."
)
@click.option("--no-guard", is_flag=True, help="Keep the monitor from taking this canary back if it does worse.")
@dry_run
@options.partitions
@options.as_json
async def deploy(target: "Target", canary: float | None, no_guard: bool, dry_run: bool, as_json: bool) -> None:
    """Start new tasks on the folder's version. Tasks under way keep theirs.

    It shows the difference, and refuses a version that the running workers cannot serve.
    """
    from pipeline.cli.logs import progress
    from pipeline.client import deploying

    with progress("learning") as learning:
        done = await deploying.deploy(target, learning, percent=canary or 100, guarded=not no_guard, dry_run=dry_run)
    if as_json:
        previous = done.before and done.before.version
        told = {"previous": previous, "version": done.version, "percent": canary or 100, "dry_run": dry_run}
        say_json(told | {"workers": done.workers, "difference": done.difference})
    else:
        say(*_describe_deploy(done))


def _describe_deploy(done: "Deployment") -> Iterator[str]:
    before, after, changes = done.before, done.after, done.difference
    if changes and before:
        if before.canary != done.version:
            yield from (f"{diff}\n" for diff in changes.files.values())
        yield f"From version {before.version} to {done.version}:"
        yield from (f"  adds {name}" for name in changes.added)
        yield from (f"  removes {name}, whose stage runs until its tasks are gone" for name in changes.removed)
        yield from (f"  changes {name}" for name in [*changes.files, *(["examples.csv"] if changes.examples else [])])
        if before.withdrawn == done.version:
            yield f"This version was rolled back before, {before.reason}."
    if after is None:
        yield f"{counted(done.workers, 'running worker')} can serve it. Nothing was deployed."
    elif after.canary:
        yield f"{after.percent:g} % of new tasks start on version {after.canary}, and the rest on {after.version}."
        guard = ", and a running `pipeline monitor` takes it back if it does worse" if after.guarded else ""
        yield f"`pipeline status` compares the two{guard}."
    elif before and (before.version, before.canary) == (done.version, None):
        yield f"Version {done.version} is deployed already."
    else:
        yield f"New tasks start on version {done.version}."


@click.command(cls=Command)
@options.target
@options.as_json
async def rollback(target: "Target", as_json: bool) -> None:
    """Take back the canary, or else the latest deploy."""
    from pipeline.client import deploying
    from pipeline.client.session import connect

    async with connect(target) as session:
        rollout = await deploying.rollback(session, "by `pipeline rollback`")
    if as_json:
        return say_json({"version": rollout.version, "withdrawn": rollout.withdrawn})
    return say(
        f"New tasks start on version {rollout.version} again.",
        f"Those under way on {rollout.withdrawn} finish there, unless you move them with `pipeline migrate`.",
    )


@click.command(cls=Command)
@options.target
@click.option(
    "--from",
    "sources",
    multiple=True,
    metavar="VERSION",
    help="The version to leave.  [default: all that take no new tasks]",
)
@click.option("--to", metavar="VERSION", help="The version to go to.  [default: the stable one]")
@click.option(
    "--map",
    "mapping",
    multiple=True,
    metavar="OLD=NEW",
    callback=options.pairs,
    help="Move the tasks at node OLD to node NEW.",
)
@dry_run
@options.as_json
async def migrate(
    target: "Target", sources: tuple[str, ...], to: str | None, mapping: dict[str, str], dry_run: bool, as_json: bool
) -> None:
    """Move the tasks that wait or are queued to another version.

    A task that cannot be mapped stays where it is, and is listed.
    """
    from pipeline.client import migrating
    from pipeline.client.session import connect

    async with connect(target) as session:
        plan = await migrating.migrate(session, sources, to, mapping, dry_run=dry_run)
        idle = not session.control.workers
    if as_json:
        moves, queued = ([place._asdict() | {"to": node} for place, node in each] for each in (plan.moves, plan.queued))
        left = [place._asdict() | {"reason": reason} for place, reason in plan.left]
        return say_json({"version": plan.version, "dry_run": dry_run, "moved": moves, "queued": queued, "left": left})
    say(*_describe_plan(plan, "would go" if dry_run else "go"))
    if (plan.moves or plan.queued) and idle and not dry_run:
        say(f"They move when a worker runs. Start one: pipeline worker {options.naming(target)}")
    return None


def _describe_plan(plan: "Plan", go: str) -> Iterator[str]:
    yield f"Waiting tasks that {go} to version {plan.version}: {len(plan.moves):,}."
    yield from _describe_ways(plan.moves)
    if plan.queued:
        yield f"Tasks in a backlog, which {go} too unless their call has begun: {len(plan.queued):,}."
        yield from _describe_ways(plan.queued)
        yield "A task whose call has begun stays on its version."
    stays: dict[tuple[str, str, str], list[str]] = {}
    for place, reason in plan.left:
        stays.setdefault((place.version, place.node, reason), []).append(place.task_id)
    if stays:
        yield f"Tasks that stay: {len(plan.left):,}. Name a node for them with --map OLD=NEW; --json lists them all."
    for (version, node, reason), tasks in sorted(stays.items()):
        yield f"  at {node} of {version}, since {reason}: {some(tasks)}"


def _describe_ways(moves: "list[tuple[Place, str]]") -> Iterator[str]:
    ways = Counter((place.version, place.node, node) for place, node in moves)
    for (version, node, target), number in sorted(ways.items()):
        yield f"  {number:,} at {node} of {version} → {target}"


COMMANDS = (deploy, rollback, migrate)
