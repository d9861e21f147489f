"""Whose a record is, in whichever topic it lies."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic_core import from_json

from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.records.signal import Signal
from pipeline.records.ticket import Ticket
from pipeline.runtime.inbox import Message
from pipeline.runtime.start import id_of_place

Json = dict[str, Any]

# The keys under which the product's records hold a task, a ticket or a signal.
_WRAPPERS = ("task", "signal", "ticket", "updates", "request")


class Owner(NamedTuple):
    task: str | None = None
    customer: str | None = None
    said: tuple[str, ...] = ()  # the ticket and the later questions, as a case would quote them
    refused: bool = False  # a ticket that never becomes a task


def owner_of(topic: str, value: bytes | None) -> Owner:
    """Users' records are read as `start` reads them, and loosely if it would refuse them."""
    if topic == topics.TICKETS:
        with suppress(InputError):
            ticket = Ticket.parse(value)
            return Owner(ticket.id, ticket.customer_id, (ticket.full_text,))
        record = parsed(value)
        return Owner(_first([record], "id"), _first([record], "customer_id"), refused=True)
    record = parsed(value)
    if topic == topics.SIGNALS:
        with suppress(InputError):
            record = dict(Signal.parse(value))
    elif record.get("kind") == "forget":  # it holds no text, and has yet to be carried out
        return Owner()
    layers = list(_layers(record))
    task = _first(layers, "task_id") or (None if topic == topics.SIGNALS else _first(layers, "id"))
    # A reply that stands in for a ticket has the customer among its fields.
    fields = [layer["fields"] for layer in layers if isinstance(layer.get("fields"), dict)]
    return Owner(task, _first([*layers, *fields], "customer_id"), tuple(_said(layers)))


def owner_of_message(message: Message) -> Owner:
    owner = owner_of(message.topic, message.value)
    return owner._replace(task=id_of_place(message)) if message.topic == topics.TICKETS and not owner.task else owner


def parsed(value: bytes | None) -> Json:
    with suppress(ValueError):
        if isinstance(record := from_json((value or b"").removeprefix(b"\xef\xbb\xbf")), dict):
            return record
    return {}


def _layers(record: Json) -> Iterator[Json]:
    """From the outside in. A ticket's or a signal's other keys are the user's, so nothing is looked for under them."""
    yield record
    for key in () if "text" in record else _WRAPPERS:
        if isinstance(record.get(key), dict):
            yield from _layers(record[key])


def _first(layers: list[Json], key: str) -> str | None:
    return next((str(layer[key]) for layer in layers if isinstance(layer.get(key), str | int | float)), None)


def _said(layers: list[Json]) -> Iterator[str]:
    for layer in layers:
        for key in ("text", "question", "asked"):
            if isinstance(text := layer.get(key), str):
                yield text
                if isinstance(subject := layer.get("subject"), str):
                    yield f"{subject}\n\n{text}"
