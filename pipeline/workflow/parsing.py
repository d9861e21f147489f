"""YAML as plain JSON values. No message here quotes a value, which may be a secret."""

import re
import warnings
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.scalarbool import ScalarBoolean

from pipeline.workflow.faults import Fault, FaultyWorkflow

_QUOTE_TEMPLATES = 'A value that starts with {{ needs quotes: "{{ … }}".'
_PASTED = re.compile(r"^[ -]*(\w+:)?[\xa0\u3000]|^[ -]*[a-z_]+：", re.MULTILINE)
# What to say if a line that cannot be read holds this.
_FIXES = {
    "\t": "Indent with spaces, not tabs.",
    "${": 'Inside braces, a variable needs quotes: "${NAME}".',
    "{{": _QUOTE_TEMPLATES,
}


class _Constructor(RoundTripConstructor):
    """JSON has no dates, so one stays the text that it was written as."""


_Constructor.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


class _NotPlain(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def parse(name: str, text: str) -> tuple[Any, dict[str, Any]]:
    """The tree that knows its lines, and its content."""
    yaml = YAML()
    yaml.Constructor = _Constructor
    try:
        with warnings.catch_warnings(action="ignore"):  # they quote the file
            tree = yaml.load(text)
        content = {} if tree is None else _plain(tree, 0)
    except Exception as error:  # for odd input the library raises errors of any kind
        line, message = _explain(error, text)
        raise FaultyWorkflow([Fault(name, line + 1, message)]) from None
    if not isinstance(content, dict):
        raise FaultyWorkflow([Fault(name, 1, 'this file must hold lines of the form "key: value".')])
    return tree, content


def key_name(key: Any) -> str:
    """Outcomes such as `404` and `true` are names, whatever YAML takes them for."""
    return str(key).lower() if isinstance(key, bool) else str(key)


def line_of(tree: CommentedMap | CommentedSeq, key: Any, otherwise: int) -> int:
    """Counted from 0. A key that was merged in from an anchor has no line of its own."""
    return int((tree.lc.data or {}).get(key, [otherwise])[0])


def _plain(tree: Any, line: int) -> Any:
    if isinstance(tree, CommentedMap):
        if any(isinstance(key, Mapping) for key in tree):  # how YAML reads `{{ x }}`
            raise _NotPlain(line, f"this is not valid YAML. {_QUOTE_TEMPLATES}")
        return {_plain(key_name(key), line): _plain(value, line_of(tree, key, line)) for key, value in tree.items()}
    if isinstance(tree, CommentedSeq):
        return [_plain(item, line_of(tree, index, line)) for index, item in enumerate(tree)]
    if isinstance(tree, bool | ScalarBoolean):
        return bool(tree)
    if isinstance(tree, str):
        try:  # JSON writes an emoji as two escapes, which YAML leaves apart
            return tree.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            raise _NotPlain(line, "a \\u escape here is half a character. Write the character itself.") from None
    for kind in (int, float):
        if isinstance(tree, kind):
            return kind(tree)
    if tree is not None:
        raise _NotPlain(line, 'YAML reads a value that starts with "!" as a tag. Put it in quotes.')
    return None


def _explain(error: Exception, text: str) -> tuple[int, str]:
    if isinstance(error, _NotPlain):
        return error.line, str(error)
    if isinstance(position := getattr(error, "position", None), int):
        return text.count("\n", 0, position), "this line has a control character. Remove it."
    if pasted := _PASTED.search(text):  # YAML takes these for a part of the key, and stumbles only later
        return text.count("\n", 0, pasted.start()), "this line has a no-break space or a wide colon. Type a plain one."
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return 0, 'this file is not valid YAML. Check its anchors, its nesting and any value that starts with "!".'
    lines, line = text.split("\n"), error.problem_mark.line
    if "duplicate key" in error.problem:
        return line, f"{error.problem.split(' with value')[0]}. Keep one of the two."
    if error.context_mark and re.search("quoted scalar|simple key|flow", error.context or ""):
        line = error.context_mark.line  # where what was left open starts
    problem = re.sub(r" (['\"])(?!<[a-z ]+>\1)[^'\" ]{3,}.*", "", error.problem)
    found = (fix for sign, fix in _FIXES.items() if sign in re.sub(r'"[^"]*"', "", "".join(lines[line : line + 1])))
    fix = next(found, "Check the indentation, colons, brackets and quotes here and nearby.")
    return line, f"this is not valid YAML: {problem}. {fix}"
