import subprocess
import sys
from decimal import Decimal

import pytest

from pipeline.support.risk import DEFAULT_WORDS, SensitiveWords, amounts_in, read_amount

WORDS = SensitiveWords(["sue", "Legal Action", "律师", "c++", "", " "])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I will SUE.", "sue"),
        ("This issue makes me want to sue", "sue"),
        ("I will ｓｕｅ", "sue"),
        ("I will s\u200bue", "sue"),
        ("我要sue你们", "sue"),
        ("expect legal\r\n\u00a0 action", "Legal Action"),
        ("我会找律师的", "律师"),
        ("我会找律\n师的", "律师"),
        ("in C++17", "c++"),
        ("LEGAL-ACTION", "Legal Action"),
        ("legal\u2011action", "Legal Action"),
        ("legal_action", "Legal Action"),
        ("I will s.u.e.", "sue"),
        ("I will s u e", "sue"),
        ("找律＊师", "律师"),
    ],
)
def test_a_sensitive_word_is_found_as_listed(text, word):
    assert WORDS.find(text) == word


@pytest.mark.parametrize(
    "text", ["", "an issue", "suede", "illegal action", "法律", "sueño", "is sued", "懂法律，师傅"]
)
def test_a_part_of_another_word_is_not_sensitive(text):
    assert WORDS.find(text) is None


@pytest.mark.parametrize(("text", "word"), [("I am filing a chargeback", "chargeback"), ("我要起诉你们", "起诉")])
def test_the_default_words_cover_both_languages(text, word):
    assert SensitiveWords(DEFAULT_WORDS).find(text) == word


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Refund $12,000.", ["12000"]),
        ("12.000,50 €", ["12000.50"]),
        ("USD 15k", ["15000"]),
        ("US$1.2 million", ["1200000"]),
        ("20 000 dollars", ["20000"]),
        ("20\u202f000\u00a0€", ["20000"]),
        ("CHF 12’500.-", ["12500"]),
        ("Rs. 1,50,000", ["150000"]),
        ("12,000 Swiss francs", ["12000"]),
        ("euros 15000", ["15000"]),
        ("$12,000,00", ["12000"]),
        ("$.99 or £0.125", ["0.99", "0.125"]),
        ("a 15000-dollar machine", ["15000"]),
        ("退1.5万元", ["15000"]),
        ("1.125万元", ["11250"]),
        ("2万5千元，2万5块，2万300元", ["25000", "25000", "20300"]),
        ("人民币１２，０００", ["12000"]),
        ("$20 2 days ago", ["20"]),
        ("15000 dollars 2 days ago", ["15000"]),
        ("$5 more", ["5"]),
        ("order 58213 $40", ["40"]),
        ("order 58213, 500 euros", ["500"]),
        ("订单58213，500元", ["500"]),
        ("＄１２＿０００", ["12000"]),
        ("$50–20,000", ["50", "20000"]),
        ("Twenty-five thousand DOLLARS", ["25000"]),
        ("a hundred and five euros", ["105"]),
        ("half a million pounds", ["500000"]),
        ("赔我两万五千元", ["25000"]),
        ("人民币壹万贰仟元整", ["12000"]),
        ("三四百块", ["400"]),
        ("几十块", ["90"]),
    ],
)
def test_sums_of_money_are_read(text, amounts):
    assert amounts_in(text) == [Decimal(amount) for amount in amounts]


@pytest.mark.parametrize(
    "text",
    [
        "order #58213",
        "on 12.03.2024",
        "20000 cups",
        "15k steps",
        "2 pounds of beans",
        "orders 58213",
        "3 European plugs",
        "千万别再发错",
    ],
)
def test_other_numbers_are_not_money(text):
    assert amounts_in(text) == []


@pytest.mark.parametrize("text", ["$12.03.2024", "1e9 dollars", "thousands of euros", "好几万元", "上万元"])
def test_a_sum_that_cannot_be_read_is_not_passed_over(text):
    assert amounts_in(text) == [None]


def test_an_endless_number_is_still_a_large_amount():
    [amount] = amounts_in("$" + "9" * 200_000)
    assert amount > 10**30


@pytest.mark.parametrize(
    ("value", "amount"),
    [
        (120, "120"),
        (0, "0"),
        (19.99, "19.99"),
        (-15000, "15000"),
        (Decimal("1.125"), "1.125"),
        (" 12,000 ", "12000"),
        ("-$12,000.50", "12000.50"),
        ("12.000,50 EUR", "12000.50"),
        ("HK$ 15k", "15000"),
        ("１.５万", "15000"),
        ("5 hundred", "500"),
        ("两万元整", "20000"),
    ],
)
def test_an_amount_field_is_read(value, amount):
    assert read_amount(value) == Decimal(amount)


@pytest.mark.parametrize(
    "value",
    [None, True, "", "free", "a lot", "1e9", "10-20000", "a few", "12.03.2024", float("nan"), [5], {"v": 5}],
)
def test_a_field_that_is_not_one_sum_is_unreadable(value):
    assert read_amount(value) is None


def test_the_rules_import_no_numerical_library():
    code = "import sys, pipeline.support.risk, pipeline.support.details; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
