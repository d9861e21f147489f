"""A run's summary, in a support lead's words."""

from collections import Counter
from collections.abc import Iterator

from pipeline.cli.printing import counted, money, one_line
from pipeline.client.shadow import DRAFT, Unsent
from pipeline.client.submitting import Intake
from pipeline.client.summary import Summary
from pipeline.nodes.tool_use import SEND_REPLY

SHOWN_BAD_ROWS = 5

_CAUSES = {
    "low_confidence": "not sure what the customer wants",
    "need_more_info": "details are missing",
    "not_found": "nothing in the knowledge base",
    "empty": "no answer could be drafted",
    "block": "stopped by a risk rule",
    "held": "drafted, but not calibrated for sending",
    "capped": "the customer has had too many messages",
    "timeout": "no reply in time",
    "failure": "a step failed",
    "error": "the search failed",
    "unknown": "a call may or may not have gone through",
    "max_steps": "took too many steps",
    "over_budget": "used up its budget",
    "fallback": "the model chose no next step",
    "by_design": "the workflow leads there",
}


def describe(summary: Summary, folder: str) -> Iterator[str]:
    total = summary.intake.tickets - summary.repeats

    def share(label: str, number: int) -> str:
        return f"  {label:<28}{number:>8,}  {number / max(total, 1):>4.0%}"

    def causes(counts: Counter[str]) -> Iterator[str]:
        for cause, number in counts.most_common():
            yield f"      {number:,} {_CAUSES.get(cause, cause)}"
            yield f"        e.g. {one_line(summary.examples[cause], 105)}"

    shadow = ", as a shadow run: nothing was sent" if summary.shadow else ""
    yield f"{counted(total, 'ticket')} in {summary.seconds:.1f} s{shadow}"
    yield ""
    yield share("Would be answered" if summary.shadow else "Answered", summary.answered)
    others = {
        "Finished without a reply": summary.finished_without_reply,
        "Waiting for the customer": summary.waiting_for_customer,
        "Cancelled": summary.cancelled,
        "Refused: id already used": summary.refused,
    }
    yield from (share(label, number) for label, number in others.items() if number)
    yield share("Handed to people", summary.handed_to_people.total())
    yield from causes(summary.handed_to_people)
    if summary.failed:
        yield share("Failed", summary.failed.total())
        yield from causes(summary.failed)
    yield ""
    if summary.unsent:
        yield from _unsent(summary.unsent)
    yield f"Cost     {money(summary.cost_usd, summary.tokens)}"
    yield f"Results  {summary.results}"
    yield f"Details  pipeline trace {folder} {'--shadow ' if summary.shadow else ''}TICKET_ID"
    if notes := [*_notes(summary, folder), *skipped(summary.intake)]:
        yield from ["", *notes]


def _unsent(unsent: Unsent) -> Iterator[str]:
    if unsent.actions.keys() <= {DRAFT}:
        yield from ["A real run would have sent nothing.", ""]
    for action, number in unsent.actions.items():
        yield {
            SEND_REPLY: f"Would have sent {counted(number, 'message')} to customers:",
            DRAFT: f"Would have left {counted(number, 'draft')} for review:",
        }.get(action, f"Would have called {action} {counted(number, 'time')}:")
        for example in (example for example in unsent.examples if example["action"] == action):
            yield f"  {one_line(example['task_id'], 30)}: {one_line(example['ticket'], 80)}"
            yield f"    > {one_line(example['content'], 110)}"
        yield ""
    if unsent.actions:
        yield f"In full  {unsent.file}"


def _notes(summary: Summary, folder: str) -> Iterator[str]:
    if summary.from_earlier_runs:
        yield f"Already done in an earlier run, and not sent again: {counted(summary.from_earlier_runs, 'ticket')}."
    if summary.repeats:
        yield f"Handled only once: {counted(summary.repeats, 'repeated row')}."
    if "held" in summary.handed_to_people:
        yield "Drafts are held, since no threshold is set, or the one that is set no longer fits."
        yield f"Label real tickets with their intent, then: pipeline calibrate {folder} CASES.csv"
    if summary.refused:
        yield "A refused ticket has the id of another with a different text, subject or customer. Give it a new id."
    if summary.redrivable and not summary.shadow:
        yield f"Errors stopped {counted(summary.redrivable, 'ticket')}. Mend the cause, then: pipeline redrive {folder}"


def skipped(intake: Intake) -> Iterator[str]:
    if intake.closed:
        yield f"Skipped {counted(intake.closed, 'row')} that the help desk has closed."
    if intake.closed_but_taken:
        yield f"A real run would skip {counted(intake.closed_but_taken, 'row')} that the help desk has closed."
    if intake.bad:
        yield f"Skipped {counted(intake.bad, 'row')} that could not be read:"
        for line, cause in intake.bad_rows[:SHOWN_BAD_ROWS]:
            yield f"  {f'line {line}' if isinstance(line, int) else one_line(line)}: {one_line(cause, 200)}"
        if intake.bad > SHOWN_BAD_ROWS:
            yield "  The log names the others."
