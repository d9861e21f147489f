"""Calibration in this process. The shop is Chinese, which needs no language model and so is quick."""

import json
import shutil
from itertools import product

import pytest

from pipeline.errors import InputError
from pipeline.evaluation.calibrating import Calibrator
from pipeline.evaluation.thresholds import Promise
from pipeline.records.knowledge import Case
from pipeline.records.ticket import Ticket
from pipeline.support.learning import learn
from tests.harness.model_server import default_model
from tests.nodes.bench import bench  # noqa: F401
from tests.support import chinese

server = pytest.fixture(default_model)
SCHEMA = '{"properties": {"intent": {"type": "string"}, "confidence": {"type": "number"}}}'
REAL = [(f"{start}{text}", intent) for start, (text, intent) in product(("", "请问", "急"), chinese.QUESTIONS)]


@pytest.fixture
def shop(request):
    shop = request.getfixturevalue("bench")
    shop.write("examples.csv", "text,intent\n" + "".join(f"{text},{intent}\n" for text, intent in chinese.EXAMPLES))
    define(shop, "type: classify")
    return shop


def define(shop, keys):
    shop.define(f"nodes: [{{id: intent, {keys}, transitions: {{success: finished}}}}]")


def edit(shop, name, old, new):
    text = (shop.folder / name).read_text()
    assert old in text
    shop.write(name, text.replace(old, new))


async def calibrate(shop, rows, precision=0.9, learn=True):
    calibrator = Calibrator(shop.folder, None, Promise(precision, 0.9), lambda done, total: None)
    await calibrator.measure([Case(Ticket(text=text), intent) for text, intent in rows], learn=learn)
    if calibrator.result.proven:
        calibrator.write()
    return calibrator.result.as_dict()


async def test_cases_are_learnt_beside_the_examples_and_a_second_time_changes_nothing(shop):
    examples = (shop.folder / "examples.csv").read_bytes()
    first = await calibrate(shop, REAL)
    definition = (shop.folder / "workflow.yaml").read_text()
    assert first["learnt"]["cases"] == len((shop.folder / "learnt.jsonl").read_text().splitlines()) == len(REAL)
    second = await calibrate(shop, REAL)
    assert (second["learnt"], second["curve"]) == (None, first["curve"])
    assert (shop.folder / "workflow.yaml").read_text() == definition
    assert (shop.folder / "examples.csv").read_bytes() == examples
    shutil.rmtree(shop.folder / ".pipeline")
    story = await shop.run("钱什么时候退回来")
    assert (story.task.memory.facts, story.task.hold, shop.warnings()) == ({"intent": "refund"}, None, [])


async def test_cases_are_learnt_if_they_only_make_right_answers_surer(shop):
    classifier = learn(chinese.EXAMPLES)
    result = await calibrate(shop, [(text, intent) for text, intent in REAL if classifier.predict(text)[0] == intent])
    assert result["learnt"]["accuracy_before"] == 1


async def test_an_answer_to_an_off_topic_ticket_or_an_unknown_intent_is_wrong(shop):
    for label in "out_of_scope", "loans":
        lookalikes = [(f"我要退款{number}", label) for number in range(30)]
        assert not (await calibrate(shop, REAL + lookalikes, learn=False))["calibrated"]
    assert (await calibrate(shop, REAL, learn=False))["calibrated"]
    assert not (shop.folder / "learnt.jsonl").exists()


async def test_neither_repeats_nor_the_examples_themselves_flatter_it(shop):
    assert (await calibrate(shop, REAL[:10] * 50))["cases_needed"] >= 23
    arbitrary = [(chr(0x5000 + 2 * n) + chr(0x5001 + 2 * n), "ab"[n % 2]) for n in range(100)]
    shop.write("examples.csv", "text,intent\n" + "".join(f"{text},{intent}\n" for text, intent in arbitrary))
    assert (await calibrate(shop, arbitrary))["answered"] == 0


async def test_other_examples_hold_what_was_calibrated_but_not_a_threshold_typed_by_hand(shop):
    threshold = (await calibrate(shop, REAL))["threshold"]
    edit(shop, "examples.csv", "我要退款,", "我想退款,")
    assert "the examples changed after calibration" in shop.warnings()[0]
    assert "the examples changed" in (await shop.run("账号登录不了")).task.hold
    edit(shop, "workflow.yaml", f"threshold: {threshold}", "threshold: 0.25")
    assert (shop.warnings(), (await shop.run("账号登录不了")).task.hold) == ([], None)


async def test_labels_that_fit_no_example_are_refused(shop):
    with pytest.raises(InputError, match="Use its names"):
        await calibrate(shop, [("你好", "greeting")])
    with pytest.raises(InputError, match='no case has an "intent"'):
        await calibrate(shop, [("你好", None)])


def overconfident(body):
    """Right at 0.95, and wrong half of the time at 0.9."""
    number = int(body["messages"][-1]["content"].split()[-1])
    return {"intent": "login" if number % 4 == 3 else "refund", "confidence": 0.95 if number % 4 < 2 else 0.9}


OFF_TOPIC = {"intent": "out_of_scope", "confidence": 1}
VAGUE = [(f"that thing again {number}", "refund") for number in range(80)]


@pytest.mark.parametrize("change", ["model", "prompt"])
async def test_a_model_calls_confidence_is_calibrated_for_that_model_and_prompt(shop, server, monkeypatch, change):
    shop.write("schema.json", SCHEMA)
    shop.write("prompt.txt", "Name the intent.")
    define(shop, "type: model_call, output_schema: schema.json, system_prompt: prompt.txt")
    server.answer = overconfident
    result = await calibrate(shop, VAGUE)
    assert (result["threshold"], result["coverage"], result["tokens"]) == (0.95, 0.5, 80 * 120)
    assert ((await shop.run("x 2")).outcomes, (await shop.run("x 1")).task.hold) == (["low_confidence"], None)
    monkeypatch.setenv("PIPELINE_MODEL", "large") if change == "model" else shop.write("prompt.txt", "Guess.")
    assert f"the {change} changed" in shop.warnings()[0]
    assert f"the {change} changed" in (await shop.run("x 1")).task.hold


async def test_a_second_opinion_gets_its_own_threshold_and_another_model_spoils_only_that(shop, server, monkeypatch):
    define(shop, "type: classify, model: default_llm")
    server.answer = lambda body: overconfident(body) if "again" in json.dumps(body) else OFF_TOPIC
    result = await calibrate(shop, REAL[:48] + VAGUE, precision=0.85, learn=False)
    assert (result["model_threshold"], result["threshold"] < 0.95) == (0.95, True)
    assert (await shop.run("that thing again 1")).task.hold is None
    monkeypatch.setenv("PIPELINE_MODEL", "large")
    assert "the model changed" in (await shop.run("that thing again 1")).task.hold
    assert (await shop.run("账号登录不了")).task.hold is None


async def test_a_model_that_came_after_calibration_is_not_asked(shop, request):
    define(shop, "type: classify, model: default_llm")
    await calibrate(shop, REAL)
    server = request.getfixturevalue("server")
    assert ((await shop.run("that thing")).outcomes, server.requests) == (["low_confidence"], [])
    assert "default_llm was not calibrated" in shop.warnings()[0]
