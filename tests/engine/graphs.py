"""Workflows without a folder, and tasks that the test takes through them."""

import json

from pipeline.engine import transitions
from pipeline.nodes import TYPES
from pipeline.records.control import Version
from pipeline.records.outcome import Outcome
from pipeline.records.ticket import Ticket
from pipeline.workflow.definition import Workflow
from pipeline.workflow.loading import load_version
from pipeline.workflow.settings import Settings

TICKET = Ticket(text="hello")


def step(name, **transitions):
    return {"id": name, "type": "step", "function": "steps:any", "transitions": transitions}


def wait(name, kind="reply", **transitions):
    return {"id": name, "type": "wait", "for": kind, "timeout_sec": 60, "transitions": transitions}


def end(name, **keys):
    return {"id": name, "type": "end", **keys}


def workflow(*nodes, **settings):
    text = json.dumps({"workflow": "shop", "nodes": nodes, **settings})
    return load_version(Version(id="", files={"workflow.yaml": text}, examples_digest=None), TYPES)


def unchecked(nodes, **settings):
    """Any graph, even one that `check` refuses: the engine's rules do not lean on it."""
    built = {node["id"]: TYPES[node["type"]].model_validate(node) for node in nodes}
    version = Version(id="v", files={}, examples_digest=None)
    return Workflow(Settings(workflow="shop", nodes=nodes, **settings), built, version)


class Only:
    """The versions of a ledger that has one."""

    def __init__(self, flow):
        self.workflow = self.starting = lambda _: flow


def after(flow, *outcomes, task=None):
    task = task or transitions.begin(flow, "t1", TICKET, "trace")
    for outcome in outcomes:
        transitions.advance(flow, task, Outcome(outcome) if isinstance(outcome, str) else outcome)
    return task
