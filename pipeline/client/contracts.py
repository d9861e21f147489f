"""The published contracts in topics/, made from the records: `python -m pipeline.client.contracts topics`."""

import io
import json
import re
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from ruamel.yaml import YAML

from pipeline.backends.kafka.settings import settings_of
from pipeline.client.workflow_schema import SCHEMA_FILE, workflow_schema
from pipeline.records import limits, public, topics
from pipeline.records.signal import Signal
from pipeline.records.ticket import CUSTOMER_ROLES, OUR_ROLES, Ticket, Turn

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_RECORDS: dict[str, tuple[str, Any]] = {
    topics.TICKETS: ("ticket", Ticket),
    topics.SIGNALS: ("signal", Signal),
    topics.RESULTS: ("result", public.Result),
    topics.WAITING: ("waiting", public.Waiting),
    topics.REPLIES: ("reply", public.Reply),
    topics.EVENTS: ("event", public.Event),
    topics.DEAD: ("dead", public.Dead),
}


class _AsWritten(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A field with a default is written all the same."""
        return field["type"] != "typed-dict-field" or super().field_is_required(field, total)


class _AsRead(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> dict[str, Any]:
        takes_numbers = self._config.coerce_numbers_to_str and not schema.get("strict")
        return super().str_schema(schema) | ({"type": ["string", "number"]} if takes_numbers else {})


def contracts() -> dict[str, str]:
    """Each file's name and content."""
    files = {f"{name}.schema.json": _json(_schema(shape)) for name, shape in _RECORDS.values()}
    files["settings.json"] = _json({topic.name: settings_of(topic) for topic in topics.topics_of(["<node>"])})
    text, yaml = io.StringIO(), YAML()
    yaml.width = 120
    yaml.dump(_asyncapi(), text)
    return files | {"asyncapi.yaml": text.getvalue(), SCHEMA_FILE: workflow_schema()}


def _schema(shape: Any) -> dict[str, Any]:
    if shape is Ticket:
        schema = _ticket_schema()
    elif shape is Signal:
        schema = _signal_schema()
    else:
        schema = TypeAdapter(shape).json_schema(mode="serialization", schema_generator=_AsWritten)
    return {"$schema": _DIALECT, "description": shape.__doc__, **schema}


def _ticket_schema() -> dict[str, Any]:
    """With what `Ticket.parse` and the validators accept beyond the fields' types."""
    schema = Ticket.model_json_schema(schema_generator=_AsRead)
    schema["description"] += f" At most {limits.TICKET_BYTES:,} bytes, nested at most {limits.NESTING} levels deep."
    schema["properties"]["schema"] = {"enum": [1, "1"]}
    roles = sorted(CUSTOMER_ROLES | OUR_ROLES)
    role = {
        "description": f"In any case: {', '.join(roles)}. The default is user.",
        "type": "string",
        "pattern": "^(" + re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", "|".join(roles)) + ")$",
    }
    words = {"type": "string"}
    schema["$defs"]["Turn"] = {
        "description": f"{Turn.__doc__} A string alone is the customer's.",
        "type": ["string", "object"],
        "properties": {"role": role, "content": words},
        "if": {"required": ["content"]},
        "else": {"properties": {"text": words}, "required": ["text"]},
    }
    return schema


def _signal_schema() -> dict[str, Any]:
    schema = Signal.model_json_schema(schema_generator=_AsRead)
    schema["description"] += f" At most {limits.SIGNAL_BYTES:,} bytes."
    schema["properties"]["schema"] = {"enum": [1, "1"]}
    del schema["additionalProperties"]
    return schema | {
        "if": {"properties": {"kind": {"const": "reply"}}},
        "then": {"required": ["text"]},
        "else": {"propertyNames": {"enum": list(schema["properties"])}},
    }


def _asyncapi() -> dict[str, Any]:
    specs = {topic.name: topic for topic in topics.topics_of()}
    channels, operations = {}, {}
    for topic, (name, shape) in _RECORDS.items():
        settings = settings_of(specs[topic])
        configuration = {"cleanup.policy": [settings["cleanup.policy"]], "retention.ms": int(settings["retention.ms"])}
        channels[topic] = {
            "address": f"{{workflow}}.{topic}",
            "parameters": {"workflow": {"description": "The workflow's name, after PIPELINE_TOPIC_PREFIX."}},
            "bindings": {"kafka": {"topicConfiguration": configuration}},
            "messages": {name: {"summary": shape.__doc__, "payload": {"$ref": f"./{name}.schema.json"}}},
        }
        action = "receive" if topic in topics.lanes(topics.START) else "send"
        operations[f"{action}_{topic}"] = {"action": action, "channel": {"$ref": f"#/channels/{topic}"}}
    description = "What the pipeline sends is keyed by task id. Read it with isolation.level=read_committed."
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Agent Pipeline", "version": "1", "description": description},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
    }


def _json(content: object) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for file, content in contracts().items():
        (Path(sys.argv[1]) / file).write_text(content, encoding="utf-8")
