"""The topics of a workflow, by their names without the workflow's prefix."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

TICKETS = "tickets"
SIGNALS = "signals"
RESULTS = "results"
WAITING = "waiting"
REPLIES = "replies"
EVENTS = "events"
DEAD = "dead"
CONTROL = "control"

START = "start"
LEDGER = "ledger"
BUILT_IN_STAGES = (START, LEDGER)

DAY = 86_400
OUTPUT_DAYS = 30
EVENT_DAYS = 14


@dataclass(frozen=True)
class TopicSpec:
    """An `input` is kept until its stage has read it, an `output` for `days`, and a `table` by key."""

    name: str
    kind: Literal["input", "output", "table"]
    days: int | None = None
    stage: str | None = None  # the topics of one stage have the same number of partitions
    single: bool = False  # one partition, since the order of all its records matters
    at_least: int = 1  # partitions


def lanes(stage: str) -> tuple[str, ...]:
    """A stage's input topics, the one that it serves first in front."""
    if stage == START:
        return (SIGNALS, TICKETS)
    return (lane(stage, urgent=True), lane(stage, urgent=False))


def lane(stage: str, *, urgent: bool) -> str:
    topic = stage if stage == LEDGER else f"stage.{stage}"
    return f"{topic}.high" if urgent else topic


def table(stage: str) -> str:
    return f"table.{stage}"


def topics_of(stages: Iterable[str] = ()) -> list[TopicSpec]:
    """The topics that every workflow has, and those of these stages."""
    specs = [
        *(TopicSpec(name, "output", OUTPUT_DAYS) for name in (RESULTS, WAITING, REPLIES, DEAD)),
        TopicSpec(EVENTS, "output", EVENT_DAYS),
        TopicSpec(CONTROL, "table", single=True),
    ]
    for stage in dict.fromkeys((*BUILT_IN_STAGES, *stages)):
        specs += [TopicSpec(name, "input", stage=stage) for name in lanes(stage)]
        specs.append(TopicSpec(table(stage), "table", stage=stage))
    return specs
