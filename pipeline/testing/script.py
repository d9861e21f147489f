"""What a test has a model or a tool answer, and what each was asked."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pipeline.errors import CallError


@dataclass(frozen=True, slots=True)
class ModelCall:
    """One try. `messages` are as the model would get them, after masking."""

    task_id: str
    node: str
    messages: list[dict[str, str]]

    @property
    def prompt(self) -> str:
        """All the messages as one text."""
        return "\n\n".join(message["content"] for message in self.messages)


@dataclass(frozen=True, slots=True)
class ToolCall:
    """One try."""

    task_id: str
    node: str
    tool: str
    args: dict[str, Any]
    call_id: str


class Script:
    """A list's replies are given in order, once each. Anything else is the reply to every call.

    `name` is how the test wrote it. `fail` keeps a failure for the test, since the engine would hand it to a person.
    """

    def __init__(self, name: str, replies: object, fail: Callable[[Exception], CallError]) -> None:
        self._name = name
        self._replies = replies
        self._fail = fail
        self._given = 0

    async def reply(self, asker: str, apply: Callable[[Callable[..., Any]], Any]) -> Any:
        """`apply` calls a reply that is a function."""
        reply, turn = self._replies, self._given
        self._given += 1
        if isinstance(reply, list):
            if turn >= len(reply):
                counts = f"call {turn + 1}, but {self._name} lists only {len(reply)}"
                raise self._fail(AssertionError(f"{asker}. That is {counts}. Add a reply; each retry takes one too."))
            reply = reply[turn]
        try:
            if callable(reply):
                reply = apply(reply)
                reply = await reply if inspect.isawaitable(reply) else reply
            if isinstance(reply, Exception):
                raise reply
        except CallError as error:
            raise _copy(error) from None
        except (TimeoutError, ConnectionError) as error:
            code = "TIMEOUT" if isinstance(error, TimeoutError) else type(error).__name__
            raise CallError(code, str(error) or "no answer", passing=True, doubtful=True) from None
        except Exception as error:
            raise self._fail(error) from None
        return reply

    def unused(self) -> str | None:
        """A function may well never be called."""
        if isinstance(self._replies, list):
            left = self._replies[self._given :]
        else:
            left = [] if self._given or callable(self._replies) else [self._replies]
        return f"{self._name} has replies that nothing asked for: {left!r}" if left else None


def _copy(error: CallError) -> CallError:
    """The engine changes an error that it handles, and a script may give the same one again."""
    twin = CallError(error.code, str(error))
    vars(twin).update(vars(error))
    return twin
