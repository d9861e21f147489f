"""What a reply gave and what it cost. A reply that is unusable was still paid for."""

from dataclasses import dataclass
from typing import Any

from pipeline.errors import CallError
from pipeline.models.connection import Prices
from pipeline.models.endpoint import Endpoint
from pipeline.models.output import OutputSchema
from pipeline.models.reply import Message, Reply, Usage
from pipeline.models.text import without_thinking
from pipeline.models.tokens import estimate, estimate_prompt

CUT_OFF = "CUT_OFF"


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # without any think block; with an `error`, never to be sent as it is
    value: dict[str, Any] | None  # the validated object, when a schema was given
    tokens: int
    estimated: bool  # the server did not count, so we did
    cost_usd: float | None  # None when the connection has no prices
    error: CallError | None = None
    untrimmed: str | None = None
    output_tokens: int = 0  # a part of `tokens`

    @property
    def as_written(self) -> str:
        """The text with the spaces at its ends, which matter where two parts of a draft meet."""
        return self.untrimmed or self.text


def read_completion(
    reply: Reply, prompt: list[dict[str, str]], schema: OutputSchema | None, prices: Prices | None, endpoint: Endpoint
) -> Completion:
    choice = reply.choices[0]
    message = choice.message or Message()
    untrimmed = without_thinking(message.text)
    text = untrimmed.strip()
    value, error = None, _why_unusable(message, text, choice.finish_reason, endpoint)
    if schema and not error:
        try:
            value = schema.read(text)
        except ValueError as fault:
            reason = f"The model's answer does not fit the output schema: {endpoint.quote(str(fault))}."
            error = CallError("INVALID_OUTPUT", reason, passing=True)
    read, written, estimated = _count_tokens(reply.usage, prompt, message)
    cost_usd = (read * prices.input + written * prices.output) / 1e6 if prices else None
    return Completion(text, value, read + written, estimated, cost_usd, error, untrimmed, written)


def _why_unusable(message: Message, text: str, finish_reason: str | None, endpoint: Endpoint) -> CallError | None:
    if message.refusal or finish_reason in ("content_filter", "refusal"):
        reason = endpoint.quote(message.refusal or "a content filter stopped it")
        return CallError("REFUSED", f"The model refused to answer ({reason}). A person must handle this one.")
    if finish_reason in ("length", "model_length"):
        return CallError(
            CUT_OFF,
            "The model's answer was cut off at the token limit. "
            "Raise the connection's max_output_tokens, or ask for a shorter answer.",
        )
    if not text and (message.thoughts.strip() or _wrote_thoughts(message)):
        return CallError(
            "REASONING_ONLY",
            "The model sent its reasoning but no answer. "
            "Check the server's reasoning parser, turn thinking off, or set the connection's output_mode to prompt.",
        )
    return None


def _wrote_thoughts(message: Message) -> bool:
    if isinstance(message.content, list):
        return any(part.type == "thinking" for part in message.content)
    return bool(message.text.strip())


def _count_tokens(usage: Usage, prompt: list[dict[str, str]], message: Message) -> tuple[int, int, bool]:
    """Tokens read, tokens written, and whether either is an estimate. Some servers report zeros for "unknown"."""
    read = usage.prompt_tokens or estimate_prompt(prompt)
    # Some servers count reasoning in the total only.
    written = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - read)
    output = message.text + message.thoughts
    if not written and output:
        return read, estimate(output), True
    return read, written, not usage.prompt_tokens
