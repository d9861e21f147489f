"""Adding to a prompt, and finding the answer in what a model wrote around it."""

import re
from contextlib import suppress

from pydantic_core import from_json

THINK_BLOCK = re.compile(r"<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL)
THINK_END = re.compile(r"</think(?:ing)?>")

# The start of an object or a list of them, even a malformed one; not of "{name}" or "[1]" in a sentence.
OPENING = re.compile(r"""(?:\[\s*)?\{\s*(?:["'}]|\w+\s*:)""")
STRING_OR_BRACKET = re.compile(r'"(?:\\.|[^"\\])*+"?|[{}\[\]]', re.DOTALL)
DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}


def with_instruction(messages: list[dict[str, str]], instruction: str) -> list[dict[str, str]]:
    """Many chat templates take only one system message, and only in first place."""
    if messages and messages[0]["role"] in ("system", "developer"):
        first, *rest = messages
        return [first | {"content": f"{first['content']}\n\n{instruction}"}, *rest]
    return [{"role": "system", "content": instruction}, *messages]


def without_thinking(content: str) -> str:
    if "<think" not in content and "</think" not in content:
        return content
    with suppress(ValueError):
        from_json(content)
        return content  # any tag in it is part of a string
    # Some chat templates open the block in the prompt, so that only its end is in the reply.
    return THINK_END.split(THINK_BLOCK.sub("", content))[-1].lstrip()


def final_json(text: str) -> str | None:
    """The last outermost JSON value, well-formed or not: a part of a broken answer must not pass for the answer."""
    found, end = None, 0
    while opening := OPENING.search(text, end):
        end = _end_of_value(text, opening.start())
        found = text[opening.start() : end]
    return found


def _end_of_value(text: str, start: int) -> int:
    depth = 0
    for token in STRING_OR_BRACKET.finditer(text, start):
        depth += DEPTH.get(token[0], 0)
        if depth == 0:
            return token.end()
    return len(text)
