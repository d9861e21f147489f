"""Running a folder's stages, and changing the version that they run."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from pathlib import Path

from pipeline.client.session import Session, Target, connect
from pipeline.log import log
from pipeline.nodes.desk import Progress
from pipeline.nodes.folder import check_folder
from pipeline.nodes.resources import Resources
from pipeline.runtime.worker import Worker
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import Fault


def check(folder: Path) -> tuple[Workflow, list[Fault]]:
    """The workflow and the warnings about it. Raises FaultyWorkflow with every fault."""
    return check_folder(Resources(folder))


@asynccontextmanager
async def working(
    target: Target,
    *,
    stages: Collection[str] = (),
    concurrency: int | None = None,
    learning: Progress | None = None,
    resources: Resources | None = None,
    warn: bool = True,
) -> AsyncIterator[tuple[Session, Worker]]:
    """A worker that is ready to run. Any fault of the folder or this machine is raised before a ticket is touched."""
    resources = resources or Resources(target.folder, progress=learning)
    workflow = _checked(resources) if warn else check_folder(resources)[0]
    try:
        async with connect(target, as_worker=True) as session:
            control = session.control
            worker = Worker(session.backend, control, resources, target.prefix, only=stages, concurrency=concurrency)
            # A fleet must not change its behaviour because one worker was started from another checkout.
            if target.broker and control.rollout:
                await worker.prepare(control.current)
                await control.ensure_topics(control.stages)
            else:
                await worker.prepare(workflow)
                await control.publish(workflow)
            if not target.broker:
                await control.retract(*control.heartbeats.values())  # whoever had the store before is gone
            if (running := control.current.source.id) != workflow.source.id:
                message = "the folder differs from the deployed version, which is what runs. See `pipeline deploy`"
                log.warning(message, folder=workflow.source.id, deployed=running)
            yield session, worker
    finally:
        await resources.close()


async def deploy(target: Target, learning: Progress) -> tuple[str | None, str]:
    """New tasks start on the folder's version. Gives the versions before and after."""
    resources = Resources(target.folder, progress=learning)
    workflow = _checked(resources)
    async with connect(target) as session:
        if digest := workflow.source.examples_digest:
            # The folder's running workers have read the old examples, and find the new classifier on disk.
            resources.desk.classifier(digest)()
        before = session.control.rollout.version if session.control.rollout else None
        await session.control.publish(workflow)
    return before, workflow.source.id


def _checked(resources: Resources) -> Workflow:
    workflow, warnings = check_folder(resources)
    for warning in warnings:
        log.warning(warning.message, file=warning.file, line=warning.line)
    return workflow
