"""One worker's share of a limit that the whole fleet has."""

from collections.abc import Mapping

BURST_SECONDS = 0.05  # enough to make up for a late timer
IDLE_DEMAND = 0.2  # keeps a sliver for a worker that has had nothing to do


def share_of(worker: str, demands: Mapping[str, float]) -> float:
    """Every worker works this out from the same heartbeats, so the shares add up to one. An unheard worker has none."""
    total = sum(demand + IDLE_DEMAND for demand in demands.values())
    return (demands[worker] + IDLE_DEMAND) / total if worker in demands else 0


class Quota:
    """A call is let through when nothing is owed, and then owes its cost. So calls are spaced evenly."""

    def __init__(self, per_minute: float) -> None:
        self._fleets_rate = per_minute / 60
        self._rate = 0.0
        self._owed = 0.0
        self._at = 0.0

    def set_share(self, share: float, now: float) -> None:
        self._pay_off(now)
        self._rate = self._fleets_rate * share

    def delay(self, now: float) -> float:
        self._pay_off(now)
        return max(self._owed, 0) / self._rate if self._rate else float("inf")

    def spend(self, cost: float) -> None:
        """A negative cost gives back what was estimated and not used."""
        self._owed += cost

    def _pay_off(self, now: float) -> None:
        self._owed = max(self._owed - self._rate * (now - self._at), -self._rate * BURST_SECONDS)
        self._at = now
