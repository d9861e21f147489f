"""`tool_call` with `tools`. What a crash does to it is in tests/behaviour/test_tools.py."""

import json

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import api_error, default_model

server = pytest.fixture(default_model)

TOOLS = '''
    from pydantic import BaseModel
    from pipeline import tool

    class Address(BaseModel):
        town: str

    @tool(effect="none")
    def stock(item: str, count: int = 1):
        """How many are left."""
        if item == "slow":
            raise TimeoutError
        return {"left": count}

    @tool(effect="idempotent")
    def ship(customer: str, to: Address, call_id):
        return {"customer": customer, "town": to.town, "key": call_id}

    @tool
    def wipe():
        raise SystemExit
'''


def define(bench, keys="tools: [stock, ship], args: {customer: '{{ request.customer_id }}'}"):
    bench.define(
        f"""
        fallback: failed
        nodes:
          - {{id: use, type: tool_call, {keys}, retry: 1, transitions: {{success: finished, NO_SUCH_TOOL: failed}}}}
        """,
        tools=TOOLS,
    )


async def chosen(bench, server, tool, **args):
    server.answer = lambda body: {"tool": tool, "args": args}
    story = await bench.run(customer_id="c1")
    story.called = [event["tool"] for event in story.events if event["action"] == "tool_call"]
    story.data = story.task.data.get("use")
    return story


async def test_the_chosen_tool_is_called_and_the_choice_is_recorded(bench, server):
    define(bench)
    story = await chosen(bench, server, "stock", item="bell", count=2)
    call = {"tool": "stock", "args": {"item": "bell", "count": 2}, "request_id": story.events[0]["call_id"]}
    assert story.data == call | {"result": {"left": 2}}
    assert [(result.tool, result.data) for result in story.task.memory.tool_results] == [("stock", {"left": 2})]


async def test_the_model_sees_only_the_listed_tools_and_the_arguments_that_are_its_to_choose(bench, server):
    define(bench)
    await chosen(bench, server, "stock", item="bell")
    [request] = server.requests
    assert "- stock: How many are left." in request.body["messages"][0]["content"]
    assert not [word for word in ("wipe", "customer", "call_id") if word in json.dumps(request.body)]
    assert "tools" not in request.body


@pytest.mark.parametrize("tool", ["wipe", "tools:wipe", "send_reply", "kb_search", None, ["stock"]])
async def test_nothing_outside_the_list_is_called(bench, server, tool):
    define(bench)
    story = await chosen(bench, server, tool, text="hi")
    assert (story.outcomes, story.called, story.replies) == (["NO_SUCH_TOOL"], [], [])


@pytest.mark.parametrize("args", [{}, {"item": 7}, {"item": "bell", "count": "many"}, {"item": "bell", "call_id": "x"}])
async def test_arguments_that_do_not_fit_are_asked_for_again_and_never_reach_the_tool(bench, server, args):
    define(bench)
    story = await chosen(bench, server, "stock", **args)
    assert (story.called, len(server.requests)) == ([], 2)
    assert [result.error_code for result in story.task.memory.tool_results] == ["INVALID_ARGS"]


async def test_an_argument_that_the_workflow_fixes_is_not_the_models_to_change(bench, server):
    define(bench)
    story = await chosen(bench, server, "ship", customer="c2", to={"town": "Ely"})
    assert (story.data["result"]["customer"], story.data["result"]["town"]) == ("c1", "Ely")


async def test_one_key_never_comes_with_two_sets_of_arguments(bench, server):
    define(bench)
    stories = [await chosen(bench, server, "ship", to={"town": town}) for town in ("Ely", "Ely", "Rye")]
    ely, again, rye = (story.data["result"]["key"] for story in stories)
    assert len({story.events[0]["call_id"] for story in stories}) == 1
    assert ely == again != rye


async def test_a_tool_that_times_out_is_tried_once_more_and_its_error_is_then_in_the_state(bench, server):
    define(bench)
    story = await chosen(bench, server, "stock", item="slow")
    assert (story.called, story.outcomes, len(server.requests)) == (["stock", "stock"], ["failure"], 1)
    assert story.task.memory.tool_results[0].error_code == "TimeoutError"


async def test_a_model_that_fails_leaves_no_doubt_about_an_effect(bench, server):
    define(bench)
    server.answer = lambda body: api_error(400, "no")
    assert (await bench.run()).outcomes == ["failure"]


async def test_an_http_tool_gets_no_undeclared_argument_and_its_outage_is_not_waited_for(bench, server):
    define(bench, "tools: [mail]")
    bench.write("mail.json", '{"properties": {"note": {"type": "string"}}}')

    async def refuse(request):
        return web.Response(status=401)

    with LoopbackServer(refuse) as shop:
        bench.write("connections.yaml", f"tools: {{mail: {{url: '{shop.url}', input_schema: mail.json}}}}")
        smuggled = await chosen(bench, server, "mail", note="hi", to="somebody else")
        refused = await chosen(bench, server, "mail", note="hi")
    assert (smuggled.called, smuggled.data["error_code"]) == ([], "INVALID_ARGS")
    assert (refused.outcomes, refused.data["error_code"]) == (["failure"], "HTTP_401")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("tools: [stock, send_reply]", "a model cannot choose send_reply"),
        ("tools: [kb_search]", "a model cannot choose kb_search"),
        ("tools: [stock, 'tools:stock']", "two tools called stock"),
        ("tools: [stok]", 'Did you mean "stock"?'),
        ("tools: [ship], args: {custmer: c1}", 'none of its tools takes "custmer"'),
        ("tools: [mail]", "a model must know the arguments of mail"),
        ("tool: wipe, tools: [stock]", "so no model chooses"),
        ("description: Use a tool", 'needs "tool", or "tools"'),
    ],
)
def test_check_finds_a_list_that_cannot_be_offered(bench, keys, said):
    define(bench, keys)
    bench.write("connections.yaml", "tools: {mail: {url: 'http://127.0.0.1'}}")
    [fault] = bench.faults()
    assert said in fault
