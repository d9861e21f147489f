"""`make real-model`: both templates' sample tickets, through `pipeline run`, against a real llama.cpp server.

It passes if the product holds up under a real model's answers. How good those are is only reported.
"""

import argparse
import asyncio
import csv
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from pipeline.client.session import Target, connect
from tests.real_model import server

# The nodes at which the model must have been of use, and the event that shows it.
ASKED_AT = {
    "customer_service": {
        "intent_recognition": lambda event: "model" in event.get("updates", {}).get("data", {}),
        "draft_generation": lambda event: "draft" in event.get("updates", {}),
    },
    "kb_agent": {
        "main_router": lambda event: event["status"] in FIRST_STEPS,
        "tool_call": lambda event: event["action"] == "tool_call",
    },
}
# Where a good router starts with each of kb_agent's tickets.
FIRST_STEPS = {
    "rag_retrieval": {"q1", "q5", "q6"},
    "tool_call": {"q2", "q3", "q7"},
    "direct_answer": {"q4", "q8"},
}


def pipeline(*args):
    environ = {name: value for name, value in os.environ.items() if not name.startswith(("PIPELINE_", "OPENAI_"))}
    subprocess.run([sys.executable, "-m", "pipeline", *map(str, args)], env=environ, stdout=subprocess.PIPE, check=True)


async def events_of(folder):
    async with connect(Target(folder)) as session:
        return [json.loads(m.value) async for batch in session.backend.read("events", {}, follow=False) for m in batch]


def run(template, folder, url):
    pipeline("init", folder, "--template", template)
    model = {"base_url": url, "model": "local", "temperature": 0, "max_output_tokens": 200, "outage_sec": 0}
    (folder / "connections.yaml").write_text(json.dumps({"models": {"default_llm": model}}))
    out = folder / "results.jsonl"
    pipeline("run", folder, folder / "tickets.csv", "--out", out, "--concurrency", server.SLOTS)
    return [json.loads(line) for line in out.read_bytes().splitlines()], asyncio.run(events_of(folder))


def faults(template, folder, results, events):
    with (folder / "tickets.csv").open(encoding="utf-8") as table:
        tickets = {row["id"] for row in csv.DictReader(table)}
    at_rest = {result["task_id"] for result in results if result["status"] in ("finished", "failed", "waiting")}
    if lost := tickets - at_rest:
        yield f"{template}: {', '.join(sorted(lost))} did not come to rest"
    answered = {e["call_id"] for e in events if (e["action"], e["status"]) == ("model_call", "success")}
    for node, shows_use in ASKED_AT[template].items():
        if not any(e["node"] == node and e["call_id"] in answered and shows_use(e) for e in events):
            yield f"{template}: the model gave no usable answer at {node}"


def report(template, results, events, seconds):
    def counts(names):
        return ", ".join(f"{number} {name}" for name, number in Counter(names).most_common())

    endings = counts(" after ".join(filter(None, [r["status"], r["cause"]])) for r in results)
    print(f"\n{template}: {len(results)} tickets in {seconds:.0f} s, {sum(r['tokens'] for r in results):,} tokens")
    print(f"  {endings}")
    calls = [event for event in events if event["action"] == "model_call"]
    for node in dict.fromkeys(call["node"] for call in calls):
        own = [call for call in calls if call["node"] == node]
        ids = {call["call_id"] for call in own}
        median = statistics.median(call["latency_ms"] for call in own) / 1000
        outcomes = counts(e["status"] for e in events if e["action"] == "transition" and e["call_id"] in ids)
        statuses = counts(call.get("error_code", call["status"]) for call in own)
        print(f"  {node}: model calls: {statuses}; median {median:.1f} s; outcomes: {outcomes}")
    if template == "kb_agent":
        right = sum(r["task_id"] in FIRST_STEPS.get(step, ()) for r in results for step in r["path"][1:2])
        print(f"  the router's first step was the expected one for {right} of {len(results)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help=f"a GGUF file; by default {server.CHECKPOINT}")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the workflows, for `pipeline trace`")
    parser.add_argument("--template", choices=ASKED_AT, help="only this one")
    args = parser.parse_args()
    model, found = args.model or server.small_model(), []
    with tempfile.TemporaryDirectory() as scratch, server.serving(model, Path(scratch, "server.log")) as url:
        print(f"llama.cpp with {model.name}")
        for template in [args.template] if args.template else ASKED_AT:
            folder, began = (args.keep or Path(scratch)) / template, time.monotonic()
            results, events = run(template, folder, url)
            report(template, results, events, time.monotonic() - began)
            found += faults(template, folder, results, events)
    print(
        "", *(found or ["Passed: every ticket came to rest, and the model answered at every kind of node."]), sep="\n"
    )
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
