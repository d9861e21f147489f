"""The pages about tasks: the review inbox, search, one task, and dead letters."""

from heapq import merge

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic_core import to_json

from pipeline.client.redriving import may_repeat
from pipeline.client.signalling import said_since
from pipeline.console.rendering import Looking, page, render
from pipeline.console.wording import link, moment
from pipeline.journal import tasks
from pipeline.journal.tasks import Json
from pipeline.records.public import WAITING
from pipeline.runtime.control import Control

router = APIRouter()


@router.get("/reviews")
async def reviews(request: Request, outlook: Looking, id: str = "", offset: int = 0, seen: str = "") -> Response:
    """`seen` is the wait whose draft is on the screen of a page that asks whether anything has changed."""
    journal = outlook.monitor.journal
    inbox = tasks.inbox(journal, offset=offset)
    rows = [row for row in inbox.items if not outlook.decided(row.wait_id)]
    if not id and (rows or offset):
        first = min(rows, key=lambda row: outlook.queued(row.wait_id) is not None).task_id if rows else None
        return RedirectResponse(link("/reviews", id=first, offset=rows and offset), 303)
    story = tasks.task(journal, id) if id else None
    report = (story and story.report) or {}
    review = report if report.get("waits_for") == "decision" and not outlook.decided(report["wait_id"]) else None
    return page(
        request,
        "reviews.html",
        id=id,
        inbox=inbox,
        rows=rows,
        queued=outlook.queued,
        story=story,
        review=review,
        seen=seen,
        since=said_since(WAITING.decode(to_json(review))) if review else [],
        sends=review and _approval_sends(outlook.monitor.control, review),
        intents=outlook.intents(review["version"]) if review else [],
    )


def _approval_sends(control: Control, review: Json) -> bool:
    nodes = control.workflow(review["version"]).nodes if review["version"] in control.versions else {}
    onward = nodes.get(nodes[review["state"]].transitions.get("approve", "")) if review["state"] in nodes else None
    return onward is not None and onward.sends_draft


@router.get("/tasks")
async def search(request: Request, outlook: Looking, q: str = "", status: str = "", offset: int = 0) -> Response:
    found = tasks.search(outlook.monitor.journal, q, status=status, offset=offset)
    asked = {"q": q, "status": status}
    return page(request, "tasks.html", found=found, asked=asked, find="find" in request.query_params)


@router.get("/task")
async def task(request: Request, outlook: Looking, id: str, new: bool = False) -> Response:
    story = tasks.task(outlook.monitor.journal, id)
    timeline = (
        list(merge(story.events, story.refusals, key=lambda record: moment(record["timestamp"]))) if story else []
    )
    return page(request, "task.html", 200 if story or new else 404, id=id, new=new, story=story, timeline=timeline)


@router.get("/dead")
async def dead(request: Request, outlook: Looking, stopped: int = 0, refused: int = 0) -> Response:
    """Each of its two lists has an offset."""
    journal = outlook.monitor.journal
    found = tasks.redrivable(journal, offset=stopped)
    risky = {row.task_id for row in found.items if may_repeat(journal, row.task_id)}
    return page(request, "dead.html", stopped=found, risky=risky, refused=tasks.dead(journal, offset=refused))


@router.get("/docs")
async def docs(request: Request) -> Response:
    return render("docs.html", workflow=request.app.title)
