"""`classify` with a model. The classifier is stood in for: a ticket's text is its guess."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from pipeline.client.working import check
from pipeline.engine import transitions
from pipeline.nodes.desk import Desk
from pipeline.nodes.resources import Resources
from pipeline.records.ticket import Ticket
from tests.harness.model_server import api_error, completion, default_model

EXAMPLES = "text,intent\nMoney back please,refund\nWhere is my parcel,tracking\nNice weather,out_of_scope\n"

server = pytest.fixture(default_model)


@pytest.fixture(autouse=True)
def classifier(monkeypatch):
    def predict(text):
        intent, confidence, *others = text.split()
        return intent, float(confidence), tuple(others)

    classifier = SimpleNamespace(intents=("out_of_scope", "refund", "tracking"), predict=predict, large=None)
    monkeypatch.setattr(Desk, "classifier", lambda desk, digest: lambda: classifier)
    return classifier


def define(bench, keys="model: default_llm, threshold: 0.6"):
    bench.write("examples.csv", EXAMPLES)
    bench.define(f"nodes: [{{id: intent, type: classify, {keys}, transitions: {{success: finished}}}}]")


@pytest.mark.parametrize(
    ("keys", "guess", "outcome"),
    [
        ("model: default_llm, threshold: 0.6", "refund 0.6", "success"),
        ("model: default_llm, threshold: 0.6", "out_of_scope 0.9", "low_confidence"),
        ("model: default_llm, threshold: null", "refund 0.1", "success"),
        ("threshold: 0.6", "refund 0.1", "low_confidence"),
    ],
)
async def test_a_model_is_asked_only_if_it_is_named_and_the_classifier_is_unsure(bench, server, keys, guess, outcome):
    define(bench, keys)
    assert ((await bench.run(guess)).outcomes, server.requests) == ([outcome], [])


async def test_without_a_configured_model_an_unsure_ticket_goes_to_a_person(bench):
    define(bench)
    assert (bench.warnings(), (await bench.run("refund 0.1")).outcomes) == ([], ["low_confidence"])


async def test_the_model_sees_every_intent_with_examples_and_its_choice_becomes_the_intent(bench, server):
    define(bench)
    server.answer = lambda body: {"intent": "tracking", "confidence": 0.8}
    story = await bench.run("refund 0.1")
    assert '- tracking\n  such as "Where is my parcel"' in server.prompts[0]
    assert (story.outcomes, story.task.memory.facts) == (["success"], {"intent": "tracking"})
    assert story.task.data["intent"]["classifier"] == {"intent": "refund", "confidence": 0.1}


@pytest.mark.parametrize(
    ("intent", "confidence", "outcome"),
    [
        ("tracking", 0.59, "low_confidence"),
        ("tracking", 95, "low_confidence"),
        ("refund", 0.8, "low_confidence"),
        ("refund", 0.9, "need_more_info"),
        ("out_of_scope", 1, "low_confidence"),
    ],
)
async def test_the_models_choice_meets_the_same_thresholds_and_needs(bench, server, intent, confidence, outcome):
    define(bench, "model: default_llm, threshold: 0.6, thresholds: {refund: 0.9}, required: {refund: [order_id]}")
    server.answer = lambda body: {"intent": intent, "confidence": confidence}
    assert (await bench.run("tracking 0.1")).outcomes == [outcome]


@pytest.mark.parametrize(
    "answer",
    [
        lambda: {"intent": "bicycles", "confidence": 1},
        lambda: api_error(500, "no"),
        lambda: completion("", refusal="No"),
    ],
)
async def test_a_model_that_fails_leaves_the_classifiers_doubt(bench, server, answer):
    define(bench)
    server.answer = lambda body: answer()
    story = await bench.run("refund 0.1")
    assert (story.outcomes, story.task.data["intent"]) == (["low_confidence"], {"intent": "refund", "confidence": 0.1})
    assert "asking default_llm failed" in story.reason


async def test_twenty_tasks_at_once_share_two_threads_of_the_classifier(bench, classifier):
    pair, threads = threading.Barrier(2, timeout=60), threading.Semaphore(2)

    def predict(text):
        assert threads.acquire(blocking=False)
        pair.wait()
        threads.release()
        return "refund", 1, ()

    classifier.predict = predict
    define(bench)
    workflow, _ = check(bench.folder)
    node = workflow.nodes["intent"]
    run = node.prepare(Resources(bench.folder), workflow.source.examples_digest)
    call = SimpleNamespace(task=transitions.begin(workflow, "t1", Ticket(text="hello"), "trace"))
    outcomes = await asyncio.gather(*(run(call) for _ in range(node.concurrency)))
    assert [outcome.name for outcome in outcomes] == ["success"] * 20


async def test_several_intents_go_to_a_person_and_no_model_may_pick_one(bench, server):
    define(bench)
    story = await bench.run("refund 0.5 tracking")
    assert (story.outcomes, server.requests) == (["low_confidence"], [])
    assert story.task.data["intent"]["intents"] == ["refund", "tracking"]
    assert "several things: refund, tracking" in story.reason


@pytest.mark.parametrize(("own", "outcome", "asked"), [(0.7, "success", 1), ("never", "low_confidence", 0)])
async def test_a_model_may_have_a_threshold_of_its_own(bench, server, own, outcome, asked):
    define(bench, f"model: default_llm, threshold: never, model_threshold: {own}")
    server.answer = lambda body: {"intent": "tracking", "confidence": 0.7}
    assert ((await bench.run("refund 1")).outcomes, len(server.requests)) == ([outcome], asked)
