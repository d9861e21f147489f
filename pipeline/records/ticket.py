"""A ticket: what users produce."""

from hashlib import blake2b
from typing import Annotated, Any, Literal, Self

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator
from pydantic_core import to_json

from pipeline.records import incoming, limits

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
        """Read what a user's producer wrote, or raise InputError."""
        ticket = incoming.parse(cls, value, limits.TICKET_BYTES, '{"id": "t1", "text": "…"}')
        incoming.check_depth("ticket", ticket.model_extra)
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


def sendable(value: bytes) -> Ticket:
    """Raises InputError unless `start` will take the ticket as it is sent, which may be longer than as it came."""
    ticket = Ticket.parse(value)
    if ticket.history or len(value) > limits.TICKET_BYTES // 2:
        Ticket.parse(ticket.encode())
    return ticket
