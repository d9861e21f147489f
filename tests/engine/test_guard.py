"""The canary guard, in simulated rollouts that it looks at again and again."""

import math

import numpy as np
import pytest

from pipeline.engine import rollouts
from pipeline.engine.guard import Moments, Tally, why_worse
from pipeline.records.control import Rollout

USUAL = {"handoff": 0.25, "failed": 0.01, "invalid": 0.03, "seconds": 4, "usd": 0.01}


def scores(random, number, handoff, failed, invalid, seconds, usd):
    """For each count of tasks, a function that gives their score."""
    counts = [np.cumsum(random.random(number) < share) for share in (handoff, failed, invalid)]
    drawn = (np.log1p(1000 * seconds * random.lognormal(0, 1, number)), usd * random.lognormal(0, 1, number))
    sums = [(np.cumsum(values), np.cumsum(values**2)) for values in drawn]
    return lambda n: Tally(n, n, *(int(c[n - 1]) for c in counts), *(Moments(n, a[n - 1], b[n - 1]) for a, b in sums))


def rollout(seed, percent, looks, **change):
    """After how many of the canary's tasks it is rolled back, and why."""
    random, ratio = np.random.default_rng(seed), (100 - percent) / percent
    stable = scores(random, math.ceil(looks[-1] * ratio), **USUAL)
    canary = scores(random, looks[-1], **USUAL | change)
    return next(((n, why) for n in looks if (why := why_worse(stable(math.ceil(n * ratio)), canary(n)))), None)


@pytest.mark.parametrize("percent", [10, 50])
def test_an_equally_good_version_is_rolled_back_in_under_five_percent_of_rollouts(percent):
    looks = [*range(1, 200), *range(200, 3001, 14)]
    assert sum(rollout(seed, percent, looks) is not None for seed in range(200)) < 10


@pytest.mark.parametrize("percent", [10, 50])
def test_hand_offs_rising_from_a_quarter_to_a_half_are_seen_within_300_tasks(percent):
    assert all(rollout(seed, percent, range(5, 301, 5), handoff=0.5) for seed in range(200))


@pytest.mark.parametrize(
    ("change", "named"),
    [({"failed": 0.2}, "failures"), ({"invalid": 0.3}, "invalid"), ({"seconds": 30}, "time"), ({"usd": 0.05}, "cost")],
)
def test_it_says_which_figure_is_worse(change, named):
    assert named in rollout(1, 10, range(5, 301, 5), **change)[1]


def test_a_better_version_and_one_that_is_a_little_slower_and_dearer_stay():
    assert rollout(1, 50, range(100, 20_001, 100), handoff=0.1, failed=0, invalid=0, seconds=6, usd=0.013) is None


def test_a_canary_whose_hand_offs_finish_first_stays():
    nothing = Moments(0, 0, 0)
    assert why_worse(Tally(900, 900, 225, 0, 0, nothing, nothing), Tally(100, 25, 25, 0, 0, nothing, nothing)) is None


FIRST = Rollout(version="a", origin="", ledger_partitions=1)


def test_the_split_is_within_two_points_and_a_larger_share_moves_nobody_back():
    chosen = set()
    for percent in (1, 10, 50, 100):
        now = {
            n for n in range(10_000) if rollouts.version_for(rollouts.deployed(FIRST, "b", percent, 0), f"t{n}") == "b"
        }
        assert abs(len(now) / 100 - percent) < 2
        assert now >= chosen
        chosen = now


def test_a_rollback_takes_back_the_canary_and_then_each_deploy():
    state = FIRST
    for now, (version, percent) in enumerate([("b", 10), ("b", 100), ("c", 100), ("d", 10), ("d", 50)]):
        state = rollouts.deployed(state, version, percent, now)
    assert (state.canary, state.since) == ("d", 3)
    for version, withdrawn in ("cd", "bc", "ab"):
        state = rollouts.rolled_back(state, "why", 9)
        assert (state.version, state.canary, state.withdrawn) == (version, None, withdrawn)
    assert rollouts.rolled_back(state, "why", 9) is None
    assert rollouts.deployed(FIRST, "a", 100, 9) == FIRST
