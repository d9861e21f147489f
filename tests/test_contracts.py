"""topics/ is what users' programs are written against."""

import json

import pytest
from jsonschema import Draft202012Validator

from pipeline.client.contracts import contracts
from pipeline.errors import InputError
from pipeline.records.ticket import Ticket
from tests.harness.model_server import ModelServer
from tests.harness.site import REPO


def validator(name):
    schema = json.loads((REPO / "topics" / f"{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_the_files_are_current():
    on_disk = {path.name: path.read_text(encoding="utf-8") for path in (REPO / "topics").iterdir()}
    assert on_disk == contracts(), "run `make contracts`"


def test_the_records_of_a_run_fit_their_schemas_and_have_no_other_keys(embedded):
    embedded.define(
        """
        nodes:
          - id: route
            type: switch
            cases: {broken: request.text == "break", unsure: request.text == "unsure"}
            transitions: {broken: crash, unsure: human_review, default: draft}
          - {id: crash, type: step, function: "steps:crash", transitions: {success: finished, failure: failed}}
          - {id: draft, type: model_call, system_prompt: prompt.txt, transitions: {success: send}}
          - {id: send, type: tool_call, tool: send_reply, args: {text: Hello}, transitions: {success: finished}}
        """,
        steps="def crash(task): raise KeyError",
    )
    embedded.write("prompt.txt", "Be brief.")
    embedded.produce([b"\xff", None, {"id": 3, "text": "unsure", "history": ["earlier"], "shop": "north"}])
    rows = [{"id": "a", "text": "hello"}, {"id": "b", "text": "break"}, {"id": "a", "text": "another"}]
    with ModelServer(lambda body: "Hello") as model:
        embedded.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "key"}
        embedded.run(rows)
        embedded.cli("redrive")
        embedded.run(rows)
    schemas = {"results": "result", "waiting": "waiting", "replies": "reply", "events": "event", "dead": "dead"}
    for topic, name in schemas.items():
        records, schema = embedded.read(topic), validator(name)
        assert records
        for record in records:
            schema.validate(record)
            assert record.keys() <= schema.schema["properties"].keys()
        assert "schema" in schema.schema["required"]
    actions = {event["action"] for event in embedded.read("events")}
    assert actions >= {"admit", "transition", "model_call", "tool_call", "wait", "redrive"}


VALID = [
    {},
    {"id": 7, "customer_id": 12, "subject": 404, "priority": 3},
    {"id": None, "subject": None, "history": None},
    {"id": "x" * 200, "anything": {"else": [1]}},
    {"schema": 1},
    {"schema": "1"},
    {"history": ["earlier", {"text": "a"}, {"role": "Agent", "content": "b"}, {"role": "end-user", "text": "c"}]},
    {"history": [{"content": "a", "text": 5}]},
]
INVALID = [
    {"text": ""},
    {"text": " \n"},
    {"text": 5},
    {"text": None},
    {"id": ""},
    {"id": "x" * 201},
    {"id": True},
    {"id": ["a"]},
    {"customer_id": {}},
    {"schema": 2},
    {"history": "earlier"},
    {"history": [5]},
    {"history": [{"role": "user"}]},
    {"history": [{"text": 5}]},
    {"history": [{"role": "system", "content": "a"}]},
    {"history": [{"role": None, "content": "a"}]},
]


@pytest.mark.parametrize("keys", VALID)
def test_the_ticket_schema_accepts_what_the_pipeline_takes(keys):
    ticket = {"text": "hello"} | keys
    Ticket.parse(json.dumps(ticket).encode())
    validator("ticket").validate(ticket)


@pytest.mark.parametrize("ticket", [{}, [], *({"text": "hello"} | keys for keys in INVALID)])
def test_the_ticket_schema_rejects_what_the_pipeline_refuses(ticket):
    with pytest.raises(InputError):
        Ticket.parse(json.dumps(ticket).encode())
    assert not validator("ticket").is_valid(ticket)
