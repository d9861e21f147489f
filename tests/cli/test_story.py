import pytest

from pipeline.cli.story import tell

REPORT = {"status": "waiting", "state": "review", "reason": "block at risk", "trace_id": "a", "attempt": 1}
REPORT |= {"reply": None, "draft": "Hello", "cost_usd": None, "tokens": 1200}
WAIT = {"action": "wait", "status": "waiting", "node": "review", "next": "send", "trace_id": "a", "attempt": 1}
WAIT |= {"timestamp": "2026-03-04T05:06:07Z", "version": "v", "latency_ms": 0}


def told(*events):
    return list(tell({"task_id": "t1", "events": events, "result": REPORT, "refused": []}))


def test_a_waiting_task_shows_why_its_draft_and_its_cost():
    assert told(WAIT) == [
        "Task t1, version v, 2026-03-04 (times are UTC)",
        "05:06:07.000  review  waiting",
        "",
        "Waiting at review, after block at risk",
        "Draft: Hello",
        "Cost: unknown, as connections.yaml gives no price (1,200 tokens)",
    ]


@pytest.mark.parametrize(
    "later",
    [{"action": "transition", "status": "timeout"}, {"action": "redrive", "attempt": 2}, {"trace_id": "b"}],
    ids=["left its wait", "redriven", "admitted anew"],
)
def test_a_report_that_the_task_has_left_behind_is_not_shown(later):
    assert told(WAIT, WAIT | later)[-1] == "Still on its way."


def test_a_models_object_and_a_tools_arguments_are_shown_as_json():
    asked = WAIT | {"action": "model_call", "model": "m", "tokens": 1, "model_output": {"sure": True}}
    called = WAIT | {"action": "tool_call", "tool": "shop", "args": {"order": None}}
    lines = [line.strip() for line in told(asked, called)]
    assert (lines[2], lines[4]) == ('answer: {"sure": true}', 'args: {"order": null}')
