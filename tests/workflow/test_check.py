"""`pipeline check`: one fault for each mistake, with its file, its line and its fix."""

import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pipeline.client.working import check
from pipeline.errors import InputError
from pipeline.workflow.faults import FaultyWorkflow
from tests.harness.site import REPO

SOUND = """\
workflow: shop
fallback: sorry
nodes:
  - id: greet
    type: step
    function: steps:greet
    transitions:
      success: route
  - id: route
    type: switch
    cases: {big: data.greet.size > 3}
    transitions: {big: collect, default: draft}
  - id: collect
    type: wait
    for: reply
    ask: "Which {{ fields.thing }}?"
    timeout_sec: 60
    transitions: {success: draft, timeout: human_review}
  - id: draft
    type: model_call
    approved_first: true
    system_prompt: prompts/draft.txt
    output_schema: draft.json
    threshold: 0.5
    transitions: {success: risk, low_confidence: human_review}
  - id: risk
    type: rule
    rules:
      - contains_sensitive_word: {words: words.txt}
      - amount_exceeds_limit: {limit: 100}
    transitions: {pass: finished, block: human_review}
  - id: send
    type: tool_call
    tool: send_reply
    transitions: {success: finished}
  - {id: sorry, type: end, status: failed}
"""


@pytest.fixture
def shop(bench):
    bench.write("workflow.yaml", SOUND)
    bench.write("steps.py", "def greet(task): ...\ndef lonely(): ...\n")
    bench.write("prompts/draft.txt", "Be kind to {{ request.customer_id }}.\n")
    bench.write("draft.json", '{"type": "object"}')
    bench.write("words.txt", "lawyer\n")
    return bench


def edit(shop, *changes):
    text = SOUND
    for old, new in changes:
        assert text.count(old) == 1
        text = text.replace(old, new)
    shop.write("workflow.yaml", text)


def test_a_sound_workflow_has_no_warning(shop):
    assert shop.warnings() == []


MISTAKES = [
    ("fallback: sorry", "fallbak: sorry", 2, 'unknown key "fallbak". Did you mean "fallback"?'),
    ("fallback: sorry", "fallback: sory", 2, '"sory", which is not a node. Did you mean "sorry"?'),
    ("fallback: sorry", "fallback:", 2, "has no value"),
    ("workflow: shop", "workflow: my shop", 1, "topic names"),
    ("nodes:", "budget: {token: 5}\nnodes:", 3, 'Did you mean "tokens"?'),
    ("nodes:", "max_steps: 1\nnodes:", 10, "route would be step 2 at best"),
    ("- id: route", "- name: route", 9, "node 2 needs a name and a type"),
    ("- id: risk", "- id: draft", 26, "two nodes called draft"),
    ("type: switch", "type: swich", 10, 'unknown type "swich". Did you mean "switch"?'),
    ("    type: switch\n", "", 9, 'route needs a "type". Use one of: classify, end'),
    ("function: steps", "functon: steps", 6, 'unknown key "functon". Did you mean "function"?'),
    ("    function: steps:greet\n", "", 4, 'greet needs "function"'),
    ("steps:greet", "steps:great", 6, 'steps has no function "great". Did you mean "greet"?'),
    ("steps:greet", "absent:greet", 6, "absent.py does not exist"),
    ("steps:greet", "steps.py:greet", 6, "Write it as module:name"),
    ("steps:greet", "steps:lonely", 6, "must take one argument, the task"),
    ("steps:greet", "time:sleep", 6, "time:sleep"),
    ("steps:greet", "builtins:max", 6, "Call it from a function of your own"),
    ("    transitions:\n", "    transition:\n", 7, 'Did you mean "transitions"?'),
    ("    transitions:\n      success: route", "    transitions: route", 7, "key: value"),
    ("      success: route", "      success:", 8, "has no value"),
    ("      success: route", "      sucess: route", 8, 'no outcome "sucess". Did you mean "success"?'),
    ("success: route", "success: rout", 8, 'greet goes to "rout", which is not a node. Did you mean "route"?'),
    ("{big: collect", "{bigg: collect", 12, 'no outcome "bigg". Did you mean "big"?'),
    ("{big: collect", "{big: draft", 13, "collect is unreachable from greet"),
    ("success: route", "success: finished", 9, "route is unreachable from greet"),
    ("data.greet.size > 3", "data.gret.size > 3", 11, 'the data of "gret", which is not a node. Did you mean "greet"?'),
    ("data.greet.size > 3", "output.drafts", 11, 'output has no "drafts". Did you mean "draft"?'),
    ("data.greet.size > 3", "size > 3", 11, '"size" is not a part of the task'),
    ("data.greet.size > 3", "data.greet.size = 3", 11, "not valid Jinja"),
    ("data.greet.size > 3", '"{{ data.greet.size }} > 3"', 11, "a condition is one expression"),
    ("data.greet.size > 3", "[id]", 11, "a condition is one expression"),
    ("data.greet.size > 3", "!fields.small ", 11, "Put it in quotes"),
    ("for: reply", "for: replies", 15, "'reply' or 'decision'"),
    ('"Which {{ fields.thing }}?"', "{{ fields.thing }}", 16, "needs quotes"),
    ('"Which {{ fields.thing }}?"', "{{ fields.thing }} please", 16, "needs quotes"),
    ('"Which {{ fields.thing }}?"', '"{% if id %}{{ id | uper }}{% endif %}"', 16, 'Did you mean "upper"?'),
    ('ask: "Which {{ fields.thing }}?"', "notify: send_reply", 16, 'Write the message under "ask"'),
    ("timeout_sec: 60", "timeout_sec: 1e30", 17, "less than or equal"),
    ("timeout_sec: 60", "timeout_sec:\xa060", 17, "no-break space"),
    ("fallback: sorry", "fallback：sorry", 2, "wide colon"),
    ("timeout_sec: 60", "timeout_sec: 1h", 17, "valid number"),
    ("timeout_sec: 60", "timeout_sec: 60\n    timeout_sec: 6", 18, 'duplicate key "timeout_sec"'),
    ("    timeout_sec: 60", "\ttimeout_sec: 60", 17, "Indent with spaces"),
    ("timeout_sec: 60", "timeout_sec: 6\x07", 17, "control character"),
    ("timeout: human_review}", "timeout: human_review", 18, "not valid YAML"),
    ("approved_first: true", "model: big", 21, 'connections.yaml has no model "big"'),
    ("prompts/draft.txt", "prompts/drafts.txt", 22, 'does not exist. Did you mean "prompts/draft.txt"?'),
    ("prompts/draft.txt", "You are kind. " * 40, 22, "Put the text in a file"),
    ("prompts/draft.txt", "You are kind.", 22, "Put the text in a file"),
    ("prompts/draft.txt", "../draft.txt", 22, "inside its folder"),
    ("prompts/draft.txt", "./connections.yaml", 22, "cannot be a part of the workflow"),
    ("output_schema:", "output_shema:", 23, 'Did you mean "output_schema"?'),
    ("threshold: 0.5", "threshold: 50", 24, "less than or equal to 1"),
    ("threshold: 0.5", "threshold: false", 24, "a number from 0 to 1"),
    ("threshold: 0.5", "threshold: .nan", 24, "threshold"),
    ("amount_exceeds_limit", "amount_exceeds", 30, 'not a rule. Did you mean "amount_exceeds_limit"?'),
    ("{limit: 100}", "{limt: 100}", 30, 'unknown key "limt". Did you mean "limit"?'),
    ("{limit: 100}", "100", 30, "write the options of amount_exceeds_limit as"),
    ("{limit: 100}", "{in: []}", 30, "should not be empty"),
    ("amount_exceeds_limit", "steps:greet", 30, "unexpected keyword argument 'limit'"),
    ("pass: finished", "passed: finished", 31, 'Did you mean "pass"?'),
    ("type: rule", "type: rule\n    when: id", 28, 'Add a transition for "skip"'),
    ("tool: send_reply", "tool: send_reply\n    retry: many", 35, "valid integer"),
    ("{success: finished}", "{sent: finished}", 35, 'send has no outcome "sent"'),
    ("    transitions: {success: finished}\n", "", 32, "send has no way to an end"),
    ("status: failed}", "status: failed, transitions: {success: finished}}", 36, "An end has none"),
    ("status: failed}", "status: done}", 36, "'finished', 'failed' or 'cancelled'"),
]


@pytest.mark.parametrize(("old", "new", "line", "says"), MISTAKES, ids=[new[:40] or old for old, new, *_ in MISTAKES])
def test_one_mistake_is_one_fault_on_its_line(shop, old, new, line, says):
    edit(shop, (old, new))
    [fault] = shop.faults()
    assert fault.startswith(f"workflow.yaml:{line}: ")
    assert says in fault


@pytest.mark.parametrize(
    ("name", "text", "start", "says"),
    [
        ("prompts/draft.txt", "Hello\n{% if id %}\n{{ id }\n", "prompts/draft.txt:3: ", "not valid Jinja"),
        ("prompts/draft.txt", "Hello\n{{ requst.text }}", "prompts/draft.txt:2: ", 'Did you mean "request"?'),
        ("prompts/draft.txt", "Hello\n{{ data.gret }}", "prompts/draft.txt:2: ", 'Did you mean "greet"?'),
        ("prompts/draft.txt", "Hello\n{% include 'a' %}", "prompts/draft.txt:2: ", "Copy its text in"),
        ("prompts/draft.txt", "{{ " + "(" * 900, "prompts/draft.txt:1: ", "nested too deeply"),
        ("prompts/draft.txt", " \n", "workflow.yaml:22: ", "is empty"),
        ("draft.json", '{\n"type": "object",\noops}', "draft.json:3: ", "not valid JSON"),
        ("draft.json", "[" * 100_000, "draft.json:1: ", "JSON"),
        ("draft.json", '{"type": "array"}', "workflow.yaml:23: ", "does not describe an object"),
        ("words.txt", "# none yet\n", "workflow.yaml:29: ", "has no words"),
        ("steps.py", "import os\ndef greet(task:\n", "steps.py:2: ", "SyntaxError"),
        ("steps.py", "import json\n\njson.loads('')\n", "steps.py:3: ", "JSONDecodeError"),
        ("steps.py", "import sys\nsys.exit(3)\n", "steps.py:2: ", "SystemExit"),
        ("workflow.yaml", "- a\n", "workflow.yaml:1: ", "key: value"),
        ("workflow.yaml", "workflow: shop\nnodes:\n  greet: {type: end}\n", "workflow.yaml:2: ", "should be a list"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_in_a_file_names_that_file(shop, name, text, start, says):
    shop.write(name, text)
    [fault] = shop.faults()
    assert fault.startswith(start)
    assert says in fault


def test_all_faults_come_at_once_even_within_one_node(shop):
    edit(
        shop,
        ("steps:greet", "steps:great\n    retyr: 1"),
        ("default: draft", "default: draf"),
        ("prompts/draft.txt", "prompts/none.txt"),
        ("low_confidence:", "unsure:"),
    )
    assert [int(fault.split(":")[1]) for fault in shop.faults()] == [6, 7, 13, 23, 26]


def test_a_loop_with_no_way_out_is_one_fault_and_the_nodes_before_it_have_none(bench):
    bench.define("""
        nodes:
          - {id: a, type: switch, cases: {x: id}, transitions: {x: b}}
          - {id: b, type: switch, cases: {x: id}, transitions: {x: c}}
          - {id: c, type: switch, cases: {x: id}, transitions: {x: b}}
    """)
    [fault] = bench.faults()
    assert fault.startswith("workflow.yaml:4: b has no way to an end: it only goes round b, c.")


@pytest.mark.parametrize(
    ("nodes", "says"),
    [
        ("{id: ledger, type: end}", "built-in stage"),
        ("{id: a, type: wait, transitions: {success: finished}}", "would wait for nothing"),
        ("{id: a, type: end, when: id}", "cannot be skipped"),
        ("{id: failed, type: wait, for: reply, transitions: {success: finished}}", 'Give it "type: end"'),
        ("{id: a, type: tool_call, tool: kb_serch, transitions: {found: finished}}", 'Did you mean "kb_search"?'),
        ("{id: a, type: tool_call, tool: kb_search, transitions: {success: finished}}", "error, failure, found"),
        ("{id: a, type: model_call, threshold: 0.9, transitions: {success: finished}}", "Give it an output_schema"),
        ("{id: a, type: classify, transitions: {success: finished}}", "examples.csv does not exist"),
        (
            "{id: a, type: switch, cases: {x: id}, transitions: {x: a_high}},"
            "{id: a_high, type: switch, cases: {x: id}, transitions: {x: finished}}",
            "the urgent lane of a",
        ),
    ],
)
def test_a_node_that_could_not_work_is_refused(bench, nodes, says):
    bench.define(f"nodes: [{nodes}]")
    [fault] = bench.faults()
    assert says in fault


def test_thresholds_must_name_intents_that_have_examples(bench):
    bench.define("nodes: [{id: a, type: classify, thresholds: {refnd: 0.5}, transitions: {success: finished}}]")
    bench.write("examples.csv", "text,intent\nmoney back,refund\nhello,greeting\n")
    assert bench.faults() == ['workflow.yaml:2: a: "refnd" is not an intent in examples.csv. Did you mean "refund"?']
    bench.write("examples.csv", "text,intent\nmoney back,refund\n")
    assert "only one intent" in bench.faults()[0]


def test_what_only_this_machine_lacks_is_a_warning(bench):
    bench.define("""
        nodes:
          - {id: a, type: tool_call, tool: kb_search, transitions: {found: b}}
          - {id: b, type: model_call, transitions: {success: finished}}
    """)
    search, model = bench.warnings()
    assert search.startswith("workflow.yaml:3: warning: a: kb/ does not exist")
    assert model.startswith("workflow.yaml:4: warning: b: no model is configured")


def test_a_folder_without_a_workflow_says_how_to_start_one(tmp_path):
    with pytest.raises(InputError, match="pipeline init"):
        check(tmp_path)


ODD = [
    *("", "null", "true", "0", "-1", "1.5", ".inf", "9" * 5000, "x" * 300, "2024-13-45", "''", "'.'", "a b", "é", "*a"),
    *(
        "[]",
        "{}",
        "[a]",
        "[[a]]",
        "[{}]",
        "{a: b}",
        "{a: }",
        "{[a]: b}",
        "{{a: [1]}}",
        "&a [*a]",
        "!!int x",
        "!!set {}",
    ),
    *("'{{'", "'{% x'", "'{{ 1 / 0 }}'", "a:b", "':'", "'**'", '"\\0"', '"\\ud83d"', "|", "finished", "end", "{<<: 1}"),
]
CUTS = [(number, cut) for number, line in enumerate(SOUND.splitlines()) for cut in range(len(line)) if line[cut] == ":"]


@settings(derandomize=True, database=None, deadline=None, max_examples=400, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(CUTS), st.sampled_from(ODD)), min_size=1, max_size=2))
def test_no_odd_value_ends_in_a_traceback(shop, changes):
    lines = SOUND.splitlines()
    for (number, cut), value in changes:
        start = SOUND.splitlines()[number][:cut]
        lines[number] = f"{start}: {value}" + "}" * start.count("{")
    shop.write("workflow.yaml", "\n".join(lines))
    with suppress(FaultyWorkflow):
        check(shop.folder)


def test_the_command_prints_each_fault_and_ends_with_status_2(embedded):
    embedded.define("nodes:\n- {id: a, type: end, mesage: hi}\n- {id: b, type: end}")
    done = embedded.cli("check", "--json", status=2)
    assert 'workflow.yaml:3: a has the unknown key "mesage". Did you mean "message"?' in done.stderr
    assert [fault["line"] for fault in json.loads(done.stdout)["faults"]] == [3, 4]


def test_the_diagram_has_each_node_and_transition(embedded):
    embedded.define("nodes: [{id: state, type: switch, cases: {'a;b': id}, transitions: {'a;b': finished}}]")
    assert [line.strip() for line in embedded.cli("check", "--diagram").stdout.splitlines()] == [
        "stateDiagram-v2",
        *(f'state "{name}" as n{n}' for n, name in enumerate(["state", "human_review", "finished", "failed"])),
        "[*] --> n0",
        "n0 --> n2: a b",
        *("n1 --> n2: approve", "n1 --> n2: resolve", "n1 --> n3: reject"),
        *("n2 --> [*]", "n3 --> [*]"),
    ]


class TestVersion:
    @pytest.fixture
    def folder(self, tmp_path):
        source = REPO / "workflows" / "customer_service"
        return shutil.copytree(source, tmp_path / "copy", ignore=shutil.ignore_patterns(".*"))

    @pytest.mark.parametrize(
        ("name", "more", "changes"),
        [
            ("workflow.yaml", "max_steps: 11\n", True),
            ("prompts/draft_generation_v1.txt", "Be brief.\n", True),
            ("sensitive_words.txt", "ombudsman\n", True),
            ("examples.csv", "give it back,refund\n", True),
            ("prompts/unused.txt", "Be brief.\n", False),
            ("kb/refunds.md", "Ask us.\n", False),
            ("steps.py", "x = 1\n", False),
            ("connections.yaml", "models: {default_llm: {model: small}}\n", False),
        ],
    )
    def test_only_behaviour_and_examples_change_it(self, folder, name, more, changes):
        before = check(folder)[0].source.id
        with (folder / name).open("a") as file:
            file.write(more)
        assert (check(folder)[0].source.id != before) == changes

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_files_saved_on_windows_keep_it(self, folder, encoding):
        before = check(folder)[0].source.id
        for name in ("workflow.yaml", "prompts/draft_generation_v1.txt", "sensitive_words.txt", "examples.csv"):
            (folder / name).write_text((folder / name).read_text("utf-8"), encoding, newline="\r\n")
        assert check(folder)[0].source.id == before
