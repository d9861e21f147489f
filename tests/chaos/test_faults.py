"""The fault suite in brief, and proof that its checker can fail."""

import pytest

from tests.chaos.suite import EMBEDDED_FAULTS, trial
from tests.chaos.talks import is_talk


def test_the_embedded_store_keeps_the_guarantees_through_a_kill_at_each_point(tmp_path):
    with trial(tmp_path, seed=1, batch=200) as running:
        for fault in EMBEDDED_FAULTS:
            running.inflict(fault)
        assert +running.finish() == {}


def test_kafka_keeps_the_guarantees_through_kills_and_freezes_of_workers(tmp_path, broker):
    with trial(tmp_path, seed=2, batch=200, workers=2, broker=broker) as running:
        for fault in ("kill@before_end_of_transaction", "freeze@before_transaction", "kill@after_effect"):
            running.inflict(fault)
        assert +running.finish() == {}


def test_workers_ride_out_a_killed_and_a_frozen_node_of_three(tmp_path):
    with trial(tmp_path, seed=3, batch=200, workers=2, nodes=3) as running:
        for fault in ("kill_broker", "freeze_broker"):
            running.inflict(fault)
        assert +running.finish() == {}


def test_a_worker_rides_out_a_restart_of_the_only_broker_and_repeats_no_call(tmp_path):
    with trial(tmp_path, seed=4, batch=300, nodes=1) as running:
        running.inflict("kill_broker")
        assert +running.finish() == {}
        assert_no_call_was_repeated_or_doubted(running)


@pytest.mark.parametrize("backend", ["embedded", "kafka"])
def test_scaling_and_sigterm_repeat_no_call(tmp_path, request, backend):
    broker = request.getfixturevalue("broker") if backend == "kafka" else None
    with trial(tmp_path, seed=5, batch=300, workers=2 if broker else 1, broker=broker) as running:
        for fault in ("terminate", "scale" if broker else "terminate"):
            running.inflict(fault)
        assert +running.finish() == {}
        assert_no_call_was_repeated_or_doubted(running)


def assert_no_call_was_repeated_or_doubted(running):
    assert {len(keys) for calls in running.outside.keys.values() for keys in calls.values()} == {1}
    assert {report["cause"] for report in running.site.read("waiting") if not is_talk(report)} == {"odd_one"}


def test_the_checker_fails_without_the_dedup_table(tmp_path):
    with trial(tmp_path, seed=6, batch=300, env={"SABOTAGE": "dedup"}) as running:
        for _ in range(3):
            running.inflict("kill@after_effect")
        found = running.finish()
    assert found["repeated once effects"] > 0
    assert found["duplicate events"] > 0


def test_the_checker_fails_without_fencing(tmp_path, broker):
    with trial(tmp_path, seed=7, batch=400, workers=2, broker=broker, env={"SABOTAGE": "fencing"}) as running:
        running.inflict("freeze@before_transaction")
        found = running.finish()
    assert found["duplicate events"] + found["duplicate results"] + found["refusals lost or doubled"] > 0
