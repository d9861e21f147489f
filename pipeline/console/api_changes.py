"""The API's operations. A body is read within its limit, and checked as its topic would check it."""

from typing import Any, Literal, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import models_json_schema
from pydantic_core import from_json

from pipeline.client import deploying, pausing, redriving, signalling, submitting
from pipeline.console.guard import SMALL_BODY_BYTES, body_of
from pipeline.console.rendering import Looking
from pipeline.errors import InputError
from pipeline.records import incoming, limits
from pipeline.records.control import Rollout
from pipeline.records.signal import Signal
from pipeline.records.ticket import Ticket

M = TypeVar("M", bound=BaseModel)

TICKETS_BYTES = 8_000_000
MOST_TICKETS = 10_000
NAMELESS = "api"

router = APIRouter(prefix="/api", tags=["Change"])


class _Order(BaseModel):
    # A misspelt key must not mean "all".
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Redrive(_Order):
    tasks: list[str] | None = Field(None, min_length=1, description="Without it, all that cannot repeat an effect.")


class Pause(_Order):
    stages: list[str] | None = Field(None, min_length=1, description="Without it, every node.")


class Rollback(_Order):
    reason: str | None = None
    canary: str | None = Field(None, description="Only if this version is still the canary.")


class Accepted(BaseModel):
    task_id: str | None = Field(description="If the body was one ticket.")
    task_ids: list[str]


class Delivered(BaseModel):
    status: Literal["applied", "queued", "refused"]
    signal_id: str
    detail: str | None = Field(description="Why it was refused.")


class Redriving(BaseModel):
    redriven: list[str]
    left: list[str] = Field(description="Resuming these could repeat an effect. Name one to redrive it.")


class Paused(BaseModel):
    paused: list[str]


_PLACE = "#/components/schemas/{model}"
_BODIES = (Ticket, Signal, Redrive, Pause, Rollback)
SCHEMAS = models_json_schema([(shape, "validation") for shape in _BODIES], ref_template=_PLACE)[1]["$defs"]


def _takes(shape: type[BaseModel], example: object, *, or_a_list: bool = False) -> dict[str, Any]:
    schema: dict[str, Any] = {"$ref": _PLACE.format(model=shape.__name__)}
    if or_a_list:
        schema = {"oneOf": [schema, {"type": "array", "items": schema, "maxItems": MOST_TICKETS}]}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema, "example": example}}}}


@router.post("/tickets", status_code=202, openapi_extra=_takes(Ticket, {"text": "Where is my order?"}, or_a_list=True))
async def submit(request: Request, outlook: Looking) -> Accepted:
    """One ticket, or a list that is refused whole if one is wrong. A `traceparent` header is passed on."""
    try:
        given = from_json((await body_of(request, TICKETS_BYTES)).decode("utf-8-sig"), allow_inf_nan=False)
    except ValueError as error:
        raise InputError(f"the body is not JSON in UTF-8: {error}") from None
    several = isinstance(given, list)
    if several and len(given) > MOST_TICKETS:
        raise HTTPException(413, f"the list has {len(given):,} tickets; the limit is {MOST_TICKETS:,}. Split it.")
    parent = {"traceparent": header} if (header := request.headers.get("traceparent")) else {}
    tickets = []
    for number, each in enumerate(given if several else [given], 1):
        try:
            if not isinstance(each, dict):
                raise InputError('a ticket is a JSON object, such as {"id": "t1", "text": "…"}')
            tickets.append(submitting.ticket_of(parent | each))
        except InputError as error:
            raise InputError(f"ticket {number}: {error}. None was taken." if several else error) from None
    if outlook.monitor.control.rollout is None:
        await outlook.monitor.control.ensure_topics(())
    await submitting.send(outlook.monitor, iter(tickets))
    ids = [str(ticket.id) for ticket in tickets]
    return Accepted(task_id=None if several else ids[0], task_ids=ids)


@router.post(
    "/signals",
    response_description="Applied",
    responses={
        202: {"model": Delivered, "description": "Stored, but no worker has come to it"},
        409: {"model": Delivered, "description": "Refused"},
    },
    openapi_extra=_takes(Signal, {"task_id": "t1", "kind": "reply", "text": "My order number is 12345."}),
)
async def signal(request: Request, response: Response, outlook: Looking) -> Delivered:
    """A customer's reply, a decision or a cancel. Under a login, `by` is the login's name."""
    given = Signal.parse(await body_of(request, limits.SIGNAL_BYTES))
    sent = signalling.signal_of(dict(given) | {"by": _who(request, given.by)})
    delivery = await signalling.send_signal(outlook.monitor, sent)
    outlook.note(sent, delivery)
    response.status_code = {"applied": 200, "queued": 202, "refused": 409}[delivery.status]
    return Delivered(status=delivery.status, signal_id=delivery.signal_id, detail=delivery.reason)


@router.post("/redrive", openapi_extra=_takes(Redrive, {"tasks": ["t1"]}))
async def redrive(request: Request, outlook: Looking) -> Redriving:
    """Resume tasks from the node that failed."""
    done = await redriving.redrive(outlook.monitor, (await _order(request, Redrive)).tasks or ())
    return Redriving(redriven=done.tasks, left=done.left)


@router.post("/pause", openapi_extra=_takes(Pause, {"stages": ["auto_send"]}))
async def pause(request: Request, outlook: Looking) -> Paused:
    """Hold stages' work in their topics."""
    stages = (await _order(request, Pause)).stages or ()
    return Paused(paused=await pausing.set_paused(outlook.monitor, stages, paused=True))


@router.post("/resume", openapi_extra=_takes(Pause, {}))
async def resume(request: Request, outlook: Looking) -> Paused:
    """Let it go again."""
    stages = (await _order(request, Pause)).stages or ()
    return Paused(paused=await pausing.set_paused(outlook.monitor, stages, paused=False))


@router.post("/rollback", openapi_extra=_takes(Rollback, {"reason": "the drafts are too long"}))
async def rollback(request: Request, outlook: Looking) -> Rollout:
    """Take back the canary, or else the latest deploy."""
    order = await _order(request, Rollback)
    reason = limits.brief(f"by {_who(request)}" + (f": {order.reason}" if order.reason else ""))
    return await deploying.rollback(outlook.monitor, reason, canary=order.canary)


async def _order(request: Request, shape: type[M]) -> M:
    return incoming.parse(shape, await body_of(request) or b"{}", SMALL_BODY_BYTES, "{}")


def _who(request: Request, claimed: str | None = None) -> str:
    return request.state.login.name if request.state.login else claimed or NAMELESS
