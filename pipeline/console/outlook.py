"""What the pages know beyond the journal. None of it makes a page wait for the broker."""

import asyncio
import time
from contextlib import suppress

from pipeline.client.monitoring import Monitor
from pipeline.client.signalling import Delivery
from pipeline.console.drawing import Drawing, draw
from pipeline.errors import InputError, ServiceError
from pipeline.intake.examples import read_examples
from pipeline.nodes.desk import EXAMPLES
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.records.signal import DECISIONS, Signal
from pipeline.records.topics import BUILT_IN_STAGES

FRESH_SECONDS, STALE_SECONDS, PATIENCE_SECONDS = 1.5, 15, 0.05
DECISIONS_KEPT = 1000
NOTABLY_BEHIND = 5000


class Outlook:
    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self._backlog: dict[str, int] = {}
        self._read_at = self._asked_at = -float("inf")
        self._reading: asyncio.Task[None] | None = None
        self._drawings: dict[str, Drawing] = {}
        self._intents: dict[str, list[str]] = {}
        self._decisions: dict[str, tuple[Signal, Delivery]] = {}

    async def backlog(self) -> dict[str, int]:
        """The latest reading, which all pages share. It is empty rather than old."""
        if (self._reading is None or self._reading.done()) and time.monotonic() > self._asked_at + FRESH_SECONDS:
            self._asked_at, self._reading = time.monotonic(), asyncio.create_task(self._read_backlog())
        if self._reading and time.monotonic() > self._read_at + STALE_SECONDS:
            await asyncio.wait([self._reading], timeout=PATIENCE_SECONDS)
        return self._backlog if time.monotonic() < self._read_at + STALE_SECONDS else {}

    async def _read_backlog(self) -> None:
        with suppress(ServiceError):  # the monitor's health tells of it
            self._backlog = await self.monitor.backend.backlog(self.monitor.control.stages)
            self._read_at = time.monotonic()

    def drawing(self, version: str) -> Drawing:
        if version not in self._drawings:
            self._drawings[version] = draw(self.monitor.control.workflow(version))
        return self._drawings[version]

    def intents(self, version: str) -> list[str]:
        """To suggest to a reviewer, who may write any other."""
        if version not in self._intents:
            self._intents[version] = []
            with suppress(InputError):
                examples = read_examples(self.monitor.target.folder / EXAMPLES)
                self._intents[version] = sorted({OUT_OF_SCOPE, *(example.intent for example in examples)})
        return self._intents[version]

    def note(self, signal: Signal, delivery: Delivery) -> None:
        """The journal hears of a decision a moment later, or not until a worker runs."""
        if signal.kind in DECISIONS and signal.wait_id and delivery.status != "refused":
            self._decisions[signal.wait_id] = signal, delivery
            if len(self._decisions) > DECISIONS_KEPT:
                del self._decisions[next(iter(self._decisions))]

    def decided(self, wait_id: str | None) -> bool:
        return wait_id in self._decisions and self._decisions[wait_id][1].status == "applied"

    def queued(self, wait_id: str | None) -> Signal | None:
        """A decision on this wait that no worker can have come to."""
        if wait_id not in self._decisions:
            return None
        monitor = self.monitor
        held = any(monitor.control.is_paused(stage) or not monitor.workers_of(stage) for stage in BUILT_IN_STAGES)
        return self._decisions[wait_id][0] if held else None

    def notices(self) -> list[tuple[str, str, str]]:
        """What everybody should know, on every page: a tone, a lead and the rest."""
        control, health, found = self.monitor.control, self.monitor.health(), []
        if health.problem:
            found.append(("bad", "The figures may be out of date:", health.problem))
        elif not control.workers:
            fix = "Tickets and decisions are stored until you start one with “pipeline worker”."
            found.append(("warn", "No worker is running.", fix))
        elif idle := [stage for stage in control.live_stages if not self.monitor.workers_of(stage)]:
            found.append(("warn", f"No worker runs {', '.join(idle)}.", "Tasks that come there wait in the topic."))
        if paused := [stage for stage in control.stages if control.is_paused(stage)]:
            found.append(("warn", f"Paused: {', '.join(paused)}.", "Resume on the overview."))
        if health.behind > NOTABLY_BEHIND:
            found.append(("accent", "Catching up.", f"{health.behind:,} records are not in these figures yet."))
        return found
