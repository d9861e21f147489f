"""Changing the version that new tasks start on, and taking that back. Tasks under way keep theirs."""

import asyncio
import uuid
from dataclasses import dataclass

from pipeline import clock
from pipeline.client.session import Session, Target, connect
from pipeline.client.working import checked
from pipeline.engine import rollouts
from pipeline.errors import InputError, ServiceError
from pipeline.nodes.desk import Progress
from pipeline.nodes.resources import Resources
from pipeline.records.control import Heartbeat, Proposal, Rollout
from pipeline.runtime.control import Control
from pipeline.workflow.definition import Workflow
from pipeline.workflow.difference import Difference, difference

PREPARE_SECONDS = 900  # a worker may have a classifier to learn
ROLLBACK_SECONDS = 1  # a worker that has died must not hold a rollback up


@dataclass
class Deployment:
    version: str
    before: Rollout | None
    after: Rollout | None  # None for a dry run
    difference: Difference | None  # from the version that it replaces
    workers: int  # that have said that they can run it


async def deploy(
    target: Target, learning: Progress, *, percent: float = 100, guarded: bool = True, dry_run: bool = False
) -> Deployment:
    """Start `percent` of the new tasks on the folder's version, if the running workers can serve it."""
    resources = Resources(target.folder, progress=learning)
    workflow = checked(resources)
    version = workflow.source.id
    async with connect(target) as session:
        control, before = session.control, session.control.rollout
        if percent < 100 and (before is None or before.version == version):
            state = "nothing is deployed yet" if before is None else f"the folder is version {version}, the stable one"
            raise InputError(f"a canary needs two versions, but {state}. Deploy without --canary.")
        if digest := workflow.source.examples_digest:
            resources.desk.classifier(digest)()  # once here, for all the workers that share the folder
        _must_be_staffed(control, workflow)
        workers = await _propose(control, workflow, PREPARE_SECONDS, insist=True)
        if before and control.rollout != before:
            raise ServiceError("somebody else has deployed or rolled back meanwhile. Look at `pipeline status`.")
        changes = difference(control.current, workflow) if before and before.version != version else None
        if not dry_run:
            await control.publish(workflow, percent, guarded=guarded)
        return Deployment(version, before, None if dry_run else control.rollout, changes, workers)


async def rollback(session: Session, reason: str, *, canary: str | None = None) -> Rollout:
    """Take back the canary, or else the latest deploy. With `canary`, only that one."""
    control = session.control
    await control.read()
    before = control.rollout
    if canary and before and before.canary != canary:
        raise InputError(f"version {canary} is no longer the canary.")
    if before is None or (after := rollouts.rolled_back(before, reason, clock.now())) is None:
        raise InputError("there is no canary and no earlier version to go back to.")
    if after.version != before.version:
        await _propose(control, control.workflow(after.version), ROLLBACK_SECONDS, insist=False)
    await control.post(after)
    await control.read()
    return after


def _must_be_staffed(control: Control, workflow: Workflow) -> None:
    workers = control.workers
    new = [stage for stage in workflow.stages if stage not in control.live_stages]
    if workers and (idle := [s for s in new if not any(s in worker.only or not worker.only for worker in workers)]):
        raise ServiceError(
            f"no running worker would take {', '.join(idle)}, since each is limited by --stage. Nothing was deployed. "
            f"Start one from this folder first: `pipeline worker --stage {','.join(idle)}`."
        )


async def _propose(control: Control, workflow: Workflow, seconds: float, *, insist: bool) -> int:
    """Has the running workers get ready for the version. Gives how many did; raises if one cannot."""
    if not control.workers:
        return 0
    proposal = Proposal(id=uuid.uuid4().hex[:12], version=workflow.source, until=clock.now() + seconds)
    await control.post(proposal)
    try:
        while True:
            await control.read()
            workers = control.workers
            if unable := [f"  {_name(w)}: {lack}" for w in workers if (lack := w.answers.get(proposal.id))]:
                told = f"the running workers cannot serve version {workflow.source.id}, so nothing has changed."
                raise ServiceError("\n".join([told, *unable]))
            silent = [worker for worker in workers if proposal.id not in worker.answers]
            if not silent or (clock.now() > proposal.until and not insist):
                return len(workers) - len(silent)
            if clock.now() > proposal.until:
                raise ServiceError(f"{_name(silent[0])} did not get ready within {seconds:g} s. Nothing has changed.")
            await asyncio.sleep(0.05)
    finally:
        await control.retract(proposal, *(old for old in control.proposals.values() if old.until < clock.now()))


def _name(worker: Heartbeat) -> str:
    return f"process {worker.pid} on {worker.host}"
