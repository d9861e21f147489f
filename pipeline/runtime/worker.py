"""A worker: some or all of a workflow's stages in one process."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from pipeline import clock
from pipeline.errors import Unavailable
from pipeline.log import log
from pipeline.nodes.resources import Resources
from pipeline.records import topics
from pipeline.runtime.control import Control
from pipeline.runtime.ledger import Ledger
from pipeline.runtime.node_stage import NodeStage
from pipeline.runtime.port import Backend
from pipeline.runtime.presence import Presence
from pipeline.runtime.runs import Runs
from pipeline.runtime.stage import Observer, Stage
from pipeline.runtime.start import Start
from pipeline.runtime.unread import hear_out
from pipeline.workflow.definition import Workflow

# The stage of a node that has been removed runs for so long after the deploy, and after it last had a task.
# Otherwise it sleeps, and is woken by a backlog.
REMOVED_SECONDS = 3600
WAKE_SECONDS = 5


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
        self._presence = Presence(control, resources, only)
        self._last_backlog: dict[str, float] = {}
        self._stages: dict[str, Stage] = {}
        self.observers: list[Observer] = []
        self._stopping = False
        self._changed = asyncio.Event()
        self._heard_out = asyncio.Event()
        self._told: tuple[str, list[str]] | None = None
        self.on_version: Callable[[str, list[str]], None] = lambda version, stages: None

    @property
    def stages(self) -> Collection[Stage]:
        return self._stages.values()

    @property
    def is_heard(self) -> bool:
        return self._presence.is_heard

    async def prepare(self, workflow: Workflow, *, or_stand_in: bool = False) -> None:
        """Refuse now, before any ticket is touched, if this machine cannot run its share of that version."""
        for name in workflow.stages:
            if not self._only or name in self._only:
                await self._runs.require(workflow, name, or_stand_in=or_stand_in)

    async def run(self) -> None:
        self._control.on_change = self._changed.set
        async with asyncio.TaskGroup() as chores:
            background = [
                chores.create_task(self._control.read_patiently(follow=True)),
                chores.create_task(self._presence.beat()),
                chores.create_task(self._presence.answer(self.prepare)),
                chores.create_task(self._poll()),
                chores.create_task(self._hear_out()),
            ]
            async with asyncio.TaskGroup() as stages:
                while not self._stopping:
                    self._follow_control(stages)
                    await self._changed.wait()
                    self._changed.clear()
            for task in background:
                task.cancel()
        await self._presence.leave()

    def stop(self) -> None:
        """Take no more work. `run` returns when the calls that are under way have been committed."""
        self._stopping = True
        self._changed.set()
        for stage in self._stages.values():
            stage.stop()

    def _wanted(self) -> list[str]:
        rollout, live, recent = self._control.rollout, self._control.live_stages, clock.now() - REMOVED_SECONDS
        assert rollout is not None
        stages = self._presence.stages
        return [name for name in stages if name in live or max(rollout.since, self._last_backlog.get(name, 0)) > recent]

    async def _poll(self) -> None:
        """Looks for tasks at the nodes that have been removed."""
        while True:
            if removed := [name for name in self._presence.stages if name not in self._control.live_stages]:
                with suppress(Unavailable):
                    backlog = await self._backend.backlog(removed)
                    self._last_backlog |= {name: clock.now() for name in removed if backlog[name]}
                self._changed.set()
            await asyncio.sleep(WAKE_SECONDS)

    async def _hear_out(self) -> None:
        await hear_out(self._backend, self._control)
        self._heard_out.set()
        self._changed.set()

    def _follow_control(self, group: asyncio.TaskGroup) -> None:
        self._presence.asked.set()
        wanted = self._wanted()
        for name in self._stages.keys() - wanted:
            self._stages[name].stop()
        for name in wanted:
            built_in = name in topics.BUILT_IN_STAGES
            if not (built_in or self._heard_out.is_set()):
                continue
            if name not in self._stages:
                self._stages[name] = self._new_stage(name)
                self._stages[name].observers = self.observers
                group.create_task(self._run_stage(name))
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

    async def _run_stage(self, name: str) -> None:
        await self._stages[name].run(self._backend)
        del self._stages[name]
        self._changed.set()  # it may be wanted again by now

    def _new_stage(self, name: str) -> Stage:
        if name == topics.START:
            return Start(self._prefix, self._control)
        if name == topics.LEDGER:
            return Ledger(self._prefix, self._control, self._heard_out)
        return NodeStage(name, self._concurrency_of(name), self._prefix, self._control, self._runs)

    def _concurrency_of(self, name: str) -> int:
        """A node's own limit may guard something, so the command's option does not lift it."""
        version = next(version for version in self._control.versions_by_rank if name in version.stages)
        node = self._control.workflow(version.id).nodes[name]
        if self._concurrency is None:
            return node.concurrency
        return min(node.concurrency, self._concurrency) if "concurrency" in node.model_fields_set else self._concurrency
