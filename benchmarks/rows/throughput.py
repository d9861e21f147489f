"""Tickets a second beside the peers. Contenders take turns for several rounds, and the medians count."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import httpx2

from benchmarks import contenders, servers
from benchmarks.contenders import BURR
from benchmarks.rows.table import Goal, Line, Plan
from benchmarks.servers import Unavailable
from benchmarks.trial import BENCH_MODEL, Trial, trial

CALLS_IN_FLIGHT = 500
MODEL_NODES = 2
CONCURRENCY = ("--concurrency", CALLS_IN_FLIGHT // MODEL_NODES)  # which is for each stage

Contender = Callable[[Trial, int], float]
# A contender's tickets a second, given its broker and a number of tickets.
Measure = Callable[[Contender, str | None, int], float]


def engine(plan: Plan) -> Iterator[Line]:
    """Steps that do no work"""

    def measure(contender: Contender, broker: str | None, number: int) -> float:
        with trial(plan.workflow, broker) as site:
            return contender(site, number)

    goals = {"embedded": ("≥", 4), "Kafka": ("≥", 3)}
    ours = {f"worker, {name}": (contenders.worker, broker, goals[name]) for name, broker in plan.backends().items()}
    ours |= {f"run, {name}": (contenders.run, broker, None) for name, broker in plan.backends().items()}
    return _race(plan, measure, plan.tickets, ours, (20, 200))


def model(plan: Plan) -> Iterator[Line]:
    """Two calls a ticket to a model of 200 ms, 500 calls in flight"""

    def measure(contender: Contender, broker: str | None, number: int) -> float:
        with servers.model() as url, trial(BENCH_MODEL, broker, OPENAI_BASE_URL=url) as site:
            rate = contender(site, number)
            calls = httpx2.get(f"{url}/calls", trust_env=False).json()
        assert calls["all"] == MODEL_NODES * len(site.ids) and calls["most_open"] <= CALLS_IN_FLIGHT, calls
        return rate

    def worker(site: Trial, number: int) -> float:
        return contenders.worker(site, number, *CONCURRENCY)

    ours = {f"worker, {name}": (worker, broker, ("≥", 2)) for name, broker in plan.backends().items()}
    return _race(plan, measure, plan.model_tickets, ours, (CALLS_IN_FLIGHT,))


def _race(
    plan: Plan,
    measure: Measure,
    number: int,
    ours: dict[str, tuple[Contender, str | None, Goal | None]],
    in_flight: tuple[int, ...],
) -> Iterator[Line]:
    """Burr has the most tickets in flight. A slow peer tries each number, and its best counts."""
    field = {BURR.label: (partial(BURR.rate, in_flight=max(in_flight)), None, None)} | ours
    rates: dict[str, list[float]] = {name: [] for name in field}
    skipped: dict[str, str] = {}
    for _ in range(plan.rounds):
        for name, (contender, broker, _) in field.items():
            try:
                rates[name].append(measure(contender, broker, number))
            except Unavailable as reason:
                skipped[name] = str(reason)
    medians = {name: None if name in skipped else median(rates[name]) for name in field}
    burr = "Burr", medians[BURR.label]
    for name, (_, _, goal) in field.items():
        note = skipped.get(name) or f"{number:,} tickets: {' '.join(f'{rate:,.0f}' for rate in rates[name])}"
        yield Line(name, medians[name], "tickets/s", burr, goal, note)
    for peer, fewer in plan.others():
        try:
            rate, best = max((measure(partial(peer.rate, in_flight=each), None, fewer), each) for each in in_flight)
            yield Line(peer.label, rate, "tickets/s", burr, note=f"{fewer:,} tickets, at most {best} in flight")
        except Unavailable as reason:
            yield Line(peer.label, note=str(reason))
