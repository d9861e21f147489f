import math
import random

import pytest
from scipy import stats

from pipeline.errors import InputError
from pipeline.journal import comparison, indicators, stages
from pipeline.records.topics import DAY
from tests.journal.records import NOW, admit, event, feed, report, review

DRAFTED = event("transition", updates={"draft": "Hello"})


def tally(journal, version="v1"):
    return comparison.tallies(journal, 0, version)[0]


def test_a_reopened_ticket_is_not_resolved_and_costs_all_its_rounds(journal):
    feed(journal, admit(), report("finished", tokens=10, cost_usd=0.04))
    first, figures = tally(journal), indicators.overall(journal)
    assert (figures.resolution.value, figures.resolution.met, figures.cost_usd.met) == (1, True, True)
    feed(journal, event("reopen", attempt=2, version="v2"))
    assert indicators.overall(journal).resolution == indicators.Indicator(0, 0.75, False)
    feed(journal, review(attempt=2, reopened=1, version="v2", cause="block", tokens=5, cost_usd=0.02))
    [(version, figures)] = indicators.by_version(journal).items()
    assert (version, figures.tokens, figures.cost_usd) == ("v1", 15, indicators.Indicator(0.06, 0.05, False))
    assert (figures.reopened, figures.handoff_reasons) == (1, {"block": 1})
    assert (tally(journal), tally(journal, "v2").admitted) == (first, 0)


def test_a_redrive_mends_the_indicators_but_not_the_first_run(journal):
    feed(journal, admit(), report("failed", tokens=10), event("redrive", attempt=2))
    feed(journal, report("finished", attempt=2, tokens=25))
    figures = indicators.overall(journal)
    assert (figures.resolution.value, figures.failed, figures.tokens, tally(journal).failed) == (1, 0, 25, 1)


def test_only_settled_tickets_are_measured_and_only_priced_ones_are_costed(journal):
    assert indicators.overall(journal).handoff == indicators.Indicator(None, 0.3, None)
    stories = {
        "runs": [],
        "asked": [review(waits_for="reply", handoff=False)],
        "cancelled": [report("cancelled")],
        "unpriced": [report("finished", cost_usd=None)],
        "reviewed": [review(cost_usd=0.01), report("finished", 2, handoff=True, cost_usd=0.01)],
    }
    for name, reports in stories.items():
        feed(journal, *((topic, value | {"task_id": name}) for topic, value in [admit(), *reports]))
    figures = indicators.overall(journal)
    assert (figures.admitted, figures.settled, figures.unpriced, figures.cost_usd.value) == (5, 2, 1, 0.01)
    assert (figures.resolution.value, figures.handoff.value, figures.handoff_reasons) == (0.5, 0.5, {"by_design": 1})
    assert (tally(journal).admitted, tally(journal).rested, tally(journal).cost_usd.n) == (5, 3, 2)


@pytest.mark.parametrize(
    ("events", "invalid"),
    [
        ([DRAFTED, event("transition", "block")], 1),
        ([event("transition", "block")], 0),
        ([event("model_call"), event("transition", "empty")], 1),
        ([event("transition", "empty")], 0),
        ([event("model_call"), event("transition", "empty", updates={"tool_result": {"status": "empty"}})], 0),
        ([event("model_call", "error", error_code="INVALID_OUTPUT"), event("transition", "failure")], 1),
        ([event("model_call", "error", error_code="INVALID_OUTPUT"), event("model_call"), DRAFTED], 0),
        ([event("model_call", "error", error_code="TIMEOUT"), event("transition", "failure")], 0),
    ],
    ids=["blocked", "no draft", "empty", "no model", "empty tool", "malformed", "mended", "no answer"],
)
def test_a_reply_is_invalid_if_it_was_written_and_could_not_be_used(journal, events, invalid):
    feed(journal, admit(), *events, review())
    assert (indicators.overall(journal).invalid_reply_rate, tally(journal).invalid) == (invalid, invalid)


def test_the_first_run_ends_at_the_review_and_leaves_out_the_customers_time(journal):
    feed(
        journal,
        admit(at=NOW - 100),
        review(at=NOW - 99, waits_for="reply", wait_id="asked", handoff=False),
        event("transition", at=NOW - 50, wait_id="asked"),
        review(2, at=NOW - 48),
        event("transition", "approve", wait_id="w1", updates={"draft": "edited"}),
        event("transition", "block"),
        report("failed", 3, handoff=True),
    )
    first = tally(journal)
    assert (first.rested, first.handed_off, first.failed, first.invalid) == (1, 1, 0, 0)
    assert first.log_latency.sum == pytest.approx(math.log(1 + 3000))


def test_a_task_that_was_migrated_on_its_way_speaks_for_neither_version(journal):
    moved = {"updates": {"version": "v2"}}
    feed(journal, admit(), event("migrate", **moved), report("failed", version="v2"))
    feed(journal, admit(task_id="t2"), review(task_id="t2"), event("migrate", task_id="t2", wait_id="w1", **moved))
    feed(journal, review(task_id="t2", version="v2", at=NOW + 1))
    assert [(t.admitted, t.rested, t.failed) for t in comparison.tallies(journal, 0, "v1", "v2")] == [
        (2, 1, 0),
        (0,) * 3,
    ]


def test_sums_since_any_moment_and_over_time_are_exact(journal):
    chance = random.Random(1)
    times = [round(NOW - chance.uniform(0, span), 3) for span in (100, 7200, 13 * DAY) for _ in range(40)]
    for number, at in enumerate(times):
        feed(journal, admit(task_id=f"t{number}", at=at), report("finished", task_id=f"t{number}", at=at))
    for since in (0, NOW + 1, *(at - 0.0001 for at in times)):
        assert indicators.overall(journal, since).settled == sum(at >= since for at in times)
    for since in (0, NOW - 3000, NOW - 4 * 3600, NOW - DAY):
        series = indicators.over_time(journal, since)
        assert 24 <= len(series.points) <= 73
        for point in series.points:
            assert point.indicators.settled == sum(
                0 <= at - point.start.timestamp() < series.step_seconds for at in times
            )
    with pytest.raises(InputError, match="400 points"):
        indicators.over_time(journal, step=60)


def test_intervals_agree_with_scipy(journal):
    chance = random.Random(2)
    costs, seconds = ([round(chance.lognormvariate(mean, 0.4), 6) for _ in range(20)] for mean in (-7, 0))
    for n, (cost, took) in enumerate(zip(costs, seconds, strict=True)):
        rest = {"task_id": f"t{n}", "cost_usd": cost, "at": NOW - 60 + took}
        feed(journal, admit(task_id=f"t{n}", at=NOW - 60), review(**rest) if n < 5 else report("finished", **rest))
    both = comparison.compare(journal, "v1", "v2", NOW - 61)

    def interval(estimate):
        return pytest.approx((estimate.low, estimate.high), rel=1e-4)

    def student(values):
        return stats.ttest_1samp(values, 0).confidence_interval()

    assert stats.binomtest(5, 20).proportion_ci(method="wilson") == interval(both.stable.handoff)
    assert stats.binomtest(0, 20).proportion_ci(method="wilson") == interval(both.stable.failures)
    assert student(costs) == interval(both.stable.cost_usd)
    assert tuple(map(math.expm1, student([math.log1p(s * 1000) for s in seconds]))) == interval(both.stable.latency_ms)
    assert both.canary.latency_ms == both.canary.handoff == comparison.Estimate(None, None, None)


def test_a_stages_rate_errors_and_latency(journal):
    feed(
        journal,
        *(event("transition", latency_ms=ms, at=NOW - 10) for ms in range(1, 99)),
        event("transition", "failure", latency_ms=99),
        event("transition", "NO_SUCH_ORDER", latency_ms=100, updates={"tool_result": {"status": "error"}}),
        event("transition", latency_ms=5000, at=NOW - 2 * DAY, version="v0"),
        event("model_call", "error", latency_ms=900),
        event("transition", "approve", wait_id="w1"),
    )
    [now] = stages.now(journal)
    assert (now.stage, now.steps, now.errors, now.mean_ms) == ("node", 100, 2, 50.5)
    assert (now.p50_ms, now.p95_ms, now.per_second) == pytest.approx((50, 95, 100 / 60), rel=0.1)
    assert [stages.since(journal, since)[0].steps for since in (0, NOW - DAY)] == [101, 100]
    assert stages.since(journal, version="v0")[0].p95_ms == 5000
