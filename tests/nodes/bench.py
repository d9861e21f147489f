"""A workflow folder whose nodes run in this process: the real steps, without a store and without sleeping."""

import json
import sys
from dataclasses import dataclass, field

import pytest

from pipeline.client.working import check
from pipeline.engine import transitions
from pipeline.nodes.call import Call
from pipeline.nodes.resources import Resources
from pipeline.records.task import TASK, Task
from pipeline.records.ticket import Ticket
from pipeline.runtime.step import step
from pipeline.workflow.faults import FaultyWorkflow
from tests.harness.folder import Folder


class _Call(Call):
    def __init__(self, workflow, story):
        super().__init__(workflow, story.task, transitions.call_id(workflow, story.task), slots=1)
        self._story = story

    async def intend(self):
        self.intended = True
        return True

    async def idle(self, waiter):
        await waiter

    def tally(self, name, most, seconds):
        return True

    async def sleep(self, seconds):
        self._story.sleeps.append(seconds)


class _Outage(BaseException):
    @classmethod
    def start(cls, connection, error):
        raise cls(f"{connection} is taken to be down ({error.code}), and the task would wait. Set its outage_sec to 0.")


@dataclass
class Story:
    task: Task
    events: list = field(default_factory=list)
    replies: list = field(default_factory=list)
    sleeps: list = field(default_factory=list)

    @property
    def outcomes(self):
        return [step["outcome"] for step in self.task.output.intermediate_steps]

    @property
    def reason(self):
        return str(self.task.cause)


class Bench(Folder):
    def __init__(self, folder):
        super().__init__(folder, "shop")

    def faults(self):
        with pytest.raises(FaultyWorkflow) as faulty:
            check(self.folder)
        return [str(fault) for fault in faulty.value.faults]

    def warnings(self):
        return [str(warning) for warning in check(self.folder)[1]]

    async def run(self, text="hello", **keys):
        """One ticket, until it ends or waits."""
        workflow, _ = check(self.folder)
        resources = Resources(self.folder)
        resources.on_outage = _Outage.start
        story = Story(transitions.begin(workflow, "t1", Ticket(text=text, **keys), "trace"))
        try:
            while story.task.status == "running":
                run = workflow.nodes[story.task.node].prepare(resources, workflow.source.examples_digest)
                call = _Call(workflow, story)
                records = await step(call, run, TASK.encode(story.task))
                story.task = TASK.decode(TASK.encode(call.task))
                story.events += [json.loads(record.value) for record in records if record.topic == "events"]
                story.replies += [json.loads(record.value)["text"] for record in records if record.topic == "replies"]
        finally:
            await resources.close()
        return story


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield Bench(tmp_path)
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]
