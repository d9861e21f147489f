"""Records to UTF-8 JSON and back."""

import re
from types import UnionType
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import Field, TypeAdapter

from pipeline.errors import ServiceError

T = TypeVar("T")
_NEWER = re.compile(rb'\{"schema": ?(?!1,)\d+,')  # every record that the product writes begins with its schema


def refuse_newer(value: bytes | None, place: str) -> None:
    """Such a record is somebody's task or story, which must not be misread or thrown away during an upgrade."""
    if value and _NEWER.match(value):
        raise ServiceError(f"{place} holds a record of a newer release. Upgrade this worker or command.")


class Codec(Generic[T]):
    """`decode` raises ValueError for bytes that are no such record, and `encode` for one that could not be read back.

    The members of a union are told apart by their key `tag`.
    """

    def __init__(self, shape: type[T] | UnionType, tag: str | None = None) -> None:
        described: Any = Annotated[shape, Field(discriminator=tag)] if tag else shape
        adapter: TypeAdapter[T] = TypeAdapter(described)
        self._validate = adapter.validator.validate_json
        # A union's own serializer checks a record against each member first, which takes longer than writing it.
        self._members = {member: TypeAdapter(member).serializer.to_json for member in get_args(shape)}
        self._serialize = adapter.serializer.to_json

    def decode(self, value: bytes | None) -> T:
        record: T = self._validate(value or b"")
        return record

    def encode(self, record: T) -> bytes:
        return self._members.get(type(record), self._serialize)(record, warnings="error")


# For a record that is a plain dict. It is several times quicker to write without looking at its shape.
encode_plain = TypeAdapter[Any](Any).serializer.to_json
