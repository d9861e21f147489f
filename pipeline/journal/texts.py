"""What customers wrote: finding it in a task's records, and indexing its words."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from pipeline.journal.database import Database
from pipeline.journal.story import Story
from pipeline.records.codec import Codec
from pipeline.records.ticket import Ticket

# These scripts have no spaces, so each character is indexed as a word, and a word is sought as a phrase.
_UNSPACED = re.compile(r"([\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff])")


@dataclass(slots=True)
class _Updates:
    request: Ticket | None = None
    text: str | None = None


@dataclass(slots=True)
class Worded:
    """A report, or an event."""

    request: Ticket | None = None
    reason: str | None = None
    error: str | None = None
    intent: str | None = None
    updates: _Updates = field(default_factory=_Updates)

    @property
    def ticket(self) -> Ticket | None:
        return self.request or self.updates.request


_WORDED: Codec[Worded] = Codec(Worded)


def worded(db: Database, table: str, number: int | None) -> Worded:
    found = db.row(f"SELECT record FROM {table} WHERE id = ?", number)
    try:
        return _WORDED.decode(found and found[0])
    except ValueError:  # it has expired, or someone else wrote it
        return Worded()


def index(db: Database, tasks: Sequence[tuple[int, str | None, Story | None]]) -> None:
    """For each row of `tasks`: its id, the records that its words came from, and its story if it still has one."""
    dropped, added, changed = [], [], []
    for row, before, story in tasks:
        sources = _sources(story) if story else []
        if (names := " ".join(f"{table[0]}{number}" for table, number in sources)) == before:
            continue
        records = [worded(db, *source) for source in sources]
        ticket = records[0].ticket if records else None
        said = [ticket.full_text if ticket else "", *(record.updates.text or "" for record in records)]
        changed.append((names, ticket and ticket.customer_id, bool(ticket and ticket.urgent), row))
        if before:
            dropped.append((row,))
        if sources:
            added.append((row, _spaced("\n".join(said))))
    db.change_many("DELETE FROM words WHERE rowid = ?", dropped)
    db.change_many("INSERT INTO words (rowid, text) VALUES (?, ?)", sorted(added))
    db.change_many("UPDATE tasks SET sources = ?, customer_id = ?, urgent = ? WHERE id = ?", changed)
    # An event masks a customer id that is an address or a phone number, and a report does not.
    reported = [(story.reports[0].head.customer_id, row) for row, _, story in tasks if story and story.reports]
    db.change_many("UPDATE tasks SET customer_id = ?1 WHERE id = ?2 AND customer_id != ?1", reported)


def query(text: str) -> str:
    """Matches what has all these words; the last may be unfinished. Nothing in `text` is an operator."""
    words = [word.replace('"', '""') for word in text.replace("\0", " ").split() if any(map(str.isalnum, word))]
    phrases = " ".join(f'"{_spaced(word)}"' for word in dict.fromkeys(words))
    return f"{phrases}*" if words else '""'


def _sources(story: Story) -> list[tuple[str, int]]:
    """The ticket, then the replies. A waiting record has the ticket as it came, and an event has it masked."""
    tickets = [("reports", report.id) for report in story.reports if report.head.wait_id]
    tickets += [("events", story.admission.id)] if story.admission else []
    return tickets[:1] + [("events", e.id) for e in story.events if e.action == "signal" and e.status == "reply"]


def _spaced(text: str) -> str:
    return text if text.isascii() else _UNSPACED.sub(r" \1 ", unicodedata.normalize("NFKC", text))
