"""An effect that has happened, or may have, is never repeated unasked."""

import asyncio
from itertools import count

from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer
from tests.harness.site import eventually, tickets

PAY = """
    import time
    from pathlib import Path

    def pay():
        with Path(__file__).with_name("paid.txt").open("a") as paid:
            paid.write("paid\\n")
        time.sleep(SECONDS)
        return {}

    def look_up(task):
        raise KeyError
"""


def payments(site):
    return len((site.folder / "paid.txt").read_text().split())


def test_a_task_that_had_an_effect_after_its_error_is_redriven_only_by_name(embedded):
    embedded.define(
        """
        nodes:
          - {id: look_up, type: step, function: "steps:look_up", transitions: {success: finished, failure: refund}}
          - {id: refund, type: tool_call, tool: "steps:pay", transitions: {success: human_review}}
        """,
        steps=PAY.replace("SECONDS", "0"),
    )
    assert embedded.run(tickets(1))[0]["redrive_may_repeat"] is True
    assert embedded.json("redrive") == {"redriven": [], "left": ["t0"]}
    embedded.run(tickets(1))
    assert payments(embedded) == 1


def test_a_once_call_that_was_cut_off_is_unknown_even_if_its_node_now_fails_before_calling(embedded):
    embedded.define(
        "nodes: [{id: pay, type: tool_call, tool: pay, transitions: {success: finished, failure: failed}}]",
        steps=PAY.replace("SECONDS", "600"),
    )
    embedded.write("paid.txt", "")
    embedded.write("connections.yaml", "tools: {pay: {function: 'steps:pay'}}")
    embedded.produce(tickets(1))
    worker = embedded.worker()
    eventually(lambda: payments(embedded))
    worker.kill()
    worker.wait()
    embedded.write("never.json", '{"not": {}}')
    embedded.write("connections.yaml", "tools: {pay: {function: 'steps:pay', input_schema: never.json}}")
    [result] = embedded.run(tickets(1))
    assert (result["state"], result["cause"], payments(embedded)) == ("human_review", "unknown", 1)


def test_sigterm_waits_for_the_retry_of_a_chosen_tool_that_may_have_had_its_effect(embedded):
    keys, seats = [], count()

    async def book(request):
        keys.append(request.headers["Idempotency-Key"])
        await asyncio.sleep(0)
        return web.Response(status=500, headers={"Retry-After": "3"}) if len(keys) == 1 else web.json_response({})

    with LoopbackServer(book) as tool, ModelServer(lambda _: {"tool": "book", "args": {"seat": next(seats)}}) as model:
        embedded.define("nodes: [{id: act, type: tool_call, tools: [book], transitions: {success: finished}}]")
        embedded.write("book.json", '{"type": "object", "properties": {"seat": {"type": "integer"}}}')
        embedded.write(
            "connections.yaml",
            f"""
            models: {{default_llm: {{base_url: '{model.url}', model: m}}}}
            tools: {{book: {{url: '{tool.url}', effect: idempotent, input_schema: book.json}}}}
            """,
        )
        embedded.produce(tickets(1))
        worker = embedded.worker()
        eventually(lambda: keys)
        worker.terminate()
        assert worker.wait() == 0
        assert embedded.run(tickets(1))[0]["status"] == "finished"
    assert keys == keys[:1] * 2


def test_a_step_that_cancels_its_own_runner_fails_alone(embedded):
    embedded.define(
        "nodes: [{id: work, type: step, function: 'steps:work', concurrency: 1, transitions: {success: finished}}]",
        steps="""
        import asyncio

        async def work(task):
            if task.id == "t1":
                asyncio.current_task().cancel()
            await asyncio.sleep(0.01)
        """,
    )
    assert [result["cause"] for result in embedded.run(tickets(3))] == [None, "failure", None]
