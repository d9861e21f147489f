"""One task, moved along by events as the stages and the ledger would move it. Nothing runs, and nothing is stored."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from pipeline.engine import branches, budget, ledger, migration, signals, transitions
from pipeline.engine.verdict import Verdict
from pipeline.nodes.tool_use import SEND_REPLY
from pipeline.records.ledger import Entry, Heard, Join, Redrive, Rest
from pipeline.records.outcome import Outcome
from pipeline.records.public import Event
from pipeline.records.signal import Signal
from pipeline.records.task import TASK, Task
from pipeline.records.ticket import Ticket
from pipeline.workflow.definition import Workflow

_OUTCOME = TypeAdapter(Outcome)
_KEYS_OF_OUTCOME = {"retrieved_chunks": "passages", "final_answer": "reply"}


class Rested(NamedTuple):
    """Where a task ended or waits. It has one of these for each time that it was opened."""

    status: str
    state: str
    path: list[str]
    reply: str | None
    draft: str | None  # that a person is asked to decide on
    tokens: int
    cost_usd: float | None


@dataclass
class Course:
    versions: dict[str, Workflow]
    starts_on: Workflow
    task: Task
    entry: Entry
    rests: dict[int, Rested] = field(default_factory=dict)  # by `reopened`
    out: dict[str, Task] = field(default_factory=dict)  # the branches that have yet to run
    joins: list[Join] = field(default_factory=list)

    @classmethod
    def begin(cls, workflow: Workflow, admit: Event) -> "Course":
        ticket = Ticket.model_validate(admit["updates"]["request"])
        task = transitions.begin(workflow, admit["task_id"], ticket, admit["trace_id"])
        task.traceparent = admit.get("traceparent")
        entry = Entry(digest="", trace_id=task.trace_id, version=task.version, attempt=1, status="running")
        entry.traceparent = task.traceparent
        course = cls({task.version: workflow}, workflow, task, entry)
        course._go_on(task)
        return course

    def workflow(self, version: str) -> Workflow:
        return self.versions[version]

    def starting(self, task_id: str) -> Workflow:
        return self.starts_on

    def take(self, events: list[Event]) -> None:
        """The events of one visit to a node. Those of a visit that was cancelled come to no end."""
        last = events[-1]
        task, updates = self.out.get(last["node"], self.task), last.get("updates", {})
        workflow = self.workflow(task.version)
        for event in events:
            if event["action"] == "model_call":
                budget.charge(task, event["tokens"], event["cost_usd"])
        if recalled := updates.get("recalled"):
            task.memory.summary, task.memory.facts = recalled["summary"], dict(recalled["facts"])

        if last["action"] == "fork":
            names = workflow.nodes[task.node].branches  # type: ignore[attr-defined]
            copies = branches.fork(task, transitions.call_id(workflow, task), names)
            self.out = {copy.node: TASK.decode(TASK.encode(copy)) for copy in copies}
        elif last["action"] == "wait":
            transitions.park(task, replace(last["wait"], question=question_of(events)))
            self._go_on(task)
        elif last["action"] == "transition" and task.branch:
            self._arrive(task, outcome_of(last))
        elif last["action"] == "transition":
            transitions.advance(workflow, task, outcome_of(last))
            self._go_on(task)

    def join(self) -> None:
        joins, self.joins = self.joins, []
        for join in joins:
            verdict = ledger.join(self, self.entry, join, 0)
        self._follow(verdict)

    def reply(self, replies: list[Signal]) -> None:
        verdict = Verdict(self, 0, self.entry)
        verdict.mail.kept = [_heard(signal) for signal in replies]
        signals.deliver(verdict)
        self._follow(verdict)

    def decide(self, decision: Signal) -> bool:
        """False if the ledger would refuse it."""
        assert self.task.wait is not None
        verdict = Verdict(self, 0, self.entry)
        signals.hear(verdict, _heard(decision.model_copy(update={"wait_id": self.task.wait.id})))
        self._follow(verdict)
        return not verdict.refusals

    def cancel(self, cancel: Signal) -> None:
        verdict = Verdict(self, 0, self.entry)
        if self.out or self.joins:
            for task in list(self.out.values()):
                self._arrive(task, Outcome("cancelled"))
            self.task = self.joins[-1].task
            branches.gather(self.task, {join.task.node: join.arrived for join in self.joins})
            self.joins = []
        signals.stop(verdict, self.task, cancel)
        self._follow(verdict)

    def time_out(self) -> None:
        assert self.task.wait is not None
        self.task.wait = replace(self.task.wait, deadline=0)
        self._follow(ledger.wake(self, self.entry, 0))

    def redrive(self) -> None:
        self._follow(ledger.redrive(self, self.entry, Redrive(task_id=self.task.id, attempt=self.task.attempt), 0))

    def migrate(self, workflow: Workflow, node: str) -> None:
        self.versions[workflow.source.id] = workflow
        migration.migrate(self.workflow(self.task.version), self.task, workflow, node, 0)
        if self.task.wait:
            verdict = Verdict(self, 0, self.entry)
            verdict.announce(self.task)
            self._follow(verdict)

    def _arrive(self, task: Task, outcome: Outcome) -> None:
        self.joins.append(Join(task=self.out.pop(task.node), arrived=branches.arrival(task, outcome)))

    def _go_on(self, task: Task) -> None:
        self.task = task
        if task.status != "running":
            self._follow(ledger.settle(self, self.entry, Rest(task=task), 0))

    def _follow(self, verdict: Verdict | None) -> None:
        if verdict is None:
            raise ValueError("the ledger would not have done this")
        for report in verdict.reports:
            draft = self.task.output.draft if self.task.wait and self.task.wait.kind == "decision" else None
            told = (report.status, report.state, report.path, report.reply, draft, report.tokens, report.cost_usd)
            self.rests[report.reopened] = Rested(*told)
        if verdict.moves:
            self._go_on(verdict.moves)


def outcome_of(transition: Event) -> Outcome:
    changes: dict[str, Any] = {_KEYS_OF_OUTCOME.get(key, key): value for key, value in transition["updates"].items()}
    changes.pop("recalled", None)
    flags = {"error": transition.get("fault", False), "plain": transition.get("plain", False)}
    return _OUTCOME.validate_python({"name": transition["status"], "reason": transition["reason"], **changes, **flags})


def question_of(events: list[Event]) -> str | None:
    return next((event["args"]["text"] for event in reversed(events) if event.get("tool") == SEND_REPLY), None)


def _heard(signal: Signal) -> Heard:
    return Heard(task_id=signal.task_id, signal=signal, mark="", partition=-1, offset=-1)
