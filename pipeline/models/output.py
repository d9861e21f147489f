"""The shape that a node wants its model's answer in. Servers may ignore it, so every answer is checked here."""

import json
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from pipeline.errors import InputError
from pipeline.models.text import final_json
from pipeline.records.limits import NESTING, too_deep

STRICT_KEYWORDS = {"type", "title", "description", "enum", "items", "properties", "required", "additionalProperties"}


class OutputSchema:
    def __init__(self, schema: dict[str, Any]) -> None:
        if not isinstance(schema, dict) or schema.get("type", "object") != "object":
            raise InputError('The output schema does not describe an object. Give it "type": "object" at the top.')
        self.schema = {"type": "object", **schema}
        dialect = validator_for({"$schema": str(schema.get("$schema"))}, default=Draft202012Validator)
        try:
            source = json.dumps(self.schema, ensure_ascii=False, allow_nan=False)
            dialect.check_schema(self.schema)
        except SchemaError as error:
            raise InputError(f"The output schema is not valid at {error.json_path}: {error.message}.") from None
        except (TypeError, ValueError) as error:
            raise InputError(f"The output schema is not plain JSON: {error}. Put that value in quotes.") from None
        nothing_remote: Registry[Any] = Registry()
        root = Resource.from_contents(self.schema, default_specification=DRAFT202012)
        _check_references(root, nothing_remote.resolver_with_root(root))
        self._validator = dialect(self.schema, registry=nothing_remote)
        self.strict = _suits_strict_mode(self.schema)
        # Some servers hide the schema from the model, and `json_object` is refused unless the prompt says "JSON".
        self.instruction = f"Answer with one JSON object and nothing else. It must fit this JSON Schema:\n{source}"

    def read(self, text: str) -> dict[str, Any]:
        """Return the final JSON value in the text. A ValueError says what is wrong with it."""
        source = final_json(text)
        if source is None:
            raise ValueError("it holds no JSON object")
        try:
            # Small models write line breaks in strings as they are, which is unambiguous.
            value: dict[str, Any] = json.loads(source, strict=False)
            # Python reads NaN and half a surrogate pair, which no record can hold.
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
            if too_deep(value):
                raise ValueError(f"more than {NESTING} levels")
            fault = best_match(self._validator.iter_errors(value))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"it is not valid JSON ({error})") from None
        if fault:
            raise ValueError(f"at {fault.json_path}, {fault.message}")
        return value


def _check_references(resource: Resource[Any], resolver: Any) -> None:
    if isinstance(resource.contents, dict) and (reference := resource.contents.get("$ref")):
        try:
            resolver.lookup(reference)
        except Unresolvable:
            raise InputError(
                f'The output schema refers to "{reference}", which is not part of it. Define that under "$defs".'
            ) from None
    for part in resource.subresources():
        _check_references(part, resolver.in_subresource(part))


def _suits_strict_mode(schema: Any) -> bool:
    """Strict mode guarantees the shape, but refuses any schema with an optional or undeclared property."""
    if not isinstance(schema, dict) or not schema.keys() <= STRICT_KEYWORDS:
        return False
    if schema.get("type") == "array":
        return _suits_strict_mode(schema.get("items"))
    if schema.get("type") == "object":
        properties = schema.get("properties", {})
        closed = schema.get("additionalProperties") is False and set(schema.get("required", ())) == set(properties)
        return bool(properties) and closed and all(map(_suits_strict_mode, properties.values()))
    return schema.get("type") in ("string", "number", "integer", "boolean")
