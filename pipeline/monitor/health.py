"""How far the journal is behind its topics, and whether it is getting anywhere."""

import asyncio
import time
from dataclasses import dataclass

from pipeline.errors import ServiceError, Unavailable
from pipeline.journal import projection
from pipeline.journal.journal import TOPICS, Journal
from pipeline.runtime.port import Backend

LOOK_SECONDS = 2
ANSWER_SECONDS = 10
STUCK_SECONDS = 60  # well over the time for which a dead worker's open transaction holds readers back


@dataclass(frozen=True, slots=True)
class Health:
    healthy: bool
    problem: str | None  # why not
    behind: int  # about how many records the figures do not show yet


class Watch:
    def __init__(self) -> None:
        self.health = Health(True, None, 0)
        self._standstills: dict[tuple[str, int, int], float] = {}  # since when a cursor has stood before its end

    async def keep(self, journal: Journal, backend: Backend) -> None:
        """For ever."""
        while True:
            await self.look(journal, backend)
            await asyncio.sleep(LOOK_SECONDS)

    async def look(self, journal: Journal, backend: Backend) -> None:
        before = {topic: journal.cursor(topic) for topic in TOPICS}
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                ends = {topic: await backend.end(topic) for topic in TOPICS}
        except (Unavailable, TimeoutError) as error:
            self.health = Health(False, str(error) or "the broker does not answer.", self.health.behind)
            self._standstills = {}
            return
        behind, standstills, now = projection.behind(journal.db), {}, time.monotonic()
        for topic, end in ends.items():
            if any(offset > end.get(partition, offset) for partition, offset in before[topic].items()):
                fix = f"Delete {journal.db.path}, which is only a copy, and start the monitor again."
                raise ServiceError(f"the journal has read further than `{topic}` goes. Was it made anew? {fix}")
            cursor = journal.cursor(topic)
            for partition, offset in end.items():
                if (unread := offset - cursor.get(partition, 0)) > 0:
                    place = (topic, partition, offset - unread)
                    behind, standstills[place] = behind + unread, self._standstills.get(place, now)
        self._standstills = standstills
        stuck = next((place for place, since in standstills.items() if now - since >= STUCK_SECONDS), None)
        problem = stuck and "nothing has come from partition {1} of `{0}` after offset {2}.".format(*stuck)
        self.health = Health(stuck is None, problem or None, behind)
