"""What a file leaves in doubt is refused with the name of an option, and that option settles it."""

import pytest

from pipeline.errors import InputError
from pipeline.intake.layout import Layout
from pipeline.intake.tickets import read_tickets


@pytest.mark.parametrize(
    ("content", "option", "layout", "ticket"),
    [
        ("id,Details\n1,Hi", "--column text=", {"columns": [("text", "details")]}, {}),
        ('{"id": 1, "Details": "Hi"}', "--column text=", {"columns": [("text", "Details")]}, {}),
        ("id,body,message\n1,Hi,b", "--column text=", {"columns": [("text", "body")]}, {"message": "b"}),
        ("id,text,id\n0,Hi,1", "--column id=", {"columns": [("id", "id_2")]}, {"id_2": "0"}),
        ("id,text,a;b;c\n1,Hi,", "--separator", {"separator": ","}, {}),
        ("id,text,n\n1,Hi,\x01\x02\x03", "--encoding", {"encoding": "utf-8"}, {"n": "\x01\x02\x03"}),
    ],
)
def test_the_option_that_a_message_names_settles_it(write, contents, content, option, layout, ticket):
    path = write("tickets", content)
    with pytest.raises(InputError, match=option):
        contents(path)
    assert contents(path, **layout) == [{"id": "1", "text": "Hi", **ticket}]


def test_a_guessed_encoding_is_told_and_a_given_one_is_obeyed(write, contents, caplog):
    path = write("t.csv", "id,text\n1,Łódź\n", "iso8859-2")
    assert contents(path, encoding="iso8859-2") == [{"id": "1", "text": "Łódź"}]
    assert not caplog.text
    contents(path)
    assert "give --encoding" in caplog.text


@pytest.mark.parametrize("content", ['\ufeff"id","text"\n1,Hi', '\ufeff[\n{"id": 1,\n"text": "Hi"}]'])
def test_a_byte_order_mark_does_no_harm_under_a_given_encoding(write, contents, content):
    assert contents(write("t", content), encoding="utf-8") == [{"id": "1", "text": "Hi"}]


def test_an_unusual_separator_can_be_given(write, contents):
    assert contents(write("t.csv", "Title\nid^text\n1^Hi, you"), separator="^") == [{"id": "1", "text": "Hi, you"}]


@pytest.mark.parametrize(("column", "closed"), [("Stage", [False, True]), ("", [False, False])])
def test_the_status_can_be_another_column_or_none(write, column, closed):
    path = write("t.csv", "text,status,stage\na,cancelled,open\nb,paid,closed\n")
    assert [row.closed for row in read_tickets(path, Layout(columns=[("status", column)]))] == closed


@pytest.mark.parametrize(
    ("column", "message"), [(("status", "Stat"), 'no "Stat"'), (("txt", "text"), "Choose from text")]
)
def test_a_mistyped_column_is_refused(write, contents, column, message):
    with pytest.raises(InputError, match=message):
        contents(write("t.csv", "text,status\nHi,closed\n"), columns=[column])
