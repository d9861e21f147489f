"""`/metrics` and `/healthz`, read as Prometheus and a probe would."""

import asyncio
import socket
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from pipeline.client.metrics import monitor_metrics
from pipeline.client.session import Target, connect
from pipeline.client.working import working
from pipeline.errors import ServiceError, Unavailable
from pipeline.runtime.inbox import Inbox, Message
from pipeline.runtime.port import PartitionLost, Record
from pipeline.telemetry.endpoint import serving
from tests.harness.broker import free_port
from tests.harness.model_server import ModelServer
from tests.harness.site import eventually, tickets
from tests.telemetry.desk import WORDS, set_up

CHAIN = """
    nodes:
      - {id: first, type: switch, cases: {never: fields.never}, transitions: {never: failed, default: second}}
      - {id: second, type: switch, cases: {ask: fields.ask}, transitions: {ask: human_review, default: finished}}
"""


class Doomed:
    """A partition with one ticket, whose commit fails."""

    def __init__(self):
        self.inbox = Inbox(["tickets"], lambda lane: None)
        self.inbox.put("tickets", [Message("tickets", 0, 0, None, b'{"text": "hello"}', 0)])

    async def commit(self, checkpoint, records, rows):
        raise PartitionLost


def get(port, path):
    try:
        with urlopen(f"http://127.0.0.1:{port}{path}") as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def series(text, name, *labels):
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    found = [s for s in samples if s.name == f"pipeline_{name}"]
    return {" ".join(s.labels[label] for label in labels): s.value for s in found}


def test_a_worker_counts_what_it_commits(site):
    port = free_port()
    with ModelServer(None) as model:
        set_up(site, model)
        worker = site.worker("--metrics-port", port)
        lure = ',"version":"v","node":"n","step_index":0,"action":"admit","status":"s","latency_ms":1,'
        site.produce([{"id": lure, "text": WORDS}, {"text": "busy"}, {"text": f'odd "{WORDS}"'}, b"not JSON"])
        site.wait_for(4, "results", "waiting", "dead")
        eventually(lambda: series(get(port, "/metrics")[1], "results_total", "status")["finished"] == 2)
    status, text = get(port, "/metrics")

    assert (status, get(port, "/healthz")) == (200, (200, "ok\n"))
    assert series(text, "admitted_total", "workflow") == {site.name: 3}
    assert series(text, "refused_total") == {"": 1}
    assert series(text, "steps_total", "stage", "outcome") == {
        "sort success": 2,
        "sort other": 1,
        "both success": 4,  # the fork and the join
        "draft success": 2,
        "look success": 2,
        "human_review waiting": 1,
    }
    calls = series(text, "calls_total", "kind", "name", "status")
    assert calls == {"model small success": 2, "model small error": 1, "tool order success": 2}
    assert series(text, "tokens_total", "stage", "model") == {"draft small": 240}
    assert series(text, "cost_usd_total") == {"": pytest.approx(0.0006)}
    drafts = [e["latency_ms"] for e in site.read("events") if (e["node"], e["action"]) == ("draft", "transition")]
    assert series(text, "step_seconds_sum", "stage")["draft"] == pytest.approx(sum(drafts) / 1000)
    assert series(text, "step_seconds_bucket", "stage", "le")["draft 0.1"] == sum(ms <= 100 for ms in drafts)
    assert series(text, "partitions", "stage")["draft"] >= 1
    assert set(series(text, "connection_down", "connection").values()) == {0}
    assert WORDS not in text
    listening = [c.laddr for c in psutil.Process(worker.pid).net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", port)]


def test_the_backlog_is_right_while_a_stage_has_no_worker(site):
    async def scrape():
        async with connect(Target(site.folder, site.broker)) as session:
            await session.catch_up("results", "waiting")
            return (await monitor_metrics(session))[0].decode()

    def backlog():
        return {stage: n for stage, n in series(asyncio.run(scrape()), "backlog", "stage").items() if n}

    site.define(CHAIN)
    site.produce([*tickets(29), {"text": "help", "ask": True}])
    assert backlog() == {"start": 30}

    some = site.worker("--stage", "start,ledger,first")
    eventually(lambda: backlog() == {"second": 30})
    workers = series(asyncio.run(scrape()), "workers", "stage")
    assert (workers["first"], workers["second"]) == (1, 0)
    some.terminate()
    some.wait()
    assert backlog() == {"second": 30}

    every = site.worker()
    site.wait_for(30, "results", "waiting")
    every.terminate()
    every.wait()
    text = asyncio.run(scrape())
    assert set(series(text, "backlog", "stage").values()) == set(series(text, "workers", "stage").values()) == {0}
    assert series(text, "waiting", "stage")["human_review"] == 1
    assert series(text, "tasks", "status") == {"finished": 29, "waiting": 1}


async def test_a_backlog_that_cannot_be_read_is_an_error_and_not_a_zero(embedded, monkeypatch):
    embedded.define(CHAIN)
    monkeypatch.setattr("pipeline.client.metrics.SCRAPE_SECONDS", 0.01)
    async with connect(Target(embedded.folder)) as session:
        session.backend.backlog = lambda stages: asyncio.Event().wait()
        with pytest.raises(ServiceError, match="could not be read"):
            await monitor_metrics(session)


async def test_health_fails_while_starting_cut_off_or_unable_to_commit(embedded, monkeypatch):
    async def health_becomes(status, words):
        while (answer := await asyncio.to_thread(get, port, "/healthz"))[0] != status or words not in answer[1]:
            await asyncio.sleep(0.02)

    async def refuse(*args):
        raise Unavailable("no broker answers")

    embedded.define(CHAIN)
    port = free_port()
    monkeypatch.setattr("pipeline.runtime.control.BEAT_SECONDS", 0.1)
    monkeypatch.setattr("pipeline.runtime.presence.BEAT_SECONDS", 0.1)
    async with asyncio.timeout(60), serving("w.", "", port) as endpoint:
        await health_becomes(503, "starting")
        async with working(Target(embedded.folder)) as (session, worker), asyncio.TaskGroup() as group:
            endpoint.watch(worker, session.control)
            group.create_task(worker.run())
            await health_becomes(200, "ok")

            with monkeypatch.context() as outage:
                outage.setattr(session.backend, "append", refuse)
                await health_becomes(503, "no heartbeat")
            await health_becomes(200, "ok")

            start = next(stage for stage in worker.stages if stage.name == "start")
            for _ in range(3):
                with pytest.raises(PartitionLost):
                    await start._serve(Doomed())
            await health_becomes(503, "the last 3 commits of start failed")
            await session.backend.append([Record("tickets", b"", b'{"text": "hello"}')])
            await health_becomes(200, "ok")
            worker.stop()


def test_a_port_that_is_taken_is_refused_before_any_work(embedded):
    embedded.define(CHAIN)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = embedded.cli("worker", "--metrics-port", taken.getsockname()[1], status=2)
    assert "already in use" in done.stderr and "--metrics-port" in done.stderr


def test_neither_library_is_loaded_unless_it_is_asked_for(embedded):
    embedded.define(CHAIN)
    imports = embedded.worker(program=[sys.executable, "-X", "importtime", "-m", "pipeline"]).log.read_text()
    assert "pipeline.runtime.worker" in imports
    assert "prometheus_client" not in imports and "opentelemetry" not in imports
