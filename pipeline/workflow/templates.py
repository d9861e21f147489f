"""Prompts, arguments and conditions: sandboxed Jinja over the task. A task's own text is never evaluated."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import partial
from typing import Any, Self

from jinja2 import ChainableUndefined, TemplateSyntaxError, Undefined, meta, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic_core import core_schema, to_json, to_jsonable_python

from pipeline.errors import CallError
from pipeline.records.task import Memory, Output, Task
from pipeline.workflow.faults import suggest
from pipeline.workflow.reading import shown

TASK_NAMES = ("id", "request", "question", "fields", "data", "memory", "output")
Scope = Mapping[str, Any]

_PARTS = {"memory": [key.name for key in fields(Memory)], "output": [key.name for key in fields(Output)]}
_SCALARS = (str, int, float, type(None))


def scope_of(task: Task) -> dict[str, Any]:
    return {name: getattr(task, name) for name in TASK_NAMES}


class _Missing(ChainableUndefined):
    """False in a condition, but an error in text: a gap in a reply or a URL must not pass unseen."""

    __slots__ = ()
    __str__ = Undefined._fail_with_undefined_error

    @property
    def _undefined_message(self) -> str:
        absent = f'there is no "{self._undefined_name}". If it may be missing, add | default(…)'
        return self._undefined_hint or absent


class _Environment(ImmutableSandboxedEnvironment):
    """`data.order.items` means the key, even if it is absent. Only `data.order.items()` means the dict's method."""

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict) and isinstance(argument, str):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict):
            return obj[attribute] if attribute in obj else self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: Any, /, *args: Any, **keywords: Any) -> Any:
        if isinstance(function, Undefined) and isinstance(function._undefined_obj, dict):
            function = super().getattr(function._undefined_obj, str(function._undefined_name))
        return super().call(context, function, *args, **keywords)


def _as_json(value: Any) -> Any:
    """A copy of the value in JSON's types. For a missing one, `str` raises the error that names it."""
    if isinstance(value, _SCALARS):
        return value
    return to_jsonable_python(value, fallback=str)


def as_text(value: Any) -> str:
    value = _as_json(value)
    return to_json(value).decode() if isinstance(value, dict | list) else "" if value is None else str(value)


def environment(escape: Callable[[str], str] = str) -> _Environment:
    jinja = _Environment(undefined=_Missing, finalize=lambda value: escape(as_text(value)))
    jinja.filters["tojson"] = partial(json.dumps, default=_as_json, ensure_ascii=False)
    return jinja


_PLAIN = environment()


def literally(text: str) -> str:
    """The source of a template that gives this text."""
    return text.replace("{", "{% raw %}{{% endraw %}") if any(mark in text for mark in ("{{", "{%", "{#")) else text


class BadTemplate(ValueError):
    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Template:
    def __init__(self, source: str, names: tuple[str, ...] = TASK_NAMES, jinja: _Environment = _PLAIN) -> None:
        self.source = source
        try:
            tree = jinja.parse(source)
            self.nodes_read = _check_names(tree, names, jinja)
            self.names_read = meta.find_undeclared_variables(tree)
            self.shown = sorted(set(shown(tree, names)))
            self._text = jinja.from_string(source).render
            lone = _lone_expression(source, tree)
            self._value = jinja.compile_expression(lone, undefined_to_none=False) if lone else self._text
        except TemplateSyntaxError as error:
            raise BadTemplate(f"this is not valid Jinja: {error.message}", error.lineno) from None
        except (RecursionError, SyntaxError):
            raise BadTemplate("this template is nested too deeply.") from None

    def text(self, scope: Scope) -> str:
        return str(self._render(self._text, scope))

    def value(self, scope: Scope) -> Any:
        """A lone expression keeps its type."""
        return self._render(lambda scope: _as_json(self._value(scope)), scope)

    def _render(self, render: Callable[[Scope], Any], scope: Scope) -> Any:
        try:
            return render(scope)
        except Exception as error:
            start = self.source.strip().split("\n")[0][:60]
            mixed = isinstance(error, TypeError) and "'str'" in str(error) and re.search("'(int|float)'", str(error))
            fix = ". A number that came as text, as in a CSV file, needs | float" if mixed else ""
            raise CallError("TEMPLATE", f'"{start}" could not be worked out: {error}{fix}') from error

    @classmethod
    def _read(cls, source: Any) -> Self:
        if not isinstance(source, str):
            raise ValueError("this should be text. Put it in quotes.")
        return cls(source)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._read)


class Condition(Template):
    """An expression, with or without its braces."""

    def holds(self, scope: Scope) -> bool:
        return bool(self._render(self._value, scope))

    @classmethod
    def _read(cls, source: Any) -> Self:
        if isinstance(source, str | bool) and (text := str(source).strip()):
            condition = cls(text if "{{" in text or "{%" in text else f"{{{{ {text} }}}}")
            if condition._value is not condition._text:
                return condition
        raise ValueError("a condition is one expression, such as: fields.amount > 100")


def compile_tree(tree: Any, names: tuple[str, ...] = TASK_NAMES) -> Any:
    """Make a template of each string in a JSON value."""
    return map_leaves(tree, lambda leaf: Template(leaf, names) if isinstance(leaf, str) else leaf)


def render_tree(tree: Any, scope: Scope) -> Any:
    return map_leaves(tree, lambda leaf: leaf.value(scope) if isinstance(leaf, Template) else leaf)


def map_leaves(tree: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(tree, dict):
        return {key: map_leaves(value, change) for key, value in tree.items()}
    if isinstance(tree, list):
        return [map_leaves(item, change) for item in tree]
    return change(tree)


def leaves(tree: Any, keys: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    if not isinstance(tree, dict | list):
        yield keys, tree
        return
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield from leaves(value, (*keys, key))


def _check_names(tree: nodes.Template, names: tuple[str, ...], jinja: _Environment) -> dict[str, int]:
    """A misspelt name would be false for ever. Gives each `data.<node>` with its line, for the workflow to check."""
    for other in tree.find_all((nodes.Include, nodes.Extends, nodes.Import, nodes.FromImport)):
        raise BadTemplate("a template cannot use another file. Copy its text in.", other.lineno)
    for kind, known in ((nodes.Filter, jinja.filters), (nodes.Test, jinja.tests)):
        for use in tree.find_all(kind):
            if use.name not in known:
                raise BadTemplate(f'Jinja has no "{use.name}". {suggest(use.name, known)}', use.lineno)
    free = meta.find_undeclared_variables(tree)
    for name in tree.find_all(nodes.Name):
        if name.name in free and name.name not in names:
            raise BadTemplate(f'"{name.name}" is not a part of the task. {suggest(name.name, names)}', name.lineno)
    nodes_read: dict[str, int] = {}
    for access in tree.find_all(nodes.Getattr):
        part = access.node.name if isinstance(access.node, nodes.Name) and access.node.name in free else ""
        if part in _PARTS and access.attr not in _PARTS[part]:
            raise BadTemplate(f'{part} has no "{access.attr}". {suggest(access.attr, _PARTS[part])}', access.lineno)
        if part == "data" and not hasattr(dict, access.attr):
            nodes_read.setdefault(access.attr, access.lineno)
    return nodes_read


def _lone_expression(source: str, tree: nodes.Template) -> str | None:
    source = source.strip()
    if not (source.startswith("{{") and source.endswith("}}")) or len(tree.body) != 1:
        return None
    parts = [part for part in tree.body[0].iter_child_nodes() if not isinstance(part, nodes.TemplateData)]
    texts = [part.data for part in tree.body[0].iter_child_nodes() if isinstance(part, nodes.TemplateData)]
    if len(parts) != 1 or any(text.strip() for text in texts):
        return None
    return source[2:-2].removeprefix("-").removesuffix("-")
