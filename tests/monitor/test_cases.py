"""`pipeline cases`."""

from pipeline.intake.cases import read_cases
from tests.monitor.desk import open_desk


def test_decisions_that_tell_the_intent_become_cases(embedded, tmp_path):
    decisions = {
        "confirmed": {"kind": "approve"},
        "corrected": {"kind": "approve", "text": "Sorry", "intent": "refund"},
        "off-topic": {"kind": "resolve", "intent": "out_of_scope"},
        "edited": {"kind": "approve", "text": "Sorry"},
        "rejected": {"kind": "reject"},
    }
    rows = [{"id": name, "text": f'=rude, "{name}"\n退款 jo@example.com'} for name in [*decisions, "undecided"]]
    out = tmp_path / "cases.jsonl"
    with open_desk(embedded) as server:
        embedded.env["LLM"] = server.url
        waits = {wait["task_id"]: wait["wait_id"] for wait in embedded.run(rows)}
        out.write_text("mine")
        assert "was not written" in embedded.cli("cases", "--out", out).stdout
        assert out.read_text() == "mine"

        embedded.worker()
        embedded.produce([{"task_id": t, "wait_id": waits[t], **said} for t, said in decisions.items()], "signals")
        embedded.wait_for(5)
        embedded.produce([{"task_id": "confirmed", "kind": "reply", "text": "rude again"}], "signals")
        again = embedded.wait_for(7, "waiting")[-1]
        embedded.produce([{"task_id": "confirmed", "kind": "resolve", "intent": "complaint"}], "signals")
        embedded.wait_for(6)

    for file in (out, out.with_suffix(".csv")):
        assert embedded.json("cases", "--out", file) == {"cases": 4, "corrected": 3, "unlabelled": 2}
        assert {case.ticket.id: (case.ticket.text, case.intent) for case in read_cases(file)} == {
            "confirmed": (rows[0]["text"], "delivery"),
            "corrected": (rows[1]["text"], "refund"),
            "off-topic": (rows[2]["text"], "out_of_scope"),
            again["wait_id"]: ("rude again", "complaint"),
        }
    assert ".jsonl" in embedded.cli("cases", "--out", tmp_path / "cases.pdf", status=2).stderr
