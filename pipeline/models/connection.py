"""Where a model is, what it costs, and which dialect of the OpenAI API its server speaks."""

from collections.abc import Mapping
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator

from pipeline.errors import InputError
from pipeline.traffic.limits import Limits

VARIABLES = {"base_url": "OPENAI_BASE_URL", "api_key": "OPENAI_API_KEY", "model": "PIPELINE_MODEL"}
# Servers reject a token limit above their model's own, which we do not know. These are the usual extremes.
LOWEST_LIMIT = 4096
HIGHEST_LIMIT = 128_000


class Prices(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class ModelConnection(Limits):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    base_url: str = Field(default="https://api.openai.com/v1", repr=False)  # it may hold a password
    api_key: SecretStr | None = None
    model: str = Field(min_length=1)
    usd_per_million_tokens: Prices | None = None
    tokens_per_minute: float | None = Field(default=None, gt=0)  # of all workers together
    max_output_tokens: int | None = Field(default=None, gt=0)
    # Servers that want the newer key say so, whereas those that lack it ignore it in silence.
    max_tokens_key: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    temperature: float | None = Field(default=None, ge=0)
    output_mode: Literal["json_schema", "json_object", "prompt"] = "json_schema"

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> Self | None:
        """None without PIPELINE_MODEL, so that a key lying in the environment never sends tickets anywhere."""
        given = {field: value for field, name in VARIABLES.items() if (value := environ.get(name, "").strip())}
        if "model" not in given:
            return None
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            field = str(fault["loc"][0]) if fault["loc"] else "base_url"
            raise InputError(f"{VARIABLES[field]}: {fault['msg'].removeprefix('Value error, ')}") from None

    def answer_limit(self, room: int) -> int | None:
        """The token limit that keeps an answer within `room`, or None if it stays there anyway."""
        if room >= (self.max_output_tokens or HIGHEST_LIMIT):
            return None
        return room if self.max_output_tokens else min(room, LOWEST_LIMIT)

    @field_validator("base_url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        try:
            return str(HttpUrl(url))
        except ValidationError:
            raise ValueError("This is not an http(s) URL. Write it like http://localhost:8000/v1") from None

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        key = secret.get_secret_value().strip() if secret else ""
        if not (key.isascii() and key.isprintable()):
            raise ValueError("The key holds a line break or a character that is not ASCII. Copy it again.")
        return SecretStr(key) if key else None

    @model_validator(mode="after")
    def _has_one_login(self) -> Self:
        if self.api_key and "@" in urlsplit(self.base_url).netloc:
            raise ValueError("A login in the URL and an API key both need the Authorization header. Remove one.")
        return self
