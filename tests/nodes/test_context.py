"""What a model sees of a task: the zones, and the summary of a long thread."""

import re

import pytest

from pipeline.masking import Mask
from pipeline.models.tokens import estimate
from pipeline.nodes.cutting import cut, fit
from tests.harness.model_server import api_error, completion, default_model

CARD = "4111 1111 1111 1111"
THREAD = [f"message {n}" for n in range(10)]
NOTES = {"summary": "The kettle leaks.", "facts": {"order": "58213", "intent": "refund"}}
FILL = """
    from pipeline import Outcome
    from pipeline.records.knowledge import Passage

    def fill(task):
        passages = [Passage(id=str(n), title="Kettles", text="壶" * 20_000) for n in range(9)]
        return Outcome("success", passages=passages, facts={"intent": "damage"})
"""

server = pytest.fixture(default_model)


def define(bench, settings="", prompt="Be kind."):
    """Two model calls in a row."""
    bench.write("prompt.txt", prompt)
    bench.define(f"""
        {settings}
        nodes:
          - {{id: first, type: model_call, system_prompt: prompt.txt, transitions: {{success: second}}}}
          - {{id: second, type: model_call, transitions: {{success: finished}}}}
    """)


def summarising(notes):
    return lambda body: notes() if "response_format" in body else "Hello"


def summaries(story):
    return [event for event in story.events if event.get("prompt_version") == "summary_v1"]


async def test_a_long_ticket_keeps_its_start_and_its_end(bench, server):
    define(bench)
    await bench.run("first " + "x" * 900_000 + " last")
    ticket = server.requests[0].body["messages"][-1]["content"]
    assert (ticket[:5], ticket[-4:], "characters left out" in ticket) == ("first", "last", True)
    assert 11_000 < len(ticket) <= 12_000


async def test_each_zone_is_held_to_the_workflows_cap_in_chinese_too(bench, server):
    bench.define(
        """
        context: {ticket: 300, knowledge: 900, conversation: 600}
        nodes:
          - {id: fill, type: step, function: "steps:fill", transitions: {success: ask}}
          - {id: ask, type: model_call, transitions: {success: finished}}
        """,
        steps=FILL,
    )
    await bench.run("退" * 20_000, history=["早" * 20_000, "Any news?"])
    [prompt] = server.prompts
    for character, cap in {"退": 300, "壶": 900, "早": 600}.items():
        assert cap / 4 < prompt.count(character) <= cap / 2
    assert (prompt.count("Article"), "Any news?" in prompt) == (5, True)


async def test_instructions_over_their_cap_are_an_error(bench, server):
    define(bench, "context: {instructions: 200}", prompt="Be kind. " * 100)
    story = await bench.run()
    assert (story.outcomes, server.requests) == (["failure"], [])
    assert "raise context.instructions" in story.reason


@pytest.mark.parametrize("secret", [CARD, CARD.replace(" ", ""), "110105194912310021", "z9z9z9z9z9@example.com"])
@pytest.mark.parametrize("filler", ["a", "退"])
def test_no_cut_leaves_a_piece_of_personal_data_that_masking_misses(secret, filler):
    assert Mask().hide(secret) != secret
    for shift in range(150):
        text = filler * shift + f" card {secret} {filler * 9}" * 40 + filler * shift
        seen = re.sub(r"\[.*?\]", "", Mask().hide(cut(text, 200)))
        assert not re.search("[0-9@]", seen), seen


@pytest.mark.parametrize("tokens", [30, 200, 1000])
def test_texts_that_are_fitted_stay_within_the_cap(tokens):
    texts = ["word " * 900, "短", "退款" * 900, "12, " * 900, "🙂" * 900]
    fitted = fit(texts, tokens)
    assert (sum(map(estimate, fitted)) <= tokens, fitted[1]) == (True, "短")


async def test_a_thread_that_memory_holds_is_not_summarised(bench, server):
    define(bench)
    assert summaries(await bench.run(history=THREAD[:4])) == []


async def test_older_messages_are_summarised_once_by_a_call_of_its_own(bench, server):
    define(bench)
    server.answer = summarising(lambda: NOTES)
    story = await bench.run(history=THREAD)
    folding, *later = server.prompts
    assert re.findall(r"message \d", folding) == THREAD[:6]
    for prompt in later:
        assert re.findall(r"message \d", prompt) == THREAD[6:]
        assert "The kettle leaks." in prompt
        assert "58213" in prompt
    assert (len(summaries(story)), len(set(server.keys)), story.task.tokens) == (1, 3, 360)
    assert (story.task.memory.summary, story.task.memory.facts) == ("The kettle leaks.", {"order": "58213"})


async def test_a_summary_leaves_the_intent_alone(bench, server):
    bench.define(
        """
        nodes:
          - {id: fill, type: step, function: "steps:fill", transitions: {success: ask}}
          - {id: ask, type: model_call, transitions: {success: finished}}
        """,
        steps=FILL,
    )
    server.answer = summarising(lambda: NOTES)
    assert (await bench.run(history=THREAD)).task.memory.facts == {"intent": "damage", "order": "58213"}


@pytest.mark.parametrize(("budget", "pieces"), [(200_000, 8), (40_000, 2), (10_000, 1)])
async def test_a_very_long_thread_is_folded_in_a_few_bounded_pieces(bench, server, budget, pieces):
    define(bench, f"budget: {{tokens: {budget}}}")
    server.answer = summarising(lambda: NOTES)
    story = await bench.run(history=[f"message {n}. {'word ' * 400}" for n in range(400)])
    folding = server.prompts[:-2]
    assert (len(folding), len(set(server.keys)), story.task.status) == (pieces, pieces + 2, "finished")
    assert max(map(len, folding)) < 14_000
    assert "message 395." in folding[-1]
    assert ("message 0." in folding[0]) == (pieces > 1)
    assert all("The kettle leaks." in prompt for prompt in folding[1:])


@pytest.mark.parametrize(
    "answer", [lambda: "No JSON", lambda: api_error(400, "no"), lambda: completion(None, refusal="No")]
)
async def test_a_summary_that_fails_leaves_an_excerpt_and_the_task_goes_on(bench, server, answer):
    define(bench)
    server.answer = summarising(answer)
    story = await bench.run(history=THREAD)
    assert story.task.status == "finished"
    assert {(event["node"], event["status"]) for event in summaries(story)} == {("first", "error")}
    assert "message 0" in server.prompts[-1]
