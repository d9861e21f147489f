"""Figures in Prometheus' text format. They are read when somebody asks, so nothing is kept twice."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4

Values = Mapping[Any, float]  # by the label's value, or by a tuple of the labels' values


class Page(Collector):
    """One answer to a scrape. Each of its own series carries the workflow's name."""

    def __init__(self, prefix: str) -> None:
        self.workflow = prefix.removesuffix(".")
        self.families: list[Metric] = []

    def gauge(self, name: str, meaning: str, labels: Sequence[str], values: Values) -> None:
        self._add(GaugeMetricFamily(f"pipeline_{name}", meaning, labels=["workflow", *labels]), values)

    def counter(self, name: str, meaning: str, labels: Sequence[str], values: Values) -> None:
        self._add(CounterMetricFamily(f"pipeline_{name}", meaning, labels=["workflow", *labels]), values)

    def collect(self) -> Iterable[Metric]:
        return self.families

    def render(self) -> bytes:
        return generate_latest(self)

    def _add(self, family: GaugeMetricFamily | CounterMetricFamily, values: Values) -> None:
        for labels, value in values.items():
            family.add_metric([self.workflow, *([labels] if isinstance(labels, str) else labels)], value)
        self.families.append(family)
