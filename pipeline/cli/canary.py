"""A rollout, as `status` prints it."""

from typing import Any

from pipeline.cli.printing import say, say_table
from pipeline.journal.comparison import Comparison, Estimate

_FIGURES = (
    ("hand-offs", "handoff", "{:.1%}"),
    ("invalid replies", "invalid_replies", "{:.1%}"),
    ("failures", "failures", "{:.1%}"),
    ("cost", "cost_usd", "${:.4f}"),
    ("typical time", "latency_ms", "{:,.0f} ms"),
)


def say_rollout(rollout: dict[str, Any]) -> None:
    comparison: Comparison | None = rollout["comparison"]
    if comparison is None:
        return say("", f"Version {rollout['withdrawn']} was rolled back {rollout['reason']}.")
    sides = (comparison.stable, comparison.canary)
    say("", f"Version {rollout['canary']} takes {rollout['percent']:g} % of new tasks. With 95 % intervals:", "")
    rows = [["tasks", *(f"{side.tally.rested:,} of {side.tally.admitted:,} done" for side in sides)]]
    rows += [[name, *(_shown(getattr(side, key), form) for side in sides)] for name, key, form in _FIGURES]
    return say_table(["", f"stable {sides[0].version}", f"canary {sides[1].version}"], rows)


def _shown(estimate: Estimate, form: str) -> str:
    if estimate.value is None:
        return "-"
    interval = "" if estimate.low is None else f" ({form.format(estimate.low)} to {form.format(estimate.high)})"
    return form.format(estimate.value) + interval
