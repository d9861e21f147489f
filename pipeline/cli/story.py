"""A task's events as a story."""

import json
from collections.abc import Iterator
from typing import Any

from pipeline.cli.printing import money, one_line

WIDTH = 300


def tell(story: dict[str, Any]) -> Iterator[str]:
    events, result = story["events"], story["result"]
    yield f"Task {story['task_id']}" + (
        f", version {events[0]['version']}, {events[0]['timestamp'][:10]}" if events else ""
    )
    width = max((len(event["node"]) for event in events), default=0)
    for event in events:
        took = f"  ({event['latency_ms']:,.1f} ms)" if event["latency_ms"] else ""
        yield f"{event['timestamp'][11:23]}  {event['node']:<{width}}  {_headline(event)}{took}"
        yield from (f"{'':<{width + 18}}{label}: {one_line(text, WIDTH)}" for label, text in _details(event) if text)
    yield from (f"A ticket with this id was refused: {dead['reason']}." for dead in story["refused"])
    if result is None or any(event["attempt"] > result["attempt"] for event in events):
        yield from ["", "Still on its way."]
        return
    yield ""
    why = result.get("reason") or result["error"]
    where = "" if result["state"] == result["status"] else f" at {result['state']}"
    yield f"{result['status'].capitalize()}{where}" + (f", after {why}" if why else ".")
    if result["reply"]:
        yield f"Reply: {result['reply']}"
    yield f"Cost: {money(result['cost_usd'], result['tokens'])}"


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
        case "redrive":
            return f"redriven, as attempt {event['attempt']}"
        case _:
            return str(event["status"])


def _details(event: dict[str, Any]) -> Iterator[tuple[str, object]]:
    updates = event.get("updates", {})
    request, data = updates.get("request", {}), updates.get("data")
    yield "subject", request.get("subject")
    yield "text", request.get("text")
    yield "prompt", event.get("prompt_version")
    yield "answer", event.get("model_output")
    yield "reason", event["action"] != "wait" and event.get("reason")
    yield ("draft", updates["draft"]) if "draft" in updates else ("data", data and json.dumps(data, ensure_ascii=False))
    yield "fields", updates.get("fields") and json.dumps(updates["fields"], ensure_ascii=False)
