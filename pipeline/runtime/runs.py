"""Nodes made ready to run on this machine, by version."""

import asyncio

from pipeline.errors import CallError, InputError, ServiceError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.tools.functions import in_thread
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import FaultyKey


class Runs:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._runs: dict[tuple[str, str], Run] = {}
        self._lock = asyncio.Lock()

    def ready(self, workflow: Workflow, name: str) -> Run | None:
        return self._runs.get((workflow.source.id, name))

    async def require(self, workflow: Workflow, name: str) -> Run:
        """Raises InputError if this machine lacks what the node needs."""
        async with self._lock:
            if self.ready(workflow, name) is None:
                self._runs[workflow.source.id, name] = await in_thread(self._prepare, workflow, name)
        return self._runs[workflow.source.id, name]

    async def prepare(self, workflow: Workflow, name: str) -> Run:
        """For a task in flight. If its version cannot run here, it takes `failure` and the other tasks go on."""
        try:
            return await self.require(workflow, name)
        except (InputError, ServiceError) as error:
            reason = f"this worker cannot run version {workflow.source.id}: {error}"

        async def refuse(call: Call) -> Outcome:
            raise CallError("NOT_AVAILABLE", reason)

        return refuse

    def _prepare(self, workflow: Workflow, name: str) -> Run:
        node = workflow.nodes[name]
        assert isinstance(node, Runnable)
        try:
            run = node.prepare(self._resources, workflow.source.examples_digest)
        except FaultyKey as faulty:
            raise InputError(f"{name}: {faulty}") from None
        self._resources.load()
        return run
