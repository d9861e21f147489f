"""The files that a definition names. Whatever is read through `Files` becomes a part of the version."""

import json
import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self

from pydantic_core import core_schema

from pipeline.errors import InputError
from pipeline.workflow.document import FaultIn
from pipeline.workflow.faults import Fault, nearest
from pipeline.workflow.templates import BadTemplate, Template

DEFINITION = "workflow.yaml"
CONNECTIONS = "connections.yaml"

_PATH_BYTES = 250
_SUFFIX = re.compile(r"\.\w+$")


def plain_path(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


class Files:
    def __init__(self, fetch: Callable[[str], str]) -> None:
        self._fetch = fetch
        self.seen: dict[str, str] = {}

    @classmethod
    def in_folder(cls, folder: Path, read_text: Callable[[Path], str]) -> Self:
        def fetch(name: str) -> str:
            path = folder / name
            if not path.is_file():
                siblings = [file.relative_to(folder).as_posix() for file in path.parent.glob(f"*{path.suffix}")]
                fix = f'Did you mean "{near}"?' if (near := nearest(name, siblings)) else "Create it."
                raise ValueError(f"{name} does not exist. {fix}")
            try:
                return read_text(path)
            except InputError as error:
                raise ValueError(str(error)) from None

        return cls(fetch)

    @classmethod
    def of_version(cls, files: Mapping[str, str]) -> Self:
        return cls(files.__getitem__)

    def read(self, name: str) -> str:
        if not name.isprintable() or len(name.encode()) > _PATH_BYTES or (" " in name and not _SUFFIX.search(name)):
            raise ValueError("this should be the path of a file in the workflow folder. Put the text in a file.")
        name = plain_path(name)
        if name.startswith(("/", "../")) or name == CONNECTIONS:
            raise ValueError(f"{name} cannot be a part of the workflow. Name another file, inside its folder.")
        if name not in self.seen:
            self.seen[name] = self._fetch(name)
        return self.seen[name]


class NamedFile:
    """A key whose value is a path in the workflow folder. It is validated with `Files` as the context."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        def read(path: str, info: Any) -> NamedFile:
            if not (text := info.context.read(path)).strip():
                raise ValueError(f"{path} is empty. Write it, or remove the key.")
            return cls(path, text)

        return core_schema.with_info_after_validator_function(read, core_schema.str_schema())


class PromptFile(NamedFile):
    def __init__(self, path: str, text: str) -> None:
        super().__init__(path, text)
        try:
            self.template = Template(text)
        except BadTemplate as error:
            raise FaultIn(Fault(path, error.line, str(error))) from None


class JsonFile(NamedFile):
    def __init__(self, path: str, text: str) -> None:
        super().__init__(path, text)
        try:
            self.content: Any = json.loads(text)
        except json.JSONDecodeError as error:
            raise FaultIn(Fault(path, error.lineno, f"this is not valid JSON: {error.msg}.")) from None
        except (ValueError, RecursionError):
            raise FaultIn(Fault(path, 1, "this JSON is too deeply nested, or has too long a number.")) from None


class WordFile(NamedFile):
    """Words and phrases, separated by lines, commas or semicolons. A `#` that starts a word starts a comment.

    A word that kept its bullet or its quotes would never match, and nobody would notice.
    """

    def __init__(self, path: str, text: str) -> None:
        super().__init__(path, text)
        parts = re.split(r"[\n\t,;，；、]", re.sub(r"(?m)(^|\s)#.*", r"\1", text))
        bare = (re.sub(r"^([-*•]|\d+[.)])\s", "", part.strip()).strip(" \"'“”‘’") for part in parts)
        self.words = [word for word in bare if word]
        if not self.words:
            raise ValueError(f"{path} has no words. Write one on each line.")
