"""Holding stages' work in their topics, on every worker."""

from collections.abc import Sequence

from pipeline.client.session import Session
from pipeline.errors import InputError
from pipeline.records.control import EVERY_NODE, Pause
from pipeline.workflow.faults import suggest


async def set_paused(session: Session, stages: Sequence[str], *, paused: bool) -> list[str]:
    """With no stages, it pauses every node, those of later versions too, or resumes all. Gives the paused stages."""
    control = session.control
    if control.rollout is None:
        raise InputError("this workflow has not run here yet. Start a worker, or run `pipeline deploy`.")
    for stage in stages:
        if stage not in control.stages:
            raise InputError(f'"{stage}" is not a stage. {suggest(stage, control.stages)}')
    if stages:
        await control.post(*(Pause(id=stage, paused=paused) for stage in stages))
    elif paused:
        await control.post(Pause(id=EVERY_NODE, paused=True))
        await control.retract(
            *(pause for pause in control.pauses.values() if not pause.paused and pause.id != EVERY_NODE)
        )
    else:
        await control.retract(*control.pauses.values())
    await control.read()
    return [stage for stage in control.stages if control.is_paused(stage)]
