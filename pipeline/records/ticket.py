"""A ticket: what users produce."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Annotated, Any, Literal, Self

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, with_config
from pydantic_core import to_json

from pipeline.records import incoming, limits

CUSTOMER_ROLES = {"user", "customer", "end-user", "requester"}
OUR_ROLES = {"assistant", "agent", "support"}
_ROLES = ("user", "assistant")


@with_config(extra="ignore")
@dataclass(kw_only=True)  # which msgspec reads and writes by itself
class Turn:
    """One earlier message of the conversation."""

    role: Literal["user", "assistant"] = "user"
    content: Annotated[str, Field(validation_alias=AliasChoices("content", "text"))]


def _as_turns(history: Any) -> Any:
    """Every hop reads the history, so it takes one call of Python, and not one for each turn."""
    if not isinstance(history, list | tuple):
        return history
    return [turn if type(turn) is dict and turn.get("role") in _ROLES else _as_turn(turn) for turn in history]


def _as_turn(turn: Any) -> Any:
    """A text alone is the customer's, and help desks have their own names for the roles."""
    if isinstance(turn, str):
        return {"content": turn}
    if isinstance(turn, dict) and (role := str(turn.get("role")).lower()) in CUSTOMER_ROLES | OUR_ROLES:
        return turn | {"role": "user" if role in CUSTOMER_ROLES else "assistant"}
    return turn


class Ticket(BaseModel):
    """A request for the workflow. Keys other than these become the task's `fields`."""

    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)

    id: Annotated[str, StringConstraints(min_length=1, max_length=limits.ID_CHARACTERS)] | None = Field(
        None, description="Becomes the task id; may be a number. The same id again is dropped."
    )
    text: str = Field(strict=True, pattern=r"\S", description="What the customer wrote.")
    subject: str | None = None
    customer_id: str | None = None
    history: Annotated[list[Turn], BeforeValidator(_as_turns)] | None = Field(
        None, description="The conversation before `text`, oldest first."
    )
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
