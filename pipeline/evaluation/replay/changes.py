"""How a task's replay differs from its recording."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from typing import Any

from pydantic_core import from_json, to_json

from pipeline.engine.budget import total_cost
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.course import Rested
from pipeline.evaluation.replay.recording import Recording
from pipeline.evaluation.replay.rerun import Rerun

KINDS = ("path", "reply", "draft", "cost", "call")


@dataclass(slots=True)
class Side:
    """A task's whole life. Its path runs on through reopenings."""

    status: str
    state: str
    path: list[str]
    replies: list[str]  # one for each opening that has one
    draft: str | None
    tokens: int
    cost_usd: float | None


@dataclass(slots=True)
class Change:
    task_id: str
    version: str
    changes: list[str]  # of KINDS
    changed_calls: list[str]
    unknown: str | None  # why `after` breaks off
    masked: bool
    before: Side
    after: Side


def change_of(recording: Recording, rerun: Rerun) -> Change:
    task, rests = rerun.course.task, dict(rerun.course.rests)
    if rerun.unknown:
        rests[task.reopened] = Rested("unknown", task.node, task.path, None, None, task.tokens, task.cost_usd)
    before, after = _side(recording.rests), _side(list(rests.values()))
    if rerun.unknown:  # only its way so far can be compared
        way = [*after.path, after.state]
        differs = {"path": way != [*before.path, before.state][: len(way)]}
    else:
        differs = {
            "path": (before.path, before.state, before.status) != (after.path, after.state, after.status),
            "reply": _differ(before.replies, after.replies),
            "draft": before.state == after.state and _differ(before.draft, after.draft),
            "cost": before.tokens != after.tokens
            or not isclose(before.cost_usd or 0, after.cost_usd or 0, abs_tol=1e-8),
        }
    differs["call"] = bool(rerun.changed_calls)
    changes = [kind for kind in KINDS if differs.get(kind)]
    masked = disguise.is_masked(task)
    return Change(task.id, recording.version, changes, rerun.changed_calls, rerun.unknown, masked, before, after)


def _side(rests: Sequence[Rested]) -> Side:
    last, path = rests[-1], [node for rest in rests for node in rest.path]
    replies, draft = _bare([[rest.reply for rest in rests if rest.reply], last.draft])
    cost = total_cost([rest.cost_usd for rest in rests])
    return Side(last.status, last.state, path, replies, draft, sum(rest.tokens for rest in rests), cost)


def _bare(value: object) -> Any:
    return from_json(disguise.take_off(to_json(value)))


def _differ(before: object, after: object) -> bool:
    return before != after and disguise.gist(before) != disguise.gist(after)
