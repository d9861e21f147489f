"""A task's events, sorted into what its nodes did and what came from outside, with the state that each step saw."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pipeline.errors import InputError
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.course import Course, Rested
from pipeline.records import topics
from pipeline.records.public import EVENT, Event
from pipeline.records.signal import DECISIONS, Signal
from pipeline.records.task import TASK, Task
from pipeline.runtime.control import UnknownVersion
from pipeline.workflow.definition import Workflow

Kind = Literal["reply", "decision", "timeout", "cancel", "redrive", "reopen"]


class Unusable(InputError):
    """Says why a task's events do not tell its story."""


@dataclass(slots=True)
class Visit:
    """One run of a node."""

    workflow: Workflow
    node: str
    reopened: int
    before: bytes  # the task
    events: list[Event]


@dataclass(slots=True)
class Cue:
    """What moved a task that had come to rest."""

    kind: Kind
    node: str  # where it waited; for a redrive, where it had failed
    reopened: int
    signals: list[Signal]
    waits_for: str | None
    draft: str | None
    seconds: float  # into the wait
    timeout_sec: float | None


@dataclass
class Recording:
    admit: Event
    version: str  # the latest that it was on
    visits: list[Visit] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    rests: list[Rested] = field(default_factory=list)
    states: dict[int, bytes] = field(default_factory=dict)  # by step, and lastly the task as it is now


def recording_of(records: Sequence[bytes], workflow_of: Callable[[str], Workflow]) -> Recording:
    """Of the latest admission. All but its `states` go as far as it last came to rest by itself. Raises Unusable."""
    try:
        events = [EVENT.decode(record) for record in records]
        admit = next((event for event in reversed(events) if event["action"] == "admit"), None)
        if admit is None:
            raise Unusable(f"its first events are not there. They are kept for {topics.EVENT_DAYS} days")
        if not admit["updates"]:
            raise Unusable("its text has been erased")
        reader = _Reader(admit, workflow_of)
        for event in events:
            if event["trace_id"] == admit["trace_id"] and event is not admit:
                reader.read(event)
        return reader.finish()
    except UnknownVersion as unknown:
        raise Unusable(str(unknown)) from None
    except (ValueError, LookupError, AssertionError):
        raise Unusable("its events do not fit together. Some are missing, or another program wrote them") from None


class _Reader:
    def __init__(self, admit: Event, workflow_of: Callable[[str], Workflow]) -> None:
        self._workflow_of = workflow_of
        self._course = Course.begin(workflow_of(admit["version"]), admit)
        self._recording = Recording(admit, admit["version"], rests=list(self._course.rests.values()))
        self._open: defaultdict[str, list[Event]] = defaultdict(list)  # by node, since branches run side by side
        self._signals: dict[str, Event] = {}
        self._wait_began = admit["timestamp"]
        self._earlier_steps = 0  # before the latest reopening
        self._visits: list[Visit] = []
        self._cues: list[Cue] = []
        self._cut_short = False

    def read(self, event: Event) -> None:
        course, action = self._course, event["action"]
        if action == "signal":
            self._signals[event["call_id"]] = event
            return
        if action in ("model_call", "tool_call"):
            self._open[event["node"]].append(event)
            return
        if action == "migrate":
            course.migrate(self._workflow_of(event["updates"]["version"]), event["next"])
        elif action == "cancel":
            self._cancel(event)
        elif course.task.status != "running":
            self._cue(event)
        elif course.joins and not course.out:
            course.join()
        else:
            self._visit([*self._open.pop(event["node"], ()), event])
        if course.task.status != "running" and not self._cut_short:
            recording = self._recording
            recording.visits += self._visits
            recording.cues += self._cues
            recording.rests, recording.version = list(course.rests.values()), course.task.version
            self._visits, self._cues = [], []

    def finish(self) -> Recording:
        states, task = self._recording.states, self._course.task
        for branch in self._course.out.values():
            states[self._number(branch)] = TASK.encode(branch)
        states[max(self._number(task), max(states, default=-1) + 1)] = TASK.encode(task)
        return self._recording

    def _number(self, task: Task) -> int:
        """A step's place in `intermediate_steps`, counted on through reopenings."""
        beside = task.branch.names.index(task.node) + 1 if task.branch else 0
        return self._earlier_steps + len(task.output.intermediate_steps) + beside

    def _visit(self, events: list[Event]) -> None:
        course, last = self._course, events[-1]
        task = course.out.get(last["node"], course.task)
        if (task.node, len(task.output.intermediate_steps)) != (last["node"], last["step_index"]):
            raise ValueError("an event is missing")
        before = self._recording.states[self._number(task)] = TASK.encode(task)
        self._visits.append(Visit(course.workflow(task.version), task.node, task.reopened, before, events))
        self._wait_began = last["timestamp"]
        course.take(events)

    def _cancel(self, event: Event) -> None:
        while self._open:
            self._visit(self._open.popitem()[1])
        signal = self._latest("cancel")
        if self._course.task.wait:
            self._note("cancel", event, [signal])
        else:  # where another version would have been at that moment is not known
            self._cut_short = True
        self._course.cancel(signal)

    def _cue(self, event: Event) -> None:
        course = self._course
        replies = [_signal(self._signals[mark]) for mark in event.get("heard", ())]
        if event["action"] == "redrive":
            self._note("redrive", event, [])
            course.redrive()
        elif event["action"] == "reopen":
            self._note("reopen", event, replies)
            self._earlier_steps = max(self._number(course.task), max(self._recording.states, default=-1) + 1)
            course.starts_on = course.versions[event["version"]] = self._workflow_of(event["version"])
            course.reply(replies)
        elif replies:
            # A detail that was masked cannot be found in the reply again.
            found = {k: v for k, v in event["updates"].get("fields", {}).items() if disguise.is_masked(v)}
            replies[-1] = replies[-1].model_copy(update={"fields": (replies[-1].fields or {}) | found})
            self._note("reply", event, replies)
            course.reply(replies)
        elif event["status"] in DECISIONS:
            decision = self._latest(event["status"])
            self._note("decision", event, [decision])
            course.decide(decision)
        else:
            self._note("timeout", event, [])
            course.time_out()

    def _note(self, kind: Kind, event: Event, signals: list[Signal]) -> None:
        task = self._course.task
        seconds = (event["timestamp"] - self._wait_began).total_seconds()
        timeout = self._course.workflow(task.version).nodes[task.node].timeout_sec
        waits_for = task.wait.kind if task.wait else None
        self._cues.append(
            Cue(kind, event["node"], task.reopened, signals, waits_for, task.output.draft, seconds, timeout)
        )

    def _latest(self, kind: str) -> Signal:
        return _signal([event for event in self._signals.values() if event["status"] == kind][-1])


def _signal(event: Event) -> Signal:
    told = {"task_id": event["task_id"], "kind": event["status"], "by": event["by"]}
    return Signal.model_validate(told | event["updates"])
