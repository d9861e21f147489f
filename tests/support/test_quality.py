"""Floors on public data, a little under what is measured."""

import json
import random
from statistics import mean

import pytest

from pipeline.intake.examples import read_examples
from pipeline.records.knowledge import Article
from pipeline.support.knowledge import KnowledgeBase
from pipeline.support.learning import learn


@pytest.fixture(scope="module")
def off_topic(public_data):
    lines = (public_data / "clinc150" / "out_of_scope.csv").read_text().splitlines()
    return [line.removesuffix(",out_of_scope") for line in lines[1:]]


@pytest.fixture(scope="module")
def banking(public_data):
    queries = read_examples(public_data / "banking77" / "train.csv")
    return random.Random(0).sample(queries, len(queries))


def json_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def assert_safe_at_the_default_threshold(classifier, cases, off_topic):
    predictions = [(classifier.predict(text), intent) for text, intent in cases]
    answers = [prediction.intent == intent for prediction, intent in predictions if prediction.confidence >= 0.6]
    assert len(answers) / len(cases) >= 0.8
    assert mean(answers) >= 0.95
    assert mean(classifier.predict(text).confidence >= 0.6 for text in off_topic) <= 0.03


def test_a_third_of_banking77_answers_others(banking, off_topic):
    assert_safe_at_the_default_threshold(learn(banking[:3300]), banking[5000:5700], off_topic)


def test_ten_examples_each_of_ten_intents_are_enough(banking, off_topic):
    intents = random.Random(0).sample(sorted({intent for _, intent in banking}), 10)
    groups = [[example for example in banking if example.intent == intent] for intent in intents]
    classifier = learn([example for group in groups for example in group[:10]])
    assert_safe_at_the_default_threshold(classifier, [case for group in groups for case in group[10:50]], off_topic)


def test_wixqa_questions_find_their_articles_and_most_others_none(public_data, off_topic):
    rows = json_lines(public_data / "wixqa" / "articles.jsonl")
    base = KnowledgeBase([Article(row["id"], row["title"], row["text"]) for row in rows])
    questions = json_lines(public_data / "wixqa" / "questions.jsonl")
    assert (
        mean(any(found.id in asked["articles"] for found in base.search(asked["text"])) for asked in questions) >= 0.9
    )
    assert mean(bool(base.search(text)) for text in off_topic) <= 0.06
