import copy
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel
from pydantic_core import to_json

from pipeline.masking import Mask, redact, redaction

CARD = "4111111111111111"
PERSONAL = {
    "CARD": [
        CARD,
        "4111 1111 1111 1111",
        "5555-5555-5555-4444",
        "4242.4242.4242.4242",
        "4242 - 4242 - 4242 - 4242",
        "4111\xa01111\u202f1111\u20131111",
        "4111 1111\r\n1111 1111",
        "41111111111\n11111",
        "41 11 11 11 11 11 11 11",
        "４１１１　１１１１　１１１１　１１１１",
        "4222222222222",
        "3056 930902 5904",
        "3782 822463 10005",
        "6205 5000 0000 0000 004",
    ],
    "PHONE": [
        "+1 415 555 2671",
        "+14155552671",
        "+44 (0)20 7946 0958",
        "(+44) 20 7946 0958",
        "0044 20 7946 0958",
        "+86 138 1234 5678",
        "＋８６１３８１２３４５６７８",
        "(415) 555-2671",
        "415-555-2671",
        "1-415-555-2671",
        "415.555.2671",
        "123-456-7890",
        "020 7946 0958",
        "(020) 7946 0958",
        "07700900123",
        "0176 12345678",
        "0176/12345678",
        "01 99 00 12 34",
        "010-12345678",
        "13812345678",
        "138-1234-5678",
    ],
    "EMAIL": ["ann@example.com", "o'neil.j+shop@mail.example.com", "josé@example.com", "ann＠example．com"],
    "ID": [
        "078-05-1120",
        "078 05 1120",
        "11010519491231002X",
        "110105 19491231 002x",
        "110105491231002",
        "QQ123456C",
        "QQ 12 34 56 C",
        "390.533.447-05",
        "12345678Z",
        "X2482300W",
        "DE89370400440532013000",
        "GB82 WEST 1234 5698 7654 32",
        "fr14 2004 1010 0505 0001 3m02 606",
    ],
}
VALUES = [(kind, value) for kind, values in PERSONAL.items() for value in values]


@pytest.mark.parametrize(("kind", "value"), VALUES)
@pytest.mark.parametrize("sentence", ["{}", "It is {}, thanks.", "这是{}谢谢"])
def test_a_personal_value_is_replaced_whole(sentence, kind, value):
    assert Mask().hide(sentence.format(value)) == sentence.format(f"[{kind}_1]")
    assert redact({"text": sentence.format(value)}) == {"text": sentence.format(f"[{kind}]")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{CARD} 12/27 123", "[CARD] 12/27 123"),
        ("4242 4242 4242 4242 12/27", "[CARD] 12/27"),
        ("5105 1051 0510 5100 123", "[CARD] 123"),
        ("4111 1111 1111 1111 003", "[CARD] 003"),
        ("58213 4111 1111 1111 1111", "58213 [CARD]"),
        (f"2024-05-03 {CARD} 5555555555554444", "2024-05-03 [CARD] [CARD]"),
        (f"order {CARD}", "order [CARD]"),
        (f"cc{CARD} card{CARD}exp", "cc[CARD] card[CARD]exp"),
        ("call me on 4155552671", "call me on [PHONE]"),
        ("Tel: 555-2671", "Tel: [PHONE]"),
        ("4155552671 is my number", "[PHONE] is my number"),
        ("电话：12345678", "电话：[PHONE]"),
        ("订单没到，13812345678", "订单没到，[PHONE]"),
        ("call +1 415 555 2671 2 times", "call [PHONE] 2 times"),
        ("Phone: 415-555-2671 415-555-2672", "Phone: [PHONE] [PHONE]"),
        ("my SSN is 078051120", "my SSN is [ID]"),
        ("national insurance qq 12 34 56 c", "national insurance [ID]"),
        ("BE71 0961 2345 6769 is the one", "[ID] is the one"),
        ("'ann@example.com',<13812345678@example.com>.", "'[EMAIL]',<[EMAIL]>."),
    ],
)
def test_the_surroundings_tell_what_a_value_is_and_where_it_ends(text, expected):
    assert redact(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "order #58213, A-1042",
        "order 1002003004",
        "I called about order 1002003004",
        "my iPhone 1002003004",
        "订单号：13812345678",
        "112-1234567-1234567",
        "411-1111111-1111113",
        "1Z999AA10123456784",
        "9400 1000 0000 0000 0000 00",
        "4111111111111112",
        "call on 2024-05-03 10:30 or 03.05.2024",
        "01-05-2024 03-05-2024",
        "2024-05-03T10:30:15.123456+08:00",
        "1700000000004",
        "the phone cost $1,234,567.89 or 1234567.89",
        "my phone runs 10.0.19045.3693",
        "192.168.100.200",
        f"{CARD}abcdef0123456789",
        "41111111-1111-1111-8111-111111111111",
        f"0.{CARD}",
        "it is 123456 a day",
        "02134-1234",
        "left-pad@1.3.0 and @ann",
    ],
)
def test_what_a_model_needs_is_left_alone(text):
    assert Mask().hide(text) == text
    assert redact(text) is text


def test_the_same_value_gets_the_same_placeholder():
    mask = Mask()
    assert mask.hide("ann@example.com, bo@example.com") == "[EMAIL_1], [EMAIL_2]"
    assert mask.hide(f"bo@example.com {CARD}") == "[EMAIL_2] [CARD_1]"


def test_reveal_reaches_every_string_of_a_json_value():
    mask = Mask()
    mask.hide(f"ann@example.com {CARD}")
    said = {"[EMAIL_1]": [{"card": "[CARD_1]"}, 3, None]}
    assert mask.reveal(said) == {"ann@example.com": [{"card": CARD}, 3, None]}


def test_a_customer_is_sent_only_the_last_four_of_cards_and_ids():
    mask = Mask()
    hidden = mask.hide("4242 4242 4242 4242, 11010519491231002X, GB82 WEST 1234 5698 7654 32, 415-555-2671")
    assert mask.reveal(hidden, secrets=False) == "•••• 4242, •••• 002X, •••• 5432, 415-555-2671"


def test_only_made_up_placeholders_are_unknown():
    mask = Mask()
    mask.hide("ann@example.com wrote [ID_7]")
    assert mask.unknown("[EMAIL_1] [ID_7] [PHONE_1] [EMAIL_2] [PHONE_1] [1]") == ["[PHONE_1]", "[EMAIL_2]"]


@pytest.mark.parametrize("order", [list, reversed])
def test_a_typed_placeholder_is_never_revealed_as_somebodys_value(order):
    mask = Mask()
    hidden = {text: mask.hide(text) for text in order(["ann@example.com", "send [EMAIL_1] and [EMAIL_2]"])}
    assert [mask.reveal(text) for text in hidden.values()] == list(hidden)


@dataclass
class Payment:
    card: int


class Customer(BaseModel):
    email: str


def test_redact_reaches_into_records_and_leaves_its_argument_as_it_was():
    value = {"a": (Payment(int(CARD)), Customer(email="ann@example.com")), int(CARD): [float(CARD), True, 7]}
    before = copy.deepcopy(value)
    assert json.loads(to_json(redact(value))) == {
        "a": [{"card": "[CARD]"}, {"email": "[EMAIL]"}],
        "[CARD]": ["[CARD]", True, 7],
    }
    assert value == before


def test_parts_without_a_find_stay_the_same_objects():
    clean = {"at": datetime(2024, 5, 3, tzinfo=UTC), "paid": Payment(1002003004), "score": 0.4111111111111111}
    assert redact(clean) is clean
    assert redact([clean, CARD])[0] is clean


def test_a_key_says_what_its_value_is():
    value = {"customerPhone": 4155552671, "phone": {"number": "4155552671"}, "call_id": "4155552671"}
    assert redact(value) == {"customerPhone": "[PHONE]", "phone": {"number": "[PHONE]"}, "call_id": "4155552671"}


def test_hidden_keys_stay_apart():
    assert redact({"ann@example.com": 1, "bo@example.com": 2}) == {"[EMAIL]": 1, "[EMAIL] (2)": 2}


def test_what_json_cannot_hold_is_a_value_error():
    with pytest.raises(ValueError, match="serialize"):
        redact({"x": object()})


@pytest.mark.parametrize("unit", ["1", ".", "@", "a@", "1.", "a.", "["])
def test_a_card_is_found_after_a_long_hostile_text(unit):
    text = f"{unit * 50_000} and {CARD}"
    assert Mask().hide(text) == f"{unit * 50_000} and [CARD_1]"
    assert redact(text).endswith(" and [CARD]")


@pytest.mark.parametrize("shape", [", ".join, " or ".join, list, dict.fromkeys])
def test_only_so_many_numbers_are_read_and_the_rest_are_hidden_unread(shape, monkeypatch):
    monkeypatch.setattr(redaction, "NUMBER_CHARACTERS", 120)
    hidden = json.dumps(redact(shape([f"415-555-{number}" for number in range(7000, 7100)])))
    assert (hidden.count("[PHONE]"), "[ID]" in hidden, re.findall(r"\d{3}", hidden)) == (10, True, [])


@pytest.mark.parametrize(
    "number",
    [
        "GB29 NWBK 6016 1331 9268 19",
        "FR14 2004 1010 0505 0001 3M02 606",
        "MT84 MALT 0110 0001 2345 MTLC AST0 01S",
        "AB 12 34 56 C",
    ],
)
def test_an_unread_number_is_hidden_with_its_letters(number, monkeypatch):
    monkeypatch.setattr(redaction, "NUMBER_CHARACTERS", 0)
    assert redact(f"Use {number} Please.") == "Use [ID] Please."


def test_the_libraries_are_not_loaded_for_plain_prose():
    code = "import sys, pipeline.masking as m; m.redact('A-1042'); print({'phonenumbers', 'stdnum'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
WORDS = ["order", "call", "卡号", "[EMAIL_1]", "[CARD_2]", "2024-05-03", "12/27", "4111", "0", *" \n.-+@("]
TEXT = st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=8).map("".join)


@SEEDED
@given(TEXT, st.sampled_from(VALUES), st.sampled_from([", ", "，", "; ", "说"]), TEXT)
def test_a_planted_value_never_survives(before, planted, gap, after):
    _, value = planted
    text = f"{before}{gap}{value}{gap}{after}"
    assert value not in Mask().hide(text)
    assert value not in redact([text])[0]


@SEEDED
@given(st.lists(st.lists(TEXT | st.sampled_from([value for _, value in VALUES]), max_size=3).map("".join), max_size=3))
def test_hide_then_reveal_restores_the_texts(texts):
    mask = Mask()
    hidden = [mask.hide(text) for text in texts]
    assert mask.reveal(hidden) == texts
    assert mask.unknown(" ".join(hidden)) == []
