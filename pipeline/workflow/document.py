"""A YAML file that knows the line of each key."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.scalarbool import ScalarBoolean

from pipeline.workflow.faults import Fault, FaultyWorkflow, Keys, suggest

M = TypeVar("M", bound=BaseModel)


class Document:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        try:
            self._tree = YAML().load(text)
            content = {} if self._tree is None else _plain(self._tree)
        except (YAMLError, ValueError, RecursionError) as error:
            raise FaultyWorkflow([_syntax_fault(name, text, error)]) from None
        if not isinstance(content, dict):
            raise FaultyWorkflow([Fault(name, 1, 'this file must hold lines of the form "key: value".')])
        self.content: dict[str, Any] = content

    def fault(self, keys: Keys, message: str, *, warning: bool = False) -> Fault:
        """A fault on the line of the deepest of these keys that the file has."""
        line, tree = 0, self._tree
        for key in keys:
            if isinstance(tree, CommentedMap):
                found = next((name for name in tree if _key(name) == key), None)
            else:
                found = key if isinstance(tree, CommentedSeq) and isinstance(key, int) and key < len(tree) else None
            if found is not None:
                line, tree = (tree.lc.data or {}).get(found, [line])[0], tree[found]
        return Fault(self.name, line + 1, message, warning)

    def validate(self, model: type[M], content: Any, keys: Keys, owner: str, context: object = None) -> M:
        """Read the part of the file at `keys`. Messages call it `owner`."""
        try:
            return model.model_validate(content, context=context)
        except ValidationError as invalid:
            raise FaultyWorkflow(self._faults(invalid.errors(), model, keys, owner)) from None

    def _faults(self, errors: list[ErrorDetails], model: type[BaseModel], keys: Keys, owner: str) -> Iterator[Fault]:
        for error in errors:
            place = error["loc"]
            key = ".".join(part for part in place if isinstance(part, str))
            cause = error.get("ctx", {}).get("error")
            if isinstance(cause, FaultIn):
                yield cause.fault
                continue
            if error["type"] == "extra_forbidden":
                fix = suggest(str(place[-1]), _keys_at(model, place[:-1]))
                message = f'{owner} has the unknown key "{place[-1]}". {fix}'
            elif error["type"] == "missing":
                message = f'{owner} needs "{key}". Add it.'
            else:
                what = str(cause) if cause else _reworded(error)
                message = f'{owner}, "{key}": {what}' if key else f"{owner}: {what}"
            yield self.fault([*keys, *place], message)


class FaultIn(ValueError):
    """Raised by a key's validator when the fault lies in the file that the key names."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


def _reworded(error: ErrorDetails) -> str:
    if error["type"] in ("model_type", "dict_type"):
        return 'this should hold lines of the form "key: value".'
    return error["msg"].replace("Input should", "this should") + "."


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


def _key(key: Any) -> str:
    """Outcomes such as `404` and `true` are names, whatever YAML takes them for."""
    return str(key).lower() if isinstance(key, bool) else str(key)


def _plain(tree: Any) -> Any:
    if isinstance(tree, dict):
        if any(isinstance(key, CommentedMap) or hasattr(key, "keys") for key in tree):
            raise _UnquotedTemplate(tree.lc.line + 1)  # type: ignore[attr-defined]
        return {_key(key): _plain(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_plain(item) for item in tree]
    if isinstance(tree, bool | ScalarBoolean):
        return bool(tree)
    return next((kind(tree) for kind in (str, int, float) if isinstance(tree, kind)), tree)


class _UnquotedTemplate(ValueError):
    """YAML reads `{{ x }}` as a mapping whose key is a mapping."""


def _syntax_fault(name: str, text: str, error: Exception) -> Fault:
    if isinstance(error, _UnquotedTemplate):
        return Fault(name, error.args[0], 'a value that starts with {{ needs quotes: "{{ … }}".')
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return Fault(name, 1, f"this is not valid YAML: {str(error).splitlines()[0]}.")
    line = error.problem_mark.line
    if "duplicate key" in error.problem:
        # The library's message quotes both values, which may be secrets.
        return Fault(name, line + 1, f"{error.problem.split(' with value')[0]}. Keep one of the two.")
    tab = any("\t" in content for content in text.splitlines()[line : line + 1])
    fix = "Indent with spaces, not tabs." if tab else "Check the indentation, brackets and quotes here and just above."
    return Fault(name, line + 1, f"this is not valid YAML: {error.problem}. {fix}")
