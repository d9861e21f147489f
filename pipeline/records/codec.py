"""Records to UTF-8 JSON and back."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    """`decode` raises ValueError for bytes that are no such record, and `encode` for a value that JSON cannot hold."""

    def __init__(self, shape: type[T] | Any) -> None:
        self.adapter: TypeAdapter[T] = TypeAdapter(shape)
        self._validate = self.adapter.validator.validate_json
        self._serialize = self.adapter.serializer.to_json

    def decode(self, value: bytes | None) -> T:
        record: T = self._validate(value or b"")
        return record

    def encode(self, record: T) -> bytes:
        return self._serialize(record, warnings="error")  # a value of the wrong type could not be read back
