"""Reading what a user's producer wrote. A cause never quotes it."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, from_json

from pipeline.errors import InputError
from pipeline.records import limits

M = TypeVar("M", bound=BaseModel)


def parse(shape: type[M], value: bytes | None, most: int, example: str) -> M:
    """Raises InputError."""
    noun = shape.__name__.lower()
    if value is None:
        raise InputError("the record is a tombstone: it has no value")
    if len(value) > most:
        raise InputError(f"the {noun} has {len(value):,} bytes; the limit is {most:,}")
    if not value.strip():
        raise InputError("the record is empty")
    try:
        content = from_json(value.decode("utf-8-sig"), allow_inf_nan=False)
    except UnicodeDecodeError as error:
        raise InputError(f"the record is not UTF-8 (byte {error.start})") from None
    except ValueError as error:
        raise _too_deep(noun) if "recursion" in str(error) else InputError(f"the record is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise InputError(f"a {noun} is a JSON object, such as {example}")
    if content.pop("schema", 1) not in (1, "1"):
        raise InputError(f'the {noun}\'s "schema" is not 1, the only one that this release reads')
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        raise InputError("; ".join(_cause(noun, found) for found in error.errors()[:3])) from None


def check_depth(noun: str, fields: dict[str, Any] | None) -> None:
    if fields and limits.too_deep(fields):
        raise _too_deep(noun)


def _too_deep(noun: str) -> InputError:
    return InputError(f"the {noun} is nested more than {limits.NESTING} levels deep")


def _cause(noun: str, error: ErrorDetails) -> str:
    key = ".".join(map(str, error["loc"]))[: limits.ID_CHARACTERS]
    if error["type"] == "missing":
        return f'the {noun} has no "{key}"'
    if error["type"] == "string_pattern_mismatch":
        return f'the {noun}\'s "{key}" is empty'
    if error["type"] == "extra_forbidden":
        return f'a {noun} takes no "{key}"'
    if not key:
        return error["msg"].removeprefix("Value error, ")
    return f'the {noun}\'s "{key}" is wrong: {error["msg"].lower()}'
