"""`start`: validates tickets and signals, and keys them by task id, since users' producers partition as they like."""

import re
from hashlib import blake2b

from pipeline.errors import InputError
from pipeline.records import limits, topics
from pipeline.records.erasure import HOLE
from pipeline.records.ledger import NEWS, Arrival, Heard
from pipeline.records.signal import Signal
from pipeline.records.ticket import Ticket
from pipeline.runtime import outbox
from pipeline.runtime.control import Control
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record
from pipeline.runtime.shift import Shift
from pipeline.runtime.stage import Stage

_ENVELOPE_BYTES = 20_000
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}")


class Start(Stage):
    """Messages finish in order, so the checkpoint alone keeps one from being handled twice."""

    def __init__(self, prefix: str, control: Control) -> None:
        super().__init__(topics.START, concurrency=1)
        self._prefix = prefix
        self._control = control

    async def handle(self, shift: Shift, message: Message) -> None:
        try:
            record = _arrival(message) if message.topic == topics.TICKETS else _heard(message)
        except InputError as error:
            refusals = [] if message.value == HOLE else [outbox.refusal(self._prefix, message, str(error))]
            return shift.finish(message, refusals)
        erased = self._control.erasures and self._control.erased(record.key.decode(), message)
        return shift.finish(message, [] if erased else [record])


def _arrival(message: Message) -> Record:
    ticket = Ticket.parse(message.value)
    task_id = ticket.id or id_of_place(message)
    arrival = Arrival(task_id=task_id, ticket=ticket, partition=message.partition, offset=message.offset)
    # The embedded store has no headers, so a ticket may have it as a key.
    parent = message.traceparent or (ticket.model_extra and ticket.model_extra.get("traceparent"))
    if parent and (found := _TRACEPARENT.search(str(parent))):
        arrival.traceparent = found[0]
    news = NEWS.encode(arrival)
    if len(news) > limits.TICKET_BYTES + _ENVELOPE_BYTES:  # `history` and numbers can grow when they are read
        raise InputError(
            f"written out in full, the ticket has {len(news):,} bytes; the limit is {limits.TICKET_BYTES:,}"
        )
    return Record(topics.lane(topics.LEDGER, urgent=ticket.urgent), task_id.encode(), news)


def _heard(message: Message) -> Record:
    """All signals take the urgent lane, which keeps them in order and lets a cancel overtake a backlog."""
    signal = Signal.parse(message.value)
    mark = _digest(f"id {signal.id}" if signal.id else _place(message))
    heard = Heard(task_id=signal.task_id, signal=signal, mark=mark, partition=message.partition, offset=message.offset)
    return Record(topics.lane(topics.LEDGER, urgent=True), signal.task_id.encode(), NEWS.encode(heard))


def id_of_place(message: Message) -> str:
    return f"t-{_digest(_place(message))}"


def _place(message: Message) -> str:
    """With the timestamp, a topic that was deleted and made again does not repeat its places."""
    return f"{message.partition} {message.offset} {message.timestamp}"


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
