"""A worker: some or all of a workflow's stages in one process."""

import asyncio
import os
import socket
import uuid
from collections.abc import Callable, Collection
from contextlib import suppress

from pipeline import clock
from pipeline.errors import InputError, ServiceError
from pipeline.log import log
from pipeline.nodes.resources import Resources
from pipeline.records import topics
from pipeline.records.control import Heartbeat
from pipeline.runtime.control import BEAT_SECONDS, Control
from pipeline.runtime.ledger import Ledger
from pipeline.runtime.node_stage import NodeStage
from pipeline.runtime.port import Backend
from pipeline.runtime.runs import Runs
from pipeline.runtime.stage import Stage
from pipeline.runtime.start import Start
from pipeline.runtime.unread import hear_out
from pipeline.traffic.quota import share_of
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import suggest

FORGET_WORKER_SECONDS = 3600
OUTAGE_SECONDS = 900
QUOTA_BEAT_SECONDS = 1


class Worker:
    def __init__(
        self,
        backend: Backend,
        control: Control,
        resources: Resources,
        prefix: str,
        *,
        only: Collection[str] = (),
        concurrency: int | None = None,
    ) -> None:
        self._backend = backend
        self._control = control
        self.resources = resources
        self._runs = Runs(resources)
        self._prefix = prefix
        self._only = only
        self._concurrency = concurrency
        self._id = uuid.uuid4().hex[:12]
        self._stages: dict[str, Stage] = {}
        self._stopping = False
        self._changed = asyncio.Event()
        self._heard_out = asyncio.Event()
        self._told: tuple[str, list[str]] | None = None
        self.on_version: Callable[[str, list[str]], None] = lambda version, stages: None

    async def prepare(self, workflow: Workflow) -> None:
        """Refuse now, before any ticket is touched, if this machine cannot run its share of that version."""
        known = {*self._control.stages, *workflow.stages}
        for name in self._only:
            if name not in known:
                raise InputError(f'"{name}" is not a stage of {workflow.name}. {suggest(name, known)}')
        for name in workflow.stages:
            if not self._only or name in self._only:
                await self._runs.require(workflow, name)

    async def run(self) -> None:
        self._control.on_change = self._changed.set
        self._control.on_workers = self._share_quotas
        async with asyncio.TaskGroup() as chores:
            background = [
                chores.create_task(self._control.read_patiently(follow=True)),
                chores.create_task(self._beat()),
                chores.create_task(self._hear_out()),
            ]
            async with asyncio.TaskGroup() as stages:
                while not self._stopping:
                    self._follow_control(stages)
                    await self._changed.wait()
                    self._changed.clear()
            for task in background:
                task.cancel()
        with suppress(ServiceError, TimeoutError):  # without it, the others notice a little later
            await asyncio.wait_for(self._control.retract(self._heartbeat()), BEAT_SECONDS)

    def stop(self) -> None:
        """Take no more work. `run` returns when the calls that are under way have been committed."""
        self._stopping = True
        self._changed.set()
        for stage in self._stages.values():
            stage.stop()

    def _wanted(self) -> list[str]:
        return [name for name in self._control.stages if not self._only or name in self._only]

    async def _hear_out(self) -> None:
        await hear_out(self._backend, self._control)
        self._heard_out.set()
        self._changed.set()

    def _follow_control(self, group: asyncio.TaskGroup) -> None:
        for name in self._wanted():
            built_in = name in topics.BUILT_IN_STAGES
            if not (built_in or self._heard_out.is_set()):
                continue
            if name not in self._stages:
                self._stages[name] = self._new_stage(name)
                group.create_task(self._stages[name].run(self._backend))
            stage, paused = self._stages[name], self._control.is_paused(name)
            if not built_in:
                stage.concurrency = self._concurrency_of(name)
            if paused != stage.paused:
                log.warning("stage paused; `pipeline resume` lets it go" if paused else "stage resumed", stage=name)
            stage.steer(paused=paused)
        running = (self._control.current.source.id, list(self._stages))
        if self._heard_out.is_set() and running != self._told:
            self._told = running
            self.on_version(*running)

    def _new_stage(self, name: str) -> Stage:
        if name == topics.START:
            return Start(self._prefix)
        if name == topics.LEDGER:
            return Ledger(self._prefix, self._control, self._heard_out)
        return NodeStage(name, self._concurrency_of(name), self._prefix, self._control, self._runs)

    def _concurrency_of(self, name: str) -> int:
        """A node's own limit may guard something, so the command's option does not lift it."""
        workflows = [self._control.current, *map(self._control.workflow, self._control.versions)]
        node = next(workflow.nodes[name] for workflow in workflows if name in workflow.stages)
        if self._concurrency is None:
            return node.concurrency
        return min(node.concurrency, self._concurrency) if "concurrency" in node.model_fields_set else self._concurrency

    def _heartbeat(self) -> Heartbeat:
        demand = {gate.name: gate.demand() for gate in self.resources.gates if gate.quotas}
        host, pid = socket.gethostname(), os.getpid()
        return Heartbeat(id=self._id, host=host, pid=pid, stages=self._wanted(), at=clock.now(), demand=demand)

    def _share_quotas(self) -> None:
        """From the heartbeats as they stand on the topic, this worker's too, so that all workers agree."""
        for gate in self.resources.gates:
            if gate.quotas:
                demands = {
                    beat.id: beat.demand[gate.name] for beat in self._control.workers if gate.name in beat.demand
                }
                gate.set_share(share_of(self._id, demands))

    async def _beat(self) -> None:
        """Also the worker's sign that the broker is there: the stages themselves wait for it for ever."""
        heard = clock.now()
        while True:
            gone = [old for old in self._control.heartbeats.values() if old.at < clock.now() - FORGET_WORKER_SECONDS]
            beat = self._heartbeat()
            try:
                await self._control.post(beat)
                await self._control.retract(*gone)
                heard = clock.now()
            except ServiceError as error:
                if clock.now() - heard > OUTAGE_SECONDS:
                    raise
                log.warning("heartbeat not sent", cause=str(error))
            self._share_quotas()  # a silent worker's share runs out, even if that is this one
            await asyncio.sleep(QUOTA_BEAT_SECONDS if beat.demand else BEAT_SECONDS)
