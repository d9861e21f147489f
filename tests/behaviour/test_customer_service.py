"""The bundled workflow on its sample tickets."""

import shutil

import pytest

from pipeline.client.working import check
from pipeline.intake.articles import read_articles
from pipeline.nodes.resources import Resources
from tests.harness.model_server import ModelServer
from tests.harness.site import REPO

WHOLE_WAY = ["intent_recognition", "kb_search", "draft_generation", "risk_check", "auto_send"]
ANSWERED = [f"t{n:02}" for n in (1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 14, 15, 17, 19, 20, 22, 24, 25, 26, 27, 28)]
# Where each of the others waits, the steps that it took, and why.
WAITING = {
    "t06": ("info_collection", 1, "refund needs order_id"),
    "t10": ("human_review", 3, "there is no approved answer"),
    "t13": ("human_review", 2, "not_found at kb_search"),
    "t16": ("human_review", 4, 'the ticket contains "lawyer"'),
    "t18": ("human_review", 1, "the threshold is 0.6"),
    "t21": ("human_review", 4, "the amount 12,400"),
    "t23": ("human_review", 1, "none of the known intents"),
}


@pytest.fixture(scope="module")
def learnt(tmp_path_factory):
    """A copy of the folder that has its classifier already."""
    folder = tmp_path_factory.mktemp("shop") / "customer_service"
    shutil.copytree(REPO / "workflows" / "customer_service", folder, ignore=shutil.ignore_patterns(".*"))
    Resources(folder).desk.classifier(check(folder)[0].source.examples_digest)()
    return folder


def run(site, learnt, changes=(), without=()):
    shutil.copytree(learnt, site.folder, ignore=shutil.ignore_patterns(*without))
    text = (learnt / "workflow.yaml").read_text()
    for old, new in {"workflow: customer_service": f"workflow: {site.name}", **dict(changes)}.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    site.write("workflow.yaml", text)
    return {result["task_id"]: result for result in site.run(site.folder / "tickets.csv")}


def answered(results):
    return [name for name, result in results.items() if result["status"] == "finished"]


def test_each_sample_ticket_takes_its_path_and_nothing_is_sent_past_a_block(site, learnt):
    results = run(site, learnt)
    assert answered(results) == ANSWERED
    approved = {article.intent: article.text for article in read_articles(learnt / "kb")}
    replies = [(name, approved[results[name]["data"]["intent_recognition"]["intent"]]) for name in ANSWERED]
    assert [(name, results[name]["reply"]) for name in ANSWERED] == replies
    assert all(results[name]["path"] == WHOLE_WAY for name in ANSWERED)
    for name, (state, steps, reason) in WAITING.items():
        assert (results[name]["state"], results[name]["path"]) == (state, WHOLE_WAY[:steps])
        assert reason in results[name]["reason"]
    sent = sorted((reply["task_id"], reply["text"]) for reply in site.read("replies"))
    assert sent == sorted([*replies, ("t06", "Could you send us your order number?")])


def test_an_intents_own_threshold_holds_for_it_alone(embedded, learnt):
    results = run(embedded, learnt, {"threshold: 0.6": "threshold: 1", "refund: 0.45": "refund: 0.3"})
    assert answered(results) == ["t02", "t14", "t27"]


def test_without_a_threshold_it_drafts_and_sends_nothing(embedded, learnt):
    results = run(embedded, learnt, {"threshold: 0.6": "threshold: null"})
    assert {result["state"] for result in results.values()} == {"human_review"}
    assert all(results[name]["draft"] and results[name]["cause"] == "held" for name in ANSWERED)
    assert embedded.read("replies") == []


def test_a_search_error_is_not_not_found_and_can_be_redriven(embedded, learnt):
    result = run(embedded, learnt, without=["kb"])["t13"]
    assert (result["state"], result["cause"], result["redrivable"]) == ("human_review", "error", True)


def test_a_model_takes_only_the_unsure_tickets_and_those_without_an_approved_answer(embedded, learnt):
    def answer(body):
        return {"intent": "out_of_scope", "confidence": 0.9} if "response_format" in body else "Use citric acid."

    with ModelServer(answer) as server:
        embedded.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": server.url}
        results = run(embedded, learnt)
    assert answered(results) == sorted([*ANSWERED, "t10"])
    assert (results["t10"]["reply"], results["t10"]["path"]) == ("Use citric acid.", WHOLE_WAY)
    asked = {(event["task_id"], event["node"]) for event in embedded.read("events") if event["action"] == "model_call"}
    assert asked == {("t10", "draft_generation"), ("t18", "intent_recognition")}
    assert sum("Article cleaning" in prompt for prompt in server.prompts) == 1
