"""Which version of a workflow a task runs on."""

import asyncio

from pipeline import connect
from tests.harness.site import eventually

OLD = """
    nodes:
      - {id: gate, type: step, function: "steps:gate", transitions: {success: done}}
      - {id: done, type: end, status: finished, message: old}
"""
NEW = """
    nodes:
      - {id: gate, type: step, function: "steps:gate", transitions: {success: extra}}
      - {id: extra, type: step, function: "steps:gate", transitions: {success: done}}
      - {id: done, type: end, status: finished, message: new}
"""
STEPS = """
    import time
    from pathlib import Path

    def gate(task):
        hold = Path(__file__).with_name(task.id)
        if task.request.text == "hold":
            hold.touch()
        while hold.exists():
            time.sleep(0.01)
"""


def reply_to(site, id_):
    return site.run([{"id": id_, "text": "hello"}])[0]["reply"]


def test_the_embedded_store_runs_the_folder_as_it_is(embedded):
    for id_, (workflow, reply) in enumerate([(OLD, "old"), (NEW, "new"), (OLD, "old")]):
        embedded.define(workflow, steps=STEPS)
        assert reply_to(embedded, id_) == reply


def test_on_kafka_the_first_worker_publishes_and_a_differing_folder_says_so(kafka):
    kafka.define(OLD, steps=STEPS)
    assert reply_to(kafka, "first") == "old"
    kafka.define(NEW, steps=STEPS)
    assert "the folder differs from the deployed version" in kafka.worker().log.read_text()
    kafka.produce([{"id": "second", "text": "hello"}])
    assert [result["reply"] for result in kafka.wait_for(2)] == ["old", "old"]


def test_deploy_needs_no_restart_and_a_task_in_flight_keeps_its_version(site):
    site.define(OLD, steps=STEPS)
    worker = site.worker()
    site.produce([{"id": "early", "text": "hold"}])
    eventually((site.folder / "early").exists)

    site.define(NEW, steps=STEPS)
    deployed = site.json("deploy")
    eventually(lambda: deployed["version"] in worker.log.read_text())
    site.produce([{"id": "late", "text": "hello"}])
    site.wait_for(1)
    (site.folder / "early").unlink()
    assert {r["task_id"]: (r["version"], r["path"], r["reply"]) for r in site.wait_for(2)} == {
        "early": (deployed["previous"], ["gate"], "old"),
        "late": (deployed["version"], ["gate", "extra"], "new"),
    }
    assert "deployed already" in site.cli("deploy").stdout


def test_deployed_examples_reach_the_folders_running_worker(embedded):
    embedded.define("nodes: [{id: intent, type: classify, threshold: 0, transitions: {success: finished}}]")
    examples = "text,intent\nI lost my card,{0}\nmy card is gone,{0}\nmy balance?,balance\nshow balance,balance\n"
    embedded.write("examples.csv", examples.format("lost"))
    worker = embedded.worker()
    embedded.write("examples.csv", examples.format("card_lost"))
    version = embedded.json("deploy")["version"]
    eventually(lambda: version in worker.log.read_text())
    embedded.produce([{"text": "I lost my card"}])
    [result] = embedded.wait_for(1, "results", "waiting")
    assert (result["error"], result["data"]["intent"]["intent"]) == (None, "card_lost")


def test_the_stage_of_a_node_removed_long_ago_sleeps_until_a_task_comes_to_it(embedded, monkeypatch):
    monkeypatch.setattr("pipeline.runtime.worker.REMOVED_SECONDS", 0.5)
    monkeypatch.setattr("pipeline.runtime.worker.WAKE_SECONDS", 0.05)
    embedded.define(NEW.replace('type: step, function: "steps:gate"', "type: wait, for: reply", 1), steps=STEPS)
    embedded.run([{"id": "t1", "text": "hello"}])
    embedded.define(OLD, steps=STEPS)
    embedded.cli("deploy")

    async def answer():
        async with connect(embedded.folder) as client:
            running = client._worker._stages
            while "gate" not in running or "extra" in running:
                await asyncio.sleep(0.01)
            return await client.signal("t1", "reply", "here")

    assert asyncio.run(answer()).path == ["gate", "extra"]
