import json

import pytest

from tests.harness.model_server import api_error, completion, default_model

SCHEMA = {"type": "object", "properties": {"intent": {"type": "string"}, "confidence": {}}}

server = pytest.fixture(default_model)


def define(bench, keys="", schema=None):
    """Every outcome leads to a reply."""
    outcomes = ["success", "empty", "failure", *(["low_confidence", "need_more_info"] if schema else [])]
    bench.write("schema.json", json.dumps(schema))
    bench.define(f"""
        nodes:
          - {{id: ask, type: model_call, {keys} {"output_schema: schema.json," if schema else ""}
              transitions: {json.dumps(dict.fromkeys(outcomes, "send"))}}}
          - {{id: send, type: tool_call, tool: send_reply, args: {{text: Hi}}, transitions: {{success: finished}}}}
    """)


@pytest.mark.parametrize(
    ("keys", "answer", "outcome"),
    [
        ("", {"intent": "refund", "confidence": 0.6}, "success"),
        ("", {"intent": "refund", "confidence": 0.59}, "low_confidence"),
        ("", {"intent": "refund"}, "low_confidence"),
        ("", {"intent": "refund", "confidence": 95}, "low_confidence"),
        ("", {"intent": "refund", "confidence": "high"}, "low_confidence"),
        ("", {"intent": "out_of_scope", "confidence": 1}, "low_confidence"),
        ("thresholds: {refund: 0.9},", {"intent": "refund", "confidence": 0.8}, "low_confidence"),
        ("thresholds: {refund: 0.9},", {"intent": "other", "confidence": 0.8}, "success"),
        ("required: {refund: [order_id]},", {"intent": "refund", "confidence": 1}, "need_more_info"),
    ],
)
async def test_a_confidence_is_judged_against_the_threshold(bench, server, keys, answer, outcome):
    define(bench, keys, SCHEMA)
    server.answer = lambda body: answer
    assert (await bench.run()).outcomes[0] == outcome


@pytest.mark.parametrize("ticket", [{"text": "order 58213"}, {"history": ["order 58213"]}, {"order_id": "58213"}])
async def test_a_required_detail_comes_from_the_conversation_or_a_field(bench, server, ticket):
    define(bench, "required: {refund: [order_id]},", SCHEMA)
    server.answer = lambda body: {"intent": "refund", "confidence": 1}
    story = await bench.run(**ticket)
    assert (story.outcomes[0], story.task.fields) == ("success", {"order_id": "58213"})


@pytest.mark.parametrize(
    "answer", [{"intent": "refund", "confidence": 1}, {"intent": "out_of_scope", "confidence": 1}, {}]
)
async def test_without_a_threshold_no_outcome_leads_to_a_reply(bench, server, answer):
    define(bench, "threshold: null,", SCHEMA)
    server.answer = lambda body: answer
    story = await bench.run()
    assert (story.outcomes[1], story.replies, story.task.node) == ("held", [], "human_review")


async def test_an_object_without_a_confidence_is_the_nodes_data(bench, server):
    define(bench, schema={"type": "object"})
    server.answer = lambda body: {"mood": "calm"}
    story = await bench.run()
    assert (story.outcomes[0], story.task.data["ask"], story.task.output.draft) == ("success", {"mood": "calm"}, None)


@pytest.mark.parametrize(
    ("answer", "outcome", "tries", "tokens"),
    [
        (lambda: completion(" "), "empty", 1, 120),
        (lambda: api_error(500, "down"), "failure", 3, 0),
        (lambda: api_error(400, "bad request"), "failure", 1, 0),
        (lambda: completion(None, refusal="No"), "failure", 1, 120),
        (lambda: completion("Dear cust", finish_reason="length"), "failure", 2, 240),
    ],
    ids=["empty", "down", "refused", "refusal", "cut off"],
)
async def test_an_unusable_answer_is_no_draft_and_each_try_is_an_event(bench, server, answer, outcome, tries, tokens):
    define(bench, "retry: 2,")
    server.answer = lambda body: answer()
    story = await bench.run()
    assert (story.outcomes[0], story.task.output.draft, story.task.tokens) == (outcome, None, tokens)
    assert len(server.requests) == len([event for event in story.events if event["action"] == "model_call"]) == tries


async def test_the_budget_is_checked_before_a_retry_too(bench, server):
    define(bench, "retry: 9,", SCHEMA)
    bench.write("workflow.yaml", (bench.folder / "workflow.yaml").read_text().rstrip() + "\nbudget: {tokens: 300}")
    story = await bench.run()
    assert (story.outcomes, story.task.node, len(server.requests)) == (["over_budget"], "human_review", 2)
