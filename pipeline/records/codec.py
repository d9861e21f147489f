"""Records to UTF-8 JSON and back."""

import re
from collections.abc import Callable
from types import UnionType
from typing import Any, Generic, Literal, TypeVar, get_args, get_type_hints

import msgspec
from pydantic_core import to_jsonable_python

from pipeline.errors import ServiceError
from pipeline.records.ticket import Ticket

T = TypeVar("T")
_NEWER = re.compile(rb'\{(?:"kind": ?"\w+", ?)?"schema": ?(?!1,)\d+,')  # all that the product writes begins so


def refuse_newer(value: bytes | None, place: str) -> None:
    """Such a record is somebody's task or story, which must not be misread or thrown away during an upgrade."""
    if value and _NEWER.match(value):
        raise ServiceError(f"{place} holds a record of a newer release. Upgrade this worker or command.")


def _to_plain(value: Any) -> Any:
    if type(value) is Ticket:  # which is in every task, and has nothing to convert
        return value.__dict__ | (value.__pydantic_extra__ or {})
    return to_jsonable_python(value)


def _from_plain(model: Any, value: Any) -> Any:
    return model.__pydantic_validator__.validate_python(value)


_encode = msgspec.json.Encoder(enc_hook=_to_plain).encode


def encode(record: object) -> bytes:
    """Raises ValueError for what JSON cannot hold."""
    try:
        return _encode(record)
    except (TypeError, RecursionError, msgspec.EncodeError) as error:
        raise ValueError(str(error)) from None


class Codec(Generic[T]):
    """`decode` raises ValueError for bytes that are no such record. `tag` tells a union of dataclasses apart.

    msgspec takes half the time that pydantic does. What users write is a pydantic model, for its messages.
    """

    def __init__(self, shape: type[T] | UnionType, tag: str | None = None) -> None:
        self.encode: Callable[[T], bytes] = encode
        if tag is None:
            self._decode = _decoder(shape)
            return
        decoders = {
            name: _decoder(member) for member in get_args(shape) for name in get_args(get_type_hints(member)[tag])
        }
        head = _decoder(msgspec.defstruct("Head", [("tag", Literal[*decoders])], rename={"tag": tag}))
        self._decode = lambda value: decoders[head(value).tag](value)

    def decode(self, value: bytes | None) -> T:
        try:
            record: T = self._decode(value or b"")
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        return record


def _decoder(shape: Any) -> Callable[[bytes], Any]:
    return msgspec.json.Decoder(shape, dec_hook=_from_plain).decode
