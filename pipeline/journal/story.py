"""What a task's records amount to. It is a pure function of them all, so the order of reading them cannot matter.

1. A task runs unless its latest report still stands. A later attempt, or the end of its wait, shows that it does not.
2. A task rests when it ends or waits for a decision. Waiting for a reply or a delay is a part of its run.
3. An admission counts for the version and the time of its `admit` event, whatever becomes of it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.journal.heads import ReportHead
from pipeline.journal.schema import NANO, PICO, Counts

BY_DESIGN = "by_design"  # the reason for a hand-off that nothing went wrong before


class Told(NamedTuple):
    """An event, as its row has it. The version of a `migrate` is the new one."""

    id: int
    at: float
    trace_id: str
    attempt: int
    action: str
    status: str
    node: str
    next: str | None
    version: str
    wait_id: str | None
    wrote: str | None


class Reported(NamedTuple):
    id: int
    at: float
    head: ReportHead


class Position(NamedTuple):
    status: str
    state: str
    version: str
    cause: str | None
    waits_for: str | None
    wait_id: str | None
    redrivable_until: float | None
    started: float
    since: float


class Story(NamedTuple):
    """One admission of a ticket. Both lists are in the order in which things happened, and one may be empty."""

    events: list[Told]
    reports: list[Reported]

    @property
    def admission(self) -> Told | None:
        return self.events[0] if self.events and self.events[0].action == "admit" else None

    @property
    def started(self) -> float:
        return self.events[0].at if self.admission else min(record.at for record in self.events[:1] + self.reports[:1])

    def position(self) -> Position:
        if not self.reports or self._has_gone_on(self.reports[-1].head):
            last = next((event for event in reversed(self.events) if event.action != "signal"), self.events[-1])
            return Position(
                "running", last.next or last.node, last.version, None, None, None, None, self.started, last.at
            )
        _, at, head = self.reports[-1]
        since = min(r.at for r in self.reports if r.head.wait_id == head.wait_id) if head.wait_id else at
        remembered = head.remembered_until.timestamp() if head.remembered_until else math.inf
        until = remembered if head.redrivable else None
        return Position(
            head.status, head.state, head.version, head.cause, head.waits_for, head.wait_id, until, self.started, since
        )

    def _has_gone_on(self, report: ReportHead) -> bool:
        return any(e.attempt > report.attempt or _ends(e, report.wait_id) for e in self.events)

    def counts(self) -> tuple[str, Counts]:
        """The reason for its hand-off, or "", and what it adds to the sums."""
        counts = Counts()
        rests = [report for report in self.reports if report.head.waits_for in (None, "decision")]
        if not rests:
            return "", counts
        self._count_first_run(rests[0], counts)
        return self._count_life(rests, counts), counts

    def _count_life(self, rests: Sequence[Reported], counts: Counts) -> str:
        # A reopening starts tokens and cost anew, so there is one last word for each. A redrive overrules its failure.
        rounds = list({report.head.reopened: report.head for report in self.reports}.values())
        first = rounds[0]
        handed_off = next((head for head in rounds if head.handoff), None)
        if handed_off is None and first.status in ("cancelled", "waiting"):
            return ""
        costs = [head.cost_usd for head in rounds if head.cost_usd is not None]
        counts.settled, counts.handed_off = 1, handed_off is not None
        counts.reopened = rounds[-1].reopened > 0 or any(event.action == "reopen" for event in self.events)
        counts.resolved = first.status == "finished" and not counts.handed_off and not counts.reopened
        counts.failed = rounds[-1].status == "failed"
        counts.invalid = _has_invalid_reply(self.events)
        counts.tokens = sum(head.tokens for head in rounds)
        if len(costs) == len(rounds):
            counts.priced, counts.cost = 1, _whole(sum(costs), NANO)
        if handed_off is None:
            return ""
        review = next((r.head for r in rests if r.head.attempt == handed_off.attempt), handed_off)
        return review.cause or BY_DESIGN

    def _count_first_run(self, rest: Reported, counts: Counts) -> None:
        head = rest.head
        run = _until(self.events, head)
        if head.attempt > 1 or any(event.action == "migrate" for event in run):
            return  # it speaks for no one version
        counts.first_rested, counts.first_handed_off, counts.first_failed = 1, head.handoff, head.status == "failed"
        counts.first_invalid = _has_invalid_reply(run)
        began = {r.head.wait_id: r.at for r in reversed(self.reports) if r.head.wait_id}
        waited = sum(event.at - began[event.wait_id] for event in run if event.wait_id in began)
        log = math.log1p(max(rest.at - self.started - waited, 0) * 1000)
        counts.first_log_latency, counts.first_log_latency_squared = _whole(log, NANO), _whole(log**2, NANO)
        if head.cost_usd is not None:
            counts.first_priced, counts.first_cost = 1, _whole(head.cost_usd, NANO)
            counts.first_cost_squared = _whole(head.cost_usd**2, PICO)


def _ends(event: Told, wait_id: str | None) -> bool:
    return wait_id is not None and event.wait_id == wait_id and event.action != "migrate"


def _until(events: Sequence[Told], rest: ReportHead) -> Sequence[Told]:
    """Those that came before this rest."""
    for place, event in enumerate(events):
        if event.attempt > rest.attempt or (rest.wait_id and event.wait_id == rest.wait_id):
            return events[:place]
    return events


def _has_invalid_reply(events: Sequence[Told]) -> bool:
    """A rule blocked a draft, or a model's last answer in a step was empty or unusable. A retry that works mends it."""
    drafted = False
    answers: dict[str, str] = {}
    for event in events:
        if event.action == "model_call" and event.wrote:
            answers[event.node] = event.wrote
        elif event.action == "reopen":
            drafted = False
        elif event.action == "transition":
            answer, empty = answers.pop(event.node, None), event.status == "empty" and not event.wrote
            if answer == "unusable" or (answer and empty) or (drafted and event.status == "block"):
                return True
            drafted |= event.wrote == "draft"
    return False


def _whole(amount: float, unit: int) -> int:
    return min(round(amount * unit), 2**62)
