from email.message import EmailMessage

import pytest

from pipeline.errors import InputError
from pipeline.intake import mail_rows
from pipeline.intake.examples import read_examples
from pipeline.intake.row import BadRow
from pipeline.intake.tickets import read_tickets

HEAD = "From: Ann <Ann@example.com>\nMessage-ID: <1@example.com>\n"
TICKET = {"id": "1@example.com", "customer_id": "ann@example.com"}


def mail(plain=None, html=None, **keys):
    message = EmailMessage()
    message["From"], message["Message-ID"], message["Subject"] = "Zoë <Ann@example.com>", "<1@example.com>", "Café"
    message.set_content(html if plain is None else plain, subtype="html" if plain is None else "plain", **keys)
    if html and plain is not None:
        message.add_alternative(html, subtype="html")
    message.add_attachment("Not the question", filename="notes.txt")
    return bytes(message)


SAVED = {
    "plain": mail("It’s late\nAnn"),
    "base64": mail("It’s late\nAnn", cte="base64"),
    "windows": mail("It’s late\nAnn", charset="cp1252", cte="quoted-printable").replace(b"\n", b"\r\n"),
    "both": mail("It’s late\nAnn", "<p>Other</p>"),
    "html": mail(html="<style>p {}</style><div>It&rsquo;s <b>late</b><br>Ann</div>"),
    "empty plain part": mail("", "<div>It’s late</div><div>Ann</div>"),
}


@pytest.mark.parametrize("kind", SAVED)
def test_each_way_to_write_a_message_gives_the_same_ticket(write, contents, kind):
    path = write("in/a.EML", SAVED[kind])
    assert contents(path) == contents(path.parent) == [TICKET | {"subject": "Café", "text": "It’s late\nAnn"}]


@pytest.mark.parametrize(
    ("charset", "text", "encoding"), [("gb2312", "退款 镕", "gbk"), ("iso-8859-1", "It’s €5", "cp1252")]
)
def test_a_charset_is_read_as_mail_programs_mean_it(write, contents, charset, text, encoding):
    path = write("a.eml", f"{HEAD}Content-Type: text/plain; charset={charset}\n\n{text}", encoding)
    assert contents(path) == [TICKET | {"text": text}]


def test_an_undeclared_encoding_needs_the_option(write, contents):
    path = write("a.eml", f"{HEAD}\ncafé", "cp1252")
    with pytest.raises(InputError, match=r"a\.eml: .*Give --encoding"):
        contents(path)
    assert contents(path, encoding="cp1252") == [TICKET | {"text": "café"}]


def test_a_subject_may_say_it_all(write, contents):
    assert contents(write("a.eml", "Subject: Où est mon colis ?\n\n"))[0]["text"] == "Où est mon colis ?"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.eml", b"\x00\x01secret", "not an e-mail"),
        ("b.eml", mail("secret")[:-30], "damaged or cut off"),
        ("b.eml", f"{HEAD}Subject: {'secret ' * 4000}\n\nHi", "damaged"),
        ("b.eml", f"{HEAD}\n{'secret' * 20_000}", "over 100,000 bytes"),
        ("b.eml", f"{HEAD}Auto-Submitted: auto-replied\n\nsecret", "automatic reply"),
        ("b.eml", f"{HEAD}Content-Type: multipart/mixed; boundary=b\n\nsecret", "damaged or cut off"),
        ("b.msg", "secret", "not an .eml file"),
    ],
    ids=range(7),
)
def test_a_bad_message_is_named_and_costs_no_other(write, monkeypatch, name, content, cause):
    monkeypatch.setattr(mail_rows, "MAIL_BYTES", 100_000)
    for good in ("a.eml", "old/c.eml", ".DS_Store"):
        write(f"in/{good}", mail("Hi"))
    rows = list(read_tickets(write(f"in/{name}", content).parent))
    assert [(r.line, isinstance(r, BadRow)) for r in rows] == [("a.eml", False), (name, True), ("old/c.eml", False)]
    assert cause in rows[1].cause and "secret" not in rows[1].cause


def test_a_messages_folder_is_its_intent(write, tmp_path):
    write("sorted/hours/1.eml", mail("Open today?"))
    write("sorted/refund/1.eml", mail("Money back"))
    assert read_examples(tmp_path / "sorted") == [("Open today?", "hours"), ("Money back", "refund")]
