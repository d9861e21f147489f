"""A signal: what users tell a task."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from pipeline.records import incoming, limits

Kind = Literal["reply", "approve", "resolve", "reject", "cancel"]
DECISIONS = ("approve", "resolve", "reject")

_Short = Annotated[str, StringConstraints(min_length=1, max_length=limits.ID_CHARACTERS)]


class Signal(BaseModel):
    """A customer's reply, a person's decision, or a cancel. One that cannot apply goes to `dead`."""

    # A misspelt "text" must not approve the draft as it was.
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    task_id: _Short
    kind: Kind
    text: str | None = Field(
        None, description="A reply's message, the draft as it was edited for `approve`, or a note for the rest."
    )
    id: _Short | None = Field(None, description="The same id again for this task is dropped.")
    fields: dict[str, Any] | None = Field(None, description="Set on the task. So are a reply's other keys.")
    by: _Short | None = Field(None, description="Who sent it.")
    wait_id: _Short | None = Field(None, description="The wait that a decision is for. `approve` needs it.")
    intent: _Short | None = Field(None, description="With a decision: what the ticket was really about.")

    @model_validator(mode="before")
    @classmethod
    def _a_reply_takes_any_key(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.get("kind") != "reply" or given.keys() <= cls.model_fields.keys():
            return given
        known = {key: value for key, value in given.items() if key in cls.model_fields}
        others = {key: value for key, value in given.items() if key not in known}
        fields = known.get("fields") or {}
        return known | {"fields": others | fields if isinstance(fields, dict) else fields}

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind == "reply" and not (self.text or "").strip():
            raise ValueError('a reply needs a "text"')
        if self.kind == "approve" and self.text is not None and not self.text.strip():
            raise ValueError('the approved "text" is empty. To send nothing, use resolve')
        return self

    @classmethod
    def parse(cls, value: bytes | None) -> Self:
        """Read what a user's producer wrote, or raise InputError."""
        signal = incoming.parse(cls, value, limits.SIGNAL_BYTES, '{"task_id": "t1", "kind": "reply", "text": "…"}')
        incoming.check_depth("signal", signal.fields)
        return signal

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_defaults=True)
