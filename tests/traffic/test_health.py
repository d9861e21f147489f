import pytest

from pipeline.errors import CallError
from pipeline.traffic.health import Health, Tries, is_trouble


def failing(health, number, code="SERVER_ERROR", at=10):
    tasks = [Tries(began=at) for _ in range(number)]
    for tries in tasks:
        health.failed(tries, CallError(code, "", passing=True), at + 1)
    return tasks


@pytest.mark.parametrize(
    ("code", "tasks", "outage"),
    [("SERVER_ERROR", 2, False), ("SERVER_ERROR", 3, True), ("UNREACHABLE", 1, True), ("NO_QUOTA", 1, True)],
)
def test_an_outage_takes_several_tasks_or_an_error_that_no_task_could_cause(code, tasks, outage):
    health = Health(900)
    assert health.is_outage(failing(health, tasks, code)[0], 20, 18) is outage


def test_tasks_that_fail_while_a_later_call_is_answered_fail_by_themselves():
    health = Health(900)
    tasks = failing(health, 50, "UNREACHABLE")
    health.answered(started=12, now=13)
    health.failed(tasks[0], CallError("UNREACHABLE", ""), 17)
    assert not health.is_outage(tasks[0], 20, 18)


@pytest.mark.parametrize(("tasks", "slots", "outage"), [(5, 20, False), (10, 20, True), (4, 4, True)])
def test_a_few_bad_tickets_in_a_burst_are_no_outage_but_a_stage_full_of_them_is(tasks, slots, outage):
    health = Health(900)
    failed = failing(health, tasks)
    health.answered(started=10, now=12)
    assert health.is_outage(failed[0], slots, 18) is outage


def test_an_outage_is_probed_ever_less_often_until_an_answer_ends_it():
    health = Health(900)
    health.is_outage(failing(health, 3)[0], 20, now := 20)
    gaps = []
    for _ in range(9):
        gaps.append(round(health.delay(now)))
        health.let_through(now := now + health.delay(now))
    assert gaps == [1, 1, 1, 2, 2, 3, 5, 8, 10]
    health.answered(started=5, now=now)  # a call from before the outage says nothing
    assert health.paused(now)
    health.answered(started=now, now=now + 1)
    assert (health.paused(now + 1), health.delay(now + 1)) == (False, 0)


def test_an_outage_is_given_up_after_its_time_and_the_next_one_is_waited_for_again():
    health = Health(900)
    [tries] = failing(health, 1, "UNREACHABLE")
    assert [health.is_outage(tries, 20, now) for now in (20, 919, 920)] == [True, True, False]
    assert not health.is_outage(failing(health, 1, "UNREACHABLE", at=1000)[0], 20, 1010)
    health.answered(started=2000, now=2001)
    assert health.is_outage(failing(health, 1, "UNREACHABLE", at=3000)[0], 20, 3010)


def test_an_answer_that_is_merely_unusable_is_no_trouble():
    errors = [CallError("INVALID_OUTPUT", "", passing=True), CallError("HTTP_404", ""), CallError("UNAUTHORIZED", "")]
    assert [is_trouble(error) for error in errors] == [False, False, True]
