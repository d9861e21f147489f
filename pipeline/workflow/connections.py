"""connections.yaml: this machine's endpoints, keys and prices. It is never a part of a version."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from pipeline.workflow.document import Document, Invalid
from pipeline.workflow.faults import Fault, FaultyWorkflow, Keys, NotConfigured
from pipeline.workflow.files import CONNECTIONS
from pipeline.workflow.settings import Section
from pipeline.workflow.templates import leaves, literally, map_leaves

M = TypeVar("M", bound=BaseModel)
Kind = Literal["models", "tools"]

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_MISWRITTEN = re.compile(r"\$\{(?!\w+\}|[{%])")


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
        """Raises the entry's faults or, if it has none but variables that are not set, NotConfigured."""
        written = getattr(self._layout, kind)[name]
        texts = [(keys, leaf) for keys, leaf in leaves(written) if isinstance(leaf, str)]
        unset = {keys: names for keys, text in texts if (names := list(self._unset(text)))}
        message = "write a variable as ${NAME}, without a default."
        faults = [self.fault(kind, name, keys, message) for keys, text in texts if _MISWRITTEN.search(text)]
        content = map_leaves(written, lambda leaf: self._expand(leaf, kind) if isinstance(leaf, str) else leaf)
        try:
            entry = self._document.validate(shape, content, [kind, name], name)
        except Invalid as invalid:
            # A value with a gap cannot be judged, but its key can.
            known = shape.model_fields
            faults += [fault for keys, fault in invalid.found if tuple(keys) not in unset or keys[0] not in known]
        if faults:
            raise FaultyWorkflow(faults)
        if unset:
            needed = ", ".join(dict.fromkeys(variable for names in unset.values() for variable in names))
            raise NotConfigured(f"{name} in {CONNECTIONS} needs {needed} from the environment. Set it.")
        return entry

    def fault(self, kind: Kind, name: str, keys: Keys, message: str, *, warning: bool = False) -> Fault:
        return self._document.fault([kind, name, *keys], f"{name}: {message}", warning=warning)

    def _unset(self, text: str) -> Iterator[str]:
        return (variable for variable in _VARIABLE.findall(text) if not self._environ.get(variable))

    def _expand(self, text: str, kind: Kind) -> str:
        def look_up(match: re.Match[str]) -> str:
            value = (self._environ.get(match[1]) or match[0]).rstrip("\r\n")  # as a secret's file ends
            return literally(value) if kind == "tools" else value  # a tool's values are templates

        return _VARIABLE.sub(look_up, text)
