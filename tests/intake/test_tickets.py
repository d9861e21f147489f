import io
import json
import tracemalloc
import zipfile

import pytest

from pipeline.errors import InputError
from pipeline.intake.row import BadRow
from pipeline.intake.tickets import read_tickets
from pipeline.records import limits
from pipeline.records.ticket import Turn

CLEAN = 'id,text,order\nt1,"It’s late, café",00123\nt2,"Two\nlines",\n'
TICKETS = [{"id": "t1", "text": "It’s late, café", "order": "00123"}, {"id": "t2", "text": "Two\nlines"}]
LINES = "".join(json.dumps(ticket) + "\n" for ticket in TICKETS)


def contents(path):
    return [json.loads(row.ticket.encode()) for row in read_tickets(path)]


def outline(path):
    """Each row's line, with its id or None if it is bad."""
    return [(row.line, None if isinstance(row, BadRow) else row.ticket.id) for row in read_tickets(path)]


def workbook():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return content.getvalue()


SAVED = {
    "clean.csv": CLEAN,
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": 'id\ttext\torder\nt1\tIt’s late, café\t00123\nt2\t"Two\nlines"\t\n'.encode("utf-16"),
    "sep.csv": 'sep=;\nid;text;order\nt1;It’s late, café;00123\nt2;"Two\nlines";\n',
    "title.csv": "Open tickets,,\nExported:,1 May,by Ann\n\n" + CLEAN,
    "empty_rows.csv": "\n,,\n" + CLEAN.replace("\nt2", "\n\n,,,,\nt2") + "\n\n",
    "spaces.csv": 'Ticket ID , DESCRIPTION, order\nt1 , "It’s late, café", 00123\nt2, "Two\nlines"',
    "trailing_commas.csv": 'id,text,order\nt1,"It’s late, café",00123,\nt2,"Two\nlines",,\n',
    "joined.csv": CLEAN.replace("\nt2", "\n\ufeffid,text,order\nt2"),
    "lines.jsonl": LINES,
    "lines.json": LINES,
    "lines.txt": LINES,
    "array.json": json.dumps(TICKETS),
    "array.jsonl": json.dumps(TICKETS, indent=2),
    "page.json": json.dumps({"meta": {"links": []}, "tickets": TICKETS, "users": [{"text": "no"}]}, indent=1),
    "pages.json": "\n".join(json.dumps({"tickets": [ticket], "count": 2}) for ticket in TICKETS),
    "jq.json": "\n".join(json.dumps(ticket, indent=2) for ticket in TICKETS),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_to_save_a_file_gives_the_same_tickets(write, name):
    assert contents(write(name, SAVED[name])) == TICKETS


@pytest.mark.parametrize(
    ("content", "ticket"),
    [
        ("Ticket #,Body,Requester ID\n7,Hi,0042", {"id": "7", "text": "Hi", "customer_id": "0042"}),
        ("id,text,requester_id\n7.0,Hi,42.0", {"id": "7", "text": "Hi", "customer_id": "42"}),
        ("id,message,Text\n7,sms,Hi", {"id": "7", "text": "Hi", "message": "sms"}),
        ("id,description,description_text\n7,<p>Hi,Hi", {"id": "7", "text": "Hi", "description": "<p>Hi"}),
        (",id,text,Tag,Tag\n0,7,Hi,a,b", {"id": "7", "text": "Hi", "column_1": "0", "Tag": "a", "Tag_2": "b"}),
        ("工单号,内容\n7,我要退款".encode("gbk"), {"id": "7", "text": "我要退款"}),
        ('{"id": 7, "body": "Hi", "subject": null, "n": 1.5}', {"id": "7", "text": "Hi", "n": 1.5}),
        (
            '{\n"id": 7, "items": [{"text": "Hat"}], "text": "Hi"}',
            {"id": "7", "text": "Hi", "items": [{"text": "Hat"}]},
        ),
    ],
)
def test_columns_are_known_by_their_usual_names_and_the_rest_are_kept(write, content, ticket):
    assert contents(write("tickets", content)) == [ticket]


def test_commas_in_a_file_of_one_column_are_text(write):
    path = write("t.csv", "text\nHello, question\nmessage\n")
    assert [ticket["text"] for ticket in contents(path)] == ["Hello, question", "message"]


def test_freshdesk_priorities_become_words(write):
    path = write("t.csv", "text,priority\na,1\nb,2\nc,3\nd,4.0\ne,HIGH\nf,P1\n")
    assert [ticket["priority"] for ticket in contents(path)] == ["low", "medium", "high", "urgent", "high", "P1"]


@pytest.mark.parametrize(
    ("keys", "closed"),
    [
        *[({"status": status}, True) for status in ("solved", "Closed", "deleted", " Resolved.", 4, "5")],
        *[({"status": status}, False) for status in ("open", "pending", "unresolved", "not closed", 2, 3, None)],
        ({"status": 2, "spam": True}, True),
        ({"Deleted": "TRUE"}, True),
        ({"deleted": "FALSE", "spam": False}, False),
    ],
)
def test_a_row_is_closed_when_its_help_desk_says_so(write, keys, closed):
    [row] = read_tickets(write("t.jsonl", json.dumps({"text": "Hi", **keys})))
    assert (row.closed, row.ticket.model_extra) == (closed, keys)


def test_a_history_cell_holds_json_or_one_message(write):
    path = write("t.csv", 'text,history\na,"[{""role"": ""agent"", ""text"": ""Hello""}]"\nb,[1 May] I wrote\n')
    assert [row.ticket.history for row in read_tickets(path)] == [
        [Turn(role="assistant", content="Hello")],
        [Turn(content="[1 May] I wrote")],
    ]


def test_a_made_id_is_the_same_in_every_release(write):
    path = write("t.csv", "text,intent\nI am still waiting on my card?,card_arrival\n")
    assert outline(path) == [(2, "8396c40d54b3fa89-1")]


def test_made_ids_tell_repeats_and_other_fields_apart(write):
    assert len({id_ for _, id_ in outline(write("t.csv", "text,order\nHi,1\nHi,1\nHi,2\n"))}) == 3


def test_a_made_id_does_not_depend_on_format_column_order_or_other_rows(write):
    [(_, alone)] = outline(write("a.csv", "id,text,order\n,Hi,1\n"))
    assert outline(write("b.jsonl", '{"text": "Other"}\n{"order": "1", "body": "Hi", "id": " "}\n'))[1] == (2, alone)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('b,"secret,1', "quote is not closed"),
        ('b,"secret" plan,1', "text follows it"),
        ("b,secret, really,1", "has 4 cells, but the header names 3"),
        ("b,secret, really,", "has 4 cells, but the header names 3"),
        ("b,,secret", 'no "text"'),
        ("1.5E+12,secret,1", 'rounded "id"'),
        pytest.param("b" * 201 + ",secret,1", '"id" is wrong', id="long id"),
        pytest.param("b," + "secret" * 200_000, "the limit is 1,000,000", id="1 MB"),
        pytest.param("b," + "secret" * 1_500_000, "over 8,000,000 characters", id="9 MB"),
    ],
)
def test_a_bad_csv_row_names_its_line_and_cause_and_costs_no_other(write, row, cause):
    path = write("t.csv", f'id,text,n\na,"Two\nlines",1\n{row}\nc,Hi,1\nd,"Hi, you",1\ne,Hi,1\n')
    assert outline(path) == [(2, "a"), (4, None), (5, "c"), (6, "d"), (7, "e")]
    bad = list(read_tickets(path))[1]
    assert cause in bad.cause
    assert "secret" not in bad.cause


def test_a_quote_that_is_open_to_the_end_costs_one_row(write):
    assert outline(write("t.csv", 'id,text\na,"Hi\nb,Hi\nc,Hi\n')) == [(2, None), (3, "b"), (4, "c")]


def test_the_lines_of_a_broken_cell_do_not_become_tickets(write):
    path = write("t.csv", 'text,id\n"Dear shop\nmy order\nis 5" wide\nThanks\nAnn",a\nHi,b\n')
    assert outline(path) == [(2, None), (3, None), (4, None), (5, None), (6, None), (7, "b")]


def test_a_cell_of_200_kb_is_read_whole(write):
    assert contents(write("t.csv", f"id,text\na,{'x' * 200_000}\n")) == [{"id": "a", "text": "x" * 200_000}]


@pytest.mark.parametrize(("head", "row"), [(b"text,id\n", b"%s,%s\n"), (b"\n", b'{"text": "%s", "id": "%s"}\n')])
def test_late_bytes_in_another_encoding_cost_one_row(write, head, row):
    path = write("tickets", head + row % (b"x" * 900_000, b"n") * 10 + row % (b"caf\xe9", b"a") + row % (b"Hi", b"b"))
    assert outline(path)[-3:] == [(11, "n"), (12, None), (13, "b")]


@pytest.mark.parametrize("layout", ["\n{}\n{}\n{}\n", "[\n{},\n{},\n{}\n]"], ids=["lines", "array"])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("secret", "not JSON: expected value at line 3"),
        ('{"text": "secret 5" wide"}', "not JSON"),
        ('{"text": "secret", "n": NaN}', "not JSON"),
        ('{"text": "secret \\ud83d"}', "not JSON"),
        ('["secret"]', "not a JSON object"),
        ('{"txt": "secret"}', 'Is it "txt"?'),
        ('{"text": ["secret"]}', '"text" is wrong'),
        ('{"text": "secret", "id": true}', '"id" must be a string'),
        ('{"text": "secret", "schema": 2}', '"schema" is not 1'),
        pytest.param('{"text": "secret", "x": ' + "[" * 60 + "]" * 60 + "}", "nested", id="deep"),
        pytest.param(json.dumps({"text": "secret", "history": ["a"] * 100_000}), "the limit", id="grows when sent"),
    ],
)
def test_a_bad_json_row_names_its_line_and_cause_and_costs_no_other(write, layout, row, cause):
    path = write("t.json", layout.format('{"id": "a", "text": "} ]"}', row, '{"id": "c", "text": "Hi"}'))
    assert outline(path) == [(2, "a"), (3, None), (4, "c")]
    bad = list(read_tickets(path))[1]
    assert cause in bad.cause
    assert "secret" not in bad.cause


def test_a_bad_first_line_costs_one_row(write):
    assert outline(write("t.jsonl", '{"id": "a",\n{"id": "b", "text": "Hi"}\n')) == [(1, None), (2, "b")]


@pytest.mark.parametrize("end", ["", '{"id": "b", "te'])
def test_an_array_that_is_cut_off_ends_in_a_bad_row(write, end):
    assert outline(write("t.json", '[{"id": "a", "text": "Hi"},\n' + end)) == [(1, "a"), (2, None)]


@pytest.mark.parametrize("indent", [None, 1])
def test_an_array_of_megabytes_is_read_whole(write, indent):
    tickets = [{"id": str(n), "text": 'a "]}\\' * (n % 97 + 1)} for n in range(5_000)]
    assert contents(write("t.json", json.dumps({"tickets": tickets}, indent=indent))) == tickets


@pytest.mark.parametrize(("head", "row"), [("id,text\n", "a,%s\n"), ("", '{"text": "%s"}\n'), ("[", '{"text": "%s"},')])
def test_a_file_is_not_held_in_memory(write, head, row):
    path = write("tickets", head + row % ("x" * (limits.TICKET_BYTES // 20)) * 1_000)
    tracemalloc.start()
    try:
        tickets = sum(not isinstance(row, BadRow) for row in read_tickets(path))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert tickets == 1_000
    assert peak < path.stat().st_size * 0.7


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "t.csv: the file is empty"),
        ("t.csv", "id,text\n", "t.csv: the file is empty"),
        ("t.csv", ",,\n", 't.csv:1: there is no "text"'),
        ("t.json", '{"tickets": []}', "t.json: the file is empty"),
        ("t.csv", "id,channel\n1,message\n2,phone\n", 't.csv:1: there is no "text"'),
        ("t.csv", "Details,Status,Type\n\nHi,Closed,Question\nBye,Open,Question\n", 't.csv:1: there is no "text"'),
        ("t.csv", "Where is my order?\nI want a refund\n", "needs a header line"),
        ("t.jsonl", '{"id": 1}\n{"id": 2}\n', 't.jsonl:1: there is no "text"'),
        ("t.csv", "id,body,message\n1,a,b\n", 't.csv:1: both "body" and "message" could be the text'),
        ("t.csv", "id,text,id\n1,a,2\n", 'both "id" and "id_2" could be the id'),
        pytest.param("t.xlsx", workbook(), "t.xlsx: the workbook is damaged", id="xlsx"),
    ],
)
def test_a_file_of_no_use_is_refused_before_any_row(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_tickets(write(name, content))


@pytest.mark.parametrize(("name", "message"), [("gone.csv", "gone.csv: there is no such file"), ("", "is a folder")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        read_tickets(tmp_path / name)


def test_a_zendesk_export_is_read(public_data):
    rows = list(read_tickets(public_data / "helpdesk/zendesk_tickets.csv"))
    first = rows[0].ticket
    assert (first.id, first.text, first.customer_id) == ("1595", "description1", "396331237134")
    assert [row.closed for row in rows[:3]] == [True, True, True]
    assert len(rows) == 10


def test_a_freshdesk_export_is_read(public_data):
    [(line, ticket, closed)] = read_tickets(public_data / "helpdesk/freshdesk_tickets.json")
    assert (line, ticket.id, ticket.customer_id, ticket.priority, closed) == (2, "1", "5004272351", "low", False)


def test_every_banking_query_is_a_ticket_of_its_own(public_data):
    assert len({row.ticket.id for row in read_tickets(public_data / "banking77/train.csv")}) == 10_003
