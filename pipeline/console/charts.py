"""An indicator over time, as places on a chart. Places are percentages, so that a chart fits any width."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pipeline.console import wording
from pipeline.journal.indicators import Indicator, Indicators, Series
from pipeline.journal.spans import DAY


class Measure(NamedTuple):
    title: str
    of: Callable[[Indicators], Indicator | float | None]
    show: Callable[[float | None], str]
    aim: str = ""
    least_top: float = 1


MEASURES = (
    Measure("First-contact resolution", lambda found: found.resolution, wording.percent, "at least"),
    Measure("Hand-off to a person", lambda found: found.handoff, wording.percent, "at most"),
    Measure("Cost per ticket", lambda found: found.cost_usd, wording.dollars, "at most", 0.001),
    Measure("Tokens per ticket", lambda found: found.tokens, wording.number, least_top=100),
    Measure("Invalid replies", lambda found: found.invalid_reply_rate, wording.percent, least_top=0.1),
)


class Mark(NamedTuple):
    x: float
    y: float
    label: str


class Chart(NamedTuple):
    title: str
    value: str
    met: bool | None
    target: Mark | None
    dots: list[Mark]  # a step in which no ticket settled has none
    levels: list[Mark]
    times: list[Mark]


def chart(measure: Measure, overall: Indicators, series: Series) -> Chart:
    whole, points = measure.of(overall), series.points
    values = [_value(measure.of(point.indicators)) for point in points]
    target = whole.target if isinstance(whole, Indicator) else None
    top = _round_up(max(measure.least_top, target or 0, *(value or 0 for value in values)))
    form = "%b %d" if series.step_seconds >= DAY else "%b %d %H:%M"
    if points and points[0].start.date() == points[-1].start.date():
        form = "%H:%M"

    def at(index: int, value: float, label: str) -> Mark:
        x = 100 * index / (len(points) - 1) if len(points) > 1 else 50
        return Mark(round(x, 2), round(100 - 100 * value / top, 2), label)

    dots = [
        at(
            index,
            value,
            f"{p.start:{form}} UTC: {measure.show(value)}, {wording.counted(p.indicators.settled, 'ticket')}",
        )
        for index, (p, value) in enumerate(zip(points, values, strict=True))
        if value is not None
    ]
    return Chart(
        title=measure.title,
        value=measure.show(_value(whole)),
        met=whole.met if isinstance(whole, Indicator) else None,
        target=None if target is None else at(0, target, f"{measure.aim} {measure.show(target)}"),
        dots=dots,
        levels=[at(0, level, measure.show(level)) for level in (0, top / 2, top)],
        times=[at(index, 0, f"{points[index].start:{form}}") for index in {0, len(points) - 1} if dots],
    )


def _value(found: Indicator | float | None) -> float | None:
    return found.value if isinstance(found, Indicator) else found


def _round_up(value: float) -> float:
    unit: float = 10.0 ** math.floor(math.log10(value))
    return next(unit * factor for factor in (1, 2, 3, 4, 6, 8, 10) if unit * factor >= value)
