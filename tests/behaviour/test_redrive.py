"""`pipeline redrive`: a task resumes from the node that failed, and pays for nothing twice."""

from collections import Counter, defaultdict

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer

WORKFLOW = """
    nodes:
      - {id: draft, type: model_call, system_prompt: prompt.txt, transitions: {success: route}}
      - {id: route, type: switch, cases: {ask: id == "asks"}, transitions: {ask: human_review, default: lookup}}
      - {id: lookup, type: tool_call, tool: lookup, retry: 0, transitions: {success: send, failure: failed}}
      - {id: send, type: tool_call, tool: send_reply, args: {text: Hello}, retry: 0, transitions: {success: finished}}
"""
FAULTS = {("lookup", "fails"): 404, ("lookup", "fails too"): 404, ("send", "refused"): 422, ("send", "doubt"): None}
ROWS = [{"id": id_, "text": "hello"} for id_ in ("fine", "asks", "fails", "fails too", "refused", "doubt")]


class Shop(LoopbackServer):
    def __init__(self):
        super().__init__(self._answer)
        self.faults = dict(FAULTS)
        self.keys = defaultdict(list)

    async def _answer(self, request):
        call = request.path[1:], (await request.json())["task_id"]
        self.keys[call].append(request.headers["Idempotency-Key"])
        if (status := self.faults.get(call, 200)) is None:
            request.transport.close()
        return web.json_response({}, status=status or 200)


@pytest.fixture
def model():
    with ModelServer(lambda body: "Hello") as model:
        yield model


@pytest.fixture
def shop(site, model):
    with Shop() as shop:
        site.define(WORKFLOW)
        site.write("prompt.txt", "Be brief.")
        site.write(
            "connections.yaml",
            f"""
            models: {{default_llm: {{base_url: "{model.url}", api_key: key, model: small}}}}
            tools:
              lookup: {{url: "{shop.url}/lookup", effect: none}}
              send_reply: {{url: "{shop.url}/send"}}
            """,
        )
        yield shop


def standings(results):
    return {result["task_id"]: (result["status"], result["attempt"]) for result in results}


def test_tasks_that_an_error_stopped_resume_once_under_the_same_call_id(site, shop, model):
    before = standings(site.run(ROWS))
    assert [status for status, _ in before.values()] == ["finished", "waiting", "failed", "failed", *["waiting"] * 2]
    assert site.summary["redrivable"] == 4
    shop.faults.clear()

    assert "no error stopped" in site.cli("redrive", "fails", "asks", status=2).stderr
    assert site.json("redrive", "fails", "fails") == {"redriven": ["fails"], "left": []}
    everything = site.json("redrive")
    assert (sorted(everything["redriven"]), everything["left"]) == (["fails", "fails too", "refused"], ["doubt"])
    resumed = dict.fromkeys(everything["redriven"], ("finished", 2))
    assert standings(site.run(ROWS)) == before | resumed
    assert site.summary["from_earlier_runs"] == 3
    assert len(shop.keys["send", "doubt"]) == 1

    site.worker()
    assert "Redriving 1 task: doubt." in site.cli("redrive", "doubt").stdout
    results = site.wait_for(7)
    assert Counter(result["attempt"] for result in results) == {1: 3, 2: 4}
    assert {result["tokens"] for result in results} == {120}
    assert len(model.requests) == len(ROWS)
    assert {call for call, keys in shop.keys.items() if len(keys) > 1} == set(FAULTS)
    assert all(shop.keys[call] == [shop.keys[call][0]] * 2 for call in FAULTS)
    assert "redriven, as attempt 2" in site.cli("trace", "doubt").stdout
    assert site.cli("redrive").stdout == "Nothing to redrive.\n"
