"""Recorded tasks on another version."""

import asyncio
import json
import shutil

import pytest
from aiohttp import web
from pydantic_core import to_jsonable_python

from pipeline.client.session import Target
from pipeline.errors import InputError, ServiceError
from pipeline.evaluation.offline import own_modules
from pipeline.evaluation.replay.replaying import replay
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error
from tests.harness.site import Site

WORKFLOW = """
    nodes:
      - id: sort
        type: switch
        cases:
          vip: "'@vip.example.org' in request.text"
          refund: "'refund' in request.text"
          ask: "'?' in request.text"
        transitions: {vip: lookup, refund: refund, ask: ask, default: lookup}
      - {id: ask, type: wait, for: reply, ask: Which, timeout_sec: 3600, transitions: {success: lookup}}
      - {id: refund, type: tool_call, tool: refund, args: {sum: 5}, transitions: {success: lookup}}
      - {id: lookup, type: tool_call, tool: lookup, args: {shop: north}, transitions: {success: note}}
      - {id: note, type: step, function: "steps:note", transitions: {success: draft}}
      - {id: draft, type: model_call, system_prompt: ./prompt.txt, transitions: {success: checked}}
      - {id: checked, type: rule, rules: ["steps:doubt"], transitions: {block: human_review, pass: send}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    from pathlib import Path

    def doubt(task):
        return task.fields.get("doubt")

    def note(task):
        with (Path(__file__).parent / "notes.txt").open("a") as notes:
            notes.write(task.id + "\\n")
"""
CONNECTIONS = """
    models:
      default_llm: {base_url: "${MODEL}", model: small, usd_per_million_tokens: {input: 1, output: 5}}
    tools:
      lookup: {url: "${SHOP}/lookup", effect: none}
      refund: {url: "${SHOP}/refund"}
      send_reply: {url: "${SHOP}/send"}
"""
TICKETS = [
    {"id": "plain", "text": "hello"},
    {"id": "private", "text": "I am al@vip.example.org or bo@x.org, card 4111 1111 1111 1111", "email": "al@x.org"},
    {"id": "refund", "text": "a refund"},
    {"id": "asked", "text": "where is it?"},
    {"id": "approved", "text": "hello there", "doubt": True},
    {"id": "open", "text": "hello again", "doubt": True},
]


def answer(body):
    prompt = json.dumps(body["messages"])
    return ("Hi." if "Be brief" in prompt else "Good day.") + " [EMAIL_2], [CARD_1]" * ("[EMAIL_2]" in prompt)


class World:
    """A shop and a model, and tasks that have run against them."""

    def __init__(self, model):
        self.model, self.requests = model, []

    async def shop(self, request):
        self.requests.append((request.path, (await request.json())["args"], request.headers["Idempotency-Key"]))
        return web.json_response({"state": "shipped"})

    def record(self, site, shop):
        site.env |= {"MODEL": self.model.url, "SHOP": shop.url}
        site.define(WORKFLOW, steps=STEPS)
        site.write("connections.yaml", CONNECTIONS)
        site.write("prompt.txt", "Be brief.")
        worker = site.worker()
        site.produce(TICKETS)
        waits = {wait["task_id"]: wait["wait_id"] for wait in site.wait_for(3, "waiting")}
        reply = {"task_id": "asked", "kind": "reply", "text": "Call +44 20 7946 0958"}
        site.produce([reply, {"task_id": "approved", "kind": "approve", "wait_id": waits["approved"]}], "signals")
        self.version = site.wait_for(5)[0]["version"]
        worker.terminate()
        worker.wait()
        self.keys = {*self.model.keys, *(key for *_, key in self.requests)}
        self.reset(site)

    def reset(self, site):
        self.site, self.model.answer = site, answer
        self.model.requests.clear()
        self.requests.clear()
        site.write("notes.txt", "")

    def change(self, old, new):
        assert old in WORKFLOW
        self.site.define(WORKFLOW.replace(old, new))

    def replay(self, *tasks, last=100, version=None, calls=True):
        silent = dict.fromkeys(("reading", "learning", "progress"), lambda *_: None)
        work = replay(Target(self.site.folder), tasks, last=last, version=version, calls=calls, at_once=4, **silent)
        with own_modules(self.site.folder):
            self.done = to_jsonable_python(asyncio.run(work).as_dict())
        return {task["task_id"]: task for task in self.done["tasks"]}

    def changes(self, *args, **options):
        return {name: task["changes"] for name, task in self.replay(*args, **options).items() if task["changes"]}


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    with ModelServer(answer) as model, Site(tmp_path_factory.mktemp("recorded")) as site:
        world = World(model)
        with LoopbackServer(world.shop) as shop:
            world.record(site, shop)
            yield world, site


@pytest.fixture
def world(recorded, embedded, monkeypatch):
    world, site = recorded
    shutil.copytree(site.folder, embedded.folder)
    embedded.name, embedded.env = site.name, site.env
    for name, value in site.env.items():
        monkeypatch.setenv(name, value)
    world.reset(embedded)
    return world


def test_its_own_version_changes_nothing_and_runs_nothing(world):
    assert world.changes() == {}
    assert (world.done["replayed"], world.done["unknown"], world.done["version"]) == (6, 0, world.version)
    assert world.done["before"] == world.done["after"] == {"tokens": 720, "cost_usd": 0.0012}
    assert (world.requests, world.model.requests, (world.site.folder / "notes.txt").read_text()) == ([], [], "")


def test_masking_alone_is_no_change_even_if_every_node_runs_again(world):
    world.change(
        "nodes:",
        "nodes:\n      - {id: new, type: switch, cases: {no: 'false'}, transitions: {no: sort, default: sort}}",
    )
    tasks = world.replay()
    for task in tasks.values():
        assert (task["changes"], task["unknown"]) == (["path"], None)
        assert task["after"]["path"] == ["new", *task["before"]["path"]]
    assert tasks["private"]["before"]["replies"] == ["Hi. [EMAIL], •••• 1111"]
    assert (world.requests, world.model.requests) == ([], [])


def test_a_changed_node_that_reads_a_masked_value_is_unknown(world):
    world.change("'refund' in request.text", "'refund' in request.text | lower")
    assert world.changes() == {}
    unknown = {task["task_id"]: task["unknown"] for task in world.done["tasks"] if task["unknown"]}
    assert unknown == {"private": "at sort, the outcome may depend on a value that is masked"}


def test_a_new_prompt_is_paid_for_and_sends_nothing_and_no_approval_covers_its_draft(world):
    world.site.write("prompt.txt", "Be polite.")
    tasks = world.replay()
    assert (tasks["plain"]["changes"], tasks["plain"]["after"]["replies"]) == (["reply", "call"], ["Good day."])
    assert tasks["private"]["changes"] == ["reply", "call"]
    assert (tasks["approved"]["after"]["state"], tasks["approved"]["after"]["replies"]) == ("human_review", [])
    assert tasks["open"]["changes"] == ["draft", "call"]
    assert world.done["spent"] == {"model_calls": 6, "tool_calls": 0, "tokens": 720, "cost_usd": pytest.approx(0.0012)}
    assert (world.requests, len(world.model.requests)) == ([], 6)
    assert not world.keys & set(world.model.keys)
    table = world.site.cli("replay", "plain").stdout
    assert "plain  reply  Hi.     Good day." in table
    assert "This replay made 1 model call and 0 tool calls, for $0.0002 (120 tokens)." in table
    assert world.changes(version=world.version) == {}


def test_an_approval_covers_the_same_draft_however_it_came_about(world):
    world.site.write("prompt.txt", "Be brief, please.")
    [task] = world.replay("approved").values()
    assert (task["changes"], task["after"]["status"]) == (["call"], "finished")


def test_no_calls_means_none(world):
    world.site.write("prompt.txt", "Be polite.")
    done = world.site.json("replay", "--no-calls", "--last", "2")
    assert [task["changes"] for task in done["tasks"]] == [["call"]] * 2
    assert (done["unknown"], world.model.requests) == (2, [])


def test_a_changed_read_is_made_but_never_with_a_masked_value(world):
    world.change("{shop: north}", """{shop: "{{ (fields.email or 'a@south').split('@')[1] }}"}""")
    tasks = world.replay("plain", "private", "asked")
    assert [request[:2] for request in world.requests] == [("/lookup", {"shop": "south"})] * 2
    assert not world.keys & {key for *_, key in world.requests}
    assert tasks["plain"]["changes"] == tasks["asked"]["changes"] == ["call"]
    assert "needs a value that is masked" in tasks["private"]["unknown"]
    assert world.model.requests == []


def test_nor_does_a_masked_value_reach_a_tool_through_its_url(world):
    world.site.write("connections.yaml", CONNECTIONS.replace("/lookup", "/{{ fields.email | default('x') }}"))
    world.change("{shop: north}", "{shop: south}")
    assert "needs a value that is masked" in world.replay("private")["private"]["unknown"]
    assert world.requests == []


def test_a_changed_effect_is_never_caused(world):
    world.change("{sum: 5}", "{sum: 6}")
    assert world.changes() == {"refund": ["call"]}
    assert (world.done["unknown"], world.requests) == (1, [])


def test_a_reply_that_would_come_too_late_is_a_timeout(world):
    world.change("timeout_sec: 3600", "timeout_sec: 0.0001")
    assert world.replay("asked")["asked"]["after"]["state"] == "human_review"


def test_changed_python_runs(world):
    world.site.write("steps.py", STEPS.replace("notes.write", "notes.lose"))
    assert world.changes("plain") == {"plain": ["path", "reply", "cost"]}


def test_a_model_that_is_down_for_all_is_no_change_of_the_workflow(world):
    world.site.write("prompt.txt", "Be polite.")
    world.model.answer = lambda body: api_error(401, "wrong key")
    with pytest.RaisesGroup(pytest.RaisesExc(ServiceError, match="cannot be used")):
        world.replay("plain")


def test_bad_input_is_named(world):
    with pytest.raises(InputError, match='there is no task "nobody"'):
        world.replay("nobody")
    with pytest.raises(InputError, match=world.version):
        world.replay(version="00")
    assert "Name one TASK" in world.site.cli("replay", "--step", "1", status=2).stderr
