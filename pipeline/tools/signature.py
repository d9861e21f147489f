"""A function's parameters as a tool's arguments: their JSON Schema, and their conversion to the annotated types."""

from collections.abc import Collection
from inspect import Parameter
from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError, with_config
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from pipeline.errors import CallError, InputError
from pipeline.tools.functions import Function


class _Untitled(GenerateJsonSchema):
    """A title only repeats its name, and a model pays for each."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class Signature:
    def __init__(self, function: Function, without: Collection[str]) -> None:
        self._reference = function.reference
        parameters = function.typed_parameters()
        named = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
        keys = {p.name: _key(p) for p in parameters if p.kind in named and p.name not in without}
        takes_any = any(p.kind == Parameter.VAR_KEYWORD for p in parameters)
        config = ConfigDict(
            extra="allow" if takes_any else "forbid", coerce_numbers_to_str=True, arbitrary_types_allowed=True
        )
        try:
            self._adapter: TypeAdapter[Any] = TypeAdapter(with_config(config)(TypedDict("Arguments", keys)))  # type: ignore[operator]
        except PydanticUserError as error:
            raise self._unfit(error) from None

    def schema(self) -> dict[str, Any]:
        try:
            schema = self._adapter.json_schema(schema_generator=_Untitled)
        except PydanticUserError as error:
            raise self._unfit(error) from None
        return {key: value for key, value in schema.items() if key != "title"}

    def convert(self, args: dict[str, Any]) -> dict[str, Any]:
        try:
            return dict(self._adapter.validate_python(args))
        except ValidationError as invalid:
            error = invalid.errors()[0]
            place = ".".join(map(str, error["loc"]))
            raise CallError("INVALID_ARGS", f"the argument {place} does not fit: {error['msg']}") from None

    def _unfit(self, error: PydanticUserError) -> InputError:
        return InputError(f"{self._reference} has a parameter that JSON cannot give: {error.message.splitlines()[0]}")


def _key(parameter: Parameter) -> Any:
    kind: Any = Any if parameter.annotation is Parameter.empty else parameter.annotation
    if isinstance(parameter.default, FieldInfo):
        return Annotated[kind, parameter.default]
    return kind if parameter.default is Parameter.empty else NotRequired[kind]
