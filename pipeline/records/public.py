"""What the product writes for users' programs: results, waits, replies, events and refusals."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from pipeline.records.codec import Codec
from pipeline.records.knowledge import Passage
from pipeline.records.task import Ending, Wait
from pipeline.records.ticket import Ticket, Turn


@dataclass(slots=True, kw_only=True)
class _Report:
    schema: Literal[1] = 1
    task_id: str
    customer_id: str | None
    attempt: int
    reopened: Annotated[
        int, Field(description="How often a reply has reopened it. Path and cost start anew each time.")
    ]
    workflow: str
    version: str
    status: str
    state: Annotated[str, Field(description="The node that the task is at.")]
    handoff: Annotated[bool, Field(description="Whether a person was asked to decide.")]
    path: Annotated[list[str], Field(description="The nodes that have run, in order.")]
    data: Annotated[dict[str, Any], Field(description="Each node's latest output.")]
    reply: Annotated[str | None, Field(description="What was sent; in a workflow that sends nothing, the last draft.")]
    tokens: int
    cost_usd: Annotated[float | None, Field(description="Null when a model without a price was called.")]
    error: Annotated[str | None, Field(description="Why the task failed, or the error that made it wait.")]
    cause: Annotated[str | None, Field(description="The outcome that made the task wait or fail, to group by.")]
    redrivable: Annotated[bool, Field(description="Whether `pipeline redrive` can resume it.")]
    redrive_may_repeat: Annotated[bool, Field(description="Whether that could cause an effect a second time.")]
    trace_id: str
    digest: Annotated[str, Field(description="Of the ticket's text, subject and customer.")]
    timestamp: datetime


@dataclass(slots=True, kw_only=True)
class Result(_Report):
    """How a task ended. There is one per task and attempt."""

    status: Ending
    remembered_until: Annotated[datetime, Field(description="Until then, the same ticket id is not taken again.")]


@dataclass(slots=True, kw_only=True)
class Waiting(_Report):
    """A task has started to wait. One that waits for weeks is announced again, under the same `wait_id`."""

    status: Literal["waiting"] = "waiting"
    wait_id: str
    waits_for: Literal["reply", "decision", "delay"]
    deadline: datetime | None
    reason: str
    request: Ticket
    draft: str | None
    intent: Annotated[str | None, Field(description="What the ticket was taken to be about, surely or not.")]
    fields: dict[str, Any]
    question: Annotated[str | None, Field(description="What is to be answered, if the customer has written again.")]
    history: Annotated[list[Turn], Field(description="The latest messages of the conversation.")]
    passages: list[Passage]


@dataclass(slots=True, kw_only=True)
class Reply:
    """A message for the customer, written when `send_reply` has no `url`."""

    schema: Literal[1] = 1
    task_id: str
    call_id: str
    customer_id: str | None
    text: str


@dataclass(slots=True, kw_only=True)
class Dead:
    """A refused record, and where it came from."""

    schema: Literal[1] = 1
    reason: str
    topic: str
    partition: int
    offset: int
    task_id: str | None = None
    digest: Annotated[str | None, Field(description="Of a ticket whose id is another's.")] = None
    signal_id: Annotated[str | None, Field(description="Of a signal that could not apply.")] = None
    value: Annotated[str | None, Field(description="The refused bytes as text, as far as they fit.")]
    value_base64: Annotated[str | None, Field(description="The same bytes exactly, if they are not UTF-8.")] = None
    truncated: bool = False
    timestamp: datetime


Action = Literal[
    "admit", "transition", "model_call", "tool_call", "wait", "fork", "redrive", "signal", "reopen", "cancel", "migrate"
]


class Event(TypedDict):
    """One thing that happened to a task."""

    schema: Literal[1]
    event_id: str
    timestamp: datetime
    task_id: str
    trace_id: str
    call_id: str
    attempt: int
    workflow: str
    version: str
    node: str
    step_index: int
    action: Action
    status: Annotated[str, Field(description="A transition's outcome, a signal's kind, or how a call went.")]
    latency_ms: float
    traceparent: NotRequired[str]
    next: NotRequired[str]
    wait_id: NotRequired[Annotated[str, Field(description="The wait that ends here.")]]
    wait: NotRequired[Annotated[Wait, Field(description="The wait that starts here, without its question.")]]
    heard: NotRequired[Annotated[list[str], Field(description="The `call_id` of each reply that is taken in here.")]]
    fault: NotRequired[Annotated[bool, Field(description="The outcome is an error, whatever its name.")]]
    plain: NotRequired[Annotated[bool, Field(description="The outcome is an ordinary way on, whatever its name.")]]
    signal_id: NotRequired[str | None]
    by: NotRequired[Annotated[str | None, Field(description="Who sent the signal.")]]
    reason: NotRequired[str | None]
    updates: NotRequired[dict[str, Any]]
    error_code: NotRequired[str]
    model: NotRequired[str]
    model_input: NotRequired[list[dict[str, str]]]
    model_output: NotRequired[Any]
    prompt_version: NotRequired[str | None]
    tokens: NotRequired[int]
    output_tokens: NotRequired[Annotated[int, Field(description="Of `tokens`, those that the model wrote.")]]
    tokens_estimated: NotRequired[bool]
    cost_usd: NotRequired[float | None]
    tool: NotRequired[str]
    args: NotRequired[dict[str, Any]]
    source_digest: NotRequired[Annotated[str, Field(description="Of the knowledge base or the Python file used.")]]


RESULT: Codec[Result] = Codec(Result)
WAITING: Codec[Waiting] = Codec(Waiting)
REPLY: Codec[Reply] = Codec(Reply)
DEAD: Codec[Dead] = Codec(Dead)
EVENT: Codec[Event] = Codec(Event)
