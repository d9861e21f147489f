"""A task that is rebuilt from its events is the task that its steps saw."""

import asyncio
import json

from msgspec.structs import asdict
from pydantic_core import to_jsonable_python

from pipeline.client.session import Target, connect
from pipeline.evaluation.replay.recording import recording_of
from pipeline.masking import redact
from pipeline.records.task import TASK
from tests.harness.model_server import ModelServer
from tests.harness.site import eventually

WORKFLOW = """
    nodes:
      - {id: first, type: step, function: "steps:look", transitions: {success: sort}}
      - id: sort
        type: model_call
        output_schema: intent.json
        required: {refund: [email]}
        transitions: {success: both, need_more_info: ask}
      - {id: ask, type: wait, for: reply, ask: "Which address?", transitions: {success: both}}
      - {id: both, type: parallel, branches: [left, order, flaky], transitions: {success: nap}}
      - {id: left, type: step, function: "steps:look"}
      - {id: order, type: tool_call, tool: "steps:order", args: {name: "{{ id }}"}}
      - {id: flaky, type: step, function: "steps:flaky"}
      - {id: nap, type: wait, timeout_sec: 0.05, transitions: {success: draft}}
      - {id: draft, type: model_call, transitions: {success: drafted}}
      - {id: drafted, type: step, function: "steps:look", transitions: {success: review}}
      - {id: review, type: wait, for: decision, transitions: {approve: last, resolve: finished, reject: failed}}
      - {id: last, type: step, function: "steps:look", transitions: {success: send}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    from pathlib import Path
    from msgspec.structs import asdict
    from pydantic_core import to_json
    from pipeline import tool

    HERE = Path(__file__).parent

    def look(task):
        with (HERE / "seen.jsonl").open("ab") as seen:
            seen.write(to_json(asdict(task)) + b"\\n")
        return {"looked": len(task.path)}

    def flaky(task):
        look(task)
        if task.id == "broken" and task.attempt == 1:
            raise ValueError("broken")

    @tool(effect="none")
    def order(name: str):
        return {"owner": "bo@shop.example.org"}
"""


def answer(body):
    prompt = json.dumps(body["messages"])
    if "You keep the notes" in prompt:
        return {"summary": "They have written often.", "facts": {"colour": "red"}}
    if "response_format" in body:
        return {"intent": "refund" if "refund" in prompt else "other", "confidence": 0.9}
    return f"Answer {len(body['messages'])}"


def waiting_at(site, task_id, state, nth=1):
    def waits():
        return [w for w in site.read("waiting") if (w["task_id"], w["state"]) == (task_id, state)][nth - 1 :]

    return eventually(waits)[0]


def signal(site, task_id, kind, **more):
    site.produce([{"task_id": task_id, "kind": kind, **more}], topic="signals")


def approve(site, task_id, state="review", nth=1, **more):
    signal(site, task_id, "approve", wait_id=waiting_at(site, task_id, state, nth)["wait_id"], by="reviewer", **more)


def live_through_everything(site):
    site.produce(
        [
            {"id": "asked", "text": "A refund to card 4111 1111 1111 1111, please", "shop": "north"},
            {"id": "broken", "text": "hello"},
            {"id": "long", "text": "hello", "history": [f"message {n}" for n in range(9)], "priority": "high"},
            {"id": "moved", "text": "hello"},
            {"id": "stopped", "text": "hello"},
        ]
    )
    waiting_at(site, "asked", "ask")
    signal(site, "asked", "reply", text="It is al@mail.example.org", channel="chat")
    waiting_at(site, "asked", "review")
    signal(site, "asked", "reply", text="Any news?")
    approve(site, "asked", nth=2, text="Edited.", intent="return")
    waiting_at(site, "broken", "human_review")
    site.cli("redrive")
    approve(site, "broken")
    approve(site, "long")
    waiting_at(site, "stopped", "review")
    signal(site, "stopped", "cancel", text="spam")
    waiting_at(site, "moved", "review")
    site.wait_for(4)

    site.define(WORKFLOW.replace("review", "check"), steps=STEPS)
    site.cli("deploy")
    site.cli("migrate", "--map", "review=check")
    approve(site, "moved", "check")
    signal(site, "long", "reply", text="One more thing")
    approve(site, "long", "check")
    site.wait_for(6)


async def states_of(site, task_id):
    async with connect(Target(site.folder, site.broker)) as session:
        journal = await session.catch_up("events")
        return recording_of(journal.events(task_id), session.control.workflow).states


def test_every_step_is_rebuilt_as_it_was_seen_and_a_replay_changes_nothing(site):
    site.define(WORKFLOW, steps=STEPS)
    site.write("intent.json", '{"properties": {"intent": {"type": "string"}, "confidence": {"type": "number"}}}')
    with ModelServer(answer) as model:
        site.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": model.url}
        site.worker()
        live_through_everything(site)
        seen = [json.loads(line) for line in (site.folder / "seen.jsonl").read_text().splitlines()]
        assert len(seen) == 30
        assert {task["memory"]["facts"].get("colour") for task in seen} == {None, "red"}
        for task_id in {task["id"] for task in seen}:
            rebuilt = [whole(state) for state in asyncio.run(states_of(site, task_id)).values()]
            for task in (task for task in seen if task["id"] == task_id):
                place = ("node", "attempt")
                [same] = [state for state in rebuilt if all(state[key] == task[key] for key in place)]
                assert masked(same) == masked(task)

        shown = site.json("replay", "asked", "--step", "3")
        assert (shown["node"], shown["fields"]) == ("both", {"shop": "north", "channel": "chat", "email": "[EMAIL]"})
        assert "0 first, 1 sort, 2 ask" in site.cli("replay", "asked", "--step", "99", status=2).stderr

        calls, old = len(model.requests), seen[0]["version"]
        done = site.json("replay", "asked", "broken", "stopped", "--version", old)
        assert (done["replayed"], done["changed"], done["unknown"]) == (3, 0, 0)
        assert [task["after"]["status"] for task in done["tasks"]] == ["finished", "finished", "cancelled"]
        done = site.json("replay", "moved")
        assert (done["changed"], done["tasks"][0]["after"]["replies"]) == (0, ["Answer 2"])
        assert len(model.requests) == calls


def whole(state):
    return to_jsonable_python(asdict(TASK.decode(state)))


def masked(task):
    return task | {key: redact(task[key]) for key in ("request", "fields", "data", "memory", "asked")}
