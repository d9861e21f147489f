"""A task's events as a story."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pipeline.cli.printing import money, one_line

WIDTH = 300


def tell(story: dict[str, Any]) -> Iterator[str]:
    events, result = story["events"], story["result"]
    since = f", version {events[0]['version']}, {events[0]['timestamp'][:10]} (times are UTC)" if events else ""
    yield f"Task {story['task_id']}{since}"
    width = max((len(event["node"]) for event in events), default=0)
    for event in events:
        took = f"  ({event['latency_ms']:,.1f} ms)" if event["latency_ms"] >= 0.1 else ""
        yield f"{_time(event)}  {event['node']:<{width}}  {_headline(event)}{took}"
        yield from (f"{'':<{width + 18}}{label}: {one_line(text, WIDTH)}" for label, text in _details(event) if text)
    for dead in story["refused"]:
        what = "A ticket with this id was refused: " if dead["digest"] else ""
        yield f"{_time(dead)}  {what}{dead['reason']}."
    if not events and result is None:
        return
    moves = [event for event in events if event["action"] not in ("signal", "migrate")]
    if result is None or (moves and _moved_on(result, moves[-1])):
        yield from ["", "Still on its way."]
        return
    yield ""
    why = result.get("reason") or result["error"]
    where = "" if result["state"] == result["status"] else f" at {result['state']}"
    yield f"{result['status'].capitalize()}{where}" + (f", after {why}" if why else ".")
    if result["reply"]:
        yield f"Reply: {result['reply']}"
    elif result.get("draft"):
        yield f"Draft: {result['draft']}"
    yield f"Cost: {money(result['cost_usd'], result['tokens'])}"


def _moved_on(report: dict[str, Any], last: dict[str, Any]) -> bool:
    """Whether the task was admitted anew, was redriven or reopened, or has left its wait, since this report."""
    if (last["trace_id"], last["attempt"]) != (report["trace_id"], report["attempt"]):
        return True
    return bool(report["status"] == "waiting" and last["action"] != "wait")


def _time(event: dict[str, Any]) -> str:
    return datetime.fromisoformat(event["timestamp"]).time().isoformat("milliseconds")


def _headline(event: dict[str, Any]) -> str:
    match event["action"]:
        case "transition":
            return f"{event['status']} → {event['next']}"
        case "admit":
            return f"admitted → {event['next']}"
        case "model_call":
            return f"model {event['model']}: {event['status']}, {event['tokens']:,} tokens"
        case "tool_call":
            return f"tool {event['tool']}: {event['status']}"
        case "fork":
            return f"forks → {event['next']}"
        case "redrive":
            return f"redriven, as attempt {event['attempt']}"
        case "signal":
            return f"signal: {event['status']}" + (f", by {one_line(event['by'], 60)}" if event["by"] else "")
        case "reopen":
            return f"reopened, as attempt {event['attempt']} on version {event['version']} → {event['next']}"
        case "cancel":
            return "cancelled"
        case "migrate":
            return f"migrated to version {event['updates']['version']} → {event['next']}"
        case _:
            return str(event["status"])


def _details(event: dict[str, Any]) -> Iterator[tuple[str, object]]:
    updates = event.get("updates", {})
    request, data = updates.get("request", {}), updates.get("data")
    yield "subject", request.get("subject")
    yield "text", request.get("text") or updates.get("text")
    yield "prompt", event.get("prompt_version")
    yield "answer", _shown(event.get("model_output"))
    yield "args", _shown(event.get("args"))
    yield "reason", event["action"] != "wait" and event.get("reason")
    yield ("draft", updates["draft"]) if "draft" in updates else ("data", _shown(data))
    yield "fields", _shown(updates.get("fields"))


def _shown(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if value and not isinstance(value, str) else value
