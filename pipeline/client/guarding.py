"""The monitor takes back a canary that does worse than the stable version. `engine/guard.py` decides."""

import asyncio

from pipeline.client.deploying import rollback
from pipeline.client.session import Session
from pipeline.engine.guard import why_worse
from pipeline.errors import InputError, Unavailable
from pipeline.journal.comparison import tallies
from pipeline.log import log

LOOK_SECONDS = 0.5


async def guard(session: Session) -> None:
    """For ever, while the session's journal is fed."""
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        rollout = session.control.rollout
        if not (rollout and rollout.canary and rollout.guarded):
            continue
        if why := why_worse(*tallies(session.journal, rollout.since, rollout.version, rollout.canary)):
            try:
                await rollback(session, f"by the guard, since {why}", canary=rollout.canary)
                log.warning("canary rolled back", version=rollout.canary, reason=why)
            except (InputError, Unavailable) as error:
                log.warning("the canary was not rolled back", version=rollout.canary, cause=str(error))
