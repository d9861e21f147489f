"""connections.yaml: this machine's endpoints, keys and prices. It is never a part of a version."""

import re
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from pipeline.workflow.definition import Section
from pipeline.workflow.document import Document
from pipeline.workflow.faults import FaultyWorkflow, NotConfigured
from pipeline.workflow.files import CONNECTIONS
from pipeline.workflow.templates import map_leaves

M = TypeVar("M", bound=BaseModel)
Kind = Literal["models", "tools"]


class _Layout(Section):
    models: dict[str, Any] | None = None
    tools: dict[str, Any] | None = None


class Connections:
    """An entry is read only when a node uses it, so a worker needs the secrets of its own stages alone."""

    def __init__(self, text: str, environ: Mapping[str, str]) -> None:
        self._document = Document(CONNECTIONS, text)
        self._layout = self._document.validate(_Layout, self._document.content, [], "the file")
        self._environ = environ

    def names(self, kind: Kind) -> list[str]:
        return list(getattr(self._layout, kind) or ())

    def read(self, kind: Kind, name: str, shape: type[M]) -> M:
        unset: list[str] = []
        content = self._expand(getattr(self._layout, kind)[name], unset)
        if unset:
            raise NotConfigured(f"{name} in {CONNECTIONS} needs {', '.join(unset)} from the environment. Set it.")
        return self._document.validate(shape, content, [kind, name], name)

    def refusal(self, kind: Kind, name: str, error: Exception) -> FaultyWorkflow:
        return FaultyWorkflow([self._document.fault([kind, name], f"{name}: {error}")])

    def _expand(self, value: Any, unset: list[str]) -> Any:
        def look_up(match: re.Match[str]) -> str:
            if not self._environ.get(match[1]):
                unset.append(match[1])
            return self._environ.get(match[1], "")

        return map_leaves(value, lambda leaf: re.sub(r"\$\{(\w+)\}", look_up, leaf) if isinstance(leaf, str) else leaf)
