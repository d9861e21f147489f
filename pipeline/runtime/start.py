"""`start`: validates tickets, and keys them by task id, since users' producers partition as they like."""

from hashlib import blake2b

from pipeline.errors import InputError
from pipeline.records import limits, topics
from pipeline.records.ledger import NEWS, Arrival
from pipeline.records.ticket import Ticket
from pipeline.runtime import outbox
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Record
from pipeline.runtime.shift import Shift
from pipeline.runtime.stage import Stage

_ENVELOPE_BYTES = 20_000


class Start(Stage):
    """Messages finish in order, so the checkpoint alone keeps one from being handled twice."""

    def __init__(self, prefix: str) -> None:
        super().__init__(topics.START, concurrency=1)
        self._prefix = prefix

    async def handle(self, shift: Shift, message: Message) -> None:
        try:
            ticket = Ticket.parse(message.value)
        except InputError as error:
            return shift.finish(message, [outbox.refusal(self._prefix, message, str(error))])
        task_id = ticket.id or _id_of_place(message)
        arrival = Arrival(task_id=task_id, ticket=ticket, partition=message.partition, offset=message.offset)
        news = NEWS.encode(arrival)
        if len(news) > limits.TICKET_BYTES + _ENVELOPE_BYTES:  # `history` and numbers can grow when they are read
            reason = f"written out in full, the ticket has {len(news):,} bytes; the limit is {limits.TICKET_BYTES:,}"
            return shift.finish(message, [outbox.refusal(self._prefix, message, reason)])
        lane = topics.lane(topics.LEDGER, urgent=ticket.urgent)
        return shift.finish(message, [Record(lane, task_id.encode(), news)])


def _id_of_place(message: Message) -> str:
    # With the timestamp, a topic that was deleted and made again does not repeat its ids.
    return (
        "t-" + blake2b(f"{message.partition} {message.offset} {message.timestamp}".encode(), digest_size=8).hexdigest()
    )
