"""A workflow in three versions, under a steady load. The tests use it briefly, and benchmarks/rollout.py at length."""

import threading
import time
import zlib
from collections import Counter, defaultdict
from contextlib import contextmanager

from tests.harness.model_server import ModelServer
from tests.harness.site import eventually

_NODES = """
    nodes:
      - {id: draft, type: model_call, system_prompt: prompt.txt, concurrency: 100, transitions: {success: sure}}
      - id: sure
        type: switch
        cases: {unsure: "output.draft == 'unsure' or fields.review"}
        transitions: {unsure: human_review, default: check}
      - {id: check, type: rule, rules: [contains_sensitive_word], transitions: {pass: NAME}}
      - {id: human_review, type: wait, for: decision, transitions: {approve: NAME, resolve: finished, reject: failed}}
      - {id: NAME, type: step, function: "steps:NAME", transitions: {success: send}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
# Each version's own node, and its prompt, which tells the model how often to be unsure.
VERSIONS = {"old": ("greet", "25 Be brief."), "new": ("sign", "25 Be kind."), "worse": ("sign", "50 Be careful.")}


def write(site, name):
    """The function of a new node comes with it."""
    node, prompt = VERSIONS[name]
    steps = "async def greet(task): pass\n" + ("async def sign(task): pass\n" if node == "sign" else "")
    site.define(_NODES.replace("NAME", node), steps=steps)
    site.write("prompt.txt", prompt)


def _answer(body):
    prompt, ticket = body["messages"][0]["content"], body["messages"][-1]["content"]
    return "unsure" if zlib.crc32(ticket.encode()) % 100 < int(prompt[:2]) else f"{prompt} {ticket}"


@contextmanager
def serving(site):
    with ModelServer(_answer) as model:
        site.env |= {"PIPELINE_MODEL": "any", "OPENAI_BASE_URL": model.url}
        write(site, "old")
        yield model


class Load(threading.Thread):
    def __init__(self, site, per_second):
        super().__init__(daemon=True)
        self._site, self._batch, self._stopped = site, per_second // 5, threading.Event()
        self.task_ids = []

    def run(self):
        while not self._stopped.wait(0.2):
            new = [f"t{len(self.task_ids) + index}" for index in range(self._batch)]
            # A new idempotent producer takes half a second to start.
            self._site.produce([{"id": task, "text": task} for task in new], **{"enable.idempotence": False})
            self.task_ids += new

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self.join()

    def more(self, number):
        """The ids of the next tickets, once they have been admitted."""
        first = len(self.task_ids) + 2 * self._batch
        eventually(lambda: len(self.task_ids) >= first + number, 600)
        chosen = self.task_ids[first : first + number]
        while not admissions(self._site).keys() >= set(chosen):
            time.sleep(0.5)
        return chosen


def admissions(site):
    return {event["task_id"]: event for event in site.read("events") if event["action"] == "admit"}


def park(site, number):
    site.produce([{"id": f"w{index}", "text": f"w{index}", "review": True} for index in range(number)])
    return site.wait_for(number, "waiting")


def approve(site, waits):
    site.produce([{"task_id": w["task_id"], "kind": "approve", "wait_id": w["wait_id"]} for w in waits], "signals")


def faults(site, model, task_ids):
    """Approves every review, and then counts what went wrong."""
    eventually(lambda: len({r["task_id"] for r in site.read("results") + site.read("waiting")}) >= len(task_ids), 600)
    approve(site, site.read("waiting"))
    eventually(lambda: len(site.read("results")) >= len(task_ids), 600)
    results, versions, own_nodes = site.read("results"), defaultdict(set), defaultdict(set)
    for record in site.read("events") + results:
        versions[record["task_id"]].add(record["version"])
    for result in results:
        own_nodes[result["version"]].add(result["path"][-2])
    return +Counter(
        {
            "lost": len(set(task_ids) - {r["task_id"] for r in results if r["status"] == "finished"}),
            "results too many": len(results) - len(task_ids),
            "replies lost or repeated": Counter(reply["task_id"] for reply in site.read("replies"))
            != Counter(task_ids),
            "model calls repeated": len(model.requests) - len(task_ids),
            "tasks on two versions": sum(len(some) > 1 for some in versions.values()),
            "versions with another's node": sum(len(some) > 1 for some in own_nodes.values()),
        }
    )
