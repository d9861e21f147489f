"""What a worker has committed since it started, as plain counters."""

import re
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate

from prometheus_client.core import HistogramMetricFamily
from pydantic_core import from_json

from pipeline.records import topics
from pipeline.runtime.control import Control
from pipeline.runtime.port import Record
from pipeline.telemetry.exposition import Page
from pipeline.telemetry.outcomes import OTHER, outcome_label

BOUNDS_MS = (1, 5, 25, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 300_000)

# Decoding an event would take a tenth of a hop. Quotes within strings are escaped, so only its own keys can match.
_HEAD = re.compile(
    rb',"version":"([^"]*)","node":"([^"]*)","step_index":\d+,"action":"(\w+)","status":"(.*?)","latency_ms":([^,}]+)'
)
_STATUS = re.compile(rb',"status":"(\w+)"')
_STEPS = (b"transition", b"wait", b"fork")


class Tally:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._labels: dict[tuple[bytes, ...], tuple[str, ...]] = {}
        self._steps: defaultdict[tuple[str, ...], int] = defaultdict(int)
        self._buckets: defaultdict[str, list[int]] = defaultdict(lambda: [0] * (len(BOUNDS_MS) + 1))
        self._spent_ms: defaultdict[str, float] = defaultdict(float)
        self._calls: Counter[tuple[str, ...]] = Counter()
        self._tokens: Counter[tuple[str, ...]] = Counter()
        self._cost: defaultdict[tuple[str, ...], float] = defaultdict(float)
        self._results = dict.fromkeys(("finished", "failed", "cancelled"), 0)
        self._admitted = self._refused = 0
        self._losses: Counter[str] = Counter()
        self.failing: dict[str, tuple[int, float]] = {}  # a stage's failed commits in a row, and the last one's time

    def committed(self, stage: str, records: Sequence[Record]) -> None:
        self.failing.pop(stage, None)
        for record in records:
            topic, value = record.topic, record.value
            if value is None:
                continue
            if topic == topics.EVENTS:
                self._count(stage, value)
            elif topic == topics.RESULTS and (found := _STATUS.search(value)):
                self._results[found[1].decode()] += 1
            elif topic == topics.DEAD:
                self._refused += 1

    def lost(self, stage: str) -> None:
        self._losses[stage] += 1
        self.failing[stage] = (self.failing.get(stage, (0, 0))[0] + 1, time.monotonic())

    def _count(self, stage: str, event: bytes) -> None:
        head = _HEAD.search(event)
        if head is None:
            return
        if (action := head[3]) in _STEPS:
            key = head.group(1, 2, 4)
            self._steps[self._labels.get(key) or self._label(key)] += 1
            if stage != topics.LEDGER:  # which ends waits and joins, in no time
                spent = float(head[5])
                self._buckets[stage][bisect_left(BOUNDS_MS, spent)] += 1
                self._spent_ms[stage] += spent
        elif action == b"admit":
            self._admitted += 1
        elif action in (b"model_call", b"tool_call"):
            call = from_json(event)
            name = call.get("model") or call.get("tool") or ""
            self._calls[stage, call["action"].removesuffix("_call"), name, call["status"]] += 1
            if "tokens" in call:
                self._tokens[stage, name] += call["tokens"]
                self._cost[stage, name] += call["cost_usd"] or 0

    def _label(self, key: tuple[bytes, ...]) -> tuple[str, ...]:
        version, node, outcome = (part.decode() for part in key)
        labels = (node, version, outcome_label(self._control, version, node, outcome))
        if labels[-1] != OTHER:  # of which there may be no end
            self._labels[key] = labels
        return labels

    def write(self, page: Page) -> None:
        page.counter("admitted", "Tickets that became tasks.", [], {(): self._admitted})
        page.counter("results", "Tasks that ended.", ["status"], self._results)
        page.counter("refused", "Records that went to `dead`.", [], {(): self._refused})
        page.counter("steps", "Steps, by their outcome.", ["stage", "version", "outcome"], self._steps)
        page.counter("calls", "Tries of a model or a tool.", ["stage", "kind", "name", "status"], self._calls)
        page.counter("tokens", "Tokens read and written.", ["stage", "model"], self._tokens)
        page.counter("cost_usd", "What the models with a price have cost.", ["stage", "model"], self._cost)
        page.counter("commit_failures", "Commits that failed, or may have.", ["stage"], self._losses)
        seconds = HistogramMetricFamily("pipeline_step_seconds", "A step's time.", labels=["workflow", "stage"])
        bounds = [*(str(bound / 1000) for bound in BOUNDS_MS), "+Inf"]
        for stage, counts in self._buckets.items():
            buckets = list(zip(bounds, accumulate(counts), strict=True))
            seconds.add_metric([page.workflow, stage], buckets, self._spent_ms[stage] / 1000)
        page.families.append(seconds)
