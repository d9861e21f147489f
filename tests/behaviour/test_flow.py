"""A ticket's way from `tickets` to `results`."""

from collections import Counter

from tests.harness.site import tickets

WORKFLOW = """
    nodes:
      - {id: measure, type: step, function: "steps:measure", transitions: {success: route}}
      - id: route
        type: switch
        cases: {long: data.measure.length > 8}
        transitions: {long: human_review, default: answer}
      - id: answer
        type: tool_call
        tool: send_reply
        args: {text: "Hello {{ id }}"}
        transitions: {success: finished}
"""
STEPS = """
    def measure(task):
        return {"length": len(task.request.text)}
"""


def test_each_ticket_gets_one_result_or_waits_in_input_order(site):
    site.define(WORKFLOW, steps=STEPS)
    results = site.run(tickets(30))
    assert [result["task_id"] for result in results] == [f"t{index}" for index in range(30)]
    assert [result["status"] for result in results] == ["finished"] * 10 + ["waiting"] * 20
    assert results[3]["path"] == ["measure", "route", "answer"]
    assert results[3]["reply"] == "Hello t3"
    assert results[10]["reason"] == "long at route"
    assert Counter(reply["task_id"] for reply in site.read("replies")) == Counter(f"t{index}" for index in range(10))
    assert len(site.read("results")) == 10
    assert len(site.read("waiting")) == 20


def test_a_worker_answers_what_another_program_produced(site):
    site.define(WORKFLOW, steps=STEPS)
    site.produce([{"id": 7, "text": "hi", "shop": "north"}])
    site.worker()
    [result] = site.wait_for(1)
    assert (result["task_id"], result["status"], result["reply"]) == ("7", "finished", "Hello 7")
    assert [(event["node"], event["action"], event["status"]) for event in site.read("events")] == [
        ("start", "admit", "success"),
        ("measure", "transition", "success"),
        ("route", "transition", "default"),
        ("answer", "tool_call", "success"),
        ("answer", "transition", "success"),
    ]
