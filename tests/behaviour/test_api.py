"""`pipeline.connect`, as a program uses it."""

import asyncio
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

import pipeline
from pipeline import InputError, Result, ServiceError, Waiting, clock
from pipeline.client import attendance
from pipeline.runtime.ledger import Ledger
from tests.harness.model_server import ModelServer, api_error
from tests.harness.site import tickets

FLOW = """
    nodes:
      - {id: echo, type: step, function: "steps:echo", transitions: {success: finished, nap: nap, ask: human_review}}
      - {id: nap, type: wait, timeout_sec: 0.1, transitions: {success: finished}}
"""
STEPS = """
    import asyncio
    from pathlib import Path
    from pipeline import Outcome

    HERE = Path(__file__).parent

    async def echo(task):
        with (HERE / "calls").open("a") as calls:
            print(task.id, file=calls)
        while task.fields.get("held") and not (HERE / "go").exists():
            await asyncio.sleep(0.01)
        return Outcome(task.fields.get("then", "success"), draft=task.request.text.upper())
"""
HELD = {"id": "held", "text": "hi", "held": True}


def connect(site, **options):
    if not site.folder.exists():
        site.define(FLOW, steps=STEPS)
    return pipeline.connect(site.folder, broker=site.broker, partitions=1, **options)


def calls(site):
    path = site.folder / "calls"
    return path.read_text().split() if path.exists() else []


async def test_each_of_many_tickets_gets_its_own_answer(site):
    async with connect(site) as client:
        results = await asyncio.gather(*map(client.submit, tickets(200)))
        plain, again, napped, asked = await asyncio.gather(
            *map(client.submit, ["hi", "hi", {"text": "hi", "then": "nap"}, {"text": "hi", "then": "ask"}])
        )
    assert [(result.task_id, result.reply) for result in results] == [(f"t{n}", f"TICKET {n}") for n in range(200)]
    assert plain.task_id != again.task_id
    assert isinstance(napped, Result)
    assert isinstance(asked, Waiting)
    assert asked.draft == "HI"


async def test_a_repeat_gets_the_first_result_and_a_reused_id_is_refused(site):
    ticket = {"id": 7, "text": "hi"}
    async with connect(site) as client:
        first, twin = await asyncio.gather(client.submit(ticket), client.submit(ticket))
    async with connect(site) as client:
        assert await client.submit(ticket) == first == twin
        for _ in range(2):
            with pytest.raises(InputError, match='"7": this id was used'):
                await client.submit({"id": 7, "text": "another"})
    assert calls(site) == ["7"]


async def test_the_stages_can_be_left_to_a_worker_that_the_environment_names(site, monkeypatch):
    site.define(FLOW, steps=STEPS)
    site.env["PIPELINE_STORE"] = str(site.root / "elsewhere")
    site.worker()
    for name, value in site.env.items():
        monkeypatch.setenv(name, value)
    async with pipeline.connect(site.folder, worker=False) as client:
        assert (await client.submit("hi")).reply == "HI"


async def test_an_invalid_ticket_is_refused_at_once(embedded):
    bad = [" ", {"id": "", "text": "hi"}, {}, {"text": "hi", "x": object()}, {"text": "\ud800"}, "x" * 10**7, ["hi"]]
    async with connect(embedded) as client:
        errors = await asyncio.gather(*map(client.submit, bad), return_exceptions=True)
    assert [type(error) for error in errors] == [InputError] * len(bad)


async def test_a_timeout_leaves_the_task_running(embedded):
    async with connect(embedded) as client:
        with pytest.raises(TimeoutError, match='"held" has no result'):
            await client.submit(HELD, timeout=0.05)
        (embedded.folder / "go").touch()
        assert (await client.submit(HELD)).reply == "HI"
    assert calls(embedded) == ["held"]


async def test_leaving_the_block_finishes_running_calls_and_releases_those_who_wait(embedded):
    async with connect(embedded) as client:
        waiting = asyncio.create_task(client.submit(HELD))
        while not calls(embedded):
            await asyncio.sleep(0.01)
        asyncio.get_running_loop().call_later(0.1, (embedded.folder / "go").touch)
    with pytest.raises(ServiceError, match="was closed"):
        await waiting
    with pytest.raises(InputError, match="is closed"):
        await client.submit("hi")
    async with connect(embedded) as client:
        assert (await client.submit(HELD)).reply == "HI"
    assert calls(embedded) == ["held"]


async def test_the_programs_own_exception_leaves_the_block_as_it_is(embedded):
    with pytest.raises(KeyError):
        async with connect(embedded):
            raise KeyError


async def test_it_says_so_when_nobody_runs_the_stages(site, monkeypatch):
    monkeypatch.setattr(attendance, "PATIENCE_SECONDS", 0.1)
    with pytest.raises(ServiceError, match="no worker has ever run"):
        async with connect(site, worker=False):
            pass
    await asyncio.to_thread(site.cli, "deploy")
    async with connect(site, worker=False) as client:
        with pytest.raises(ServiceError, match="no worker runs start, ledger, echo"):
            await client.submit("hi")


async def test_a_failure_of_the_stages_reaches_whoever_submits(embedded, monkeypatch):
    monkeypatch.setattr(Ledger, "handle", lambda *_: 1 / 0)
    async with connect(embedded) as client:
        for _ in range(2):
            with pytest.raises(ServiceError, match="stopped with ZeroDivisionError"):
                await client.submit("hi")


async def test_a_bad_key_is_raised_and_the_tickets_go_on_when_it_works_again(embedded, monkeypatch):
    embedded.define("nodes: [{id: draft, type: model_call, transitions: {success: finished}}]")
    ticket = {"id": "t1", "text": "hi"}
    with ModelServer(lambda body: api_error(401, "bad key")) as server:
        monkeypatch.setenv("PIPELINE_MODEL", "small")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        async with connect(embedded) as client:
            with pytest.raises(ServiceError, match="UNAUTHORIZED"):
                await client.submit(ticket)
            with pytest.raises(ServiceError, match="UNAUTHORIZED"):
                await client.submit("another")
            server.answer = lambda body: "Hello"
            while len(await asyncio.to_thread(embedded.read, "results")) < 2:
                await asyncio.sleep(0.1)
            assert (await client.submit(ticket)).reply == "Hello"


def test_the_host_keeps_its_stdout_its_signals_and_its_collector(embedded):
    embedded.define(FLOW, steps="def echo(task): 1 / 0")
    program = f"""if True:
        import asyncio, gc, signal, structlog, pipeline

        def settings():
            return gc.get_threshold(), gc.get_freeze_count(), [*map(signal.getsignal, (signal.SIGINT, signal.SIGTERM))]

        async def main():
            before = settings()
            async with pipeline.connect({str(embedded.folder)!r}) as client:
                await client.submit("hi")
                assert settings() == before
                structlog.get_logger().info("its own line")

        asyncio.run(main())
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "step failed" in done.stderr
    assert ["its own line" in line for line in done.stdout.splitlines()] == [True]


def test_every_public_name_can_be_imported():
    assert [getattr(pipeline, name).__name__ for name in pipeline.__all__] == pipeline.__all__


async def test_a_client_that_stays_open_keeps_no_result_longer_than_the_topic_does(embedded):
    skipped = 0
    clock.source.set(lambda: time.time() + skipped)
    async with connect(embedded) as client:
        await client.submit("old")
        skipped = 31 * 86_400
        await client.submit("new")
    [journal] = (embedded.folder / ".pipeline").glob("journal-*.db")
    with closing(sqlite3.connect(journal)) as db:
        assert db.execute("SELECT count(*) FROM reports").fetchone() == (1,)
