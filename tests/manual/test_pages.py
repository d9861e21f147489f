"""What the manual names exists, and what exists is in the manual."""

import json
import re
import shlex
import tomllib
from urllib.request import urlopen

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from pipeline.cli import command
from pipeline.cli.reference import reference
from pipeline.client.workflow_schema import workflow_schema
from pipeline.models.connection import ModelConnection
from pipeline.nodes import TYPES
from pipeline.testing import Simulation
from pipeline.tools.connection import ToolConnection
from pipeline.traffic.limits import Limits
from pipeline.workflow.definition import Node
from pipeline.workflow.settings import Settings
from tests.harness.broker import free_port
from tests.harness.console import Console
from tests.harness.site import REPO
from tests.manual.pages import PAGES, blocks, sections, tokens

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def links(page):
    targets = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(page))
    relative = (target.partition("#") for target in targets if target and "://" not in target)
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in relative]


def test_the_reference_is_current():
    assert (REPO / "docs/reference.md").read_text() == reference(), "run `make contracts`"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in sections(file)


@each_page
def test_command_lines_parse(page):
    for language, text in blocks(page):
        lines = re.findall(r"(?m)(?:^|&& |-- |^\w+=\S+ )pipeline ([^&#\n]+)", text)
        lines += re.findall(r"docker compose run --rm cli (.+)", text)
        for name, *arguments in map(shlex.split, lines if language in ("sh", "") else ()):
            command.commands[name].make_context(name, arguments)


@each_page
def test_commands_and_options_in_the_prose_exist(page):
    for code in (token.content for token in tokens(page) if token.type == "code_inline"):
        first, *rest = code.removeprefix("pipeline ").split()
        if first in command.commands:
            known = {name for option in command.commands[first].params for name in option.opts + option.secondary_opts}
            assert {word for word in rest if word.startswith("--")} <= known, code
        else:
            assert not re.match(r"pipeline [a-z]", code)


@each_page
def test_pieces_of_workflows_fit_the_schema(page):
    schema = Draft7Validator(json.loads(workflow_schema()))
    for piece in (YAML().load(text) for language, text in blocks(page) if language == "yaml"):
        if isinstance(piece, list):
            schema.validate({"workflow": "w", "nodes": piece})
        elif piece and piece.keys() & Settings.model_fields.keys():
            schema.validate({"workflow": "w", "nodes": [{"id": "a", "type": "end"}]} | piece)


def test_the_first_workflow_does_what_it_says(tmp_path):
    for name, code in re.findall(r"(?s)```\w+\n# (\S+)\n(.*?)```", (REPO / "docs/workflows.md").read_text()):
        (tmp_path / name).write_text(code)
    with Simulation(tmp_path) as orders:
        assert orders.submit({"text": "Where is it?", "order_id": "A1"}).reply == "Your order is on its way."
        assert orders.submit("Where is it?").state == "human_review"


def own_keys(model, base):
    return {field.alias or name: field for name, field in model.model_fields.items() if name not in base}


ELSEWHERE = {
    "router": ["agents.md#the-router"],
    "tool_call": ["workflows.md#tool_call", "agents.md#letting-a-model-choose-a-tool"],
    "wait": ["waits.md#waits-and-signals"],
}
KEYS = [
    (["workflows.md#top-level-keys"], own_keys(Settings, ())),
    (["workflows.md#nodes"], own_keys(Node, ())),
    (["connections.md#limits"], own_keys(Limits, ())),
    (["models.md#models"], own_keys(ModelConnection, Limits.model_fields)),
    (["tools.md#in-connectionsyaml"], own_keys(ToolConnection, Limits.model_fields)),
    *((ELSEWHERE.get(name, [f"workflows.md#{name}"]), own_keys(of, Node.model_fields)) for name, of in TYPES.items()),
]


@pytest.mark.parametrize(("places", "keys"), KEYS, ids=[places[0] for places, _ in KEYS])
def test_every_key_of_the_yaml_files_is_described_with_its_default(places, keys):
    text = "\n".join(sections(f"docs/{page}")[anchor] for page, anchor in (place.split("#") for place in places))
    for key, field in keys.items():
        assert re.search(f"`{key}[`:]", text), key
        if field.default != "" and isinstance(field.default, str | int | float):
            default = re.search(rf"(?m)^\|[^|]*`{key}`[^|]*\|([^|]*)", text)[1]
            assert str(field.default).lower() in re.split(r"[ `;,]+", default.lower()), key


def test_the_architecture_lists_the_rooms_in_their_order():
    [rooms, *_] = tomllib.loads((REPO / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    cells = re.findall(r"(?m)^\| (`[^|]+)", sections("docs/architecture.md")["rooms"])
    assert [" | ".join(re.findall(r"`(\w+)", cell)) for cell in cells] == rooms["layers"]


def test_each_alert_has_its_advice_and_names_metrics_that_are_served(embedded):
    [rules] = (
        YAML().load(text)["groups"][0]["rules"] for language, text in blocks("docs/operating.md") if language == "yaml"
    )
    advice = sections("docs/operating.md")["alerts"]
    assert [rule["alert"] for rule in rules] == re.findall(r"(?m)^\| `(\w+)`", advice)

    embedded.define("nodes: [{id: a, type: switch, cases: {b: fields.b}, transitions: {b: failed, default: finished}}]")
    port = free_port()
    embedded.worker("--metrics-port", port)
    with Console(embedded) as console, urlopen(f"http://127.0.0.1:{port}/metrics") as worker:
        served = re.findall(r"# TYPE (pipeline_\w+)", console.get("/metrics").text + worker.read().decode())
    assert set(re.findall(r"pipeline_\w+", advice)) <= set(served)
    assert set(re.findall(r"pipeline_\w+", (REPO / "docs/telemetry.md").read_text())) == set(served)
