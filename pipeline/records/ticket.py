"""A ticket: what users produce."""

from hashlib import blake2b
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails, from_json, to_json

from pipeline.errors import InputError
from pipeline.records import limits

CUSTOMER_ROLES = {"user", "customer", "end-user", "requester"}
OUR_ROLES = {"assistant", "agent", "support"}


class Turn(BaseModel):
    """One earlier message of the conversation."""

    role: Literal["user", "assistant"] = "user"
    content: str = Field(validation_alias=AliasChoices("content", "text"))

    @model_validator(mode="before")
    @classmethod
    def _text_alone_is_the_customers(cls, value: Any) -> Any:
        return {"content": value} if isinstance(value, str) else value

    @field_validator("role", mode="before")
    @classmethod
    def _help_desk_roles(cls, role: Any) -> Any:
        name = str(role).lower()
        return "user" if name in CUSTOMER_ROLES else "assistant" if name in OUR_ROLES else role


class Ticket(BaseModel):
    """A request for the workflow. Keys other than these become the task's `fields`."""

    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, StringConstraints(min_length=1, max_length=limits.ID_CHARACTERS)] | None = Field(
        None, description="Becomes the task id; may be a number. The same id again is dropped."
    )
    text: str = Field(strict=True, pattern=r"\S", description="What the customer wrote.")
    subject: str | None = None
    customer_id: str | None = None
    history: list[Turn] | None = Field(None, description="The conversation before `text`, oldest first.")
    priority: str | None = Field(None, description="`urgent` and `high` overtake the rest.")

    @classmethod
    def parse(cls, value: bytes | None) -> Self:
        """Read what a user's producer wrote, or raise InputError with a cause that does not quote it."""
        if value is None:
            raise InputError("the record is a tombstone: it has no value")
        if len(value) > limits.TICKET_BYTES:
            raise InputError(f"the ticket has {len(value):,} bytes; the limit is {limits.TICKET_BYTES:,}")
        if not value.strip():
            raise InputError("the record is empty")
        try:
            content = from_json(value.decode("utf-8-sig"), allow_inf_nan=False)
        except UnicodeDecodeError as error:
            raise InputError(f"the record is not UTF-8 (byte {error.start})") from None
        except ValueError as error:
            raise InputError(_TOO_DEEP if "recursion" in str(error) else f"the record is not JSON: {error}") from None
        if not isinstance(content, dict):
            raise InputError('a ticket is a JSON object, such as {"id": "t1", "text": "…"}')
        if content.pop("schema", 1) not in (1, "1"):
            raise InputError('the ticket\'s "schema" is not 1, the only one that this release reads')
        try:
            ticket = cls.model_validate(content)
        except ValidationError as error:
            raise InputError("; ".join(map(_cause, error.errors()[:3]))) from None
        if ticket.model_extra and limits.too_deep(ticket.model_extra):
            raise InputError(_TOO_DEEP)
        return ticket

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_defaults=True)

    @property
    def digest(self) -> str:
        """Tells a repeat from another ticket under the same id. Fields that a help desk keeps changing stay out."""
        return blake2b(to_json((self.text, self.subject, self.customer_id)), digest_size=8).hexdigest()

    @property
    def urgent(self) -> bool:
        return self.priority is not None and self.priority.strip().lower() in ("urgent", "high")

    @property
    def full_text(self) -> str:
        """Subject and text together, as a person would read them."""
        return f"{self.subject}\n\n{self.text}" if self.subject and self.subject not in self.text else self.text


_TOO_DEEP = f"the ticket is nested more than {limits.NESTING} levels deep"


def _cause(error: ErrorDetails) -> str:
    key = ".".join(map(str, error["loc"]))
    if error["type"] == "missing":
        return f'the ticket has no "{key}"'
    if error["type"] == "string_pattern_mismatch":
        return f'the ticket\'s "{key}" is empty'
    return f'the ticket\'s "{key}" is wrong: {error["msg"].lower()}'
