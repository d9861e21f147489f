"""Letters, several matters in one ticket, Chinese, and scoring a text as if it had not been learnt."""

import pytest

from pipeline.records.knowledge import Example
from pipeline.support.learning import Lesson, learn
from tests.support import chinese

LETTER = """Dear team,

I hope you are well. {}

Kind regards,
Dana Reyes
Wholesale Manager, Cafe Uno

On 3 March 2025, Shop <help@example.com> wrote:
> Would you like a refund?"""


@pytest.fixture(scope="module")
def in_chinese():
    return learn(chinese.EXAMPLES)


def test_a_letter_is_classified_as_its_question(classifier):
    question = "I cannot sign in to my account."
    assert classifier.predict(LETTER.format(question)) == classifier.predict(question)


def test_small_talk_does_not_blur_the_question(classifier):
    chat = "My sister recommended you to me. It has been a hectic month here. The kids are on holiday."
    intent, confidence, others = classifier.predict(LETTER.format(f"{chat} How do I reset my password?"))
    assert (intent, others, confidence > 0.8) == ("account_access", (), True)


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("Where is my parcel? I forgot my password.", {"order_status", "account_access"}),
        ("Please cancel my order and tell me how to reset my password", {"cancel_order", "account_access"}),
        ("I want a refund. Also, who painted the Mona Lisa?", {"refund", "out_of_scope"}),
        ("Two things:\n1) my promo code is invalid\n2) do you ship to Canada?", {"discount_code", "shipping_options"}),
        ("The jug arrived cracked.\n\nThanks,\nDana\n\nP.S. Pause my subscription", {"damaged_item", "subscription"}),
        ("I forgot my password. I also cannot sign in to my account.", {"account_access"}),
    ],
)
def test_each_matter_of_a_ticket_is_named(classifier, text, intents):
    prediction = classifier.predict(text)
    assert {prediction.intent, *prediction.others} == intents


def test_chinese_questions_are_answered_and_off_topic_ones_are_not(in_chinese):
    predictions = [(in_chinese.predict(text), intent) for text, intent in chinese.QUESTIONS]
    answers = [guess.intent == intent for guess, intent in predictions if guess.confidence >= 0.6 and not guess.others]
    assert len(answers) >= 20
    assert answers.count(False) <= 1
    assert sum(in_chinese.predict(text).confidence >= 0.6 for text in chinese.OFF_TOPIC) <= 1


def test_a_chinese_letter_may_have_two_matters(in_chinese):
    prediction = in_chinese.predict("您好，我要退款，另外密码忘记了。谢谢！")
    assert {prediction.intent, *prediction.others} == {"refund", "login"}


def test_english_and_chinese_examples_may_be_mixed(examples):
    both = learn([*examples, *chinese.EXAMPLES])
    assert [both.predict(text).intent for text in ("请帮我开一张发票", "my money back")] == ["invoice", "refund"]


def test_an_example_is_scored_as_if_neither_it_nor_its_twin_had_been_learnt():
    text = "明天的足球比赛几点开始"
    lesson = Lesson([*chinese.EXAMPLES, Example(text, "refund"), Example(f"您好，{text}？", "refund")])
    assert lesson.classifier().predict(text).confidence > 0.95
    assert lesson.unseen([text])[0].confidence == pytest.approx(learn(chinese.EXAMPLES).predict(text)[1], abs=0.03)
