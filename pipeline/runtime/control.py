"""This process's view of the `control` topic: versions, rollout, pauses, cancels and workers."""

import asyncio
import uuid
from collections.abc import Callable, Iterable
from contextlib import aclosing, suppress
from typing import Any

from pipeline import clock
from pipeline.engine import rollouts
from pipeline.errors import InputError, ServiceError, Unavailable
from pipeline.nodes import TYPES
from pipeline.records import topics
from pipeline.records.control import (
    EVERY_NODE,
    NOTICE,
    Cancel,
    Erasure,
    Heartbeat,
    Migration,
    Notice,
    Pause,
    Proposal,
    Rollout,
    Version,
    key_of,
)
from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Backend, Record
from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import FaultyWorkflow
from pipeline.workflow.loading import load_version

BEAT_SECONDS = 3
MISSED_BEATS = 4


class UnknownVersion(Exception):
    def __init__(self, version: str) -> None:
        super().__init__(f"the task's version, {version}, is not on the control topic")
        self.version = version

    def fatal(self) -> ServiceError:
        return ServiceError(f"{self}. Was that topic deleted? Deploy that version of the folder again.")


class Control:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._cursor: dict[int, int] = {}
        self._workflows: dict[str, Workflow] = {}
        self.versions: dict[str, Version] = {}
        self.rollout: Rollout | None = None
        # Each of these is by its notices' ids.
        self.heartbeats: dict[str, Heartbeat] = {}
        self.proposals: dict[str, Proposal] = {}
        self.migrations: dict[str, Migration] = {}
        self.pauses: dict[str, Pause] = {}
        self.cancels: dict[str, Cancel] = {}
        self.erasures: dict[str, Erasure] = {}
        self._by_kind: dict[str, dict[str, Any]] = {
            "version": self.versions,
            "worker": self.heartbeats,
            "proposal": self.proposals,
            "migration": self.migrations,
            "pause": self.pauses,
            "cancel": self.cancels,
            "erasure": self.erasures,
        }
        self.on_change: Callable[[], None] = lambda: None  # of anything but the workers
        self.on_workers: Callable[[], None] = lambda: None

    @property
    def current(self) -> Workflow:
        assert self.rollout is not None
        return self.workflow(self.rollout.version)

    @property
    def live(self) -> list[str]:
        """The versions that new tasks start on."""
        return [version for version in (self.rollout.version, self.rollout.canary) if version] if self.rollout else []

    @property
    def versions_by_rank(self) -> list[Version]:
        """The live ones, then the others from the latest."""
        names = dict.fromkeys([*self.live, *reversed(self.versions)])
        return [self.versions[name] for name in names if name in self.versions]

    @property
    def live_stages(self) -> list[str]:
        return _stages_of(self.versions_by_rank[: len(self.live)])

    @property
    def stages(self) -> list[str]:
        """The live ones, then those that only other versions have: tasks may still be there."""
        return _stages_of(self.versions_by_rank)

    @property
    def workers(self) -> list[Heartbeat]:
        return [beat for beat in self.heartbeats.values() if beat.at > clock.now() - BEAT_SECONDS * MISSED_BEATS]

    def starting(self, task_id: str) -> Workflow:
        assert self.rollout is not None
        return self.workflow(rollouts.version_for(self.rollout, task_id))

    def is_paused(self, stage: str) -> bool:
        """Pausing every node leaves `start` and `ledger` running, so that signals are still heard."""
        pause = self.pauses.get(stage) or (None if stage in topics.BUILT_IN_STAGES else self.pauses.get(EVERY_NODE))
        return pause is not None and pause.paused

    def erased(self, task_id: str, message: Message, trace_id: str | None = None) -> bool:
        return task_id in self.erasures and self.erasures[task_id].covers(message.timestamp, trace_id)

    def workflow(self, version: str) -> Workflow:
        if version not in self._workflows:
            if version not in self.versions:
                raise UnknownVersion(version)
            try:
                self._workflows[version] = load_version(self.versions[version], TYPES)
            except FaultyWorkflow as faulty:
                raise ServiceError(f"this release cannot run version {version}. Upgrade it.\n{faulty}") from None
        return self._workflows[version]

    async def look_for(self, unknown: UnknownVersion) -> bool:
        """A version is published before any task starts on it, so if it exists, reading to the end finds it."""
        await self.read_patiently()
        return unknown.version in self.versions

    async def read_patiently(self, *, follow: bool = False) -> None:
        """For a running worker, whose heartbeat decides when an outage has lasted too long."""
        while True:
            with suppress(Unavailable):
                return await self.read(follow=follow)
            await asyncio.sleep(1)

    async def read(self, *, follow: bool = False) -> None:
        async with aclosing(self._backend.read(topics.CONTROL, dict(self._cursor), follow=follow)) as batches:
            async for batch in batches:
                for message in batch:
                    if message.offset >= self._cursor.get(message.partition, 0):
                        self._cursor[message.partition] = message.offset + 1
                        self._apply(message)
                self.on_workers()

    async def publish(self, workflow: Workflow, percent: float = 100, *, guarded: bool = True) -> None:
        """Start so many of the new tasks on it. Its topics exist before anyone can write to them."""
        partitions, version = await self.ensure_topics(workflow.stages), workflow.source.id
        if self.rollout:
            rollout = rollouts.deployed(self.rollout, version, percent, clock.now(), guarded=guarded)
        else:
            rollout = Rollout(version=version, origin=uuid.uuid4().hex, ledger_partitions=partitions, since=clock.now())
        if rollout != self.rollout:
            await self.post(workflow.source, rollout)
            await self.read()
            if self.rollout and self.rollout.origin != rollout.origin:
                await self.post(self.rollout)  # since compaction keeps the last

    async def ensure_topics(self, stages: Iterable[str]) -> int:
        """Gives the ledger's number of partitions."""
        partitions = (await self._backend.ensure(topics.topics_of(stages)))[topics.LEDGER]
        if self.rollout and partitions != self.rollout.ledger_partitions:
            raise InputError(
                f"the ledger had {self.rollout.ledger_partitions} partitions and now has {partitions}, so tasks would "
                "miss their rows and be answered twice. Start again under another PIPELINE_TOPIC_PREFIX."
            )
        return partitions

    async def post(self, *notices: Notice) -> None:
        await self._backend.append([Record(topics.CONTROL, key_of(n), NOTICE.encode(n)) for n in notices])

    async def retract(self, *notices: Notice) -> None:
        await self._backend.append([Record(topics.CONTROL, key_of(notice), None) for notice in notices])

    def _apply(self, message: Message) -> None:
        kind, _, name = (message.key or b"").decode(errors="replace").partition("/")
        if message.value is None:
            self._by_kind.get(kind, {}).pop(name, None)
        elif not isinstance(notice := _notice(message), Rollout):
            self._by_kind[notice.kind][notice.id] = notice
        elif self.rollout is None or notice.origin == self.rollout.origin:  # of two first workers, the first wins
            self.rollout = notice
        if kind != "worker":
            self.on_change()


def _stages_of(versions: Iterable[Version]) -> list[str]:
    return list(dict.fromkeys((*topics.BUILT_IN_STAGES, *(stage for version in versions for stage in version.stages))))


def _notice(message: Message) -> Notice:
    try:
        return NOTICE.decode(message.value)
    except ValueError:
        place = f"offset {message.offset} of the control topic"
        raise ServiceError(f"this release cannot read {place}. Did a newer one write it? Then upgrade.") from None
