"""The published contracts in topics/, made from the records: `python -m pipeline.client.contracts topics`."""

import io
import json
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from ruamel.yaml import YAML

from pipeline.backends.kafka.settings import settings_of
from pipeline.records import public, topics
from pipeline.records.ticket import Ticket

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_RECORDS: dict[str, tuple[str, Any]] = {
    topics.TICKETS: ("ticket", Ticket),
    topics.RESULTS: ("result", public.Result),
    topics.WAITING: ("waiting", public.Waiting),
    topics.REPLIES: ("reply", public.Reply),
    topics.EVENTS: ("event", public.Event),
    topics.DEAD: ("dead", public.Dead),
}


def contracts() -> dict[str, str]:
    """Each file's name and content."""
    files = {f"{name}.schema.json": _json(_schema(shape)) for name, shape in _RECORDS.values()}
    files["settings.json"] = _json({topic.name: settings_of(topic) for topic in topics.topics_of(["<node>"])})
    text, yaml = io.StringIO(), YAML()
    yaml.width = 120
    yaml.dump(_asyncapi(), text)
    return files | {"asyncapi.yaml": text.getvalue()}


def _schema(shape: Any) -> dict[str, Any]:
    schema = TypeAdapter(shape).json_schema(mode="validation" if shape is Ticket else "serialization")
    return {"$schema": _DIALECT, "description": shape.__doc__, **schema}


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
        action = "receive" if topic == topics.TICKETS else "send"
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
