import json

import pytest

from pipeline.errors import InputError
from pipeline.intake.articles import read_articles
from pipeline.intake.examples import read_examples
from pipeline.intake.tickets import read_tickets

JIRA_CSV = """\
Summary,Issue key,Issue id,Status,Priority,Resolution,Reporter Id,Labels,Labels,Description,Comment,Comment
Late,HELP-1,10001,Waiting for support,Highest,,u1,a,b,"One
Two",x,y
Only a summary,HELP-2,10002,Shipped,Low,Done,u2,,,,,
"""


def jira_page(description):
    def issue(number, summary, description, category, priority):
        status = {"name": "Custom", "statusCategory": {"key": category}}
        fields = {"summary": summary, "description": description, "status": status, "priority": {"name": priority}}
        return {"id": number, "key": f"HELP-{number}", "fields": fields | {"reporter": {"accountId": f"u{number}"}}}

    issues = [issue(1, "Late", description, "new", "Highest"), issue(2, "Only a summary", None, "done", "Low")]
    return json.dumps({"expand": "names", "total": 2, "issues": issues})


PARAGRAPHS = [{"type": "paragraph", "content": [{"type": "text", "text": text}]} for text in ("One", "Two")]


@pytest.mark.parametrize(
    "content", [JIRA_CSV, jira_page("One\nTwo"), jira_page({"type": "doc", "content": PARAGRAPHS})], ids=range(3)
)
def test_jira_exports_are_read(write, content):
    rows = read_tickets(write("jira", content))
    assert [(t.id, t.subject, t.text, t.customer_id, t.priority, closed) for _, t, closed in rows] == [
        ("HELP-1", "Late", "One\nTwo", "u1", "urgent", False),
        ("HELP-2", "Only a summary", "Only a summary", "u2", "low", True),
    ]


@pytest.mark.parametrize(
    "content",
    [
        '{"id": 7, "description": "Hi", "requester": {"id": 42}, "fields": [], "status": "solved"}',
        '{"ticket": {"id": 7, "description": "Hi", "requester_id": 42, "status": "closed"}}',
        '[{"id": 7, "description": "<div dir=\\"ltr\\">Hi</div>", "requester_id": 42, "status": 5}]',
        "Ticket ID,Description,Status,Contact ID\n7,Hi,Archived,42\n",
    ],
)
def test_zendesk_and_freshdesk_exports_are_read(write, content):
    [(_, ticket, closed)] = read_tickets(write("export", content))
    assert (ticket.id, ticket.text, ticket.customer_id, closed) == ("7", "Hi", "42", True)


def test_an_export_of_subjects_alone_is_read_only_on_request(write, contents):
    path = write("zendesk.csv", "Tickets\n\nId,Subject,Status\n7,Refund please,Open\n")
    with pytest.raises(InputError, match=r':3: there is no "text"\. Is it "Subject"\?.*--column text=NAME'):
        contents(path)
    assert contents(path, columns=[("text", "subject")]) == [{"id": "7", "text": "Refund please", "Status": "Open"}]


@pytest.mark.parametrize(
    ("keys", "closed"),
    [
        *[
            ({"Status": status}, True)
            for status in ("Done", "Canceled", "Won’t Do", "Gelöst", "已关闭", {"name": "Done"})
        ],
        ({"Status": "Refunded", "Status Category": "Done"}, True),
        ({"Status": "Refunded", "Solved at": "2024-03-05"}, True),
        ({"Status": "paid", "Ticket status": "Closed"}, True),
        ({"State": "closed"}, True),
        ({"Closed time": "2024-03-05"}, True),
        ({"Status": "Open", "Solved at": "2024-03-05"}, False),
        ({"Status": "Escalated", "Resolution": "Unresolved", "Resolved": "", "Solved at": "-"}, False),
        ({"State": "Ohio"}, False),
    ],
)
def test_each_desks_sign_of_a_closed_ticket_counts(write, keys, closed):
    assert [row.closed for row in read_tickets(write("t.jsonl", json.dumps({"text": "Hi", **keys})))] == [closed]


@pytest.mark.parametrize(
    ("key", "body", "text"),
    [
        (
            "body",
            '<p>A &amp; B</p><p><a href="https://example.com">Form</a></p>',
            "A & B\n\n[Form](https://example.com)",
        ),
        ("body", "Hi,<br>it is late", "Hi,\nit is late"),
        ("body", "My <div> is gone, and 1 < 2", "My <div> is gone, and 1 < 2"),
        ("body", "<ann@example.com> wrote", "<ann@example.com> wrote"),
        ("text", "<p>As it came</p>", "<p>As it came</p>"),
    ],
)
def test_an_html_body_becomes_its_words_in_every_reader(write, contents, key, body, text):
    path = write("t.json", json.dumps({"id": 1, key: body, "intent": "a"}))
    assert {contents(path)[0]["text"], read_articles(path)[0].text, read_examples(path)[0].text} == {text}


def test_unpublished_articles_are_left_out_with_a_warning(write, caplog):
    keys = [{"draft": False}, {"draft": True}, {"status": 2, "folder_id": 9}, {"status": 1, "folder_id": 9}]
    path = write("kb.json", json.dumps([{"id": n, "body": "Text", **each} for n, each in enumerate(keys)]))
    assert [article.id for article in read_articles(path)] == ["0", "2"]
    assert caplog.text.count("it is a draft") == 2
