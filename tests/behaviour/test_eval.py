"""`pipeline eval`, as a user's CI runs it."""

import json
import shutil
from html.parser import HTMLParser

import pytest
from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error

# The first word of a ticket is its intent.
DESK = """
send_limit: {messages: 1}
nodes:
  - id: sort
    type: step
    function: steps:sort
    transitions: {success: search, low_confidence: human_review, vague: ask, slow: delay, endless: poll}
  - {id: ask, type: wait, for: reply, ask: "Which order?", timeout_sec: 0.001,
     transitions: {success: sort, timeout: failed}}
  - {id: delay, type: wait, timeout_sec: 86400, transitions: {success: search}}
  - {id: poll, type: wait, timeout_sec: 60, transitions: {success: sort}}
  - {id: search, type: tool_call, tool: kb_search, args: {intent: "{{ data.sort.intent }}"},
     transitions: {found: send, not_found: human_review}}
  - {id: send, type: tool_call, tool: send_reply, args: {text: "{{ memory.retrieved_chunks[0].text }}"},
     transitions: {success: finished}}
"""
STEPS = """
import wording
from pipeline import Outcome

def sort(task):
    word = task.request.text.split()[0]
    return Outcome(wording.OUTCOMES.get(word, "success"), {"intent": "refund" if word == "slow" else word})
"""
OUTCOMES = {"unsure": "low_confidence", "vague": "vague", "slow": "slow", "endless": "endless"}
HOSTILE = '<script>alert(1)</script><img src="x"> {{ 7 * 7 }}'
CASES = [
    {"id": "right", "text": "refund", "intent": "refund", "path": ["sort", "search", "send"], "articles": ["refund"]},
    {"id": "points", "text": "refund", "reply_points": ["WITHIN 13 days", "退款"]},
    {"id": "no point", "text": "refund", "intent": "refund", "reply_points": ["3 days"]},
    {"id": HOSTILE, "text": f"refund {HOSTILE}", "intent": HOSTILE},
    {"id": "off-topic sent", "text": "refund", "intent": "out_of_scope"},
    {"id": "off-topic held", "text": "unsure", "intent": "out_of_scope", "path": ["sort", "human_review"]},
    {"id": "asked", "text": "vague", "intent": "vague", "path": ["sort"], "articles": ["refund"]},
    {"id": "delayed", "text": "slow", "path": ["sort", "delay", "search", "send", "finished"]},
    {"id": "polls", "text": "endless"},
    {"id": "unlabelled", "text": "refund"},
]


def desk(site, but="polls"):
    site.define(DESK, steps=STEPS, wording=f"OUTCOMES = {OUTCOMES}")
    site.write("kb/refund.md", "---\nintent: refund\n---\nWe pay within 13 days. 退款会原路退回。")
    return site.file_of([case | {"customer_id": "the same"} for case in CASES if case["id"] != but])


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_every_expectation_is_scored_and_nothing_leaves(embedded):
    requests = []

    async def receive(request):
        requests.append(request)
        return web.json_response({})

    cases, report = desk(embedded, but=None), embedded.root / "report.html"
    with LoopbackServer(receive) as server:
        embedded.write("connections.yaml", f"tools: {{send_reply: {{url: '{server.url}'}}}}")
        scores = embedded.json("eval", cases, "--html", report)
    assert [(result["fate"], result["passed"]) for result in scores["results"]] == [
        *[("answered", True)] * 2,
        *[("answered", False)] * 3,
        ("handed_off", True),
        ("waiting_for_customer", False),
        ("answered", True),
        ("still_waiting", None),
        ("answered", None),
    ]
    assert {name: (count["hits"], count["of"]) for name, count in scores["counts"].items()} == {
        "accuracy": (4, 6),
        "precision": (3, 6),
        "resolution": (7, 10),
        "handoff": (1, 10),
        "paths": (3, 4),
        "articles": (1, 2),
        "reply_points": (1, 2),
        "passed": (4, 8),
    }
    assert (scores["precision"], scores["cost_usd"]) == (0.5, 0)
    assert scores["confusions"] == [
        {"expected": expected, "got": "refund", "cases": 1, "sent": 1} for expected in (HOSTILE, "out_of_scope")
    ]
    assert requests == []
    assert not (embedded.folder / ".pipeline" / "store.db").exists()
    page = Page(report)
    assert HOSTILE in page.text
    assert "3 of 6 sent answers that were right" in page.text
    assert page.tags.isdisjoint({"script", "img", "link"})


def test_a_gate_that_is_missed_or_cannot_be_measured_fails(embedded):
    cases = desk(embedded)
    embedded.cli("eval", cases, "--min-precision", 0.5, "--min-resolution", "70%", "--max-cost", 0)
    said = embedded.cli("eval", cases, "--min-accuracy", 0.67, "--max-handoff", 0.2, status=1).stdout
    assert "Gate FAILED: accuracy is 66.67%, and must be at least 67.00%" in said
    assert "Gate passed: handoff" in said
    done = embedded.cli("eval", embedded.file_of([{"text": "refund"}]), "--min-accuracy", 0, "--json", status=1)
    assert "accuracy could not be measured" in done.stderr
    assert [gate["passed"] for gate in json.loads(done.stdout)["gates"]] == [False]


def changes(scores):
    return [[change["id"] for change in scores["against"][side]] for side in ("better", "worse")]


def test_another_folder_is_compared_with_its_own_python(embedded):
    cases, old = desk(embedded), embedded.root / "old"
    shutil.copytree(embedded.folder, old)
    embedded.write("wording.py", f"OUTCOMES = {OUTCOMES | {'refund': 'low_confidence'}}")
    scores = json.loads(embedded.cli("eval", cases, "--against", old, "--max-worse", 1, "--json", status=1).stdout)
    assert changes(scores) == [["no point", HOSTILE, "off-topic sent"], ["right", "points"]]
    assert (scores["against"]["resolution"], scores["resolution"]) == (7 / 9, 1 / 9)


def test_a_stored_version_is_compared(site):
    cases = desk(site)
    site.cli("deploy")
    site.define(DESK.replace("slow: delay", "slow: human_review, later: delay"))
    scores = site.json("eval", cases, "--against", "deployed")
    assert changes(scores) == [[], ["delayed"]]
    assert scores["against"]["version"] in site.cli("eval", cases, "--against", "0000", status=2).stderr
    assert "delayed: answered → handed off" in site.cli("eval", cases, "--against", scores["against"]["version"]).stdout
    assert site.read("results") == site.read("replies") == []


def test_the_kb_agent_is_scored_with_its_cost_and_a_bad_key_gives_no_score(embedded):
    def answer(body):
        if "response_format" not in body:
            return "It lasts ten years."
        return {
            "next": "answer_generation" if "rag_retrieval (found)" in str(body) else "rag_retrieval",
            "reason": "so",
        }

    embedded.cli("init", "--template", "kb_agent")
    path = ["main_router", "rag_retrieval", "main_router", "answer_generation"]
    expected = {"intent": "terms", "path": path, "articles": ["warranty"], "reply_points": ["ten years"]}
    cases = embedded.file_of([{"text": "How long is the warranty on frames?", **expected}])
    with ModelServer(answer) as server:
        model = {"base_url": server.url, "model": "m", "usd_per_million_tokens": {"input": 1, "output": 10}}
        embedded.write("connections.yaml", json.dumps({"models": {"default_llm": model}}))
        scores = embedded.json("eval", cases)
        server.answer = lambda body: api_error(401, "Incorrect API key")
        assert "UNAUTHORIZED" in embedded.cli("eval", cases, status=1).stderr
    assert [scores[name] for name in ("accuracy", "precision", "paths", "articles", "reply_points")] == [None, *[1] * 4]
    assert (scores["tokens"], scores["cost_usd"]) == (360, 0.0009)
    assert "names no intents" in scores["notes"][0]


@pytest.mark.parametrize(
    ("rows", "args", "message"),
    [
        ([{"id": "a", "text": "one"}, {"id": "a", "text": "two"}], [], 'two different tickets have the id "a"'),
        ([{"text": "one"}], ["--min-accuracy", 95], "write 95%"),
        ([{"text": "one"}], ["--max-worse", 0], "Add --against"),
    ],
)
def test_bad_input_is_refused(embedded, rows, args, message):
    embedded.define("nodes: [{id: wait, type: wait, for: decision, transitions: {approve: finished}}]")
    assert message in embedded.cli("eval", embedded.file_of(rows), *args, status=2).stderr
