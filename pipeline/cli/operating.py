"""Commands that do the work."""

import signal
import sys
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import DONE, INTERRUPTED, Command
from pipeline.cli.options import PATH
from pipeline.cli.printing import counted, say, say_json, say_table, some

if TYPE_CHECKING:
    from pipeline.client.session import Target
    from pipeline.intake.layout import Layout


@click.command(cls=Command)
@options.target
@click.argument("file", type=PATH)
@click.option(
    "--out",
    type=PATH,
    metavar="FILE",
    help="The results, as .csv, .tsv, .xlsx or else JSON Lines.  [default: in the store's results/]",
)
@options.concurrency
@options.partitions
@click.option("--shadow", is_flag=True, help="Send nothing, but show what would be sent. Takes closed tickets too.")
@options.layout
@options.as_json
async def run(
    target: "Target",
    file: Path,
    out: Path | None,
    concurrency: int | None,
    shadow: bool,
    layout: "Layout",
    as_json: bool,
) -> int:
    """Answer a file of tickets, and print a summary.

    FILE is CSV, TSV, xlsx, JSON, JSON Lines or a folder of .eml. After Ctrl-C, the same command goes on where it
    stopped and sends nothing twice.
    """
    from pipeline.cli import logs
    from pipeline.cli.summary import describe
    from pipeline.client.process import dedicate
    from pipeline.client.running import running
    from pipeline.log import log

    with ExitStack() as bars:
        learning = bars.enter_context(logs.progress("learning"))
        async with running(
            target, file, out, concurrency=concurrency, shadow=shadow, learning=learning, layout=layout
        ) as job:
            bars.close()
            dedicate(job.stop)
            summary = await job.finish(bars.enter_context(logs.progress("tickets")))
    if summary is None:
        log.warning("stopped" if shadow else "stopped, and nothing is lost. Run the same command again to go on")
        return INTERRUPTED
    if as_json:
        say_json(summary.as_dict())
    else:
        say(*describe(summary, options.naming(target)))
    return DONE


@click.command(cls=Command)
@options.target
@options.stages("Only these: nodes, `start` or `ledger`.  [default: all]")
@options.concurrency
@options.partitions
@click.option("--metrics-port", type=click.IntRange(1, 65535), metavar="N", help="Serve /metrics and /healthz.")
@click.option("--metrics-host", default="127.0.0.1", show_default=True, metavar="HOST", help="The address for those.")
async def worker(
    target: "Target", stages: list[str], concurrency: int | None, metrics_port: int | None, metrics_host: str
) -> None:
    """Run stages until stopped. Creates missing topics."""
    from pipeline.cli import logs
    from pipeline.client.process import dedicate
    from pipeline.client.working import working
    from pipeline.log import log

    async with AsyncExitStack() as stack:
        endpoint = None
        if metrics_port:
            from pipeline.telemetry.endpoint import serving

            endpoint = await stack.enter_async_context(serving(target.prefix, metrics_host, metrics_port))
        with logs.progress("learning") as learning:
            opening = working(target, stages=stages, concurrency=concurrency, learning=learning)
            session, ready = await stack.enter_async_context(opening)
        if endpoint:
            endpoint.watch(ready, session.control)
        ready.on_version = lambda version, names: log.info("worker running", version=version, stages=names)
        dedicate(ready.stop)
        await ready.run()


@click.command(cls=Command)
@options.target
@click.argument("file", type=PATH)
@options.partitions
@options.layout
@options.as_json
async def submit(target: "Target", file: Path, layout: "Layout", as_json: bool) -> None:
    """Produce a file's tickets, for the workers to answer."""
    from pipeline.cli.logs import progress
    from pipeline.cli.summary import skipped
    from pipeline.client import submitting
    from pipeline.client.session import connect

    async with connect(target) as session:
        idle = not session.control.workers
        with progress("submitted") as sent:
            intake = await submitting.submit(session, file, sent, layout)
    if as_json:
        return say_json(intake.as_dict())
    say(f"Submitted {counted(intake.tickets, 'ticket')}.", *skipped(intake))
    if intake.tickets and idle:
        say(f"No worker is running. Start one: pipeline worker {options.naming(target)}")
    return None


@click.command(cls=Command)
@options.target
@click.argument("tasks", metavar="[TASK]...", nargs=-1, type=options.task_id)
@options.as_json
async def redrive(target: "Target", tasks: tuple[str, ...], as_json: bool) -> None:
    """Resume tasks from the node that failed.

    Without a TASK: all that an error stopped, except those where that could repeat an effect.
    """
    from pipeline.client import redriving
    from pipeline.client.session import connect

    async with connect(target) as session:
        done = await redriving.redrive(session, tasks)
        idle = not session.control.workers
    if as_json:
        return say_json({"redriven": done.tasks, "left": done.left})
    say(f"Redriving {counted(len(done.tasks), 'task')}: {some(done.tasks)}." if done.tasks else "Nothing to redrive.")
    if done.tasks and idle:
        say(f"No worker is running. Run their file again, or start one: pipeline worker {options.naming(target)}")
    if done.left:
        say(f"Left alone, since a call may have gone through and could be repeated: {some(done.left)}.")
        say("Look at each with `pipeline trace`, and name it to redrive it.")
    return None


@click.command(cls=Command)
@options.target
@click.option("--create", is_flag=True, help="Create those that are missing.")
@click.option("--grow", metavar="STAGE", help="Raise this stage's topics to --partitions.")
@options.partitions
@options.as_json
async def topics(target: "Target", create: bool, grow: str | None, as_json: bool) -> None:
    """Print the topics, settings and ACLs, or create the topics."""
    from pipeline.client.provisioning import list_topics

    found = await list_topics(target, create=create, grow=grow)
    if as_json:
        return say_json(found)
    rows = [[topic["topic"], topic["partitions"], _pairs(topic["settings"])] for topic in found["topics"]]
    say_table(["topic", "partitions", "settings"], rows)
    replicas, settings = found["replication"]["replicas"], _pairs(found["replication"]["settings"])
    say("", f"On {replicas} brokers or more, each also has {replicas} replicas and {settings}.", "")
    say("ACLs. An operator is the monitor, or any command but `worker`; `run` needs both roles.", "")
    acls = [acl | {"operations": ", ".join(acl["operations"])} for acl in found["acls"]]
    return say_table(list(acls[0]), [list(acl.values()) for acl in acls])


def _pairs(settings: dict[str, str]) -> str:
    return " ".join(map("=".join, settings.items()))


@click.command(cls=Command)
@click.option(
    "--port",
    type=int,
    metavar="N",
    default=9092,
    show_default=True,
    help="Of the first node; others take the next ones.",
)
@click.option("--nodes", type=int, metavar="N", default=1, show_default=True, help="How many brokers the cluster has.")
@click.option("--data", type=PATH, help="Where it keeps its topics.  [default: in your user data folder]")
def broker(port: int, nodes: int, data: Path | None) -> None:
    """Run a real Apache Kafka on this machine. It is for trying and testing, and needs no Docker."""
    from pipeline.client.provisioning import local_broker
    from pipeline.log import log

    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(0))  # which stops the nodes on its way out
    log.info("starting Kafka; the first time, this downloads 44 MB")
    with suppress(KeyboardInterrupt), local_broker(data, port, nodes) as kafka:
        say(f"Kafka is ready at {kafka.address}. Ctrl-C stops it.", f"export PIPELINE_BROKER={kafka.address}")
        kafka.wait()


COMMANDS = (run, worker, submit, redrive, topics, broker)
