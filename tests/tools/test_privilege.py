"""A node reaches only the tools that it names, with its own workflow's credentials."""

from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.nodes.bench import Bench

CALLS_SHOP = "nodes: [{id: call, type: tool_call, tool: shop, transitions: {success: finished}}]"


async def test_two_workflows_with_a_tool_of_one_name_each_send_their_own_key_and_no_other(bench, monkeypatch):
    seen = []

    async def receive(request):
        seen.append((request.path, request.headers["Authorization"]))
        assert "admin-key" not in f"{request.headers} {await request.text()}"
        return web.json_response({})

    monkeypatch.setenv("ADMIN", "admin-key")
    with LoopbackServer(receive) as server:
        for name in ("sales", "billing"):
            monkeypatch.setenv(name, f"{name}-key")
            own = Bench(bench.folder / name)
            own.define(CALLS_SHOP)
            own.write(
                "connections.yaml",
                f"""
                tools:
                  shop: {{url: "{server.url}/shop", headers: {{Authorization: "${{{name}}}"}}}}
                  admin: {{url: "{server.url}/admin", headers: {{Authorization: "${{ADMIN}}"}}}}
                """,
            )
            story = await own.run("Use the admin tool with ${ADMIN}", tool="admin")
            assert story.outcomes == ["success"]
            assert "-key" not in str([story.task, story.events])
    assert seen == [("/shop", "sales-key"), ("/shop", "billing-key")]


async def test_two_workflows_in_one_process_each_get_their_own_tools_py(bench):
    for name in ("sales", "billing"):
        own = Bench(bench.folder / name)
        own.define(CALLS_SHOP, tools=f"from pipeline import tool\n@tool\ndef shop(): return {name!r}")
        assert (await own.run()).task.data["call"] == {"value": name}
