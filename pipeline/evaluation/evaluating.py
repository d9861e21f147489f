"""`pipeline eval`: a folder's workflow, and perhaps another, scored on cases."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.client.session import Target, connect
from pipeline.client.working import check
from pipeline.errors import InputError
from pipeline.evaluation.comparison import Comparison, Gate
from pipeline.evaluation.marking import marks_of
from pipeline.evaluation.offline import own_modules, run_offline
from pipeline.evaluation.scores import Scores
from pipeline.nodes.desk import Desk, Progress
from pipeline.nodes.judging import Judging
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import Case
from pipeline.support.recipe import gist
from pipeline.workflow.definition import Workflow

DEPLOYED = "deployed"


@dataclass
class Evaluation:
    scores: Scores
    comparison: Comparison | None
    gates: list[Gate]

    @property
    def passed(self) -> bool:
        return all(gate.passed for gate in self.gates)

    def as_dict(self) -> dict[str, Any]:
        return self.scores.as_dict() | {
            "gates": [vars(gate) | {"passed": gate.passed} for gate in self.gates],
            "against": self.comparison and self.comparison.as_dict(),
            "results": self.scores.marks,
        }


async def evaluate(
    target: Target,
    cases: list[Case],
    *,
    against: str | None,
    limits: Mapping[str, float],
    at_once: int,
    learning: Progress,
    progress: Progress,
) -> Evaluation:
    """`limits` are named such as "min_accuracy" and "max_worse"."""
    # Both are read before either runs, so that a fault in one costs no model calls.
    sides = [_in_folder(target.folder), *([await _other(target, against)] if against else [])]
    tickets = [case.ticket for case in cases]
    scored: list[Scores] = []

    def advance(done: int, total: int) -> None:
        progress(len(scored) * total + done, len(sides) * total)

    for folder, workflow in reversed(sides):
        trials = await run_offline(folder, workflow, tickets, at_once=at_once, learning=learning, progress=advance)
        scored.insert(0, Scores(workflow, marks_of(workflow, cases, trials)))
    scores = scored[0]
    scores.notes += _notes(target.folder, scores, cases)
    comparison = Comparison(scored[1], scores) if against else None
    values = scores.values | {"worse": len(comparison.worse) if comparison else None}
    gates = [Gate(name[4:], name[:3], limit, values[name[4:]]) for name, limit in limits.items()]
    return Evaluation(scores, comparison, gates)


def _in_folder(folder: Path) -> tuple[Path, Workflow]:
    with own_modules(folder):
        return folder, check(folder)[0]


async def _other(target: Target, name: str) -> tuple[Path, Workflow]:
    if Path(name).is_dir():
        return _in_folder(Path(name))
    async with connect(target) as session:
        control = session.control
        if name == DEPLOYED and control.rollout:
            return target.folder, control.current
        if name in control.versions:
            return target.folder, control.workflow(name)
        stored = f"Its versions are {', '.join(control.versions)}." if control.versions else "It has not run there yet."
        raise InputError(f'"{name}" is neither a folder nor a version in the workflow\'s topics. {stored}')


def _notes(folder: Path, scores: Scores, cases: list[Case]) -> Iterator[str]:
    """Why a figure is missing, or may not mean what it seems to."""
    nodes = scores.workflow.nodes
    if scores.workflow.source.examples_digest and (seen := _learnt(Resources(folder).desk, cases)):
        yield f"The classifier has learnt from {seen:,} of the cases, so the figures flatter it. Score on new tickets."
    if any(case.intent for case in cases) and not scores.shares["accuracy"].of:
        yield "The workflow names no intents, so those of the cases are not checked."
    if unchecked := sum(mark.passed is None for mark in scores.marks):
        yield f"No expectation is checked in {unchecked:,} of the cases, and precision leaves those out."
    if unknown := sorted({node for case in cases for node in case.path or ()} - nodes.keys()):
        yield f"Expected paths name nodes that the workflow does not have: {', '.join(unknown)}."
    if any(isinstance(node, Judging) and node.threshold is None for node in nodes.values()):
        yield "A threshold is not set, so drafts are held. `pipeline calibrate` sets it."


def _learnt(desk: Desk, cases: list[Case]) -> int:
    """`calibrate` learns its cases, so the same file would score nearly full marks."""
    known = {gist(example.text) for example in desk.examples + desk.learnt}
    return sum(gist(case.ticket.full_text) in known for case in cases)
