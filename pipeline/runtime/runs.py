"""Nodes made ready to run on this machine, by version."""

import asyncio
from collections.abc import Callable

from pipeline.errors import CallError, InputError, ServiceError
from pipeline.log import log
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.classify import STANDING_IN, Classify
from pipeline.nodes.desk import OtherExamples
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.tools.functions import in_thread
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import FaultyKey


class Runs:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._runs: dict[tuple[str, str], Run] = {}
        self._stand_ins: set[tuple[str, str]] = set()
        self._lock = asyncio.Lock()

    def ready(self, workflow: Workflow, name: str) -> Run | None:
        return self._runs.get((workflow.source.id, name))

    async def require(self, workflow: Workflow, name: str, *, or_stand_in: bool = False) -> Run:
        """Raises InputError if this machine lacks what the node needs.

        A version that is in use may do with a stand-in for its classifier, which an erasure deletes for good.
        """
        key = workflow.source.id, name
        async with self._lock:
            if key not in self._runs or (key in self._stand_ins and not or_stand_in):
                node, digest = workflow.nodes[name], workflow.source.examples_digest
                assert isinstance(node, Runnable)
                try:
                    self._runs[key] = await in_thread(self._load, name, lambda: node.prepare(self._resources, digest))
                    self._stand_ins.discard(key)
                except OtherExamples as error:
                    if not (or_stand_in and isinstance(node, Classify)):
                        raise
                    self._runs[key] = await in_thread(self._load, name, lambda: node.stand_in(self._resources))
                    self._stand_ins.add(key)
                    log.warning(STANDING_IN, stage=name, version=workflow.source.id, cause=str(error))
        return self._runs[key]

    async def prepare(self, workflow: Workflow, name: str) -> Run:
        """For a task in flight. If its version cannot run here, it takes `failure` and the other tasks go on."""
        try:
            return await self.require(workflow, name, or_stand_in=True)
        except (InputError, ServiceError) as error:
            reason = f"this worker cannot run version {workflow.source.id}: {error}"

        async def refuse(call: Call) -> Outcome:
            raise CallError("NOT_AVAILABLE", reason)

        return refuse

    def _load(self, name: str, prepare: Callable[[], Run]) -> Run:
        try:
            run = prepare()
        except FaultyKey as faulty:
            raise InputError(f"{name}: {faulty}") from None
        self._resources.load()
        return run
