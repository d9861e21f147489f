import pytest
from aiohttp import web

from tests.harness.model_server import completion

INTENT = {"type": "object", "properties": {"intent": {"enum": ["refund", "other"]}}, "required": ["intent"]}
PRICES = {"input": 2, "output": 10}


async def test_an_answer_is_charged_at_the_connections_prices(ask):
    answer = await ask("Tomorrow.", usd_per_million_tokens=PRICES)
    assert (answer.text, answer.value, answer.error) == ("Tomorrow.", None, None)
    assert (answer.tokens, answer.estimated, answer.cost_usd) == (120, False, pytest.approx(0.0004))


async def test_without_prices_the_cost_is_unknown(ask):
    assert (await ask()).cost_usd is None


@pytest.mark.parametrize("usage", [None, {}, {"prompt_tokens": 0, "completion_tokens": 0}, {"prompt_tokens": -1}, "?"])
async def test_missing_usage_is_charged_as_a_flagged_estimate(ask, usage):
    messages = [{"role": "user", "content": "a" * 192}]
    answer = await ask(completion("b" * 60, usage=usage), messages=messages, usd_per_million_tokens=PRICES)
    assert (answer.tokens, answer.estimated, answer.cost_usd) == (120, True, pytest.approx(0.0004))


async def test_reasoning_that_only_the_total_counts_is_charged_as_output(ask):
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 200}
    answer = await ask(completion("Yes", usage=usage), usd_per_million_tokens=PRICES)
    assert (answer.tokens, answer.estimated, answer.cost_usd) == (200, False, pytest.approx(0.0012))


@pytest.mark.parametrize(
    "content",
    [
        "<think>Hm.</think>\n\nTomorrow.",
        "Opened in the prompt.</think>Tomorrow.",
        "<thinking>a</thinking><think>b</think>Tomorrow.",
        [{"type": "thinking", "thinking": [{"text": "Hm."}]}, {"type": "text", "text": "Tomorrow."}],
    ],
)
async def test_thinking_is_not_part_of_the_text(ask, content):
    answer = await ask(completion(content, reasoning_content="Hm."))
    assert (answer.text, answer.error) == ("Tomorrow.", None)


@pytest.mark.parametrize("content", [None, "", " \n"])
async def test_an_empty_answer_is_no_error(ask, content):
    answer = await ask(completion(content))
    assert (answer.text, answer.error) == ("", None)


async def test_the_value_is_read_from_a_fence_after_a_think_block_with_other_json(ask):
    answer = await ask('<think>{"intent": "other"} or {"</think>\n```json\n{"intent": "refund"}\n```', schema=INTENT)
    assert answer.value == {"intent": "refund"}


async def test_a_think_tag_inside_the_value_is_kept(ask):
    value = {"intent": "other", "quote": "what does </think> mean?"}
    assert (await ask(value, schema=INTENT)).value == value


async def test_an_answer_that_ignores_the_schema_is_charged_and_worth_another_try(ask):
    answer = await ask({"intent": "dance"}, schema=INTENT)
    assert (answer.value, answer.tokens, answer.error.code, answer.error.passing) == (None, 120, "INVALID_OUTPUT", True)
    assert "at $.intent, 'dance' is not one of ['refund', 'other']" in str(answer.error)


@pytest.mark.parametrize(
    ("reply", "code", "words"),
    [
        ({"content": None, "refusal": "I cannot help."}, "REFUSED", "I cannot help."),
        ({"content": None, "finish_reason": "content_filter"}, "REFUSED", "content filter"),
        ({"content": '{"intent": "refund"}', "finish_reason": "length"}, "CUT_OFF", "max_output_tokens"),
        ({"content": "<think>Well", "finish_reason": "length"}, "CUT_OFF", "max_output_tokens"),
        ({"content": None, "reasoning_content": '{"intent": "refund"}'}, "REASONING_ONLY", "reasoning parser"),
        ({"content": "", "reasoning": "Hm."}, "REASONING_ONLY", "reasoning parser"),
        ({"content": '<think>{"intent": "refund"}'}, "REASONING_ONLY", "reasoning parser"),
        ({"content": [{"type": "thinking"}]}, "REASONING_ONLY", "reasoning parser"),
    ],
)
async def test_an_unusable_reply_is_charged_and_final(ask, reply, code, words):
    answer = await ask(completion(**reply), schema=INTENT)
    assert (answer.value, answer.tokens, answer.error.code, answer.error.passing) == (None, 120, code, False)
    assert words in str(answer.error)


async def test_a_filtered_choice_without_a_message_is_a_refusal(ask):
    answer = await ask(web.json_response({"choices": [{"finish_reason": "content_filter"}]}))
    assert (answer.error.code, answer.estimated) == ("REFUSED", True)
