"""Branches that run side by side, and their join."""

from collections import Counter

from tests.harness.site import eventually, tickets

WORKFLOW = """
    nodes:
      - {id: gather, type: parallel, branches: [slow, quick, optional], transitions: {success: add}}
      - {id: slow, type: step, function: "steps:slow"}
      - {id: quick, type: tool_call, tool: "steps:quick", args: {name: "{{ id }}"}}
      - {id: optional, type: rule, when: fields.checked, rules: [contains_sensitive_word]}
      - {id: add, type: step, function: "steps:add", transitions: {success: finished}}
"""
STEPS = """
    import asyncio
    from pathlib import Path
    from pipeline import Outcome

    HERE = Path(__file__).parent

    def quick(name: str):
        with (HERE / "quick.txt").open("a") as calls:
            calls.write(name + "\\n")
        return {"n": 1}

    async def slow(task):
        while (HERE / "hold").exists() or task.id not in calls():  # so it must run beside the other, not before it
            await asyncio.sleep(0.02)
        if task.fields.get("breaks") and (HERE / "broken").exists():
            raise ValueError("broken")
        return Outcome("success", {"n": 2, "saw": sorted(task.data), "pad": "x" * task.fields.get("pad", 0)})

    def calls():
        return (HERE / "quick.txt").read_text().split()

    def add(task):
        return {"sum": task.data["slow"]["n"] + task.data["quick"]["n"]}
"""


def define(site):
    site.define(WORKFLOW, steps=STEPS)
    site.write("quick.txt", "")


def quick_calls(site):
    return Counter((site.folder / "quick.txt").read_text().split())


def test_the_join_has_every_branchs_output_and_loses_no_block(site):
    define(site)
    plain, blocked, large = site.run(
        [
            {"id": "plain", "text": "hello"},
            {"id": "blocked", "text": "I will file a lawsuit", "checked": True},
            {"id": "large", "text": "hello", "pad": 1_000_000},
        ]
    )
    assert plain["path"] == ["gather", "slow", "quick", "optional", "add"]
    assert plain["data"]["gather"] == {"slow": "success", "quick": "success", "optional": "skip"}
    assert (plain["data"]["add"], plain["data"]["slow"]["saw"]) == ({"sum": 3}, [])
    assert (blocked["state"], blocked["cause"]) == ("human_review", "block")
    assert "the output of slow" in large["reason"]
    assert "the limit is 750,000" in large["reason"]
    story = [event for event in site.read("events") if event["task_id"] == "plain" and event["action"] == "transition"]
    assert len({event["call_id"] for event in story}) == 5


def test_a_join_survives_kill_9_between_its_branches(site):
    define(site)
    site.write("hold", "")
    worker = site.worker()
    site.produce(tickets(15))

    def only_the_slow_branch_is_out():
        backlog = {stage["stage"]: stage["backlog"] for stage in site.json("status")["stages"] if stage["backlog"]}
        return backlog == {"slow": 15}

    eventually(only_the_slow_branch_is_out)
    worker.kill()
    worker.wait()
    (site.folder / "hold").unlink()
    site.worker()
    assert [result["data"]["add"] for result in site.wait_for(15, "results", "waiting")] == [{"sum": 3}] * 15
    assert quick_calls(site) == Counter(ticket["id"] for ticket in tickets(15))


def test_a_redrive_runs_only_the_branch_that_failed_and_under_its_old_call_id(site):
    define(site)
    site.write("broken", "")
    ticket = {"id": "t", "text": "hello", "breaks": True}
    assert "slow: steps:slow raised ValueError" in site.run([ticket])[0]["reason"]
    site.cli("redrive")
    assert site.run([ticket])[0]["attempt"] == 2
    (site.folder / "broken").unlink()
    site.cli("redrive")
    [result] = site.run([ticket])
    assert (result["attempt"], result["data"]["add"], quick_calls(site)) == (3, {"sum": 3}, {"t": 1})
    assert sorted(result["path"]) == ["add", "gather", "optional", "quick", "slow"]
    slow = [event["call_id"] for event in site.read("events") if event["node"] == "slow"]
    assert slow == slow[:1] * 3
