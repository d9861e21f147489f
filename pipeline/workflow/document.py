"""A YAML file that knows the line of each key."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pipeline.workflow.faults import Fault, FaultyWorkflow, Keys, nearest, suggest
from pipeline.workflow.parsing import key_name, line_of, parse

M = TypeVar("M", bound=BaseModel)

_MAPPING = 'this should hold lines of the form "key: value".'
_WORDING = {
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "list_type": 'this should be a list: [a, b], or lines that start with "- ".',
    "string_type": "this should be text.",
    "too_short": "this should not be empty.",
}


class Invalid(FaultyWorkflow):
    """The faults of one section, each with its keys within that section."""

    def __init__(self, found: list[tuple[Keys, Fault]]) -> None:
        super().__init__(fault for _, fault in found)
        self.found = found


class FaultIn(ValueError):
    """Raised by a key's validator when the fault lies in the file that the key names."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


class Document:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self._tree, self.content = parse(name, text)

    def fault(self, keys: Keys, message: str, *, warning: bool = False) -> Fault:
        """A fault on the line of the deepest of these keys that the file has."""
        line, tree = 0, self._tree
        for key in keys:
            written = tree if isinstance(tree, dict) else range(len(tree) if isinstance(tree, list) else 0)
            for found in written:
                if key_name(found) == str(key):
                    line, tree = line_of(tree, found, line), tree[found]
                    break
        return Fault(self.name, line + 1, message, warning)

    def validate(self, model: type[M], content: Any, keys: Keys, owner: str, context: object = None) -> M:
        """Read the part of the file at `keys`, or raise Invalid. Messages call that part `owner`."""
        try:
            return model.model_validate(content, context=context)
        except ValidationError as invalid:
            raise Invalid(list(self._faults(invalid.errors(), model, keys, owner))) from None

    def _faults(
        self, errors: list[ErrorDetails], model: type[BaseModel], keys: Keys, owner: str
    ) -> Iterator[tuple[Keys, Fault]]:
        unknown = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
        meant = {(*place[:-1], nearest(_shown(place[-1]), _keys_at(model, place[:-1]))) for place in unknown}
        for error in errors:
            place, cause = error["loc"], error.get("ctx", {}).get("error")
            if isinstance(cause, FaultIn):
                yield place, cause.fault
            elif error["type"] != "missing" or place not in meant:
                yield place, self.fault([*keys, *place], _message(error, model, owner))


def _message(error: ErrorDetails, model: type[BaseModel], owner: str) -> str:
    place = error["loc"]
    key = ".".join(_shown(part) for part in place if isinstance(part, str))
    if place and _shown(place[-1]) != str(place[-1]) and error["input"] is None:
        return f'{owner}, "{key}": write it as "key: value", with a space after the colon.'
    if error["type"] == "extra_forbidden":
        name = _shown(place[-1])
        return f'{owner} has the unknown key "{name}". {suggest(name, _keys_at(model, place[:-1]))}'
    if error["type"] == "missing":
        return f'{owner} needs "{key}". Add it.'
    if cause := error.get("ctx", {}).get("error"):
        what = str(cause)
    elif error["input"] is None:
        what = "this has no value. Give it one, or remove it."
    else:
        what = _WORDING.get(error["type"]) or error["msg"].replace("Input should", "this should") + "."
    return f'{owner}, "{key}": {what}' if key else f"{owner}: {what}"


def _shown(key: str | int) -> str:
    """YAML reads `{api_key:secret}` as one key, and a message must not quote its second half."""
    return re.split(r"[:：=]", str(key))[0]


def _keys_at(model: type[BaseModel], place: Keys) -> list[str]:
    keys = {field.alias or name: field for name, field in model.model_fields.items()}
    for index, part in enumerate(place):
        if part in keys and (inner := _model_in(keys[str(part)].annotation)):
            return _keys_at(inner, place[index + 1 :])
    return list(keys)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
