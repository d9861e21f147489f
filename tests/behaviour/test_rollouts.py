"""Canaries, rollbacks and migrations, with workers that are never restarted for them."""

import shutil

import pytest

from tests.behaviour import rollout
from tests.behaviour.rollout import Load, admissions
from tests.harness.broker import free_port
from tests.harness.site import Site, eventually, tickets


@pytest.fixture
def model(site):
    with rollout.serving(site) as server:
        yield server


def test_a_version_goes_out_by_steps_and_back_under_load_with_tasks_waiting(site, model):
    site.worker()
    waits = rollout.park(site, 20)
    old = waits[0]["version"]
    rollout.write(site, "new")
    shown = site.cli("deploy", "--dry-run").stdout
    assert all(line in shown for line in ("adds sign", "removes greet", "-25 Be brief.", "+25 Be kind.", "Nothing was"))

    def share_of_new(load):
        return sum(admissions(site)[task]["version"] != old for task in load.more(100))

    with Load(site, 50) as load:
        assert share_of_new(load) == 0
        for percent, least, most in ((10, 1, 25), (50, 30, 70), (100, 100, 100)):
            assert site.json("deploy", "--canary", percent)["workers"] == 1
            assert least <= share_of_new(load) <= most
        assert site.json("rollback")["version"] == old
        assert share_of_new(load) == 0
    assert rollout.faults(site, model, [wait["task_id"] for wait in waits] + load.task_ids) == {}
    assert "no earlier version" in site.cli("rollback", status=2).stderr


def test_a_version_that_a_worker_cannot_serve_is_refused_with_what_is_missing(kafka, tmp_path):
    with rollout.serving(kafka), Site(tmp_path, kafka.broker) as elsewhere:
        shutil.copytree(kafka.folder, elsewhere.folder)
        elsewhere.env = kafka.env
        worker = elsewhere.worker()
        rollout.write(kafka, "new")
        refusal = kafka.cli("deploy", "--canary", 10, status=1).stderr
        assert f"process {worker.pid}" in refusal
        assert 'steps has no function "sign"' in refusal
        assert "sign" not in [stage["stage"] for stage in kafka.json("status")["stages"]]
        shutil.copy(kafka.folder / "steps.py", elsewhere.folder)
        kafka.cli("deploy", "--canary", 10)


def test_a_new_node_needs_a_worker_that_would_take_it(kafka):
    with rollout.serving(kafka):
        kafka.worker("--stage", "start,ledger")
        rollout.write(kafka, "new")
        assert "pipeline worker --stage sign" in kafka.cli("deploy", status=1).stderr
        kafka.worker("--stage", "sign")
        eventually(lambda: len(kafka.json("status")["workers"]) == 2)
        assert kafka.json("deploy")["workers"] == 2


def test_a_restarted_worker_keeps_a_rollout_of_the_embedded_store_and_run_takes_the_folder(embedded):
    with rollout.serving(embedded):
        assert "nothing is deployed yet" in embedded.cli("deploy", "--canary", 10, status=2).stderr
        old = embedded.json("deploy")["version"]
        rollout.write(embedded, "new")
        new = embedded.json("deploy", "--canary", 10)["version"]
        for change in ("status", "rollback"):
            embedded.cli(change)
            worker = embedded.worker()
            assert embedded.json("status")["version"] == old
            worker.terminate()
            worker.wait()
        assert embedded.run(tickets(1))[0]["version"] == new


OLD = """
    nodes:
      - id: sort
        type: switch
        cases: {ask: fields.ask, see: fields.see}
        transitions: {ask: collect, see: review, default: tell}
      - {id: collect, type: wait, for: reply, transitions: {success: tell}}
      - {id: review, type: wait, for: decision, transitions: {resolve: tell}}
      - {id: tell, type: tool_call, tool: send_reply, args: {text: old}, transitions: {success: finished}}
"""
NEW = """
    nodes:
      - {id: collect, type: wait, for: decision, transitions: {resolve: second_look}}
      - {id: second_look, type: wait, for: decision, transitions: {resolve: say}}
      - {id: say, type: tool_call, tool: send_reply, args: {text: new}, transitions: {success: finished}}
"""


def test_migrate_moves_waiting_and_queued_tasks_and_lists_those_that_stay(site):
    site.define(OLD)
    worker = site.worker()
    site.cli("pause", "--stage", "tell")
    eventually(lambda: "stage paused" in worker.log.read_text())
    site.produce([{"id": "queued", "text": "hi"}, *({"id": key, "text": "hi", key: 1} for key in ("ask", "see"))])
    waits = {wait["task_id"]: wait for wait in site.wait_for(2, "waiting")}
    eventually(lambda: [stage["backlog"] for stage in site.json("status")["stages"]] == [0, 0, 0, 0, 0, 1, 0])
    site.define(NEW)
    new = site.json("deploy")["version"]

    assert 'Did you mean "say"' in site.cli("migrate", "--map", "tell=sayy", status=2).stderr
    mapping = ("--map", "tell=say", "--map", "review=second_look")
    shown = site.cli("migrate", *mapping, "--dry-run").stdout
    assert "collect waits for a reply, but collect waits for a decision" in shown
    assert len(site.read("waiting")) == 2
    plan = site.json("migrate", *mapping)
    assert {move["task_id"]: move["to"] for move in plan["moved"]} == {"see": "second_look"}
    assert {move["task_id"]: move["to"] for move in plan["queued"]} == {"queued": "say"}
    assert [task["task_id"] for task in plan["left"]] == ["ask"]
    moved = site.wait_for(3, "waiting")[2]
    assert (moved["state"], moved["version"], moved["wait_id"]) == ("second_look", new, waits["see"]["wait_id"])

    site.cli("resume")
    site.produce([{"task_id": "see", "kind": "resolve"}, {"task_id": "ask", "kind": "reply", "text": "A1"}], "signals")
    assert {r["task_id"]: (r["reply"], r["version"] == new) for r in site.wait_for(3)} == {
        "queued": ("new", True),
        "see": ("new", True),
        "ask": ("old", False),
    }
    migration, *later = [event for event in site.read("events") if event["task_id"] == "queued"][2:]
    assert (migration["action"], {event["call_id"] for event in later}) == ("migrate", {migration["call_id"]})
    assert f"migrated to version {new}" in site.cli("trace", "queued").stdout
    eventually(lambda: "tell" not in [stage["stage"] for stage in site.json("status")["stages"]])


SLOW = """
    nodes:
      - {id: ask, type: wait, for: reply, when: "fields.ask", transitions: {success: work}}
      - {id: work, type: step, function: "steps:work", transitions: {success: finished}}
"""
SLOW_STEPS = """
    import time
    from pathlib import Path

    def work(task):
        if task.fields.get("ask"):
            (hold := Path(__file__).with_name("hold")).touch()
            while hold.exists():
                time.sleep(0.01)
        return {}
"""


def test_migrate_lists_as_moved_neither_a_task_in_its_call_nor_those_that_have_passed_it(embedded):
    embedded.define(SLOW, steps=SLOW_STEPS)
    embedded.worker()
    embedded.produce([{"id": "slow", "text": "hi", "ask": True}])
    [wait] = embedded.wait_for(1, "waiting")
    embedded.produce([{"task_id": "slow", "kind": "reply", "text": "here"}], "signals")
    eventually((embedded.folder / "hold").exists)
    embedded.produce(tickets(3))
    embedded.wait_for(3)
    embedded.define(SLOW.replace("id: work,", "id: work, description: new,"), steps=SLOW_STEPS)
    embedded.cli("deploy")

    assert "unless their call has begun: 1." in embedded.cli("migrate", "--dry-run").stdout
    plan = embedded.json("migrate")
    assert (plan["moved"], [task["task_id"] for task in plan["queued"]], plan["left"]) == ([], ["slow"], [])
    (embedded.folder / "hold").unlink()
    assert embedded.wait_for(4)[3]["version"] == wait["version"] != plan["version"]


def test_the_monitor_takes_back_a_canary_that_doubles_the_hand_offs_and_says_why(site, model):
    site.worker()
    rollout.write(site, "worse")
    worse = site.json("deploy", "--canary", 50)["version"]
    site.produce(tickets(600))
    site.wait_for(600, "results", "waiting")
    compared = site.json("status")["rollout"]["comparison"]
    assert compared["stable"]["handoff"]["high"] < compared["canary"]["handoff"]["low"]
    assert f"canary {worse}" in site.cli("status").stdout

    monitor = site.start("monitor", "--port", free_port())
    eventually(lambda: "canary rolled back" in monitor.log.read_text())
    assert f"Version {worse} was rolled back by the guard, since hand-offs rose from" in site.cli("status").stdout
    assert site.json("status")["rollout"]["canary"] is None
