"""How many calls a connection gets at once: fewer after a 429 or while it slows down, and more again when it copes."""

import math

REFUSED_CUT = 0.5
SLOW_CUT = 0.9
SLOW_FLOOR = 4
SLOWER = 2.5  # times its usual latency
NOISE_SECONDS = 0.1  # added to each latency, so that 2 ms becoming 8 ms is no slowdown
CAREFUL_SECONDS = 10
CAREFUL_ROUNDS = 10
RECENT_ANSWERS = 30


class Window:
    def __init__(self) -> None:
        self.size = math.inf  # the stage's own concurrency still holds
        self._cut_at = -math.inf
        # Logarithms, so that one very slow call says little.
        self._recent = 0.0
        self._usual = math.inf
        self._before_cut = math.inf
        self._answers = 0

    def refused(self, started: float, now: float, in_flight: int) -> None:
        self._cut(started, now, max(min(self.size, in_flight) * REFUSED_CUT, 1))

    def answered(self, started: float, now: float, in_flight: int) -> None:
        self._answers += 1
        self._recent += (math.log(now - started + NOISE_SECONDS) - self._recent) / min(self._answers, RECENT_ANSWERS)
        if self._answers >= RECENT_ANSWERS:
            self._usual = min(self._usual, self._recent)
        if self._recent < self._usual + math.log(SLOWER):
            self._before_cut = math.inf
            # One more for each round of calls while the last cut is fresh, and after that twice as many.
            fresh = now < self._cut_at + max(CAREFUL_SECONDS, CAREFUL_ROUNDS * (now - started))
            self.size += 1 / self.size if fresh else 1
        elif self._cut(started, now, max(min(self.size, in_flight) * SLOW_CUT, SLOW_FLOOR)):
            if self._recent >= self._before_cut - 0.01:  # fewer calls did not help, so this is becoming the usual
                self._usual += (self._recent - self._usual) / 10
            self._before_cut = self._recent

    def _cut(self, started: float, now: float, size: float) -> bool:
        """A call that started before the last cut says nothing of the present size."""
        if started <= self._cut_at:
            return False
        self.size, self._cut_at = min(self.size, size), now
        return True
