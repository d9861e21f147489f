"""What reviewers decided, beside what they were shown."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.journal.journal import Journal
from pipeline.records.codec import Codec
from pipeline.records.public import WAITING, Waiting
from pipeline.records.signal import DECISIONS

# A wait that was announced again has several records, which show the same. With max(), SQLite takes the latest.
_DECIDED = f"""
SELECT events.record, reports.record, max(reports.id) FROM reports CROSS JOIN events USING (task_id)
WHERE waits_for = 'decision' AND action = 'transition' AND events.status IN {DECISIONS}
    AND events.wait_id = json_extract(CAST(reports.record AS TEXT), '$.wait_id')
GROUP BY events.at, task_id, events.id ORDER BY events.at, task_id, events.id"""


@dataclass(slots=True)
class Decision:
    decision: str
    edited: bool
    intent: str | None


@dataclass(slots=True)
class _Updates:
    data: Decision


@dataclass(slots=True)
class _Event:
    updates: _Updates


_EVENT: Codec[_Event] = Codec(_Event)


class Review(NamedTuple):
    shown: Waiting
    decided: Decision


def reviews(journal: Journal) -> Iterator[Review]:
    """Oldest first, as far back as events are kept."""
    for event, report, _ in journal.db.each(_DECIDED):
        with suppress(ValueError):  # someone else wrote it
            yield Review(WAITING.decode(report), _EVENT.decode(event).updates.data)
