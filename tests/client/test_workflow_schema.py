"""What an editor says of workflow.yaml."""

import json
import re

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from pipeline.client import scaffold
from pipeline.client.workflow_schema import workflow_schema
from pipeline.client.working import check
from pipeline.nodes import TYPES
from pipeline.workflow.faults import FaultyWorkflow
from pipeline.workflow.files import Files
from pipeline.workflow.loading import Draft
from tests.harness.site import REPO, shared

SCHEMA = Draft7Validator(json.loads(workflow_schema()))
read = YAML(typ="safe").load


def loads(text):
    try:
        Draft(Files.of_version({"workflow.yaml": text, "words.txt": "lawyer"}), TYPES).finish(None)
    except FaultyWorkflow:
        return False
    return True


def with_node(keys, top=""):
    return f"workflow: shop\n{top}\nnodes:\n  - {{id: first, {keys}}}\n"


def test_the_first_comment_of_a_new_workflow_names_a_schema_beside_it(tmp_path):
    scaffold.init(tmp_path, "kb_agent", None, None, None)
    named = re.match(r"# yaml-language-server: \$schema=(\S+)\n", (tmp_path / "workflow.yaml").read_text())[1]
    text = (tmp_path / named).read_text()
    Draft7Validator.check_schema(json.loads(text))
    Draft7Validator(json.loads(text)).validate(read(tmp_path / "workflow.yaml"))
    assert {target[0] for target in re.findall(r'"\$ref": "(.*)"', text)} == {"#"}
    assert named not in check(tmp_path)[0].source.files


@pytest.mark.parametrize("template", ["customer_service", "kb_agent"])
def test_the_templates_fit(template):
    SCHEMA.validate(read(REPO / "workflows" / template / "workflow.yaml"))


@pytest.mark.parametrize(
    "file",
    ["workflows/sketches/customer_service.yaml", "workflows/sketches/kb_agent.yaml", "seeds/003_section_5_2.yaml"],
)
def test_the_sketches_fit(file):
    SCHEMA.validate(read(shared(file)))


DONE = "transitions: {success: finished}"
PASS = "transitions: {pass: finished}"
SOUND = [
    with_node("type: step, function: 'a:b', when: true, transitions: {anything: finished, skip: failed}"),
    with_node("type: switch, cases: {404: fields.code == 404}, transitions: {404: finished, default: failed}"),
    with_node("type: classify, model: small, threshold: null, transitions: {success: finished, over_budget: failed}"),
    with_node(f"type: rule, rules: [amount_exceeds_limit, 'a:b', {{'a:c': {{days: 3}}}}], {PASS}"),
    with_node(f"type: rule, rules: [{{contains_sensitive_word: {{words: words.txt, in: [draft]}}}}], {PASS}"),
    with_node(f"type: rule, rules: [{{claim_not_in_sources: null}}], {PASS}"),
    with_node("type: wait, for: decision, transitions: {approve: finished}", "send_limit: null"),
    with_node("type: end, status: cancelled, message: Bye", "budget: {usd: 0.5}"),
]
SLIPS = [
    "workflow: shop",
    "workflow: shop\nnodes: {first: {type: end}}",
    "nodes: [{id: first, type: end}]",
    with_node("type: end", "max_step: 5"),
    with_node("type: end", "budget: 1000"),
    with_node("type: end", "remember_days: 90"),
    with_node("status: failed"),
    with_node("type: ende"),
    with_node("type: end, status: done"),
    with_node(f"type: end, {DONE}"),
    with_node(f"type: step, {DONE}"),
    with_node("type: step, function: 'a:b', transition: {success: finished}"),
    with_node("type: step, function: 'a:b', transitions: [finished]"),
    with_node(f"type: step, function: 'a:b', timeout_sec: 3s, {DONE}"),
    with_node(f"type: step, function: 'a:b', retry: -1, {DONE}"),
    with_node(f"type: classify, threshold: 60, {DONE}"),
    with_node(f"type: classify, required: {{refund: order_id}}, {DONE}"),
    with_node(f"type: classify, system_prompt: words.txt, {DONE}"),
    with_node(f"type: wait, for: approval, {DONE}"),
    with_node(f"type: wait, waits_for: reply, {DONE}"),
    with_node("type: router, options: [finished]"),
    with_node(f"type: rule, rules: [amount_exceeds_limit], {DONE}"),
    with_node(f"type: rule, rules: [contains_sensitive_words], {PASS}"),
    with_node(f"type: rule, rules: [{{amount_exceeds_limit: {{limt: 5}}}}], {PASS}"),
    with_node(f"type: rule, rules: [{{amount_exceeds_limit: null, limit: 5}}], {PASS}"),
]


@pytest.mark.parametrize("text", SOUND + SLIPS, ids=range(len(SOUND + SLIPS)))
def test_the_schema_and_the_loader_agree(text):
    content = json.loads(json.dumps(read(text)))  # an editor takes every key as text
    assert SCHEMA.is_valid(content) == loads(text) == (text in SOUND), text
