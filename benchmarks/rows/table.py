"""What a row of the table is given, and the lines that it gives."""

import operator
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks import servers
from benchmarks.contenders import SLOW_PEERS, TEMPORAL, Peer

MEETS = {"≥": operator.ge, "≤": operator.le, "<": operator.lt}
Goal = tuple[str, float]


@dataclass
class Plan:
    workflow: Path
    tickets: int
    model_tickets: int
    peer_tickets: int
    desk_tickets: int
    growth_tickets: int
    samples: int
    seconds: float
    rounds: int
    slow_peers: bool
    stack: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def broker(self) -> str:
        return self.stack.enter_context(servers.kafka())

    def backends(self) -> dict[str, str | None]:
        return {"embedded": None, "Kafka": self.broker}

    def others(self) -> Iterator[tuple[Peer, int]]:
        """The slow peers, each with its number of tickets."""
        for peer in SLOW_PEERS if self.slow_peers else ():
            yield peer, max(self.peer_tickets // (4 if peer is TEMPORAL else 1), 1)


class Line(NamedTuple):
    name: str
    figure: float | None = None
    unit: str = ""
    beside: tuple[str, float | None] | None = None  # then the goal is for the ratio to this, else for the figure
    goal: Goal | None = None
    note: str = ""

    @property
    def judged(self) -> float | None:
        if self.beside is None or self.figure is None:
            return self.figure
        return self.figure / self.beside[1] if self.beside[1] else None

    @property
    def verdict(self) -> str:
        if self.goal is None:
            return ""
        if self.judged is None:
            return "not judged"
        return "reached" if MEETS[self.goal[0]](self.judged, self.goal[1]) else "SHORT"

    def __str__(self) -> str:
        figure = "skipped" if self.figure is None else f"{self.figure:,.{0 if self.figure >= 100 else 2}f} {self.unit}"
        ratio = f"{self.judged:.2f} × {self.beside[0]}" if self.beside and self.judged is not None else ""
        goal = f"{self.goal[0]} {self.goal[1]:g} {'×' if self.beside else self.unit}" if self.goal else ""
        return columns(f"  {self.name}", figure, ratio, goal, self.verdict, self.note)


def columns(name: str, figure: str, ratio: str, goal: str, verdict: str, note: str = "") -> str:
    return f"{name:<40}{figure:>17}  {ratio:<18}{goal:<10}{verdict:<11}{note}".rstrip()
