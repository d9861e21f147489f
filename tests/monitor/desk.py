"""A small help desk, on which each ticket's text says what becomes of it."""

import asyncio
import sys

from pipeline.client.session import Target
from tests.harness.model_server import ModelServer, api_error

WORKFLOW = """
    nodes:
      - {id: triage, type: step, function: "steps:triage", transitions: {success: draft, failure: failed}}
      - {id: draft, type: model_call, retry: 0, transitions: {success: check}}
      - {id: check, type: rule, rules: ["steps:rude"], transitions: {pass: send}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
      - {id: human_review, type: wait, for: decision, transitions: {approve: send, resolve: finished, reject: failed}}
"""
STEPS = """
    def triage(task):
        assert task.request.text != "broken"
        return {"intent": "delivery"}

    def rude(task):
        return "rude" in task.output.draft
"""
MONITOR = [
    sys.executable,
    "-c",
    """if True:
    import asyncio, os, pathlib, sys
    from pipeline.client.monitoring import monitoring
    from pipeline.client.session import Target

    async def main():
        async with monitoring(Target(pathlib.Path(sys.argv[2]), os.environ.get("PIPELINE_BROKER"))):
            await asyncio.Event().wait()

    asyncio.run(main())
    """,
]


def open_desk(site):
    """Gives its model's server, to be entered. Each answer takes 120 tokens and costs $0.03."""

    def answer(body):
        text = body["messages"][-1]["content"]
        return api_error(400, "no") if text == "odd" else "" if text == "mute" else f"Re: {text}"

    site.define(WORKFLOW, steps=STEPS)
    prices = "usd_per_million_tokens: {input: 100, output: 1000}"
    site.write("connections.yaml", f"models: {{default_llm: {{base_url: '${{LLM}}', model: small, {prices}}}}}")
    return ModelServer(answer)


def target_of(site, store=None):
    return Target(site.folder, site.broker, store)


async def until(look, seconds=90):
    """The first true value of `look()`. The limit only ends a test that would hang."""
    async with asyncio.timeout(seconds):
        while not (found := look()):
            await asyncio.sleep(0.05)
    return found
