"""What a run came to."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.client.shadow import Unsent
from pipeline.client.submitting import Intake
from pipeline.engine.budget import total_cost
from pipeline.journal.story import BY_DESIGN
from pipeline.records.codec import Codec


@dataclass(slots=True)
class _Report:
    task_id: str
    status: str
    reply: str | None = None
    cause: str | None = None
    waits_for: str | None = None
    reason: str | None = None
    error: str | None = None
    redrivable: bool = False
    tokens: int = 0
    cost_usd: float | None = 0


_REPORT: Codec[_Report] = Codec(_Report)


@dataclass(kw_only=True)
class Summary:
    intake: Intake
    results: Path
    shadow: bool
    unsent: Unsent | None = None  # of a shadow run
    answered: int = 0
    finished_without_reply: int = 0
    handed_to_people: Counter[str] = field(default_factory=Counter)  # by cause
    waiting_for_customer: int = 0
    failed: Counter[str] = field(default_factory=Counter)  # by cause
    examples: dict[str, str] = field(default_factory=dict)  # for each cause, one task and its reason
    cancelled: int = 0
    refused: int = 0
    redrivable: int = 0
    repeats: int = 0  # rows that repeat an earlier row of the file
    from_earlier_runs: int = 0
    tokens: int = 0
    cost_usd: float | None = 0  # None if a model has no price
    seconds: float = 0

    def as_dict(self) -> dict[str, Any]:
        own = {key: value for key, value in vars(self).items() if key != "intake"}
        return self.intake.as_dict() | own | {"results": os.fsencode(self.results).decode(errors="replace")}

    def count(self, record: bytes, *, earlier: bool) -> None:
        report = _REPORT.decode(record)
        self.from_earlier_runs += earlier
        self.redrivable += report.redrivable
        self.tokens += report.tokens
        self.cost_usd = total_cost([self.cost_usd, report.cost_usd])
        match report.status, report.waits_for:
            case "finished", _ if report.reply is None:
                self.finished_without_reply += 1
            case "finished", _:
                self.answered += 1
            case "waiting", "reply":
                self.waiting_for_customer += 1
            case "cancelled", _:
                self.cancelled += 1
            case "refused", _:
                self.refused += 1
            case _:
                cause = report.cause or BY_DESIGN
                (self.failed if report.status == "failed" else self.handed_to_people)[cause] += 1
                detail = str(report.reason or report.error).split(": ", 1)[-1]  # without the cause and its node
                self.examples.setdefault(cause, f"{report.task_id}: {detail}")
