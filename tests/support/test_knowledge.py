from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.records.knowledge import Article, Passage
from pipeline.support.embedding import Embedder
from pipeline.support.knowledge import PASSAGE_CHARACTERS, KnowledgeBase

REFUNDS = Article("refunds", "Refunds", "Return your order within 30 days and we refund your card.", "refund")
SHIPPING = Article("shipping", "Shipping", "An order takes 3 days. We ship to Canada by courier.", "shipping")
DESCALING = Article("descaling", "Descaling a kettle", "Order citric acid and boil it today to remove limescale.")
INVOICES = Article("invoices", "开具发票", "您可以在订单页面下载电子发票，也可以修改发票抬头。")
BASE = KnowledgeBase([REFUNDS, SHIPPING, DESCALING, INVOICES])
FILLER = "This paragraph is about nothing in particular and goes on for a while. " * 12


def ids(passages):
    return [passage.id for passage in passages]


def test_the_approved_answer_comes_alone_and_nothing_is_searched(monkeypatch):
    monkeypatch.delattr(Embedder, "embed")
    found = BASE.search("do you ship to Canada?", intent="refund")
    assert [(passage.id, passage.approved) for passage in found] == [("refunds", True)]


def test_the_approved_answer_is_whole_and_comes_once():
    article = REFUNDS._replace(text=f"{FILLER}\n\n{FILLER}\n\nWe refund your card.")
    assert KnowledgeBase([article]).search("refund my card", intent="refund") == [
        Passage(id="refunds", title="Refunds", text=article.text, approved=True)
    ]


@pytest.mark.parametrize("intent", [None, "warranty"])
def test_an_answer_found_by_its_words_is_not_approved(intent):
    assert [(found.id, found.approved) for found in BASE.search("refund my card", intent)] == [("refunds", False)]


@pytest.mark.parametrize(
    ("query", "article"),
    [
        ("Hello, how do I descale it? Thanks", "descaling"),
        ("ＬＩＭＥＳＣＡＬＥ", "descaling"),
        ("Which couriers are shipping to Canada?", "shipping"),
        ("你好，请问怎么开发票？", "invoices"),
        ("发票抬头写错了", "invoices"),
        ("能开票吗", "invoices"),
        ("How do I get my money back?", "refunds"),
        ("Hi,\n\nHow do I descale it?\n\nRegards,\nAl\n\n> We refund your card and ship to Canada.", "descaling"),
    ],
)
def test_a_question_finds_its_article(query, article):
    assert ids(BASE.search(query)) == [article]


@pytest.mark.parametrize(
    "query",
    [
        "",
        "?!",
        "what is it that you do",
        "do you have any jobs going",
        "nice weather today",
        "您可以讲个笑话吗",
        "今天天气怎么样",
    ],
)
def test_stop_words_and_stray_words_find_nothing(query):
    assert BASE.search(query) == []


def test_a_base_of_one_article_tells_a_match_from_a_stray_word():
    base = KnowledgeBase([DESCALING])
    assert ids(base.search("My kettle is full of limescale")) == ["descaling"]
    assert base.search("Where is the order that I placed?") == []


@pytest.mark.parametrize("articles", [[], [Article("empty", "", "")], [Article("stop", "The", "it is")]])
def test_a_base_without_terms_finds_nothing(articles):
    assert KnowledgeBase(articles).search("refund") == []


def test_a_long_article_gives_only_its_best_passage():
    best = f"{FILLER}The warranty covers the motor."
    article = Article(
        "manual", "Manual", f"{FILLER}A warranty, a motor and more besides that. {FILLER[:140]}\n\n{best}"
    )
    assert [passage.text for passage in KnowledgeBase([article]).search("warranty covers motor")] == [best]


def test_text_without_breaks_is_cut_all_the_same():
    [passage] = KnowledgeBase([Article("long", "", "保修" + "字" * 5000)]).search("保修")
    assert len(passage.text) == PASSAGE_CHARACTERS


def test_no_more_articles_are_given_than_the_limit():
    base = KnowledgeBase([DESCALING._replace(id=str(number)) for number in range(5)])
    assert ids(base.search("descale a kettle")) == ["0", "1", "2"]
    assert ids(base.search("descale a kettle", limit=1)) == ["0"]


def test_a_code_is_found_by_its_letters_and_the_end_of_a_long_article_by_its_meaning():
    ending = "Dogs and cats are welcome in all of our rooms. Guests with an animal get a bowl and a basket. " * 2
    manual = Article("manual", "House rules", f"{FILLER}\n\nZX4417 shows then. {FILLER}\n\n{FILLER[:490]}\n\n{ending}")
    base = KnowledgeBase([REFUNDS, manual, SHIPPING])
    assert "ZX4417" in base.search("zx4417")[0].text
    assert ending.strip() in base.search("May pets come along to the hotel?")[0].text


def test_a_result_does_not_depend_on_the_searches_beside_it():
    queries = ["refund my card", "limescale", "ship to Canada", "开发票"] * 5
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(BASE.search, queries)) == [BASE.search(query) for query in queries]


def test_the_digest_ignores_the_order_of_articles():
    assert KnowledgeBase([INVOICES, DESCALING, SHIPPING, REFUNDS]).digest == BASE.digest


@pytest.mark.parametrize("part", Article._fields)
def test_the_digest_follows_every_part_of_an_article(part):
    assert KnowledgeBase([REFUNDS._replace(**{part: "other"})]).digest != KnowledgeBase([REFUNDS]).digest
