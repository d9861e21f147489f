"""A tool's `input_schema`."""

import json
from typing import Any

from jsonschema import Draft202012Validator, SchemaError, validators
from jsonschema.exceptions import best_match
from pydantic_core import to_jsonable_python
from referencing import Registry

from pipeline.errors import CallError, InputError


class ArgumentSchema:
    def __init__(self, text: str) -> None:
        try:
            schema = json.loads(text)
            validator = validators.validator_for(schema, Draft202012Validator)
            validator.check_schema(schema)
        except (ValueError, TypeError, SchemaError) as error:
            raise InputError(f"its input_schema is not a JSON Schema: {str(error).splitlines()[0]}.") from None
        self._validator = validator(schema, registry=Registry())  # an empty registry fetches no remote $ref

    def check(self, args: dict[str, Any]) -> None:
        if error := best_match(self._validator.iter_errors(to_jsonable_python(args))):
            raise CallError("INVALID_ARGS", f"{error.json_path} does not fit the tool's schema: {error.message}")
