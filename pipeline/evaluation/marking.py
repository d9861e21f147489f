"""One case against what came of it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pipeline.evaluation.offline import Trial
from pipeline.nodes.classify import Classify
from pipeline.nodes.model_call import ModelCall
from pipeline.records.knowledge import OUT_OF_SCOPE, Case
from pipeline.records.public import Result, Waiting
from pipeline.support.words import is_unspaced, runs
from pipeline.workflow.definition import Workflow

Fate = Literal["answered", "finished_without_reply", "waiting_for_customer", "handed_off", "still_waiting", "failed"]


@dataclass(slots=True)
class Check:
    passed: bool
    expected: Any
    got: Any  # of reply points, those that were made


@dataclass(slots=True, kw_only=True)
class Mark:
    id: str
    text: str
    fate: Fate
    reason: str | None
    intent: str | None
    path: list[str]
    reply: str | None  # or else the draft
    sent: bool  # as the answer
    tokens: int
    cost_usd: float | None
    seconds: float
    checks: dict[str, Check] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    passed: bool | None = None  # None if the case expects nothing that can be checked

    @property
    def resolved(self) -> bool:
        return self.fate in ("answered", "finished_without_reply")

    @property
    def wrongly_sent(self) -> bool:
        return self.sent and self.passed is False


def marks_of(workflow: Workflow, cases: list[Case], trials: list[Trial]) -> list[Mark]:
    marks = [_unchecked(workflow, case, trial) for case, trial in zip(cases, trials, strict=True)]
    # A workflow without intents is not wrong about them, but one whose classifier failed is.
    has_intents = any(mark.intent for mark in marks) or any(isinstance(n, Classify) for n in workflow.nodes.values())
    for mark, case, trial in zip(marks, cases, trials, strict=True):
        if case.intent and has_intents:
            _check_intent(mark, case.intent, trial)
        if case.path is not None:
            _check_path(mark, case.path, trial.report)
        if case.articles is not None:
            _check_articles(mark, case.articles, trial.report)
        if case.reply_points:
            _check_reply(mark, case.reply_points)
        # A case may say that the right way with such a ticket is a polite refusal.
        if case.intent == OUT_OF_SCOPE and mark.sent and not (case.path or case.reply_points):
            mark.faults.append("it is out of scope, and was answered")
        if mark.checks or mark.faults or case.intent == OUT_OF_SCOPE:
            mark.passed = not mark.faults
    return marks


def _unchecked(workflow: Workflow, case: Case, trial: Trial) -> Mark:
    report = trial.report
    waiting = report if isinstance(report, Waiting) else None
    # Else its reply may be a question to the customer, or a failure's apology. Neither answers the ticket.
    replied = any(workflow.nodes[e["node"]].sends_reply and e["status"] == "success" for e in trial.transitions)
    sent = report.reply is not None and (replied or report.status == "finished")
    return Mark(
        id=report.task_id,
        text=case.ticket.full_text,
        fate=_fate(report),
        reason=waiting.reason if waiting else report.error,
        intent=_intent(workflow, report),
        path=report.path,
        reply=report.reply or (waiting.draft if waiting else None),
        sent=sent,
        tokens=report.tokens,
        cost_usd=report.cost_usd,
        seconds=round(trial.seconds, 4),
    )


def _fate(report: Result | Waiting) -> Fate:
    if isinstance(report, Waiting):
        if report.waits_for == "delay":
            return "still_waiting"
        return "handed_off" if report.waits_for == "decision" else "waiting_for_customer"
    if report.status != "finished":
        return "failed"
    return "finished_without_reply" if report.reply is None else "answered"


def _intent(workflow: Workflow, report: Result | Waiting) -> str | None:
    """The last that a classifier or a model named; else the last that any node did."""
    nodes = sorted(report.path, key=lambda node: isinstance(workflow.nodes[node], Classify | ModelCall))
    named = [data.get("intent") for data in map(report.data.get, nodes) if isinstance(data, dict)]
    return next((intent for intent in reversed(named) if isinstance(intent, str)), None)


def _check(mark: Mark, name: str, check: Check, fault: str) -> None:
    mark.checks[name] = check
    mark.faults += [] if check.passed else [fault]


def _check_intent(mark: Mark, expected: str, trial: Trial) -> None:
    # A classifier without such examples has no other way to say "none of these".
    declined = any(event["status"] == "low_confidence" for event in trial.transitions)
    got = OUT_OF_SCOPE if expected == OUT_OF_SCOPE and declined else mark.intent
    _check(mark, "intent", Check(got == expected, expected, got), f"the intent is {got or 'none'}, not {expected}")


def _check_path(mark: Mark, expected: list[str], report: Result | Waiting) -> None:
    """With or without the node where it came to rest."""
    ran = report.path[:-1] if report.path[-1:] == [report.state] else report.path
    whole = [*ran, report.state]
    passed = expected == whole or (expected == ran and isinstance(report, Result))
    fault = f"the path is {' > '.join(whole)}, not {' > '.join(expected)}"
    _check(mark, "path", Check(passed, expected, whole), fault)


def _check_articles(mark: Mark, expected: list[str], report: Result | Waiting) -> None:
    """Any one of them will do. An empty list expects none."""
    searches = [data.get("passages") for data in report.data.values() if isinstance(data, dict)]
    passages = [passage for found in searches if isinstance(found, list) for passage in found]
    got = list(dict.fromkeys(str(p["id"]) for p in passages if isinstance(p, dict) and "id" in p))
    passed = not set(got).isdisjoint(expected) if expected else not got
    fault = f"the search found {', '.join(got) or 'nothing'}, not {' or '.join(expected) or 'nothing'}"
    _check(mark, "articles", Check(passed, expected, got), fault)


def _check_reply(mark: Mark, points: list[str]) -> None:
    reply = _words(mark.reply or "")
    made = [point for point in points if (_words(point) in reply if runs(point) else point in (mark.reply or ""))]
    lacking = ", ".join(f'"{point}"' for point in points if point not in made)
    _check(mark, "reply_points", Check(not lacking, points, made), f"the reply lacks {lacking}")


def _words(text: str) -> str:
    """Without case and punctuation, and between spaces, so that "3 days" is not found in "13 days"."""
    return f" {' '.join(' '.join(run) if is_unspaced(run) else run for run in runs(text))} "
