"""The JSON Schema of workflow.yaml, for editors. It knows keys and types; `pipeline check` knows the rest."""

import json
import sys
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from pipeline.nodes import TYPES
from pipeline.nodes.rule import Entry
from pipeline.workflow.definition import Node
from pipeline.workflow.settings import Settings

SCHEMA_FILE = "workflow.schema.json"
SCHEMA_COMMENT = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"

Schema = dict[str, Any]

_DIALECT = "http://json-schema.org/draft-07/schema#"  # the one that every editor reads
_NAME = {"type": ["string", "number"]}


class _AsWritten(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> Schema:
        return super().str_schema(schema) | _NAME

    def function_plain_schema(self, schema: Any) -> Schema:
        """A template, or a condition, which may be `true`."""
        return {"type": ["string", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def workflow_schema() -> str:
    models: list[Any] = [(model, "validation") for model in (Settings, *TYPES.values())]
    _, made = models_json_schema(models, ref_template="#/definitions/{model}", schema_generator=_AsWritten)
    parts: dict[str, Schema] = made["$defs"]
    parts[Entry.__name__] = _rule(parts[Entry.__name__]["properties"])
    for kind in TYPES.values():
        part = parts[kind.__name__]
        part["description"] = (sys.modules[kind.__module__].__doc__ or "").partition("\n")[0]
        if kind.outcomes_key is None:
            part["properties"]["transitions"] = _transitions(kind)
    top = parts.pop(Settings.__name__)
    top["properties"]["nodes"]["items"] = {
        "type": "object",
        "properties": {"id": _NAME, "type": {"enum": list(TYPES)}},
        "required": ["id", "type"],
        "allOf": [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
                "then": {"$ref": f"#/definitions/{kind.__name__}"},
            }
            for name, kind in TYPES.items()
        ],
    }
    schema = {"$schema": _DIALECT, **top, "title": "workflow.yaml", "definitions": parts}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def _transitions(kind: type[Node]) -> Schema:
    """Of a type whose outcomes no key names. An optional key may add one, so all of them count as given."""
    given: dict[str, Any] = {key: True for key, field in kind.model_fields.items() if field.default is None}
    node = kind.model_construct(**given)
    known = filter(node.allows, sorted(node.outcomes() | {"failure", "skip"}))
    others = _NAME if node.allows("any_other") else False
    return {"type": "object", "properties": dict.fromkeys(known, _NAME), "additionalProperties": others}


def _rule(keys: Schema) -> Schema:
    """As `Entry` reads it: a name, or one name with its options. The user's own rules have a colon."""
    built_in = {name: options for name, options in keys.items() if name != "own"}
    return {
        "type": ["string", "object"],
        "if": {"type": "string"},
        "then": {"anyOf": [{"enum": list(built_in)}, {"pattern": ":"}]},
        "properties": built_in,
        "patternProperties": {":": {"type": ["object", "null"]}},
        "additionalProperties": False,
        "minProperties": 1,
        "maxProperties": 1,
    }
