"""Prompts, arguments and conditions: sandboxed Jinja over the task. A task's own text is never evaluated."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from jinja2 import ChainableUndefined, TemplateSyntaxError, Undefined, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic_core import core_schema

from pipeline.errors import CallError
from pipeline.records.task import Task
from pipeline.workflow.faults import suggest

TASK_NAMES = ("id", "request", "fields", "data", "memory", "output")
Scope = Mapping[str, Any]


def scope_of(task: Task) -> dict[str, Any]:
    return {name: getattr(task, name) for name in TASK_NAMES}


class _Missing(ChainableUndefined):
    """False in a condition, but an error in text: a gap in a reply or a URL must not pass unseen."""

    __slots__ = ()
    __str__ = Undefined._fail_with_undefined_error


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # `data.order.items` means the key, not the dict's method.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def environment(escape: Callable[[str], str] = str) -> _Environment:
    return _Environment(undefined=_Missing, finalize=lambda value: "" if value is None else escape(str(value)))


_PLAIN = environment()


class BadTemplate(ValueError):
    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Template:
    def __init__(self, source: str, names: tuple[str, ...] = TASK_NAMES, jinja: _Environment = _PLAIN) -> None:
        self.source = source
        try:
            tree = jinja.parse(source)
            if unknown := meta.find_undeclared_variables(tree) - set(names):
                name = next(node for node in tree.find_all(nodes.Name) if node.name in unknown)
                raise BadTemplate(f'"{name.name}" is not a part of the task. {suggest(name.name, names)}', name.lineno)
            self._text = jinja.from_string(source).render
            lone = _lone_expression(source, tree)
            self._value = jinja.compile_expression(lone, undefined_to_none=False) if lone else self._text
        except TemplateSyntaxError as error:
            raise BadTemplate(f"this is not valid Jinja: {error.message}", error.lineno) from None

    def text(self, scope: Scope) -> str:
        return str(self._render(self._text, scope))

    def value(self, scope: Scope) -> Any:
        """A lone expression keeps its type."""
        value = self._render(self._value, scope)
        return self.text(scope) if isinstance(value, Undefined) else value

    def _render(self, render: Callable[[Scope], Any], scope: Scope) -> Any:
        try:
            return render(scope)
        except Exception as error:
            start = self.source.strip().split("\n")[0][:60]
            raise CallError("TEMPLATE", f'"{start}" could not be worked out: {error}') from error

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
        text = str(source).strip()
        condition = cls(text if text.startswith("{{") else f"{{{{ {text} }}}}")
        if source is None or condition._value is condition._text:
            raise ValueError("a condition is one expression, such as: fields.amount > 100")
        return condition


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


def _lone_expression(source: str, tree: nodes.Template) -> str | None:
    source = source.strip()
    if not (source.startswith("{{") and source.endswith("}}")) or len(tree.body) != 1:
        return None
    parts = [part for part in tree.body[0].iter_child_nodes() if not isinstance(part, nodes.TemplateData)]
    texts = [part.data for part in tree.body[0].iter_child_nodes() if isinstance(part, nodes.TemplateData)]
    if len(parts) != 1 or any(text.strip() for text in texts):
        return None
    return source[2:-2].removeprefix("-").removesuffix("-")
