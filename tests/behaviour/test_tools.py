"""What each effect repeats, as the receiver sees it."""

import asyncio
from collections import defaultdict

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error

WORKFLOW = """
    fallback: failed
    nodes:
      - id: route
        type: switch
        cases: {read: "'read-' in id", book: "'book-' in id", pay: "'pay-' in id", haste: "'haste-' in id",
                book_in_python: "'book_in' in id"}
        transitions: {read: read, book: book, pay: pay, haste: haste, book_in_python: book_in_python,
                      default: pay_in_python}
      - {id: read, type: tool_call, tool: read, transitions: &done {success: finished}}
      - {id: book, type: tool_call, tool: book, transitions: *done}
      - {id: pay, type: tool_call, tool: pay, args: {said: "{{ request.text }}"}, transitions: *done}
      - {id: haste, type: tool_call, tool: pay, timeout_sec: 1, transitions: *done}
      - {id: book_in_python, type: tool_call, tool: book_in_python, transitions: *done}
      - {id: pay_in_python, type: tool_call, tool: pay_in_python, transitions: *done}
"""
TILL = """
    from pathlib import Path

    def call(task_id, call_id):
        seen = Path(__file__).parent / task_id
        first = not seen.exists()
        with seen.open("a") as keys:
            print(call_id, file=keys)
        if first:
            raise ConnectionResetError
        return {}
"""


def test_only_a_call_that_is_safe_to_repeat_is_repeated_and_a_doubtful_one_reaches_a_person(site):
    keys = defaultdict(list)

    async def receive(request):
        name, body = request.path[1:], await request.json()
        keys[name].append(request.headers["Idempotency-Key"])
        if name.endswith("busy") and len(keys[name]) == 1:
            return web.Response(status=429, headers={"Retry-After": "0"})
        if name.endswith("broken") and len(keys[name]) == 1:
            request.transport.abort()
        if name.endswith("silent"):
            await asyncio.Event().wait()
        return web.json_response(body["args"])

    site.define(WORKFLOW, till=TILL)
    expected = {
        "read-broken": ("finished", 2),
        "book-broken": ("finished", 2),
        "pay-fine": ("finished", 1),
        "pay-busy": ("finished", 2),
        "pay-broken": ("waiting", 1),
        "book_in_python-broken": ("finished", 2),
        "pay_in_python-broken": ("waiting", 1),
    }
    with LoopbackServer(receive) as server:
        site.env["SHOP"] = server.url
        site.write(
            "connections.yaml",
            """
            tools:
              read: {url: "${SHOP}/{{ id }}", effect: none}
              book: {url: "${SHOP}/{{ id }}", effect: idempotent, method: PUT}
              pay: {url: "${SHOP}/{{ id }}", method: PUT}
              book_in_python: {function: "till:call", effect: idempotent}
              pay_in_python: {function: "till:call"}
            """,
        )
        *results, late = site.run([{"id": name, "text": "{{ 7 * 7 }}"} for name in [*expected, "haste-silent"]])
    keys |= {path.name: path.read_text().split() for path in site.folder.glob("*-broken")}

    assert {r["task_id"]: (r["status"], len(keys[r["task_id"]])) for r in results} == expected
    assert all(len(set(keys[name])) == 1 for name in expected)
    assert len({keys[name][0] for name in expected}) == len(expected)
    assert results[2]["data"]["pay"] == {"said": "{{ 7 * 7 }}"}
    for doubtful in (results[4], results[6]):
        assert (doubtful["state"], doubtful["cause"], doubtful["handoff"]) == ("human_review", "unknown", True)
        assert keys[doubtful["task_id"]][0] in doubtful["reason"]
    assert (late["state"], late["cause"]) == ("human_review", "unknown")
    assert len(keys[late["task_id"]]) <= 1  # on a busy machine, the time may be up before the request is out


def test_a_loop_calls_a_once_tool_at_each_visit_under_a_new_key(site):
    keys = []

    async def receive(request):
        keys.append(request.headers["Idempotency-Key"])
        return web.Response(status=204) if len(keys) == 1 else web.json_response({})

    site.define("nodes: [{id: poll, type: tool_call, tool: shop, transitions: {empty: poll, success: finished}}]")
    with LoopbackServer(receive) as server:
        site.write("connections.yaml", f"tools: {{shop: {{url: '{server.url}'}}}}")
        [result] = site.run([{"text": "hi"}])
    assert (result["status"], result["path"], len(set(keys))) == ("finished", ["poll", "poll"], 2)


CHOICE = """
    fallback: failed
    nodes: [{id: use, type: tool_call, tools: [pay, book, look], transitions: {success: finished}}]
"""
CHOSEN_TOOLS = """
    import os
    from pathlib import Path
    from pipeline import CallError, tool

    def first_call(*said):
        calls = Path(__file__).with_name("calls")
        first = not calls.exists()
        with calls.open("a") as file:
            print(*said, file=file)
        return first

    @tool
    def pay(cents: int):
        if first_call("pay", cents):
            os._exit(9)

    @tool(effect="idempotent")
    def book(day: int, call_id):
        if first_call("book", day, call_id):
            raise CallError("LOST", "no answer", doubtful=True)
        return {}

    @tool(effect="none")
    def look():
        first_call("look")
"""


@pytest.mark.parametrize(
    "second", [{"tool": "pay", "args": {"cents": 6}}, {"tool": "look", "args": {}}, None], ids=["pay", "look", "error"]
)
def test_after_a_crash_in_a_chosen_tool_no_second_choice_runs_or_hides_the_doubt(embedded, second):
    embedded.define(CHOICE, tools=CHOSEN_TOOLS)
    rows = embedded.file_of([{"id": "t1", "text": "hi"}])
    with ModelServer(lambda body: {"tool": "pay", "args": {"cents": 5}}) as server:
        embedded.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": server.url}
        embedded.cli("run", rows, status=9)
        server.answer = lambda body: second or api_error(400, "no")
        [result] = embedded.run(rows)
    assert (result["state"], result["cause"]) == ("human_review", "unknown")
    assert (embedded.folder / "calls").read_text() == "pay 5\n"


def test_a_redrive_repeats_the_models_choice_under_the_same_key(embedded):
    embedded.define(CHOICE, tools=CHOSEN_TOOLS)
    rows = embedded.file_of([{"id": "t1", "text": "hi"}])
    with ModelServer(lambda body: {"tool": "book", "args": {"day": len(server.requests)}}) as server:
        embedded.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": server.url}
        embedded.run(rows)
        embedded.cli("redrive", "t1")
        embedded.worker()
        assert [result["status"] for result in embedded.wait_for(2)] == ["failed", "finished"]
    first, second = (embedded.folder / "calls").read_text().splitlines()
    assert (first, len(server.requests)) == (second, 1)
