import math

import pytest

from pipeline.traffic.quota import Quota, share_of


def calls_within(quota, start, end, cost=1):
    now, calls = start, 0
    while (now := now + quota.delay(now) + 1e-9) < end:
        quota.spend(cost)
        calls += 1
    return calls


@pytest.mark.parametrize(("share", "cost", "calls"), [(1, 1, 600), (0.25, 1, 150), (1, 20, 30)])
def test_a_minute_holds_a_workers_share_of_the_limit(share, cost, calls):
    quota = Quota(600)
    quota.set_share(share, 0)
    assert calls_within(quota, 0, 60, cost) == pytest.approx(calls, abs=1)


def test_an_idle_hour_is_not_saved_up():
    quota = Quota(600)
    quota.set_share(1, 0)
    assert calls_within(quota, 3600, 3601) <= 11


def test_tokens_that_were_expected_and_not_used_are_given_back():
    quota = Quota(600)
    quota.set_share(1, 0)
    quota.spend(100)
    quota.spend(-70)
    assert quota.delay(0) == 3


def test_a_worker_that_the_others_have_not_heard_of_calls_nothing():
    assert share_of("new", {"old": 5}) == 0
    assert Quota(600).delay(0) == math.inf


def test_shares_follow_demand_and_add_up_to_one():
    demands = {"busy": 300, "calm": 100, "idle": 0}
    shares = [share_of(worker, demands) for worker in demands]
    assert shares == pytest.approx([0.75, 0.25, 0], abs=0.002)
    assert sum(shares) == pytest.approx(1)
    assert shares[2] > 0
