"""A tool's `input_schema`."""

from collections.abc import Collection
from typing import Any, Self

from jsonschema import Draft202012Validator, SchemaError, validators
from jsonschema.exceptions import best_match
from referencing import Registry

from pipeline.errors import CallError, InputError
from pipeline.workflow.document import FaultIn
from pipeline.workflow.faults import FaultyWorkflow, suggest
from pipeline.workflow.files import JsonFile


class ArgumentSchema:
    def __init__(self, schema: Any) -> None:
        validator = validators.validator_for(schema, Draft202012Validator)
        validator.check_schema(schema)
        self.schema = schema
        self._validator = validator(schema, registry=Registry())  # an empty registry fetches no remote $ref

    @classmethod
    def in_file(cls, path: str, text: str) -> Self:
        try:
            return cls(JsonFile(path, text).content)
        except FaultIn as error:
            raise FaultyWorkflow([error.fault]) from None
        except (AttributeError, TypeError, SchemaError) as error:
            raise InputError(f"{path} is not a JSON Schema: {str(error).splitlines()[0]}.") from None

    def must_take(self, names: Collection[str]) -> None:
        """Refuses names with which no call could fit, whatever their values."""
        schema = self.schema if isinstance(self.schema, dict) else {}
        if schema.get("additionalProperties") is False and "patternProperties" not in schema:
            known = schema.get("properties", {})
            for name in sorted(set(names) - known.keys()):
                raise InputError(f'the tool\'s input_schema has no "{name}". {suggest(name, known)}')
        required = schema.get("required")
        for name in required if isinstance(required, list) else ():
            if name not in names:
                given = ", ".join(sorted(names)) or "no arguments"
                raise InputError(f'the tool\'s input_schema requires "{name}", but it is given {given}.')

    def check(self, args: dict[str, Any]) -> None:
        if error := best_match(self._validator.iter_errors(args)):
            raise CallError("INVALID_ARGS", f"{error.json_path} does not fit the tool's schema: {error.message}")
