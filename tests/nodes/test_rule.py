import asyncio
import threading

import pytest

from pipeline import connect
from pipeline.client.working import check
from pipeline.errors import ServiceError
from pipeline.evaluation.offline import run_offline
from pipeline.records.ticket import Ticket
from pipeline.support.claims import doubts
from pipeline.tools.functions import any_still_running

STEPS = """
    from pipeline import Outcome

    def draft(task):
        return Outcome("success", draft=task.fields.get("draft", "Thanks"))

    def verdict(task, of):
        return {"none": None, "false": False, "true": True, "text": "too new", "pass": Outcome("pass"),
                "block": Outcome("block", reason="too old")}[of]
"""


def define(bench, rules):
    bench.define(
        f"""
        nodes:
          - {{id: draft, type: step, function: "steps:draft", transitions: {{success: risk}}}}
          - {{id: risk, type: rule, rules: [{rules}], transitions: {{pass: finished}}}}
        """,
        steps=STEPS,
    )


@pytest.mark.parametrize(
    ("rules", "ticket", "reason"),
    [
        ("contains_sensitive_word", {"text": "I will call my Lawyer"}, 'the ticket contains "lawyer"'),
        ("contains_sensitive_word", {"subject": "Fraud"}, 'the ticket contains "fraud"'),
        ("contains_sensitive_word", {"history": ["I will sue"]}, 'the ticket contains "sue"'),
        ("contains_sensitive_word", {"history": [{"role": "agent", "text": "This is Sue"}]}, None),
        ("contains_sensitive_word", {"draft": "Call the police"}, 'the draft contains "police"'),
        ("contains_sensitive_word: {in: [draft]}", {"text": "my lawyer"}, None),
        ("amount_exceeds_limit", {"text": "refund $10,000"}, None),
        ("amount_exceeds_limit", {"text": "refund $10,001"}, "the amount 10,001; the limit is 10,000"),
        ("amount_exceeds_limit: {limit: 50}", {"draft": "We owe you $60"}, "the draft has the amount 60"),
        ("amount_exceeds_limit: {limit: 50}", {"Amount": "60.00"}, 'the field "Amount" has the amount 60'),
        ("amount_exceeds_limit: {field: total}", {"total": "lots"}, "cannot be read as an amount"),
        ("amount_exceeds_limit", {"text": "I lost thousands of dollars"}, "has an amount that cannot be read"),
        ("amount_exceeds_limit", {"text": "Well. " * 5000 + "$10,001"}, "the amount 10,001"),
        ("claim_not_in_sources", {}, None),
        ("claim_not_in_sources", {"draft": "$5 in 3 days"}, 'no passage or tool result supports "$5", "3 days"'),
        ("claim_not_in_sources", {"draft": "We have order A-1042", "order": "A-1042"}, None),
        ("claim_not_in_sources", {"draft": "We have order A-1042", "history": ["It is A-1042"]}, None),
        ("claim_not_in_sources", {"draft": "We will pay $50", "text": "You owe me $50"}, 'supports "$50"'),
        ("claim_not_in_sources", {"draft": "In 3 days", "history": [{"role": "agent", "text": "3 days"}]}, "3 days"),
        ("'steps:verdict': {of: none}", {}, None),
        ("'steps:verdict': {of: 'false'}", {}, None),
        ("'steps:verdict': {of: pass}", {}, None),
        ("'steps:verdict': {of: 'true'}", {}, "block at risk: steps:verdict"),
        ("'steps:verdict': {of: text}", {}, "steps:verdict: too new"),
        ("'steps:verdict': {of: block}", {}, "steps:verdict: too old"),
        ("'steps:verdict': {of: absent}", {}, "failure at risk: steps:verdict raised KeyError"),
    ],
)
async def test_a_rule_passes_a_task_or_gives_its_reason(bench, rules, ticket, reason):
    define(bench, rules)
    story = await bench.run(**ticket)
    assert story.task.node == ("human_review" if reason else "finished")
    assert reason is None or reason in story.reason


async def test_every_rule_that_blocks_is_named(bench):
    define(bench, "contains_sensitive_word, amount_exceeds_limit")
    story = await bench.run("Pay $20,000 or I sue")
    assert story.task.data["risk"] == {"blocked_by": ["contains_sensitive_word", "amount_exceeds_limit"]}


@pytest.mark.parametrize(("status", "node"), [("success", "finished"), ("error", "human_review")])
async def test_passages_and_successful_tool_results_are_the_sources(bench, status, node):
    bench.define(
        """
        nodes:
          - {id: draft, type: step, function: "steps:draft", transitions: {success: risk}}
          - {id: risk, type: rule, rules: [claim_not_in_sources], transitions: {pass: finished}}
        """,
        steps=f"""
            from pipeline import Outcome
            from pipeline.records.knowledge import Passage
            from pipeline.records.tool import ToolResult

            def draft(task):
                return Outcome(
                    "success",
                    draft="You get $84.50 back within five days.",
                    passages=[Passage(id="refunds", title="Refunds", text="A refund takes 5 days.")],
                    tool_result=ToolResult("{status}", {{"total": 84.5}}),
                )
        """,
    )
    assert (await bench.run()).task.node == node


GRANTED = {"text": "Can I bring 4 guests?", "draft": "Feel free to bring your 4 guests."}


async def test_the_language_model_blocks_what_the_patterns_would_pass(bench):
    define(bench, "claim_not_in_sources")
    assert 'supports "4 guests"' in (await bench.run(**GRANTED)).reason


@pytest.fixture
def no_download(monkeypatch):
    def reader():
        raise ServiceError("could not download it.")

    monkeypatch.setattr(doubts, "reader", reader)


@pytest.mark.parametrize(
    ("rules", "blocked_by"),
    [
        ("claim_not_in_sources: {language_model: false}", []),
        ("claim_not_in_sources, 'steps:verdict': {of: text}", ["steps:verdict"]),
    ],
)
async def test_the_language_model_is_not_needed_if_it_is_off_or_another_rule_blocks(
    bench, no_download, rules, blocked_by
):
    define(bench, rules)
    assert (await bench.run(**GRANTED)).task.data["risk"] == {"blocked_by": blocked_by}


async def test_a_language_model_that_cannot_be_had_is_an_outage_and_ends_an_evaluation(bench, no_download):
    define(bench, "claim_not_in_sources")
    named = pytest.RaisesExc(
        ServiceError, match=r"claims rule cannot be used .*download it\. Or give .* `language_model: false`"
    )
    with pytest.RaisesGroup(named):
        await run_offline(bench.folder, check(bench.folder)[0], [Ticket(id="1", **GRANTED)], at_once=1)


async def test_a_worker_that_stops_does_not_wait_for_the_language_model(bench, monkeypatch):
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(doubts.Doubt, "is_founded", lambda doubt: began.set() or may_end.wait())
    define(bench, "claim_not_in_sources")
    try:
        async with connect(bench.folder) as client:
            answer = asyncio.create_task(client.submit(GRANTED))
            await asyncio.to_thread(began.wait)
            answer.cancel()
        assert any_still_running()
    finally:
        may_end.set()
