"""A model or a tool that is down, slow to accept, or rationed."""

import asyncio
import time
from collections import Counter

import pytest
from aiohttp import web

from tests.harness.broker import free_port
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error
from tests.harness.site import eventually, tickets


@pytest.fixture
def model():
    with ModelServer(lambda body: "Hello") as server:
        yield server


def define(site, url, connection="", node="retry: 1,"):
    site.define(f"nodes: [{{id: draft, type: model_call, {node} transitions: {{success: finished}}}}]")
    site.write("connections.yaml", f"models: {{default_llm: {{base_url: '{url}', model: m, {connection}}}}}")


def statuses(reports):
    return Counter(report["status"] for report in reports)


@pytest.mark.parametrize(
    "error",
    [lambda: api_error(503, "overloaded"), lambda: api_error(429, "You are out of credit", code="insufficient_quota")],
    ids=["down", "no quota"],
)
def test_an_outage_under_load_pauses_the_stage_and_sends_no_ticket_to_a_person(site, model, error):
    define(site, model.url)
    model.answer = lambda body: error() if len(model.requests) > 50 else "Hello"
    worker = site.worker()
    site.produce(tickets(300))
    eventually(lambda: "connection is down" in worker.log.read_text())
    time.sleep(1.5)  # for the tries that were under way
    tried = len(model.requests)
    eventually(lambda: len(model.requests) >= tried + 2)
    assert len({request.headers["Idempotency-Key"] for request in model.requests}) <= 50 + 20
    model.answer = lambda body: "Hello"
    assert statuses(site.wait_for(300, "results", "waiting")) == {"finished": 300}


def test_an_outage_that_outlasts_its_time_lets_the_tasks_take_their_failure_path(embedded, model):
    define(embedded, model.url, "outage_sec: 1", "retry: 0,")
    model.answer = lambda body: api_error(503, "overloaded")
    results = embedded.run(tickets(40))
    assert {(result["state"], result["cause"], result["redrivable"]) for result in results} == {
        ("human_review", "failure", True)
    }


def test_one_tasks_own_failure_takes_its_path_at_once(embedded, model):
    define(embedded, model.url)
    model.answer = lambda body: api_error(500, "choked") if body["messages"][-1]["content"].endswith("5") else "Hello"
    assert statuses(embedded.run(tickets(100))) == {"finished": 90, "waiting": 10}


@pytest.mark.parametrize(
    ("fault", "code"), [("bad key", "UNAUTHORIZED"), ("dead endpoint", "UNREACHABLE"), ("wrong path", "UNREACHABLE")]
)
def test_run_ends_with_the_cause_and_keeps_the_tickets(site, model, fault, code):
    urls = {"dead endpoint": f"http://127.0.0.1:{free_port()}/v1", "wrong path": model.url.removesuffix("/v1")}
    define(site, urls.get(fault, model.url))
    model.answer = lambda body: api_error(401, "Incorrect API key")
    file = site.file_of(tickets(50))
    said = site.cli("run", file, status=1).stderr
    assert f"the model default_llm cannot be used ({code})" in said
    assert site.read("results") + site.read("waiting") == []
    define(site, model.url)
    model.answer = lambda body: "Hello"
    assert statuses(site.run(file)) == {"finished": 50}


def test_a_once_tool_that_turns_everyone_away_is_waited_for_and_a_restart_meanwhile_doubts_nothing(site):
    done, down, begun, enough = [], [True], set(), asyncio.Event()

    async def charge(request):
        if down:
            # A task that used up its retries before the others had begun would have failed by itself.
            begun.add((await request.json())["task_id"])
            if len(begun) >= 10:
                enough.set()
            await enough.wait()
            return web.Response(status=503, headers={"Retry-After": "0"})
        done.append((await request.json())["task_id"])
        return web.json_response({})

    with LoopbackServer(charge) as tool:
        site.define("nodes: [{id: charge, type: tool_call, tool: charge, transitions: {success: finished}}]")
        site.write("connections.yaml", f"tools: {{charge: {{url: '{tool.url}'}}}}")
        site.produce(tickets(60))
        worker = site.worker()
        eventually(lambda: "connection is down" in worker.log.read_text())
        worker.terminate()
        assert worker.wait() == 0
        down.clear()
        site.worker()
        assert statuses(site.wait_for(60, "results", "waiting")) == {"finished": 60}
    assert sorted(done) == sorted(ticket["id"] for ticket in tickets(60))


def test_a_server_that_takes_few_calls_at_once_gets_few_and_no_ticket_suffers(embedded, model):
    inside, refused = [], []

    async def few_at_once(body):
        if len(inside) >= 4:
            refused.append(body)
            return api_error(429, "Too many requests", headers={"retry-after-ms": "10"})
        inside.append(body)
        await asyncio.sleep(0.02)
        inside.pop()
        return "Hello"

    define(embedded, model.url, node="concurrency: 50, retry: 1,")
    model.answer = few_at_once
    assert statuses(embedded.run(tickets(300))) == {"finished": 300}
    assert 0 < len(refused) < 150


@pytest.mark.parametrize("limit", ["requests_per_minute: 1200", "tokens_per_minute: 144000"])
def test_workers_together_stay_within_a_limit(site, model, limit):
    """Both limits come to 20 calls a second. A slow machine can only make it fewer."""
    times = []
    model.answer = lambda body: times.append(time.monotonic()) or "Hello"
    define(site, model.url, limit)
    for _ in range(2 if site.broker else 1):
        site.worker()
    started = time.monotonic()
    site.produce(tickets(100))
    site.wait_for(100)
    assert max(calls - 20 * (at - started) for calls, at in enumerate(times, 1)) <= 15
