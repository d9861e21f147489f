"""A tool's `input_schema`."""

from typing import Any

from jsonschema import Draft202012Validator, SchemaError, validators
from jsonschema.exceptions import best_match
from referencing import Registry

from pipeline.errors import CallError, InputError
from pipeline.workflow.document import FaultIn
from pipeline.workflow.faults import FaultyWorkflow
from pipeline.workflow.files import JsonFile


class ArgumentSchema:
    def __init__(self, path: str, text: str) -> None:
        try:
            schema = JsonFile(path, text).content
            validator = validators.validator_for(schema, Draft202012Validator)
            validator.check_schema(schema)
        except FaultIn as error:
            raise FaultyWorkflow([error.fault]) from None
        except (AttributeError, TypeError, SchemaError) as error:
            raise InputError(f"{path} is not a JSON Schema: {str(error).splitlines()[0]}.") from None
        self._validator = validator(schema, registry=Registry())  # an empty registry fetches no remote $ref

    def check(self, args: dict[str, Any]) -> None:
        if error := best_match(self._validator.iter_errors(args)):
            raise CallError("INVALID_ARGS", f"{error.json_path} does not fit the tool's schema: {error.message}")
