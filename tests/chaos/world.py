"""The workflow that the faults fall on, and the outside world that it calls."""

import asyncio
import random
from collections import Counter, defaultdict

from aiohttp import web

from tests.chaos import talks
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import completion

PATH = ["sort", "route", "draft", "check", "both", "reserve", "charge", "answer"]

WORKFLOW = """
    nodes:
      - {id: sort, type: step, function: "steps:sort", transitions: {success: route}}
      - id: route
        type: switch
        cases: {odd_one: data.sort.odd_one, talk: fields.talk}
        transitions: {odd_one: human_review, talk: talk, default: draft}
      - {id: draft, type: model_call, transitions: {success: check}}
      - {id: check, type: rule, rules: [contains_sensitive_word], transitions: {pass: both}}
      - {id: both, type: parallel, branches: [reserve, charge], transitions: {success: answer}}
      - {id: reserve, type: tool_call, tool: reserve}
      - {id: charge, type: tool_call, tool: charge}
      - {id: answer, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    import asyncio, random

    async def sort(task):
        await asyncio.sleep(random.random() / 100)  # so that tasks finish out of order
        return {"odd_one": task.id[0] == "t" and task.id.endswith("07")}
"""
CONNECTIONS = """
    models:
      default_llm: {base_url: "${OUTSIDE}/v1", model: any}
    tools:
      reserve: {url: "${OUTSIDE}/reserve", effect: idempotent, headers: {Worker: "${WORKER}"}}
      charge: {url: "${OUTSIDE}/charge", headers: {Worker: "${WORKER}"}}
"""


class Outside(LoopbackServer):
    """A model and two tools. It notes each call as it arrives, and answers a little later."""

    def __init__(self, seed):
        super().__init__(self._answer)
        self._random = random.Random(seed)
        self.keys = {name: defaultdict(list) for name in ("draft", "reserve", "charge")}  # by task
        self.in_flight = Counter()  # by the worker's process id

    def busy_workers(self):
        return sorted(int(pid) for pid, calls in dict(self.in_flight).items() if calls and pid)

    async def _answer(self, request):
        body, worker = await request.json(), request.headers.get("Worker")
        name, task = (
            ("draft", body["messages"][-1]["content"]) if worker is None else (request.path[1:], body["task_id"])
        )
        self.keys[name][task].append(request.headers["Idempotency-Key"])
        self.in_flight[worker] += 1
        try:
            await asyncio.sleep(self._random.uniform(0.005, 0.1))
        finally:
            self.in_flight[worker] -= 1
        return completion(f"reply to {task}") if name == "draft" else web.json_response({})


def set_up(site, outside):
    site.define(WORKFLOW + talks.NODES, steps=STEPS)
    site.write("connections.yaml", CONNECTIONS)
    site.env |= {"OUTSIDE": outside.url, "WORKER": "0", "FAULTS": str(site.root)}
