"""The whole workflow's figures, for Prometheus."""

import asyncio

from pipeline.client.session import Session
from pipeline.errors import Unavailable
from pipeline.telemetry.exposition import CONTENT_TYPE, Page

SCRAPE_SECONDS = 9  # Prometheus waits for 10


async def monitor_metrics(session: Session) -> tuple[bytes, str]:
    """The body and its content type. The backlog comes from the topics, so it needs no worker.

    Raises ServiceError rather than give an old figure or a zero, on which an autoscaler would act.
    """
    control = session.control
    try:
        async with asyncio.timeout(SCRAPE_SECONDS):
            await control.read()
            backlog = await session.backend.backlog(control.stages)
    except TimeoutError:
        raise Unavailable(f"the backlog could not be read within {SCRAPE_SECONDS} s. Is the broker up?") from None
    journal, page = session.journal, Page(session.target.prefix)
    workers = {stage: session.workers_of(stage) for stage in backlog}
    paused = {stage: control.is_paused(stage) for stage in backlog}
    waits = dict.fromkeys(backlog, 0) | journal.waits()
    page.gauge("backlog", "Records that the stage has yet to finish.", ["stage"], backlog)
    page.gauge("workers", "Live workers that run the stage.", ["stage"], workers)
    page.gauge("paused", "1 while `pipeline pause` holds the stage.", ["stage"], paused)
    page.gauge("waiting", "Tasks that wait for a reply, a decision or a delay.", ["stage"], waits)
    page.gauge("tasks", "Tasks in the journal, by their latest report.", ["status"], journal.totals())
    page.gauge("dead", "Refused records in the journal.", [], {(): journal.dead_count()})
    return page.render(), CONTENT_TYPE
