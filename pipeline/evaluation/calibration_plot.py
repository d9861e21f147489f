"""Coverage against precision, as an SVG file that needs no network."""

from pathlib import Path

import pygal  # type: ignore[import-untyped]
from pygal.style import CleanStyle  # type: ignore[import-untyped]

from pipeline.evaluation.calibration import Calibration


def draw(calibration: Calibration, path: Path) -> None:
    promise, curve, given = calibration.promise, calibration.curve(100), calibration.given
    lowest = min([promise.precision, *(point["precision"] for point in curve)])
    floor = max(0, lowest - max(0.02, (1 - lowest) / 2))
    chart = pygal.XY(
        title=f"{calibration.node}: {len(calibration.answers):,} cases",
        x_title="Tickets answered, %",
        y_title="Answers that are right, %",
        xrange=(0, 100),
        range=(100 * floor, 100),
        show_dots=False,
        legend_at_bottom=True,
        style=CleanStyle(background="white"),
        js=[],
    )
    for key, name in ("precision", "Measured"), ("lower_bound", f"Lower bound, {promise.confidence:.0%} confidence"):
        chart.add(name, [(100 * point["coverage"], 100 * point[key]) for point in curve if point[key] >= floor])
    chart.add("Promise", [(0, 100 * promise.precision), (100, 100 * promise.precision)])
    if given:
        chosen = 100 * len(given) / len(calibration.answers), 100 * sum(a.right for a in given) / len(given)
        chart.add("Chosen", [chosen], show_dots=True, dots_size=6)
    path.write_bytes(chart.render())
