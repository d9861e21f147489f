"""`check` refuses a workflow in which a model's words can reach a customer without passing a rule or a person."""

import json

import pytest

from pipeline.client.working import check

SCHEMA = {"properties": {"answer": {"type": "string"}, "mood": {"enum": ["calm", "cross"]}}}
RULES = "rules: [contains_sensitive_word]"
OWN_RULE = "rules: ['mine:look']"
SEND = "send: tool_call, tool: send_reply > success: finished"
DRAFT = "draft: model_call > success: risk"
RISK = f"risk: rule, {RULES} > pass: send"
FORM = "form: model_call, output_schema: form.json"


def sending(text):
    return f'send: tool_call, tool: send_reply, args: {{text: "{text}"}} > success: finished'


def define(bench, lines):
    """A line is `id: type, keys > transitions`, or else a top-level key."""
    nodes, top = [], []
    for line in lines:
        if " >" in line:
            keys, _, transitions = line.rpartition(" >")
            nodes.append("  - {{id: {}, type: {}, transitions: {{{}}}}}".format(*keys.split(": ", 1), transitions))
        else:
            top.append(line)
    bench.define("\n".join([*top, "nodes:", *nodes]), mine="def look(task): ...")
    bench.write("form.json", json.dumps(SCHEMA))


REFUSED = {
    "draft -success-> send": ["draft: model_call > success: send", SEND],
    "risk -block-> send": [DRAFT, f"{RISK}, block: send", SEND],
    "risk -failure-> send": [DRAFT, f"{RISK}, failure: send", SEND],
    "risk -skip-> send": [DRAFT, f"risk: rule, {RULES}, when: fields.new > pass: send, skip: send", SEND],
    "risk -pass-> send": [DRAFT, "risk: rule, rules: [contains_sensitive_word: {in: [ticket]}] > pass: send", SEND],
    "draft -success (no transition)-> send": ["fallback: send", "draft: model_call > empty: failed", SEND],
    "draft -max_steps-> send": ["fallback: send", DRAFT, f"{RISK}, block: failed, failure: failed", SEND],
    "ok -timeout-> send": [
        "draft: model_call > success: ok",
        "ok: wait, for: decision, timeout_sec: 9 > approve: send, timeout: send",
        SEND,
    ],
    "ok -success-> send": ["draft: model_call > success: ok", "ok: wait, for: reply > success: send", SEND],
    "polish -success-> send": [
        DRAFT,
        f"risk: rule, {RULES} > pass: polish",
        "polish: model_call > success: send",
        SEND,
    ],
    "route -send-> send": [
        "draft: model_call > success: route",
        "route: router, options: [{id: risk, description: a}, {id: send, description: b}] >",
        RISK,
        SEND,
    ],
    "route -fallback-> send": [
        "draft: model_call > success: route",
        "route: router, options: [{id: risk, description: a}], fallback: send >",
        RISK,
        SEND,
    ],
    "both -success-> send": [
        "both: parallel, branches: [draft, risk] > success: send",
        "draft: model_call >",
        f"risk: rule, {RULES} >",
        SEND,
    ],
    "draft -success-> both.": [
        "draft: model_call > success: both",
        "both: parallel, branches: [risk, send] > success: finished",
        f"risk: rule, {RULES} >",
        SEND,
    ],
    "draft -success-> both -success-> send": [
        "draft: model_call > success: both",
        "both: parallel, branches: [risk] > success: send",
        f"risk: rule, {RULES}, when: fields.new >",
        SEND,
    ],
    "draft -success-> ask": [
        "draft: model_call > success: ask",
        "ask: wait, for: decision, ask: '{{ output.draft }}' > approve: finished",
    ],
    "It sends data.draft.text": ["draft: model_call > success: send", sending("Hi! {{ data['draft'].text | trim }}")],
    "It sends data:": ["draft: model_call > success: send", sending("{{ data.get('draft') }}")],
    "It sends output:": ["draft: model_call > success: send", sending("{% set o = output %}{{ o.draft }}")],
    "It sends data.form.answer": [f"{FORM} > success: risk", RISK, sending("{{ data.form.answer }}")],
    "It sends memory.summary": [f"{FORM} > success: send", sending("{{ memory.summary }}")],
    "It sends data.route.reason": [
        "route: router, options: [{id: send, description: a}] >",
        sending("{{ data.route.reason }}"),
    ],
    "first -success-> draft -success-> risk -pass-> send": [
        "first: model_call > success: draft",
        "draft: model_call > success: risk",
        RISK,
        sending("{{ data.first.text }}"),
    ],
}
PASSED = {
    "a rule": [DRAFT, RISK, SEND],
    "a person": ["draft: model_call > success: human_review", SEND],
    "a second draft and its rule": [DRAFT, f"{RISK}, block: draft", SEND],
    "the checked draft by its node": [DRAFT, RISK, sending("{{ data.draft.text }}")],
    "fixed text": ["draft: model_call > success: send", sending("Thanks, {{ request.customer_id }}")],
    "fixed text that a model picks": [f"{FORM} > success: send", sending("{{ 'Yes' if data.form.answer else 'No' }}")],
    "a value from a list": [f"{FORM} > success: send", sending("You seem {{ data.form.mood }}")],
    "a rule of one's own": [
        f"{FORM} > success: risk",
        f"risk: rule, {OWN_RULE} > pass: send",
        sending("{{ data.form.answer }}"),
    ],
    "a draft that was never written": ["draft: model_call > success: finished, failure: send", SEND],
    "the missing details": [
        f"{FORM}, required: {{refund: [order_id]}} > need_more_info: ask",
        "ask: wait, for: reply, ask: 'Your {{ data.form.missing }}?' > success: finished",
    ],
    "a rule in a later branch": [
        "draft: model_call > success: both",
        "both: parallel, branches: [risk] > success: send",
        f"risk: rule, {RULES} >",
        SEND,
    ],
}


@pytest.mark.parametrize("said", REFUSED)
def test_every_way_round_the_rules_is_refused_and_shown(bench, said):
    define(bench, REFUSED[said])
    [fault] = bench.faults()
    assert "without a rule or a person" in fault
    assert said in fault


@pytest.mark.parametrize("case", PASSED)
def test_what_is_checked_or_fixed_may_be_sent(bench, case):
    define(bench, PASSED[case])
    assert check(bench.folder)[0].name == "shop"


def test_the_fault_gives_the_line_the_path_and_the_fix(bench):
    define(bench, REFUSED["risk -block-> send"])
    assert bench.faults() == [
        "workflow.yaml:5: send can send what the model wrote at draft without a rule or a person: "
        "draft -success-> risk -block-> send. Put a rule that reads the draft on that path, or lead it to human_review."
    ]
