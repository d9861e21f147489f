"""Records as the product writes them, cut down to what the journal reads, and all that it shows of them."""

import json
import time
from datetime import UTC, datetime

from pipeline.journal import comparison, indicators, stages, tasks
from pipeline.runtime.inbox import Message

NOW = time.time()


def record(topic, at=NOW, task_id="t1", **keys):
    return topic, {"task_id": task_id, "digest": "d", "timestamp": datetime.fromtimestamp(at, UTC).isoformat()} | keys


def report(status, steps=1, **keys):
    usual = {"state": "review", "attempt": 1, "trace_id": "first", "redrivable": False, "cause": None, "version": "v1"}
    usual |= {"reopened": 0, "handoff": False, "tokens": 0, "cost_usd": 0, "status": status, "path": ["node"] * steps}
    return record("waiting" if status == "waiting" else "results", **usual | keys)


def review(steps=1, *, text="help", request=(), **keys):
    usual = {"waits_for": "decision", "wait_id": "w1", "handoff": True, "request": {"text": text, **dict(request)}}
    return report("waiting", steps, **usual | keys)


def event(action, status="success", **keys):
    usual = {"trace_id": "first", "attempt": 1, "node": "node", "version": "v1", "latency_ms": 0}
    return record("events", action=action, status=status, **usual | keys)


def admit(text="help", request=(), **keys):
    return event("admit", node="start", next="node", updates={"request": {"text": text, **dict(request)}}, **keys)


def feed(journal, *records):
    """Each at the next offset of its topic."""
    for topic, value in records:
        offset = journal.cursor(topic).get(0, 0)
        journal.add([Message(topic, 0, offset, None, json.dumps(value).encode(), NOW)])
    journal.refresh()
    return journal


def ids(page):
    return [row.task_id for row in page.items]


def shown(journal):
    """Everything that does not depend on the moment of asking."""
    everyone = tasks.search(journal, limit=500)
    versions = indicators.by_version(journal)
    return {
        "tasks": everyone,
        "stories": [tasks.task(journal, task_id) for task_id in ids(everyone)[:30]],
        "lists": [find(journal) for find in (tasks.inbox, tasks.redrivable, tasks.dead)],
        "found": [ids(tasks.search(journal, word)) for word in ("parcel", "again", "c1")],
        "open": (tasks.waits_by_stage(journal), journal.totals()),
        "indicators": versions,
        "series": [p for p in indicators.over_time(journal).points if p.indicators.admitted],
        "tallies": comparison.tallies(journal, 0, *versions),
        "stages": [(s.stage, s.steps, s.errors, s.mean_ms, s.p50_ms, s.p95_ms) for s in stages.since(journal)],
    }
