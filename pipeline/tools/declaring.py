"""`@tool`: what a function says about itself, so that it needs no entry in connections.yaml."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar, get_args, overload

F = TypeVar("F", bound=Callable[..., Any])
Effect = Literal["none", "idempotent", "once"]


class Declaration(NamedTuple):
    effect: Effect = "once"
    description: str = ""


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(*, effect: Effect = "once", description: str = "") -> Callable[[F], F]: ...
def tool(function: F | None = None, /, *, effect: Effect = "once", description: str = "") -> F | Callable[[F], F]:
    """Declare a function to be a tool. It stays an ordinary function.

    `effect` is "none" for a read, "idempotent" if it honours `call_id`, and "once" for what must not be repeated.
    `description` is what a model chooses it by, and is the docstring by default.
    """
    if effect not in get_args(Effect):
        raise ValueError(f'the effect of a tool is "none", "idempotent" or "once", not {effect!r}')

    def declare(function: F) -> F:
        if not callable(function):
            raise TypeError('@tool takes keywords, as in @tool(effect="none")')
        vars(function)["__pipeline_tool__"] = Declaration(effect, description)
        return function

    return declare if function is None else declare(function)


def declaration_of(function: object) -> Declaration | None:
    declared = getattr(function, "__pipeline_tool__", None)
    return declared if isinstance(declared, Declaration) else None
