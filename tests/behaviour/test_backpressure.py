"""How many tasks a stage runs at once, and which come first."""

import asyncio
import threading
import time

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.site import eventually, tickets


class Gate(LoopbackServer):
    """A tool that holds every call until it is opened."""

    def __init__(self):
        super().__init__(self._hold)
        self.open = threading.Event()
        self.calls = []
        self.inside = self.most = 0

    async def _hold(self, request):
        self.calls.append((await request.json())["task_id"])
        self.inside += 1
        self.most = max(self.most, self.inside)
        while not self.open.is_set():
            await asyncio.sleep(0.01)
        self.inside -= 1
        return web.json_response({})


@pytest.fixture
def gate():
    with Gate() as gate:
        yield gate


def define(site, gate, keys=""):
    site.define(f"nodes: [{{id: call, type: tool_call, tool: gate, {keys} transitions: {{success: finished}}}}]")
    site.write("connections.yaml", f"tools: {{gate: {{url: '{gate.url}'}}}}")


def backlog(site):
    return {stage["stage"]: stage["backlog"] for stage in site.json("status")["stages"] if stage["backlog"]}


@pytest.mark.parametrize(
    ("keys", "options", "limit"),
    [("", [], 20), ("concurrency: 3,", ["--concurrency", 9], 3), ("", ["--concurrency", 45], 45)],
)
def test_a_stage_runs_as_many_calls_as_its_concurrency_and_leaves_the_rest_in_its_topic(
    site, gate, keys, options, limit
):
    define(site, gate, keys)
    site.produce(tickets(100))
    site.worker(*options)
    eventually(lambda: gate.inside == limit and backlog(site) == {"call": 100})
    assert len(gate.calls) == limit
    gate.open.set()
    assert len(site.wait_for(100)) == 100
    assert gate.most == limit


def test_urgent_tickets_overtake_a_backlog_without_starving_it(site, gate):
    define(site, gate, "concurrency: 1,")
    site.partitions = 1
    site.worker()
    site.produce(tickets(100))
    eventually(lambda: gate.inside)
    site.produce([{"id": f"urgent{index}", "text": "now", "priority": "High"} for index in range(20)])
    eventually(lambda: backlog(site) == {"call": 120})
    gate.open.set()
    site.wait_for(120)
    assert sum(task.startswith("urgent") for task in gate.calls[:40]) == 20
    first = next(index for index, task in enumerate(gate.calls) if task.startswith("urgent"))
    assert sum(task.startswith("urgent") for task in gate.calls[first : first + 20]) == 16


def test_a_call_that_outlasts_every_timeout_of_the_group_runs_once_through_a_rebalance(kafka, gate):
    """The stage is full meanwhile. 20 s is longer than a session, a transaction and a request may take."""
    define(kafka, gate, "concurrency: 2,")
    first = kafka.worker()
    kafka.produce(tickets(50))
    eventually(lambda: gate.inside == 2)
    second = kafka.worker()
    time.sleep(20)
    assert len(gate.calls) == 2
    gate.open.set()
    assert {result["status"] for result in kafka.wait_for(50, "results", "waiting")} == {"finished"}
    assert sorted(gate.calls) == sorted(ticket["id"] for ticket in tickets(50))
    assert (first.poll(), second.poll()) == (None, None)
