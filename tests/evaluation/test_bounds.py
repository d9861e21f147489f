import numpy as np
import pytest

from pipeline.evaluation.bounds import curve, needed, proven
from pipeline.evaluation.calibration import Calibration, Setting
from pipeline.evaluation.thresholds import Answer, Promise, cases_needed, curve_of, groups_of

CONFIDENCES = np.linspace(1, 0.5, 400)


def searches(chances, trials=400):
    """The true precision of what each search chose, where `chances` are each answer's of being right."""
    rng, true = np.random.default_rng(0), chances.cumsum() / np.arange(1, len(chances) + 1)
    samples = (zip(CONFIDENCES, rng.random(len(chances)) < chances, strict=True) for _ in range(trials))
    found = (proven(curve(sample), 0.9, 0.1) for sample in samples)
    return [point and true[point.answered - 1] for point in found]


@pytest.mark.parametrize(
    "chances",
    [np.full(400, 0.899), np.linspace(0.96, 0.72, 400), np.linspace(0.8, 0.99, 400)],
    ids=["just short everywhere", "falling", "confidence misleads"],
)
def test_the_promise_breaks_no_more_often_than_its_risk(chances):
    broken = np.mean([precision is not None and precision < 0.9 for precision in searches(chances)])
    assert broken <= 0.1 + 0.03  # two standard errors of the simulation


def test_answers_that_are_good_enough_are_nearly_always_all_taken():
    chances = np.linspace(0.995, 0.95, 400)
    assert np.mean([precision == pytest.approx(chances.mean()) for precision in searches(chances, 100)]) >= 0.95


def test_the_number_needed_is_the_least_that_proves_it():
    assert needed(0.97, 0.1) == 80
    assert proven(curve([(0.9, True)] * 80), 0.97, 0.1).answered == 80
    assert proven(curve([(0.9, True)] * 79), 0.97, 0.1) is None


def test_equal_confidences_are_taken_or_left_together():
    answers = [(1, True)] * 100 + [(0.9, True)] * 50 + [(0.9, False)] * 50
    assert proven(curve(answers), 0.9, 0.1) == (1, 100, 100)


@pytest.mark.parametrize(("wrong", "passed_over"), [(range(60, 66), 0.801), (range(140, 200), None)])
def test_a_threshold_that_holds_only_beyond_a_failure_is_named(wrong, passed_over):
    answers = [Answer("a", round(1 - n / 1000, 3), "b" if n in wrong else "a") for n in range(200)]
    setting = Setting("threshold", None, proven(curve_of(answers), 0.9, 0.1), answers)
    assert Calibration("intent", Promise(0.9, 0.9), answers, [setting]).passed_over(10) == passed_over


def test_more_cases_are_asked_for_only_where_they_would_help():
    promise, right, wrong = Promise(0.97, 0.9), Answer("a", 0.9, "a"), Answer("a", 0.9, "b")
    assert cases_needed([right] * 20 + [Answer("a", 0.1, "a")] * 20, promise) == 160
    assert cases_needed([right] * 90 + [wrong] * 10, promise) is None


def test_only_an_intent_with_enough_answers_stands_apart():
    sizes = {"many": 400, "some": 120, "few": 60, "out_of_scope": 500}
    answers = [Answer(intent, 0.9, intent) for intent, size in sizes.items() for _ in range(size)]
    groups = groups_of(answers, Promise(0.9, 0.9))
    assert {intent: len(group) for intent, group in groups.items()} == {"many": 400, None: 180}
