"""Whatever happens to a task, its events give back what every node was given."""

import asyncio
import random

import pytest

from pipeline.client.working import check
from pipeline.errors import CallError, InputError
from pipeline.evaluation.replay.changes import change_of
from pipeline.evaluation.replay.likeness import Likeness
from pipeline.evaluation.replay.recording import Unusable, recording_of
from pipeline.evaluation.replay.rerun import Cast, Rerun
from pipeline.evaluation.replay.understudies import Understudies
from pipeline.records.public import EVENT
from pipeline.records.task import TASK
from pipeline.runtime import node_stage
from pipeline.runtime.runs import Runs
from pipeline.testing import Simulation

WORKFLOW = """
    max_steps: 6
    nodes:
      - {id: both, type: parallel, branches: [left, right], transitions: {success: shop}}
      - {id: left, type: tool_call, tool: shop, retry: 0, args: {side: left}}
      - {id: right, type: tool_call, tool: shop, retry: 0, args: {side: right}}
      - {id: shop, type: tool_call, tool: shop, retry: 0, transitions: {success: draft, GONE: ask, failure: failed}}
      - {id: ask, type: wait, for: reply, ask: Well, timeout_sec: 60, transitions: {success: both, timeout: draft}}
      - {id: draft, type: model_call, retry: 0, transitions: {success: human_review}}
      - {id: human_review, type: wait, for: decision, timeout_sec: 600,
         transitions: {approve: send, resolve: finished, reject: failed, timeout: ask}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
CONNECTIONS = """
    models: {default_llm: {model: small}}
    tools: {shop: {url: "http://127.0.0.1:9/never", effect: none}}
"""


@pytest.fixture
def lives(embedded, monkeypatch):
    """The folder, each task's events, and what each of its nodes was given."""
    embedded.define(WORKFLOW)
    embedded.write("connections.yaml", CONNECTIONS)
    dice, given, step = random.Random(8), {}, node_stage.step

    def watched(call, run, stored):
        given.setdefault(call.task.id, []).append(stored)
        return step(call, run, stored)

    def shop(side=None):
        errors = [CallError("BROKEN", "broken"), *[CallError("GONE", "gone")] * (0 if side else 6)]
        return dice.choice([*[{"n": 1}, {"n": 2}] * 3, *errors])

    monkeypatch.setattr(node_stage, "step", watched)
    with Simulation(embedded.folder, model=lambda call: dice.choice("AB"), tools={"shop": shop}) as simulation:
        for number in range(40):
            simulation.submit({"id": f"t{number}", "text": "hello"})
        for _ in range(6):
            for task_id in list(given):
                kind = dice.choice(["reply", "reply", "approve", "approve", "resolve", "reject", "cancel", None, None])
                try:
                    kind and simulation.signal(task_id, kind, "more" if kind == "reply" else dice.choice([None, "C"]))
                except InputError:  # it does not fit the task's state
                    continue
            simulation.skip(seconds=dice.choice([100, 700]))
    events = {task_id: [event for event in simulation.events if event["task_id"] == task_id] for task_id in given}
    return embedded, events, given


def test_rebuilt_and_replayed(lives):
    site, events, given = lives
    old = check(site.folder)[0]
    recordings = {name: recording_of(list(map(EVENT.encode, told)), lambda _: old) for name, told in events.items()}
    for task_id, recording in recordings.items():
        assert [TASK.decode(visit.before) for visit in recording.visits] == list(map(TASK.decode, given[task_id]))
    cues = {(cue.kind, cue.waits_for) for recording in recordings.values() for cue in recording.cues}
    assert cues >= {(kind, waits_for) for kind in ("reply", "timeout") for waits_for in ("reply", "decision")}
    assert cues >= {("decision", "decision"), ("cancel", "decision"), ("reopen", None)}

    async def replay(workflow):
        resources = Understudies(site.folder, None)
        cast = Cast(workflow, resources, Runs(resources), Likeness(workflow, resources), None, 1)
        for recording in recordings.values():
            await (rerun := Rerun(cast, recording)).run()
            change = change_of(recording, rerun)
            assert (change.changes, change.unknown) == ([], None)
        await resources.close()

    asyncio.run(replay(old))
    site.define(WORKFLOW.replace("max_steps: 6", "max_steps: 6\n    budget: {tokens: 99999}"))  # so every node runs
    asyncio.run(replay(check(site.folder)[0]))

    told = events["t0"]
    gap = next(event for event in told if event["action"] == "fork")
    with pytest.raises(Unusable, match="Some are missing"):
        recording_of([EVENT.encode(event) for event in told if event is not gap], lambda _: old)
