"""Whether a connection is down for everyone, or fails only for one task.

A task that has used up its retries has failed by itself if a call that began after its first failure was answered.
Otherwise it is an outage if its error is one that no task could cause, or if enough other tasks fail in the same way.
An outage lets one probe through now and then. It ends with the first answer, or is given up after `outage_sec`.
"""

import math
from dataclasses import dataclass

from pipeline.errors import CallError

BAD_FOR_ALL = frozenset({"UNREACHABLE", "UNAUTHORIZED", "NO_QUOTA", "HTTP_401"})
TOO_FAST = frozenset({"RATE_LIMITED", "HTTP_429"})
FEW_TASKS = 3
MANY_TASKS = 10
MAX_SUSPECTS = 10_000
MAX_PROBE_SECONDS = 10


def is_trouble(error: CallError) -> bool:
    """Whether the other side failed to serve, as opposed to serving something unwelcome."""
    return error.code in BAD_FOR_ALL or (error.passing and error.code not in ("INVALID_OUTPUT", "CUT_OFF"))


@dataclass(eq=False, slots=True)
class Tries:
    """One task's round of tries."""

    began: float
    first_failed: float = math.inf
    code: str = ""


class Health:
    def __init__(self, outage_sec: float) -> None:
        self._patience = outage_sec
        self._answered_at = -math.inf
        self._answered_start = -math.inf  # of the answered call that began last
        self._suspects: set[Tries] = set()  # those that first failed after that
        self.down_since: float | None = None
        self._probe_at = 0.0

    def paused(self, now: float) -> bool:
        return self.down_since is not None and now < self.down_since + self._patience

    def delay(self, now: float) -> float:
        if self.down_since is None or not self.paused(now):
            return 0
        return max(min(self._probe_at, self.down_since + self._patience) - now, 0)

    def let_through(self, now: float) -> None:
        if self.down_since is not None:
            self._probe_at = now + min(max((now - self.down_since) / 2, 1), MAX_PROBE_SECONDS)

    def answered(self, started: float, now: float) -> None:
        self._answered_at, self._answered_start = now, max(self._answered_start, started)
        if self._suspects:
            self._suspects = {tries for tries in self._suspects if tries.first_failed > started}
        if self.down_since is not None and not self._suspects:
            self.down_since = None

    def failed(self, tries: Tries, error: CallError, now: float) -> None:
        tries.first_failed, tries.code = min(tries.first_failed, now), error.code
        if tries.first_failed > self._answered_start and self.down_since is None:
            if len(self._suspects) >= MAX_SUSPECTS:  # tasks that start no outage would pile up here
                self._suspects = set(sorted(self._suspects, key=lambda other: other.began)[MAX_SUSPECTS // 2 :])
            self._suspects.add(tries)

    def is_outage(self, tries: Tries, slots: int, now: float) -> bool:
        """For a task that has no try left, in a stage that runs `slots` tasks at once."""
        if self.down_since is None and tries in self._suspects:
            alike = sum(other.code == tries.code for other in self._suspects)
            # With answers still coming in a moment ago, a few failures may be a few bad tickets.
            enough = FEW_TASKS if self._answered_at < tries.began else max(FEW_TASKS, min(MANY_TASKS, slots))
            if tries.code in BAD_FOR_ALL or alike >= enough:
                self.down_since, self._suspects = now, {tries}
                self.let_through(now)
        return self.paused(now)

    def is_crowded_out(self, tries: Tries) -> bool:
        """A 429 while other calls get through is nobody's own fault."""
        return tries.code in TOO_FAST and self._answered_at > tries.began
