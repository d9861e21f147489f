"""The first page: the workflow at work, and its indicators."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from pipeline.console.api_views import Hours, figures_of
from pipeline.console.charts import MEASURES, chart
from pipeline.console.rendering import Looking, page
from pipeline.journal import stages, tasks
from pipeline.journal.stages import StageFigures

router = APIRouter()


class StageView(NamedTuple):
    backlog: int | None
    waiting: int
    workers: int
    paused: bool
    now: StageFigures | None
    period: StageFigures | None


@router.get("/")
async def overview(request: Request, outlook: Looking, hours: Hours = None, version: str | None = None) -> Response:
    backlog = await outlook.backlog()
    control, journal = outlook.monitor.control, outlook.monitor.journal
    figures, waits = figures_of(outlook, hours, version or None), tasks.waits_by_stage(journal)
    now, period = ({each.stage: each for each in found} for found in (stages.now(journal), figures.stages))
    drawn = version if version in control.versions else control.rollout.version if control.rollout else None
    live = control.live_stages
    views = {
        name: StageView(
            backlog.get(name),
            waits.get(name, 0),
            outlook.monitor.workers_of(name),
            control.is_paused(name),
            now.get(name),
            period.get(name),
        )
        for name in control.stages
        if name in live or backlog.get(name) or name in waits or name in period
    }
    return page(
        request,
        "overview.html",
        hours=hours and f"{hours:g}",
        version=version,
        rollout=control.rollout,
        drawn=drawn,
        drawing=drawn and outlook.drawing(drawn),
        stages=views,
        backlog=sum(backlog.values()) if backlog else None,
        waiting=sum(waits.values()),
        workers=len(control.workers),
        figures=figures,
        charts=[chart(measure, figures.overall, figures.over_time) for measure in MEASURES],
    )
