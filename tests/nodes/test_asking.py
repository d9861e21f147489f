"""What every node gets when it asks a model: masking, continuation, retries and the budget."""

import json

import pytest

from pipeline.nodes.gate import Gate
from tests.harness.model_server import api_error, completion, default_model

CARD = "4111 1111 1111 1111"
PRICES = {"input": 10, "output": 30}

server = pytest.fixture(default_model)


def define(bench, keys="", settings="", then="finished"):
    bench.write("schema.json", '{"type": "object"}')
    bench.define(f"""
        {settings}
        nodes:
          - {{id: ask, type: model_call, {keys} transitions: {{success: {then}, empty: finished}}}}
    """)


def connect(bench, server, **keys):
    connection = {"base_url": server.url, "model": "small", **keys}
    bench.write("connections.yaml", json.dumps({"models": {"default_llm": connection}}))


def calls(story):
    return [event for event in story.events if event["action"] == "model_call"]


def cut_off(text):
    return completion(text, finish_reason="length")


async def test_a_draft_gets_the_address_back_but_only_the_end_of_the_card(bench, server):
    define(bench)
    server.answer = lambda body: "We refund [CARD_1] and write to [EMAIL_1]."
    story = await bench.run(f"I am ann@example.com, my card is {CARD}")
    assert server.requests[0].body["messages"][-1]["content"] == "I am [EMAIL_1], my card is [CARD_1]"
    assert story.task.output.draft == "We refund •••• 1111 and write to ann@example.com."


@pytest.mark.parametrize("gap", ["\n", "\r\n", " \t"])
async def test_a_card_on_two_lines_is_masked_in_an_object_that_the_prompt_prints(bench, server, gap):
    bench.write("prompt.txt", "{{ fields }}")
    define(bench, "system_prompt: prompt.txt,")
    await bench.run(note=f"4111 1111{gap}1111 1111")
    assert '{"note":"[CARD_1]"}' in server.prompts[0]


async def test_an_object_gets_the_whole_value_back(bench, server):
    define(bench, "output_schema: schema.json,")
    server.answer = lambda body: {"card": "[CARD_1]"}
    assert (await bench.run(f"My card is {CARD}")).task.data["ask"] == {"card": CARD}


@pytest.mark.parametrize("keys", ["", "output_schema: schema.json,"])
async def test_an_answer_with_a_made_up_placeholder_is_tried_again_and_never_used(bench, server, keys):
    define(bench, f"retry: 1, {keys}")
    server.answer = lambda body: {"call": "[PHONE_1]"}
    story = await bench.run()
    assert (story.outcomes, story.task.output.draft, story.task.data, len(server.requests)) == (
        ["failure"],
        None,
        {},
        2,
    )
    assert "made up [PHONE_1]" in story.reason


@pytest.mark.parametrize(
    ("half", "rest"),
    [
        ("Dear Ann, we are sorry. Your parcel is on i", "ts way to [EMAIL_1]."),
        ("Dear Ann, we are sorry. Your parcel is on ", "its way to [EMAIL_1]."),
        ("Dear Ann, we are sorry. Your parcel is on", " its way to [EMAIL_1]."),
        ("Dear Ann, we are sorry. Your parcel is on", "Your parcel is on its way to [EMAIL_1]."),
        (
            "Dear Ann, we are sorry. Your parcel is on",
            "Dear Ann, we are sorry. Your parcel is on its way to [EMAIL_1].",
        ),
        ("Dear Ann, we are sorry. Your parcel is on its way to [EMA", "IL_1]."),
    ],
    ids=["in a word", "after a space", "before a space", "last words repeated", "started over", "in a placeholder"],
)
async def test_a_cut_off_draft_is_continued(bench, server, half, rest):
    define(bench)
    server.answer_in_turn(cut_off(half), rest)
    story = await bench.run("I am ann@example.com")
    assert story.task.output.draft == "Dear Ann, we are sorry. Your parcel is on its way to ann@example.com."
    assert server.requests[1].body["messages"][-2] == {"role": "assistant", "content": half}
    assert ([call["status"] for call in calls(story)], story.task.tokens) == (["cut_off", "success"], 240)


async def test_a_retry_keeps_its_idempotency_key_and_a_continuation_has_its_own(bench, server):
    define(bench)
    server.answer_in_turn(api_error(500, "oops"), cut_off("Dear "), api_error(500, "oops"), "Ann")
    story = await bench.run()
    [call_id] = {call["call_id"] for call in calls(story)}
    assert server.keys == [call_id, call_id, f"{call_id}.rest1", f"{call_id}.rest1"]
    assert story.task.output.draft == "Dear Ann"


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ("", lambda: [cut_off(word) for word in ("One ", "two ", "three ", "four ")]),
        ("", lambda: [cut_off("One "), ""]),
        ("", lambda: [cut_off("One "), api_error(400, "no")]),
        ("", lambda: [cut_off("<think>One ")]),
        ("output_schema: schema.json,", lambda: [cut_off('{"a": 1}')]),
    ],
    ids=["never ends", "adds nothing", "fails", "still thinking", "an object"],
)
async def test_half_an_answer_is_never_used(bench, server, keys, answers):
    define(bench, keys)
    server.answer_in_turn(*answers())
    story = await bench.run()
    assert (story.outcomes, story.task.output.draft, story.task.data) == (["failure"], None, {})
    assert len(calls(story)) == len(answers())


@pytest.mark.parametrize(
    ("headers", "waited", "shown"),
    [
        ({"Retry-After": "7"}, 7, "a wait of 7 s"),
        ({"retry-after-ms": "1500"}, 1.5, "a wait of 1.5 s"),
        ({"Retry-After": "Fri, 01 Jan 2100 00:00:30 GMT", "Date": "Fri, 01 Jan 2100 00:00:00 GMT"}, 30, "of 30 s"),
        ({"Retry-After": "86400"}, 60, "a wait of 86400 s"),
    ],
)
async def test_retry_after_is_honoured_capped_and_shown(bench, server, headers, waited, shown):
    define(bench)
    server.answer_in_turn(api_error(429, "slow down", headers=headers), "Hello")
    story = await bench.run()
    assert (story.sleeps, story.outcomes) == ([waited], ["success"])
    reason = calls(story)[0]["reason"]
    assert shown in reason
    assert ("We wait 60 s at most" in reason) == (waited == 60)


async def test_three_retries_back_off_and_every_attempt_is_in_the_log(bench, server):
    define(bench)
    server.answer = lambda body: api_error(500, "oops")
    story = await bench.run()
    assert [int(seconds) for seconds in story.sleeps] == [1, 2, 4]
    assert len({call["event_id"] for call in calls(story)}) == len(server.requests) == 4


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda: completion(None, refusal="I cannot help with that"), "I cannot help with that"),
        (lambda: completion(None, finish_reason="content_filter"), "a content filter"),
        (lambda: api_error(400, "It was violent", code="content_filter"), "It was violent"),
    ],
)
async def test_a_refusal_goes_to_a_person_with_its_reason_and_is_not_retried(bench, server, answer, reason):
    define(bench)
    server.answer = lambda body: answer()
    story = await bench.run()
    assert (story.task.node, story.task.status, len(server.requests)) == ("human_review", "waiting", 1)
    assert reason in story.reason


async def test_an_estimated_charge_is_flagged_in_the_event_and_an_unknown_price_is_not_zero(bench, server):
    define(bench)
    server.answer = lambda body: completion("Hello", usage=None)
    story = await bench.run()
    [call] = calls(story)
    assert (call["tokens_estimated"], call["cost_usd"], story.task.cost_usd) == (True, None, None)
    assert story.task.tokens == call["tokens"] > 0


def talkative(longest):
    """A model that writes as much as it is allowed to."""

    def answer(body):
        read = sum(len(turn["content"]) for turn in body["messages"]) // 4
        written = min(body.get("max_tokens", longest), longest)
        usage = {"prompt_tokens": read, "completion_tokens": written}
        return completion(f"{read} more", finish_reason="length" if written < longest else "stop", usage=usage)

    return answer


@pytest.mark.parametrize("longest", [700, 3000, 128_000])
@pytest.mark.parametrize("budget", [{"tokens": 10_000}, {"usd": 0.25}])
async def test_a_model_that_loops_for_ever_costs_no_more_than_its_budget(bench, server, budget, longest):
    define(bench, settings=f"max_steps: 1000\n        budget: {json.dumps(budget)}", then="ask")
    connect(bench, server, usd_per_million_tokens=PRICES)
    server.answer = talkative(longest)
    story = await bench.run("Tell me more. " * 200)
    assert (story.outcomes[-1], story.task.node) == ("over_budget", "human_review")
    used = story.task.tokens / budget["tokens"] if "tokens" in budget else story.task.cost_usd / budget["usd"]
    assert 0.8 <= used <= 1


async def test_a_prompt_larger_than_the_budget_is_not_sent(bench, server):
    define(bench, settings="budget: {tokens: 1000}")
    assert ((await bench.run("退款" * 500)).outcomes, server.requests) == (["over_budget"], [])


@pytest.mark.parametrize(
    ("tokens", "settings", "sent"),
    [
        (200_000, {}, {}),
        (50_000, {}, {"max_tokens": 4096}),
        (50_000, {"max_output_tokens": 9000}, {"max_tokens": 9000}),
        (1000, {"max_output_tokens": 9000, "max_tokens_key": "max_completion_tokens"}, {"max_completion_tokens": 962}),
    ],
)
async def test_a_token_limit_is_sent_only_where_an_answer_could_cross_the_budget(bench, server, tokens, settings, sent):
    define(bench, settings=f"budget: {{tokens: {tokens}}}")
    connect(bench, server, **settings)
    await bench.run()
    assert {key: value for key, value in server.requests[0].body.items() if key.startswith("max_")} == sent


async def test_a_dollar_budget_without_a_price_is_a_fault(bench, server):
    define(bench, settings="budget: {usd: 1}")
    [fault] = bench.faults()
    assert fault.startswith("workflow.yaml:2: the budget is in dollars, but default_llm has no price.")
    connect(bench, server, usd_per_million_tokens=PRICES)
    assert bench.warnings() == []


async def test_the_token_quota_is_charged_an_estimate_first_and_in_the_end_what_was_used(bench, server, monkeypatch):
    corrections = []
    monkeypatch.setattr(Gate, "correct", lambda gate, tokens: corrections.append(tokens))
    define(bench)
    server.answer_in_turn(api_error(500, "oops"), "Hello")
    await bench.run("退款" * 500)
    failed, answered = corrections
    assert 2000 < -failed < 2500
    assert answered - failed == 120
