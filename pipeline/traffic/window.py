"""How many calls a connection gets at once: fewer after a 429 or while it slows down, and more again when it copes."""

import math

REFUSED_CUT = 0.5
SLOW_CUT = 0.9
SLOW_FLOOR = 4
SLOWER = 2.5  # times its usual latency
NOISE_SECONDS = 0.1  # added to each latency, so that 2 ms becoming 8 ms is no slowdown
CAREFUL_SECONDS = 10


class Window:
    def __init__(self) -> None:
        self.size = math.inf  # the stage's own concurrency still holds
        self._cut_at = -math.inf
        # Logarithms, so that one very slow call says little.
        self._recent: float | None = None
        self._usual = math.inf

    def refused(self, started: float, now: float, in_flight: int) -> None:
        self._cut(started, now, max(min(self.size, in_flight) * REFUSED_CUT, 1))

    def answered(self, started: float, now: float, in_flight: int) -> None:
        latency = math.log(now - started + NOISE_SECONDS)
        self._recent = latency if self._recent is None else self._recent + (latency - self._recent) / 10
        self._usual = min(self._usual, self._recent)
        if self._recent < self._usual + math.log(SLOWER):
            # One more for each round of calls while the last cut is fresh, and after that twice as many.
            self.size += 1 / self.size if now < self._cut_at + CAREFUL_SECONDS else 1
        elif self._cut(started, now, max(min(self.size, in_flight) * SLOW_CUT, SLOW_FLOOR)):
            self._usual += (self._recent - self._usual) / 20  # if fewer calls do not help, this is the new usual

    def _cut(self, started: float, now: float, size: float) -> bool:
        """A call that started before the last cut says nothing of the present size."""
        if started <= self._cut_at:
            return False
        self.size, self._cut_at = min(self.size, size), now
        return True
