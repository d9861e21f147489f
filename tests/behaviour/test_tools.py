"""What each effect repeats, as the receiver sees it."""

import asyncio
from collections import defaultdict

from aiohttp import web

from tests.harness.loopback import LoopbackServer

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
