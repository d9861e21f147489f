"""What more workers gain, and what more of everything else costs."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil

from benchmarks import servers
from benchmarks.rows.table import Line, Plan
from benchmarks.rows.throughput import CONCURRENCY
from benchmarks.trial import BENCH_MODEL, Trial, moment, trial
from tests.harness.site import eventually

SLOW = """
    import asyncio, os
    import steps

    async def call(task):
        await asyncio.sleep(0.2)
        return await steps.send(task) | {"worker": os.getpid()}
"""
ONE_WORKER_RATE = 100  # at most: 20 calls at once, of 0.2 s
NODES = 5
BUILT_IN_STEPS = 3  # start, and the ledger at each end


def workers(plan: Plan) -> Iterator[Line]:
    """A stage bound by a call of 200 ms, on Kafka"""
    one, four = (_rate_of(plan, number) for number in (1, 4))
    yield Line("1 worker", one, "tickets/s")
    yield Line("4 workers", four, "tickets/s", ("1 worker", one), ("≥", 3.6))


def _rate_of(plan: Plan, number: int) -> float:
    """From producing a backlog to its last result, once the workers have shared the stage out."""
    with trial(broker=plan.broker) as site:
        site.chain(["slow:call"], slow=SLOW)
        site.worker("--stage", "start,ledger")
        for _ in range(number):
            site.worker("--stage", "n0")

        def shared_out() -> bool:
            site.produce(site.tickets(40))
            return len({result["data"]["n0"]["worker"] for result in site.settle()[-40:]}) == number

        eventually(shared_out)
        tickets, began = site.tickets(round(number * ONE_WORKER_RATE * plan.seconds)), time.time()
        site.produce(tickets)
        return len(tickets) / (max(map(moment, site.settle())) - began)


def tenfold(plan: Plan) -> Iterator[Line]:
    """A warm worker's CPU per step, of which start and the ledger make three a ticket"""
    few = plan.growth_tickets
    for backend, broker in plan.backends().items():
        _, base, more, later = _cpu_per_step(broker, [few, few, 10 * few, few])
        costs = {"tickets": more, "history": later, "nodes": _cpu_per_step(broker, [few // 10, few], nodes=10)[-1]}
        if broker:
            costs["partitions"] = _cpu_per_step(broker, [few, few], partitions=10)[-1]
        yield Line(f"{backend}, base", base, "µs", note=f"{few:,} tickets after as many, {NODES} nodes")
        for what, cost in costs.items():
            yield Line(f"{backend}, ten times the {what}", cost, "µs", ("base", base), ("≤", 1.3))


def _cpu_per_step(broker: str | None, batches: list[int], nodes: int = 1, partitions: int = 1) -> list[float]:
    """For each batch of tickets in turn. `nodes` and `partitions` are factors."""
    with trial(broker=broker) as site:
        site.partitions *= partitions
        site.chain([*["steps:intent"] * (NODES * nodes - 1), "steps:send"])
        worker = site.worker()
        steps = NODES * nodes + BUILT_IN_STEPS
        return [1e6 * _cpu_for(site, worker, number) / (number * steps) for number in batches]


def _cpu_for(site: Trial, worker: Any, number: int) -> float:
    before = _cpu(worker)
    site.submit(number)
    site.settle()
    return _cpu(worker) - before


def _cpu(worker: Any) -> float:
    return sum(psutil.Process(worker.pid).cpu_times()[:2])


def footprint(plan: Plan) -> Iterator[Line]:
    """A worker's peak memory under a backlog, and its share of a core afterwards"""
    with servers.model() as url, ExitStack() as stack:
        idlers = {}
        loads = {"steps": (plan.workflow, plan.tickets, ()), "model": (BENCH_MODEL, plan.model_tickets, CONCURRENCY)}
        for backend, broker in plan.backends().items():
            for work, (workflow, number, options) in loads.items():
                site = stack.enter_context(trial(workflow, broker, OPENAI_BASE_URL=url))
                site.submit(number)
                idlers[f"{backend}, {work}"] = worker = site.worker(*options)
                peak = _peak_memory(site, worker)
                yield Line(f"memory, {backend}, {work}", peak, "MB", goal=("<", 250), note=f"{number:,} tickets")
        time.sleep(2)
        before, began = {name: _cpu(worker) for name, worker in idlers.items()}, time.perf_counter()
        time.sleep(plan.seconds)
        for name, worker in idlers.items():
            share = (_cpu(worker) - before[name]) / (time.perf_counter() - began)
            yield Line(f"idle CPU, {name}", 100 * share, "%", goal=("<", 2))


def _peak_memory(site: Trial, worker: Any) -> float:
    site.settle()
    status = Path(f"/proc/{worker.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
