import pytest

from pipeline.errors import ServiceError
from pipeline.support.claims import doubts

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


@pytest.mark.parametrize(("options", "node"), [("{}", "human_review"), ("{language_model: false}", "finished")])
async def test_without_the_language_model_a_doubtful_draft_is_not_sent_unless_it_is_turned_off(
    bench, monkeypatch, options, node
):
    def reader():
        raise ServiceError("could not download it.")

    monkeypatch.setattr(doubts, "reader", reader)
    define(bench, f"claim_not_in_sources: {options}")
    story = await bench.run(**GRANTED)
    assert story.task.node == node
    assert node == "finished" or "could not download it. Or give claim_not_in_sources the option" in story.reason
