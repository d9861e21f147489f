import csv
import io

import pytest

from pipeline.errors import InputError
from pipeline.intake.cases import read_cases
from pipeline.intake.tickets import read_tickets


def table(*rows):
    csv.writer(content := io.StringIO()).writerows(rows)
    return content.getvalue()


def test_labels_leave_the_ticket_and_closed_rows_count(write):
    header = ["Text", "Label", "Path", "Articles", "Reply points", "status"]
    [case] = read_cases(write("c.csv", table(header, ["Hi", "Out of scope", "a", "7", "x", "closed"])))
    [row] = read_tickets(write("t.csv", "text,status\nHi,closed\n"))
    assert case == (row.ticket, "out_of_scope", ["a"], ["7"], ["x"])


def test_what_is_not_given_is_not_expected_but_an_empty_list_is(write):
    path = write("c.jsonl", '{"text": "a", "intent": null, "path": ""}\n{"text": "b", "articles": [], "path": [1]}')
    assert [case[1:] for case in read_cases(path)] == [(None, None, None, None), (None, ["1"], [], None)]


@pytest.mark.parametrize("field", ["path", "articles", "reply_points"])
@pytest.mark.parametrize(
    "form",
    [
        *["A,B", "A, B", "A; B;", "A | B", "A\nB", "A，B", "A、B", '"A", "B"', "A,\nB"],
        *['["A", "B"]', "['A', 'B']", "[A, B]", "- A\n- B", "1. A\n2. B", "• A\n• B"],
    ],
)
def test_a_list_in_a_cell_is_read_as_people_type_it(write, field, form):
    [case] = read_cases(write("c.csv", table(["text", field], ["Hi", form.replace("A", "kb-1").replace("B", "b_2")])))
    assert getattr(case, field) == ["kb-1", "b_2"]


@pytest.mark.parametrize(
    ("field", "cell", "items"),
    [
        *[("path", f"a{arrow}b", ["a", "b"]) for arrow in (" > ", "->", " → ", " => ", " ", "/")],
        ("articles", "billing/refunds", ["billing/refunds"]),
        ("articles", "101,102", ["101", "102"]),
        ("articles", "[101,102]", ["101", "102"]),
        ("reply_points", "up to $1,000, five days", ["up to $1,000", "five days"]),
        ("reply_points", "Yes, we do; five days", ["Yes, we do", "five days"]),
        ("reply_points", "[Link] to the form [PDF]", ["[Link] to the form [PDF]"]),
    ],
)
def test_an_item_keeps_the_punctuation_that_belongs_to_it(write, field, cell, items):
    [case] = read_cases(write("c.csv", table(["text", field], ["Hi", cell])))
    assert getattr(case, field) == items


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,intent\nHi,a\n,b\n", ':3: the ticket has no "text"'),
        ("text,intent\nA,card_lost\nB,Card lost\n", ':3: the intent "Card lost" is "card_lost" on line 2'),
        ('{"text": "Hi", "articles": [{"id": 1}]}', ':1: "articles" must be a list of strings'),
    ],
)
def test_a_fault_names_its_file_and_line(write, content, message):
    with pytest.raises(InputError, match="cases" + message):
        read_cases(write("cases", content))


def test_the_wix_questions_are_read(public_data):
    first = read_cases(public_data / "wixqa/questions.jsonl")[0]
    assert first[1:] == (None, None, ["49d9e88fadbf"], None)
