"""Sums are kept for spans of time, so that a query adds up few rows however many records there are."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pipeline import clock
from pipeline.records import topics

MOMENT, MINUTE, HOUR, DAY = 5, 60, 3600, topics.DAY
PRUNE_SECONDS = HOUR


def floor(at: float, span: int) -> int:
    return int(at // span) * span


def ceiling(at: float, span: int) -> int:
    return math.ceil(at / span) * span


def horizon(days: int = topics.EVENT_DAYS) -> int:
    """The journal keeps nothing from before this. It moves once an hour, and stays ahead of the topics' retention."""
    return floor(clock.now() - days * DAY, PRUNE_SECONDS) + PRUNE_SECONDS


def cover(since: int, spans: Sequence[int]) -> str:
    """A condition for the fewest rows that cover the time from `since`, which is a multiple of the shortest span."""
    parts = []
    for span, longer in pairwise(spans):
        parts.append(f"span = {span} AND at >= {since} AND at < {(since := ceiling(since, longer))}")
    return "(" + " OR ".join([*parts, f"span = {spans[-1]} AND at >= {since}"]) + ")"
