"""Commands that steer tasks and stages under way."""

import getpass
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import DONE, FAILED, Command
from pipeline.cli.printing import counted, note, say, say_json, some

if TYPE_CHECKING:
    from pipeline.client.session import Session, Target

_DECISIONS = ("approve", "resolve", "reject")
_DONE = {
    "reply": "The task has the reply.",
    "approve": "Approved.",
    "resolve": "Resolved.",
    "reject": "Rejected.",
    "cancel": "Cancelled. A call that has started is left to finish.",
}


def _user() -> str | None:
    with suppress(KeyError, OSError):  # a container may run under an id that has no name
        return getpass.getuser()
    return None


@click.command(cls=Command)
@options.target
@click.argument("task", type=options.task_id)
@click.argument("kind", metavar="KIND", type=click.Choice(list(_DONE)))
@click.option("--text", metavar="T", help="A reply's message, the edited draft for approve, or a note.")
@click.option("--wait-id", metavar="W", help="The wait that a decision is for.")
@click.option(
    "--field", "fields", multiple=True, metavar="NAME=VALUE", callback=options.pairs, help="Set a field of the task."
)
@click.option("--intent", metavar="NAME", help="With a decision: what the ticket was really about.")
@click.option("--by", metavar="NAME", help="Who sends it.  [default: your user name, except for a reply]")
@options.as_json
async def signal(
    target: "Target",
    task: str,
    kind: str,
    text: str | None,
    wait_id: str | None,
    fields: dict[str, str],
    intent: str | None,
    by: str | None,
    as_json: bool,
) -> int:
    """Send a task a reply, a decision or a cancel.

    KIND is reply, approve, resolve, reject or cancel. At a terminal, a decision without --wait-id shows the draft and
    asks.
    """
    from pipeline.client.session import connect
    from pipeline.client.signalling import send_signal, signal_of
    from pipeline.errors import InputError

    by = by or (None if kind == "reply" else _user())
    given = {"task_id": task, "kind": kind, "text": text, "fields": fields or None, "intent": intent, "by": by}
    checked = signal_of(given | {"wait_id": wait_id})
    async with connect(target) as session:
        if kind in _DECISIONS and wait_id is None and sys.stdin and sys.stdin.isatty():
            if (wait_id := await _ask(session, task, kind, text)) is None:
                note("Nothing was sent.")
                return FAILED
            checked = signal_of(given | {"wait_id": wait_id})
        elif kind == "approve" and wait_id is None:
            raise InputError(
                "approve needs --wait-id, so that nobody approves a draft that they have not read. "
                "`pipeline results --waiting --json` gives each draft with its wait_id."
            )
        delivery = await send_signal(session, checked)
        idle = not session.control.workers
    if as_json:
        say_json({"status": delivery.status, "signal_id": delivery.signal_id, "reason": delivery.reason})
    elif delivery.status == "refused":
        note(f"error: {delivery.reason}.")
    elif delivery.status == "applied":
        say(_DONE[kind])
    else:
        say("The signal is stored. If it cannot apply, `pipeline dead` will say why.")
        if idle:
            say(f"No worker is running. Start one: pipeline worker {options.naming(target)}")
    return FAILED if delivery.status == "refused" else DONE


async def _ask(session: "Session", task: str, kind: str, text: str | None) -> str | None:
    """The id of the wait that was shown, if the answer is yes."""
    from pipeline.client.signalling import open_review, said_since
    from pipeline.engine.conversation import SPEAKERS

    review = await open_review(session, task)
    note(f"Ticket: {review.request.full_text}")
    for turn in said_since(review):
        note(f"{SPEAKERS[turn.role]}: {turn.content}")
    note(f"Why it is here: {review.reason}", f"Draft: {review.draft or '(none)'}")
    if kind == "approve" and text is not None:
        note(f"Your text, in its place: {text}")
    with suppress(click.Abort):
        return review.wait_id if click.confirm(f"{kind.capitalize()}?", err=True) else None
    return None


@click.command(cls=Command)
@options.target
@options.stages("Only these.  [default: every node]")
@options.as_json
async def pause(target: "Target", stages: list[str], as_json: bool) -> None:
    """Hold stages' work in their topics, on every worker.

    Calls that have started finish. Tickets and signals are still taken in.
    """
    await _set_paused(target, stages, as_json, paused=True)


@click.command(cls=Command)
@options.target
@options.stages("Only these.  [default: all]")
@options.as_json
async def resume(target: "Target", stages: list[str], as_json: bool) -> None:
    """Let paused stages go on."""
    await _set_paused(target, stages, as_json, paused=False)


async def _set_paused(target: "Target", stages: list[str], as_json: bool, *, paused: bool) -> None:
    from pipeline.client.pausing import set_paused
    from pipeline.client.session import connect

    async with connect(target) as session:
        held = await set_paused(session, stages, paused=paused)
    if as_json:
        say_json({"paused": held})
    else:
        say(f"Paused: {some(held, 20)}." if held else "No stage is paused.")


@click.command(cls=Command)
@options.target
@click.argument("tasks", metavar="[TASK]...", nargs=-1, type=options.task_id)
@click.option("--customer", "customers", multiple=True, metavar="ID", help="Every task with this customer_id.")
@options.as_json
async def forget(target: "Target", tasks: tuple[str, ...], customers: tuple[str, ...], as_json: bool) -> None:
    """Erase tasks' text for good. A task that is under way is cancelled."""
    from pipeline.client import forgetting
    from pipeline.client.session import connect
    from pipeline.records.topics import OUTPUT_DAYS

    if not (tasks or customers) or "" in customers:
        raise click.UsageError("name a TASK, or give --customer.")
    async with connect(target) as session:
        done = await forgetting.forget(session, tasks, customers)
    if as_json:
        return say_json(done._asdict())
    if done.tasks:
        say(f"Erased {counted(len(done.tasks), 'task')}: {some(done.tasks)}.")
    elif not done.unlearnt:
        say("Erased refused records.")
    if done.unlearnt:
        say(
            f"Took {counted(done.unlearnt, 'case')} out of learnt.jsonl, and deleted the classifiers that used it.",
            "The thresholds no longer hold. Take the same out of your cases, then calibrate and deploy again.",
        )
    if target.broker and done.unlearnt:
        say("Running workers have the old classifier in memory until you restart them.")
    if target.broker:
        say(f"The product shows the text no more. Kafka's topics let it go within {OUTPUT_DAYS + 1} days.")
    if not done.ledger_done:
        say(f"The ledger erases its copy when a worker runs it: pipeline worker {options.naming(target)}")
    return None


COMMANDS = (signal, pause, resume, forget)
