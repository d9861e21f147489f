import pytest

from pipeline.errors import InputError
from pipeline.intake.examples import read_examples
from pipeline.records.knowledge import Example


@pytest.mark.parametrize(
    "content",
    [
        "text,intent\nMoney back,refund\nWeather?,out_of_scope\n",
        "Category;Utterance;Notes\nrefund;Money back;checked\nOut of scope;Weather?\n",
        "text,category,intent\nMoney back,billing,refund\nWeather?,other,out_of_scope\n",
        '{"text": "Money back ", "label": "refund"}\n{"text": "Weather?", "label": "out_of_scope"}\n',
    ],
)
def test_examples_are_read_under_their_usual_names(write, content):
    assert read_examples(write("examples", content)) == [("Money back", "refund"), ("Weather?", "out_of_scope")]


def test_a_numeric_label_is_a_name(write):
    assert read_examples(write("examples.jsonl", '{"text": "Hi", "label": 0}')) == [Example("Hi", "0")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,intent\nHi,greet\nBye,\n", ":3: the example has no intent"),
        ("text,intent\n\n,greet\n", ":3: the example has no text"),
        ("text,intent\nHi,greet\nHi, you,greet\n", ":3: the row has 3 cells"),
        ("text,kind\nHi,greet\n", ':2: there is no "intent"'),
        ("text,label,category\nHi,a,b\n", ':1: both "label" and "category" could be the intent'),
        ("text,intent\nA,card_lost\nB,Card lost\n", ':3: the intent "Card lost" is "card_lost" on line 2'),
        ('{"text": "Hi", "intent": ["a", "b"]}', ':1: "intent" must be a string'),
    ],
)
def test_a_fault_names_its_file_and_line(write, content, message):
    with pytest.raises(InputError, match="examples.csv" + message):
        read_examples(write("examples.csv", content))


def test_the_banking_examples_are_read(public_data):
    examples = read_examples(public_data / "banking77/train.csv")
    assert (len(examples), len({example.intent for example in examples})) == (10_003, 77)
