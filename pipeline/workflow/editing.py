"""Setting a node's keys in workflow.yaml. Every other character stays, which dumping the parsed file would not do."""

import json
import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from pipeline.errors import InputError
from pipeline.workflow.files import DEFINITION
from pipeline.workflow.parsing import parse

_PLAIN = re.compile(r"(?!(?:null|true|false)$)[^\W\d][\w./-]*", re.IGNORECASE)


def with_keys(text: str, node: str, values: Mapping[str, Any]) -> str:
    """A key that is new goes after the one before it in `values`; the first, after `type`."""
    expected = parse(DEFINITION, text)[1]
    place = [str(each["id"]) for each in expected["nodes"]].index(node)
    expected["nodes"][place] |= values
    try:
        before = "type"
        for key, value in values.items():
            text, before = _with_key(text, place, key, _written(value), before), key
        if parse(DEFINITION, text)[1] == expected:
            return text
    except (InputError, KeyError, YAMLError):
        pass
    lines = "".join(f"\n  {key}: {_written(value)}" for key, value in values.items())
    raise InputError(f"{DEFINITION} shares keys of {node} through an anchor, so it is unchanged. Put in:{lines}")


def _with_key(text: str, place: int, key: str, value: str, before: str) -> str:
    node = _pairs(YAML().compose(text))["nodes"][1].value[place]
    pairs = _pairs(node)
    if key in pairs:
        name, old = pairs[key]
        end = _end(old) if old.value != "" else text.index(":", name.end_mark.index) + 1
        return f"{text[: name.end_mark.index]}: {value}{text[end:]}"
    name, last = pairs[before]
    end = _end(last)
    if node.flow_style:
        return f"{text[:end]}, {key}: {value}{text[end:]}"
    end += len(text[end:].partition("\n")[0])
    return f"{text[:end]}\n{' ' * name.start_mark.column}{key}: {value}{text[end:]}"


def _pairs(mapping: Node) -> dict[str, tuple[Node, Node]]:
    return {key.value: (key, value) for key, value in mapping.value}


def _end(node: Node) -> int:
    """A block's own mark lies past the comments that follow it."""
    if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def _written(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_written(key)}: {_written(item)}" for key, item in value.items()) + "}"
    return value if isinstance(value, str) and _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
