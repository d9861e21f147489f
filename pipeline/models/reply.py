"""A chat completion as servers really send it. We check the parts that we read."""

from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator, model_validator

# The server failed midway, and what text there is ends anywhere.
BROKEN_OFF = {"error", "abort", "insufficient_system_resource"}


class Part(BaseModel):
    type: str = "text"
    text: str = ""


class Message(BaseModel):
    content: str | list[Part] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""

    @property
    def thoughts(self) -> str:
        return str(self.reasoning or self.reasoning_content or "")


class Choice(BaseModel):
    message: Message | None = None  # a content filter may leave it out
    finish_reason: str | None = None

    @model_validator(mode="after")
    def _is_an_answer(self) -> Self:
        if self.finish_reason in BROKEN_OFF or (self.message is None and self.finish_reason != "content_filter"):
            raise ValueError("the server gave up")
        return self


class Usage(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0)
    completion_tokens: int | None = Field(default=None, ge=0)
    total_tokens: int | None = Field(default=None, ge=0)


class Reply(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage = Usage()

    @field_validator("usage", mode="wrap")
    @classmethod
    def _unreadable_is_absent(cls, usage: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(usage)
        except ValidationError:
            return Usage()
