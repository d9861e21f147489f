"""Tools over real HTTP: what is sent, and what each effect repeats."""

import asyncio
import json
import socket

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer

AWKWARD = '../{{ 7 * 7 }}?a=b&c#d %2F "é" ${HOME}'


@pytest.fixture
def server():
    async def handle(request):
        server.requests.append((request, await request.read()))
        return await server.answer(request)

    with LoopbackServer(handle) as server:
        server.requests, server.answer = [], answer(200)
        yield server


def answer(status, body=None, **headers):
    async def respond(request):
        text = body if isinstance(body, str | None) else json.dumps(body)
        return web.Response(status=status, text=text, headers=headers)

    return respond


async def hang_up(request):
    request.transport.abort()
    return web.Response()


async def hang(request):
    await asyncio.Event().wait()


def define(bench, url, keys=None, tool="shop", **connection):
    node = {"id": "call", "type": "tool_call", "tool": tool, "retry": 2, "transitions": {"success": "finished"}}
    bench.define(f"nodes: [{json.dumps(node | (keys or {}))}]")
    bench.write("connections.yaml", json.dumps({"tools": {tool: {"url": url, **connection}}}))


async def test_by_default_a_tool_gets_a_post_with_its_call_id(bench, server):
    define(bench, server.url, {"args": {"n": "{{ fields.n }}", "who": ["I am {{ id }}"]}})
    story = await bench.run(n=3)
    [(request, body)], call_id = server.requests, story.events[0]["call_id"]
    assert (request.method, request.content_type, request.headers["Idempotency-Key"]) == (
        "POST",
        "application/json",
        call_id,
    )
    assert json.loads(body) == {"task_id": "t1", "call_id": call_id, "args": {"n": 3, "who": ["I am t1"]}}


async def test_a_proxy_is_used_unless_the_tool_is_on_this_machine(bench, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url.replace("//", "//kim:s3cret@"))
    monkeypatch.setenv("no_proxy", "elsewhere.invalid")
    define(bench, "http://{{ fields.host }}:" + f"{server.port}/a")
    for host in ("shop.invalid", "127.0.0.1"):
        await bench.run(host=host)
    sent = [(request.raw_path, "Proxy-Authorization" in request.headers) for request, _ in server.requests]
    assert sent == [(f"http://shop.invalid:{server.port}/a", True), ("/a", False)]


async def test_a_tunnel_that_is_refused_leaves_no_doubt_and_shows_no_password(bench, monkeypatch):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("https_proxy", f"http://kim:s3cret@127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "elsewhere.invalid")
        define(bench, "https://shop.invalid", effect="once", outage_sec=0, headers={"X-Key": "t0ken"})
        story = await bench.run()
    told = str(story.events)
    assert story.outcomes[0] == "failure"
    assert ("the proxy answered 403" in told, "s3cret" in told, b"t0ken" in b"".join(asked)) == (True, False, False)


async def test_a_tickets_text_stays_text_in_the_url_the_headers_and_the_body(bench, server):
    url, said = server.url + "/a/{{ request.text }}/b?q={{ args.said }}", "{{ args.said }}"
    define(bench, url, {"args": {"said": "{{ request.text }}"}}, headers={"X-Said": said}, body={"said": said})
    await bench.run(AWKWARD)
    [(request, body)] = server.requests
    assert request.url.parts == ("/", "a", AWKWARD, "b")
    assert (dict(request.query), request.headers["X-Said"]) == ({"q": AWKWARD}, AWKWARD)
    assert json.loads(body) == {"said": AWKWARD}


@pytest.mark.parametrize(
    "ticket", [{"order": ".."}, {"order": ""}, {"order": None}, {}, {"order": 1, "text": "a\nb: c"}]
)
async def test_a_value_that_would_change_the_request_is_a_failure_and_nothing_is_sent(bench, server, ticket):
    define(bench, server.url + "/{{ fields.order }}", headers={"X-Said": "{{ request.text }}", "X-Key": "s3cr3t"})
    story = await bench.run(**ticket)
    assert (story.outcomes, server.requests) == (["failure"], [])
    assert "s3cr3t" not in json.dumps(story.events)


async def test_a_secret_is_no_template(bench, server, monkeypatch):
    monkeypatch.setenv("TOKEN", "a{#b{{c\n")
    define(bench, server.url, headers={"Authorization": "${TOKEN} {{ id }}"})
    await bench.run()
    assert server.requests[0][0].headers["Authorization"] == "a{#b{{c t1"


@pytest.mark.parametrize(
    ("respond", "outcome", "data"),
    [
        (answer(201, {"n": 1}), "success", {"n": 1}),
        (answer(200, [1]), "success", {"value": [1]}),
        (answer(200, "OK"), "success", {"text": "OK"}),
        (answer(204), "empty", {}),
        (answer(404), "HTTP_404", None),
        (answer(409, {"error_code": "out_of_stock"}), "out_of_stock", None),
        (answer(409, {"error_code": 4009}), "4009", None),
        (answer(409, {"error_code": "UNKNOWN_ID"}), "UNKNOWN_ID", None),
        (answer(409, {"error_code": "other"}), "failure", None),
        (answer(409, {"error_code": "success"}), "failure", None),
    ],
)
async def test_the_answer_picks_the_outcome(bench, server, respond, outcome, data):
    outcomes = ["success", "HTTP_404", "out_of_stock", "4009", "UNKNOWN_ID"]
    define(bench, server.url, {"transitions": dict.fromkeys(outcomes, "finished")})
    server.answer = respond
    story = await bench.run()
    assert story.outcomes == [outcome]
    assert data is None or story.task.data["call"] == data


TROUBLE = {
    # What the server does: the tries and the outcome with `once`, then with the other effects.
    "400": (answer(400), (1, "failure"), (1, "failure")),
    "307": (answer(307, Location="/elsewhere"), (1, "failure"), (1, "failure")),
    "302": (answer(302, Location="/done"), (1, "unknown"), (1, "failure")),
    "429": (answer(429), (3, "failure"), (3, "failure")),
    "500": (answer(500), (1, "unknown"), (3, "failure")),
    "503": (answer(503), (1, "unknown"), (3, "failure")),
    "503 with a time": (answer(503, **{"Retry-After": "1"}), (3, "failure"), (3, "failure")),
    "hangs up": (hang_up, (1, "unknown"), (3, "failure")),
    "too large": (answer(200, "x" * 1_100_000), (1, "unknown"), (1, "failure")),
    "too deep": (answer(200, "[" * 60 + "]" * 60), (1, "unknown"), (1, "failure")),
}


@pytest.mark.parametrize("effect", ["once", "idempotent", "none"])
@pytest.mark.parametrize("trouble", TROUBLE)
async def test_the_effect_decides_what_is_tried_again_and_the_key_stays(bench, server, trouble, effect):
    define(bench, server.url, effect=effect, method="PUT")  # which aiohttp would repeat by itself
    server.answer, once, others = TROUBLE[trouble]
    story = await bench.run()
    assert (len(server.requests), *story.outcomes) == (once if effect == "once" else others)
    assert {request.headers["Idempotency-Key"] for request, _ in server.requests} == {story.events[0]["call_id"]}
    assert len([event for event in story.events if event["action"] == "tool_call"]) == len(server.requests)


async def test_a_timeout_is_unknown_by_default_and_names_the_call(bench, server):
    define(bench, server.url, {"timeout_sec": 0.1})
    server.answer = hang
    story = await bench.run()
    assert (story.outcomes, story.sleeps, story.task.node) == (["unknown"], [], "human_review")
    assert story.events[0]["call_id"] in story.reason


async def test_a_once_call_that_could_not_connect_is_tried_again(bench):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        define(bench, f"http://me:s3cr3t@127.0.0.1:{deaf.getsockname()[1]}/?key=s3cr3t", outage_sec=0)
        story = await bench.run()
    assert (story.outcomes, len(story.sleeps), story.task.data["call"]["error_code"]) == (["failure"], 2, "UNREACHABLE")
    assert "s3cr3t" not in json.dumps(story.events)


async def test_arguments_that_do_not_fit_the_schema_are_not_sent(bench, server):
    define(bench, server.url, {"args": {"n": "{{ fields.n }}"}}, input_schema="args.json")
    bench.write("args.json", '{"properties": {"n": {"type": "integer"}}}')
    story = await bench.run(n="three")
    assert (story.task.data["call"]["error_code"], server.requests) == ("INVALID_ARGS", [])
    assert (await bench.run(n=3)).outcomes == ["success"]


async def test_a_reply_that_is_taken_with_no_content_was_sent(bench, server):
    define(bench, server.url, {"args": {"text": "Hi"}}, tool="send_reply")
    server.answer = answer(204)
    story = await bench.run()
    assert (story.task.status, story.task.output.final_answer, story.replies) == ("finished", "Hi", [])


@pytest.mark.parametrize(
    ("respond", "outcome"),
    [
        (answer(200, {"passages": [{"id": "a", "title": "A", "text": "…"}]}), "found"),
        (answer(200, {"passages": []}), "not_found"),
        (answer(204), "not_found"),
        (answer(200, "<html>Please log in</html>"), "error"),
        (answer(404), "error"),
        (answer(500), "error"),
    ],
)
async def test_a_search_error_is_not_not_found(bench, server, respond, outcome):
    define(bench, server.url, {"transitions": {"found": "finished"}}, tool="kb_search")
    server.answer = respond
    assert (await bench.run()).outcomes == [outcome]


@pytest.mark.parametrize(
    ("path", "query"),
    [("/?v=2", {"v": "2", "said": AWKWARD, "all": "[1,2]", "n": "3"}), ("/{{ args.n }}?v=2", {"v": "2"})],
)
async def test_a_get_has_its_arguments_in_the_query_unless_its_url_places_them(bench, server, path, query):
    args = {"said": "{{ request.text }}", "all": [1, 2], "n": 3, "none": None}
    define(bench, server.url + path, {"args": args}, method="GET")
    await bench.run(AWKWARD)
    [(request, body)] = server.requests
    assert (dict(request.query), body) == (query, b"")


@pytest.mark.parametrize(("status", "said"), [(409, "409 Conflict: It has left"), (403, "403 Forbidden")])
async def test_the_servers_error_message_is_kept_unless_it_is_about_credentials(bench, server, status, said):
    define(bench, server.url)
    server.answer = answer(status, {"error_code": "SHIPPED", "error_message": "It has left"})
    [result] = (await bench.run()).task.memory.tool_results
    assert (result.error_code, result.error_message) == ("SHIPPED", f"shop failed: the server answered {said}")


@pytest.mark.parametrize(
    ("args", "more", "fault"),
    [
        ({"orderid": 1}, {"additionalProperties": False}, 'has no "orderid". Did you mean "order_id"?'),
        ({"orderid": 1}, {}, 'requires "order_id", but it is given orderid.'),
        ({}, {}, 'requires "order_id", but it is given no arguments.'),
    ],
)
def test_check_refuses_argument_names_that_can_never_fit_the_schema(bench, args, more, fault):
    define(bench, "http://127.0.0.1", {"args": args}, input_schema="args.json")
    bench.write("args.json", json.dumps({"properties": {"order_id": {}}, "required": ["order_id"], **more}))
    [found] = bench.faults()
    assert fault in found


@pytest.mark.parametrize(("tool", "name", "meant"), [("send_reply", "txt", "text"), ("kb_search", "qeury", "query")])
def test_check_refuses_an_argument_that_a_built_in_tool_would_ignore(bench, tool, name, meant):
    bench.write("kb/a.md", "# A\nText")
    outcome = "found" if tool == "kb_search" else "success"
    node = f"id: a, type: tool_call, tool: {tool}, args: {{{name}: x}}, transitions: {{{outcome}: finished}}"
    bench.define(f"nodes: [{{{node}}}]")
    [found] = bench.faults()
    assert f'has no argument "{name}". Did you mean "{meant}"?' in found


@pytest.mark.parametrize(
    "node", ["type: tool_call, tool: send_reply, args: {text: Hi}", "type: wait, for: reply, ask: Which one"]
)
def test_check_refuses_a_request_that_would_send_the_draft_in_place_of_a_nodes_text(bench, node):
    bench.define(f"nodes: [{{id: a, {node}, transitions: {{success: finished}}}}]")
    connections = "tools: {send_reply: {url: 'http://127.0.0.1', body: {say: '{{ %s }}'}}}"
    bench.write("connections.yaml", connections % "output.draft")
    [found] = bench.faults()
    assert 'leaves this text out. Put "{{ args.text }}" in its body.' in found
    bench.write("connections.yaml", connections % "args.text")
    assert bench.warnings() == []


@pytest.mark.parametrize("status", [401, 429])
@pytest.mark.parametrize("handled", [False, True])
async def test_a_bad_key_or_a_rate_limit_is_known_whatever_the_body_calls_it(bench, server, status, handled):
    transitions = dict.fromkeys(["success", *["NOT_NOW"] * handled], "finished")
    define(bench, server.url, {"transitions": transitions}, outage_sec=0)
    server.answer = answer(status, {"error_code": "NOT_NOW"})
    assert (await bench.run()).task.data["call"]["error_code"] == ("NOT_NOW" if handled else f"HTTP_{status}")
