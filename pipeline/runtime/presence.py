"""What a worker tells the others in its heartbeat: its stages, its demand for quotas, and its answers to deploys."""

import asyncio
import os
import socket
import uuid
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from pipeline import clock
from pipeline.errors import Denied, InputError, ServiceError
from pipeline.log import log
from pipeline.nodes import TYPES
from pipeline.nodes.resources import Resources
from pipeline.records.control import Heartbeat
from pipeline.records.limits import brief
from pipeline.runtime.control import BEAT_SECONDS, Control
from pipeline.traffic.quota import share_of
from pipeline.workflow.definition import Workflow
from pipeline.workflow.loading import load_version

FORGET_WORKER_SECONDS = 3600
OUTAGE_SECONDS = 900
QUOTA_BEAT_SECONDS = 1


class Presence:
    def __init__(self, control: Control, resources: Resources, only: Collection[str]) -> None:
        self._control = control
        self._resources = resources
        self._only = only
        self._id = uuid.uuid4().hex[:12]
        self._answers: dict[str, str | None] = {}
        self.asked = asyncio.Event()

    @property
    def stages(self) -> list[str]:
        return [name for name in self._control.stages if not self._only or name in self._only]

    @property
    def is_heard(self) -> bool:
        """Whether a recent heartbeat has been both written and read back."""
        return any(beat.id == self._id for beat in self._control.workers)

    async def beat(self) -> None:
        """Also the worker's sign that the broker is there: the stages themselves wait for it for ever."""
        self._control.on_workers = self._share_quotas
        heard = clock.now()
        while True:
            gone = [old for old in self._control.heartbeats.values() if old.at < clock.now() - FORGET_WORKER_SECONDS]
            beat = self._heartbeat()
            try:
                await self._control.post(beat)
                await self._control.retract(*gone)
                heard = clock.now()
            except ServiceError as error:
                if isinstance(error, Denied) or clock.now() - heard > OUTAGE_SECONDS:
                    raise
                log.warning("heartbeat not sent", cause=str(error))
            self._share_quotas()  # a silent worker's share runs out, even if that is this one
            await asyncio.sleep(QUOTA_BEAT_SECONDS if beat.demand else BEAT_SECONDS)

    async def answer(self, prepare: Callable[[Workflow], Awaitable[None]]) -> None:
        """Get ready for each version that is proposed, and say what is missing."""
        while True:
            self.asked.clear()
            proposals = self._control.proposals
            self._answers = {name: answer for name, answer in self._answers.items() if name in proposals}
            for proposal in [p for p in proposals.values() if p.id not in self._answers and p.until > clock.now()]:
                self._resources.refresh()
                try:
                    await prepare(load_version(proposal.version, TYPES))
                    self._answers[proposal.id] = None
                except (InputError, ServiceError) as error:
                    self._answers[proposal.id] = brief(str(error))
                with suppress(ServiceError):  # the next beat says the same
                    await self._control.post(self._heartbeat())
            await self.asked.wait()

    async def leave(self) -> None:
        with suppress(ServiceError, TimeoutError):  # without it, the others notice a little later
            await asyncio.wait_for(self._control.retract(self._heartbeat()), BEAT_SECONDS)

    def _heartbeat(self) -> Heartbeat:
        return Heartbeat(
            id=self._id,
            host=socket.gethostname(),
            pid=os.getpid(),
            stages=self.stages,
            at=clock.now(),
            demand={gate.name: gate.demand() for gate in self._resources.gates if gate.quotas},
            only=list(self._only),
            answers=self._answers,
        )

    def _share_quotas(self) -> None:
        """From the heartbeats as they stand on the topic, this worker's too, so that all workers agree."""
        for gate in self._resources.gates:
            if gate.quotas:
                demands = {
                    beat.id: beat.demand[gate.name] for beat in self._control.workers if gate.name in beat.demand
                }
                gate.set_share(share_of(self._id, demands))
