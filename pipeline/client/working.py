"""Running a folder's stages."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

from pipeline.client.session import Session, Target, connect
from pipeline.errors import InputError
from pipeline.log import log
from pipeline.nodes.desk import Progress
from pipeline.nodes.folder import check_folder
from pipeline.nodes.resources import Resources
from pipeline.runtime.worker import Worker
from pipeline.telemetry.tracing import tracing
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import Fault, suggest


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
    as_is: bool = False,
    traced: bool = True,
) -> AsyncIterator[tuple[Session, Worker]]:
    """A worker that is ready to run. Any fault of the folder or this machine is raised before a ticket is touched.

    On the embedded store the folder's version is deployed, unless it has a part in the rollout and is not run `as_is`.
    """
    resources = resources or Resources(target.folder, progress=learning)
    workflow = checked(resources) if warn else check_folder(resources)[0]
    try:
        async with connect(target, as_worker=True) as session:
            control = session.control
            worker = Worker(session.backend, control, resources, target.prefix, only=stages, concurrency=concurrency)
            known = {*control.stages, *workflow.stages}
            for name in stages:
                if name not in known:
                    raise InputError(f'"{name}" is not a stage of {workflow.name}. {suggest(name, known)}')
            # A fleet must not change its behaviour because one worker was started from another checkout.
            rollout, own = control.rollout, workflow.source.id
            if rollout and (target.broker or (not as_is and own in (*control.live, rollout.withdrawn))):
                for version in control.live:
                    await worker.prepare(control.workflow(version), or_stand_in=True)
                await control.ensure_topics(control.stages)
            else:
                await worker.prepare(workflow)
                await control.publish(workflow)
            if not target.broker:
                await control.retract(*control.heartbeats.values())  # whoever had the store before is gone
            if own not in control.live:
                message = "the folder differs from the deployed version, which is what runs. See `pipeline deploy`"
                log.warning(message, folder=own, deployed=control.current.source.id)
            async with tracing(worker, control, target.prefix) if traced else nullcontext():
                yield session, worker
    finally:
        await resources.close()


def checked(resources: Resources) -> Workflow:
    workflow, warnings = check_folder(resources)
    for warning in warnings:
        log.warning(warning.message, file=warning.file, line=warning.line)
    return workflow
