"""The API's queries, and the paths that monitoring systems ask."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic_core import from_json
from starlette.convertors import PathConvertor, register_url_convertor

from pipeline import clock
from pipeline.client import inspecting
from pipeline.client.metrics import monitor_metrics
from pipeline.console.rendering import Looking
from pipeline.journal import comparison, indicators, stages, tasks
from pipeline.journal.spans import HOUR
from pipeline.journal.tasks import Json, Page, TaskRow
from pipeline.records.task import Status
from pipeline.records.topics import EVENT_DAYS

Hours = Annotated[float | None, Query(gt=0, le=24 * EVENT_DAYS, description="Of admissions. Without it, all.")]

router = APIRouter(tags=["Look"], responses={"4XX": {"description": '`{"detail": "…"}`'}})


class _Anything(PathConvertor):
    regex = r"[\s\S]+"  # a path's own stops at a line end


register_url_convertor("anything", _Anything())


async def _paging(
    offset: Annotated[int, Query(ge=0)] = 0, limit: Annotated[int, Query(ge=0, le=tasks.LARGEST_PAGE)] = tasks.PAGE
) -> dict[str, Any]:
    return {"offset": offset, "limit": limit}


Paging = Annotated[dict[str, Any], Depends(_paging)]


class Story(BaseModel):
    task_id: str
    status: Status | None = Field(description="Null if there are only refusals.")
    standing: TaskRow | None
    result: Json | None = Field(description="The record on `results` or `waiting`. Null while the task runs.")
    events: list[Json]
    refused: list[Json]


class Figures(BaseModel):
    overall: indicators.Indicators
    by_version: dict[str, indicators.Indicators]
    over_time: indicators.Series
    stages: list[stages.StageFigures]
    canary: comparison.Comparison | None


def figures_of(outlook: Looking, hours: float | None, version: str | None) -> Figures:
    journal, rollout = outlook.monitor.journal, outlook.monitor.control.rollout
    since = clock.now() - hours * HOUR if hours else 0
    compared = None
    if rollout and rollout.canary:
        compared = comparison.compare(journal, rollout.version, rollout.canary, rollout.since)
    return Figures(
        overall=indicators.overall(journal, since, version),
        by_version=indicators.by_version(journal, since),
        over_time=indicators.over_time(journal, since, version),
        stages=stages.since(journal, since, version),
        canary=compared,
    )


@router.get("/api/tasks")
async def search(
    outlook: Looking,
    paging: Paging,
    q: Annotated[str | None, Query(description="A task's id, a customer's id, or words of the ticket.")] = None,
    status: Status | None = None,
    version: str | None = None,
    cause: str | None = None,
) -> Page[TaskRow]:
    """The tasks that meet all that is given, newest first."""
    return tasks.search(outlook.monitor.journal, q, status=status, version=version, cause=cause, **paging)


@router.get("/api/tasks/{task_id:anything}")
async def task(outlook: Looking, task_id: str) -> Story:
    """One task's whole story. Percent-encode the id."""
    if (story := tasks.task(outlook.monitor.journal, task_id)) is None:
        raise HTTPException(404, "there is no such task. If its ticket is new, ask again in a moment.")
    return Story(
        task_id=task_id,
        status=story.standing.status if story.standing else None,
        standing=story.standing,
        result=story.report,
        events=story.events,
        refused=story.refusals,
    )


@router.get("/api/reviews")
async def reviews(outlook: Looking, paging: Paging) -> Page[Json]:
    """The `waiting` records of the open reviews, each with its draft and `wait_id`. Urgent first, then oldest."""
    journal = outlook.monitor.journal
    found = tasks.inbox(journal, **paging)
    reports = [from_json(journal.report(row.task_id) or b"{}") for row in found.items]
    still_open = [r for r in reports if r.get("waits_for") == "decision" and not outlook.decided(r["wait_id"])]
    return Page(still_open, found.offset, found.more, (found.total or 0) - len(reports) + len(still_open))


@router.get("/api/dead")
async def dead(outlook: Looking, paging: Paging) -> Page[Json]:
    """The refused records, newest first."""
    return tasks.dead(outlook.monitor.journal, **paging)


@router.get("/api/redrive")
async def redrivable(outlook: Looking, paging: Paging) -> Page[TaskRow]:
    """The tasks that an error stopped, newest first."""
    return tasks.redrivable(outlook.monitor.journal, **paging)


@router.get("/api/status")
async def status(outlook: Looking) -> Json:
    """As `pipeline status --json`. It asks the broker."""
    return await inspecting.status(outlook.monitor)


@router.get("/api/indicators", name="indicators")
async def figures(outlook: Looking, hours: Hours = None, version: str | None = None) -> Figures:
    """The indicators against their targets, each stage's latency, and a canary beside the stable version."""
    return figures_of(outlook, hours, version)


@router.get("/metrics", response_class=Response)
async def metrics(outlook: Looking) -> Response:
    """For Prometheus."""
    body, content_type = await monitor_metrics(outlook.monitor)
    return Response(body, media_type=content_type)


@router.head("/healthz", include_in_schema=False)
@router.get(
    "/healthz", responses={503: {"description": "The journal is not being fed"}}, openapi_extra={"security": []}
)
async def health(outlook: Looking) -> JSONResponse:
    """It needs no token, and so gives no reason. The console does."""
    healthy = outlook.monitor.health().healthy
    return JSONResponse({"healthy": healthy}, 200 if healthy else 503)
