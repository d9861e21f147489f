import datetime
import re

import pytest
from aiohttp import web

from pipeline.errors import InputError
from pipeline.models.output import OutputSchema
from tests.harness.loopback import LoopbackServer

ANY_OBJECT = OutputSchema({"type": "object"})
CLOSED = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], "additionalProperties": False}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('Sure, {name} [1]:\n```json\n{"a": {"b": [1]}}\n```\nAnything "else"?', {"a": {"b": [1]}}),
        ('First {"a": ...}, or {"a": 1}. Finally {"a": 2}', {"a": 2}),
        (r'{"a": "} \" ``` {"}', {"a": '} " ``` {'}),
        ('{"a": "two\nlines"}', {"a": "two\nlines"}),
    ],
)
def test_the_final_value_is_read(text, value):
    assert ANY_OBJECT.read(text) == value


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "no JSON object"),
        ("42", "no JSON object"),
        ('[{"a": 1}, {"a": 2}]', "is not of type 'object'"),
        ('{"a": 1,, "b": {"c": 2}}', "not valid JSON"),
        ("{'a': {}}", "not valid JSON"),
        ('{"a": 1} No: {"a": {"b": 2}', "not valid JSON"),
        ('{"a": NaN}', "not valid JSON"),
        ('{"a": 1e999}', "not valid JSON"),
        (r'{"a": "\ud83d"}', "not valid JSON"),
        pytest.param('{"a":' * 60 + "1" + "}" * 60, "more than 50 levels", id="deep"),
        pytest.param('{"a":' * 20_000, "not valid JSON", id="runaway"),
    ],
)
def test_neither_a_broken_answer_nor_a_part_of_it_is_taken(text, fault):
    with pytest.raises(ValueError, match=fault):
        ANY_OBJECT.read(text)


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"a": {"$ref": "#/$defs/small"}, "$ref": {}}, "$defs": {"small": {"maximum": 3}}},
        {
            "$schema": "http://json-schema.org/draft-04/schema#",
            "properties": {"a": {"maximum": 4, "exclusiveMaximum": True}},
        },
    ],
)
def test_local_references_and_older_drafts_are_honoured(schema):
    assert OutputSchema(schema).read('{"a": 3}') == {"a": 3}
    with pytest.raises(ValueError, match=r"at \$\.a, 4 is greater"):
        OutputSchema(schema).read('{"a": 4}')


@pytest.mark.parametrize(
    ("schema", "strict"),
    [
        (CLOSED, True),
        (CLOSED | {"properties": {"a": {"type": "array", "items": CLOSED}}}, True),
        (CLOSED | {"required": []}, False),
        (CLOSED | {"additionalProperties": True}, False),
        (CLOSED | {"properties": {"a": {"type": "object"}}}, False),
        (CLOSED | {"properties": {"a": {"type": "string", "not": {"const": ""}}}}, False),
    ],
)
def test_strict_mode_is_asked_for_only_where_the_server_would_accept_it(schema, strict):
    assert OutputSchema(schema).strict is strict


@pytest.mark.parametrize(
    ("schema", "fault"),
    [
        ({"type": "array"}, "does not describe an object"),
        (["intent"], "does not describe an object"),
        ({"properties": {"a": {"type": "text"}}}, "at $.properties.a.type"),
        ({"properties": {"a": {"pattern": "("}}}, "at $.properties.a.pattern"),
        ({"properties": {"a": {"const": datetime.date(2020, 1, 1)}}}, "not plain JSON"),
        ({"properties": {"a": {"$ref": "#/$defs/gone"}}}, 'refers to "#/$defs/gone"'),
    ],
)
def test_a_faulty_schema_is_refused_when_it_is_built(schema, fault):
    with pytest.raises(InputError, match=re.escape(fault)):
        OutputSchema(schema)


def test_a_remote_reference_is_refused_and_never_fetched():
    fetched = []

    async def serve(request):
        fetched.append(request.path)
        return web.json_response({"type": "string"})

    with LoopbackServer(serve) as server, pytest.raises(InputError, match="not part of it"):
        OutputSchema({"properties": {"a": {"$ref": f"{server.url}/a.json"}}})
    assert fetched == []
