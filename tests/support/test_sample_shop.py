"""The sample tickets show each path, with margins that another processor's rounding cannot cross."""

import csv

import pytest

from pipeline.intake.articles import read_articles
from pipeline.records.ticket import Ticket
from pipeline.support.details import find_details
from pipeline.support.knowledge import KnowledgeBase
from pipeline.support.risk import SensitiveWords, amounts_in

INTENTS = {
    "order_status": "t01 t12 t26",
    "refund": "t02 t06 t14 t21 t27",
    "shipping_options": "t03 t15 t28",
    "damaged_item": "t04 t16 t20",
    "account_access": "t05 t17",
    "cancel_order": "t07 t24",
    "subscription": "t08 t19",
    "discount_code": "t09 t22",
    "machine_care": "t10",
    "change_address": "t11 t25",
    "wholesale": "t13",
    "out_of_scope": "t23",
}


@pytest.fixture(scope="module")
def tickets(shop):
    with (shop / "tickets.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: Ticket(**row).full_text for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def articles(shop):
    return read_articles(shop / "kb")


@pytest.fixture(scope="module")
def words(shop):
    lines = (shop / "sensitive_words.txt").read_text(encoding="utf-8").splitlines()
    return SensitiveWords(line for line in lines if not line.startswith("#"))


def test_all_tickets_but_one_have_a_clear_intent(classifier, tickets):
    predictions = {id: classifier.predict(text) for id, text in tickets.items()}
    assert predictions.pop("t18").confidence < 0.35
    assert {id: intent for id, (intent, sure, others) in predictions.items() if sure > 0.7 and not others} == {
        id: intent for intent, ids in INTENTS.items() for id in ids.split()
    }


def test_one_refund_lacks_its_order_number(tickets):
    assert [id for id in INTENTS["refund"].split() if not find_details(tickets[id], ["order_id"])] == ["t06"]


def test_two_intents_have_no_approved_answer(classifier, articles):
    unanswered = set(classifier.intents) - {article.intent for article in articles}
    assert unanswered == {"machine_care", "wholesale", "out_of_scope"}


def test_machine_care_has_an_article_and_wholesale_none(articles, tickets):
    base = KnowledgeBase(articles)
    assert [passage.id for passage in base.search(tickets["t10"], "machine_care")] == ["cleaning"]
    assert base.search(tickets["t13"], "wholesale") == []


def test_one_ticket_has_a_sensitive_word(words, tickets):
    assert {id: word for id, text in tickets.items() if (word := words.find(text))} == {"t16": "lawyer"}


def test_one_amount_is_over_the_limit_and_one_under(tickets):
    assert {id: found for id, text in tickets.items() if (found := amounts_in(text))} == {"t14": [129], "t21": [12400]}


def test_no_article_has_a_sensitive_word(words, articles):
    assert [article.id for article in articles if words.find(article.text)] == []
