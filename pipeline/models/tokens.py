"""How many tokens a text has, without knowing the server's tokenizer. It errs high, the safe side for a limit."""

import math
import string

MOST_CHARACTERS = 3  # in one token
# What a chat template adds: role markers, and often a system prompt of its own.
_PER_MESSAGE = 6
_PER_PROMPT = 30

_WORDS = (string.ascii_letters + " ").encode()
_LEAD_BYTES = bytes(range(0xC0, 0x100))  # of a character that is not ASCII


def estimate(text: str) -> int:
    """A token for three letters, one for each digit, mark or Cyrillic letter, and two for a Chinese character."""
    utf8 = text.encode(errors="replace")
    rest = utf8.translate(None, _WORDS)
    return math.ceil((len(utf8) - len(rest)) / MOST_CHARACTERS) + len(rest.translate(None, _LEAD_BYTES))


def estimate_prompt(messages: list[dict[str, str]]) -> int:
    return _PER_PROMPT + sum(_PER_MESSAGE + estimate(message["content"]) for message in messages)
