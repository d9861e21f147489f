"""A recorded task on another version.

1. A node that is the same, and is given the same task, does not run: its recorded events stand.
2. Any other node runs. If it comes to something else and the task holds masked values, the recorded node runs too, on
   the task as it was rebuilt. Only if that one does what it did is the difference a change.
3. A reply, a decision or a timeout is played where the task waits at the same node, for the same thing. An approval is
   played only for the same draft. Where nothing can be played, the task stays.
"""

from collections import defaultdict, deque
from dataclasses import dataclass

from msgspec.structs import replace

from pipeline.engine import transitions
from pipeline.errors import InputError
from pipeline.evaluation.offline import MOST_DELAYS
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.course import Course, question_of
from pipeline.evaluation.replay.likeness import Likeness
from pipeline.evaluation.replay.recording import Cue, Recording, Visit
from pipeline.evaluation.replay.tape import Tape
from pipeline.evaluation.replay.understudies import Bill, Rehearsal, Unanswered, Understudies
from pipeline.nodes.classify import Classify
from pipeline.records import topics
from pipeline.records.public import EVENT, Event
from pipeline.records.task import TASK, Task
from pipeline.runtime.runs import Runs
from pipeline.runtime.step import step
from pipeline.workflow.definition import Workflow


class Unknowable(Exception):
    """Says why a task's way from here on cannot be told."""


@dataclass
class Cast:
    """What the tasks of one replay share."""

    workflow: Workflow
    resources: Understudies
    runs: Runs
    likeness: Likeness
    bill: Bill | None
    at_once: int


class Rerun:
    def __init__(self, cast: Cast, recording: Recording) -> None:
        self._cast = cast
        self._recording = recording
        self._cues = list(recording.cues)
        self._visits: defaultdict[tuple[int, str], deque[Visit]] = defaultdict(deque)
        for visit in recording.visits:
            self._visits[visit.reopened, visit.node].append(visit)
        self._delays = 0
        self.course = Course.begin(cast.workflow, recording.admit)
        self.changed_calls: list[str] = []  # their nodes
        self.unknown: str | None = None

    async def run(self) -> None:
        course = self.course
        while course.task.status == "running" or self._play():
            if course.task.status != "running":
                continue
            if course.joins and not course.out:
                course.join()
                continue
            task = min(course.out.values(), key=self._when_it_ran, default=course.task)
            try:
                course.take(await self._visit(task))
            except (Unanswered, Unknowable) as stop:
                self.changed_calls += [task.node] * isinstance(stop, Unanswered)
                self.unknown = f"at {task.node}, {stop}"
                return

    def _when_it_ran(self, branch: Task) -> int:
        visits = self._visits[branch.reopened, branch.node]
        return self._recording.visits.index(visits[0]) if visits else -1

    async def _visit(self, task: Task) -> list[Event]:
        cast, left = self._cast, self._visits[task.reopened, task.node]
        own = left.popleft() if left else None
        alike = own is not None and cast.likeness.holds(own)
        if own and alike and TASK.encode(replace(task, version=own.workflow.source.id)) == own.before:
            return own.events
        stored = TASK.encode(task)
        if own:
            self._recall(own)
        if own and (disguise.is_masked(task) or disguise.is_masked(own.before.decode())):
            recorded, (tried, events) = _gist(own.events), await self._try(cast.workflow, stored, own)
            if tried != recorded and (before := (await self._try(own.workflow, own.before, own))[0]) != recorded:
                if alike and before == tried:
                    return own.events
                raise Unknowable("the outcome may depend on a value that is masked")
            if events:
                return events
        return await self._run(cast.workflow, stored, own, cast.bill)

    def _recall(self, own: Visit) -> None:
        node = self._cast.workflow.nodes[own.node]
        asked = any(event["action"] == "model_call" for event in own.events)
        if asked and getattr(node, "model", None) and self._cast.likeness.on_this_machine(own.node)[1] is None:
            self._cast.resources.model(node.model, optional=False)  # type: ignore[attr-defined]
        data = own.events[-1].get("updates", {}).get("data", {})
        if isinstance(own.workflow.nodes[own.node], Classify) and "confidence" in (
            guess := data.get("classifier", data)
        ):
            text = own.workflow.source.examples_digest, TASK.decode(own.before).question
            self._cast.resources.guesses[text] = guess["intent"], guess["confidence"], guess.get("intents", ())[1:]

    async def _try(self, workflow: Workflow, stored: bytes, own: Visit) -> tuple[bytes, list[Event] | None]:
        """What a node comes to without any call, or else the call that it would make."""
        try:
            events = await self._run(workflow, stored, own, None)
        except Unanswered as wanted:
            return wanted.request, None
        except InputError:
            if workflow is self._cast.workflow:
                raise
            return b"", None  # the folder no longer has what the recorded node needs
        return _gist(events), events

    async def _run(self, workflow: Workflow, stored: bytes, own: Visit | None, bill: Bill | None) -> list[Event]:
        cast, task = self._cast, TASK.decode(stored)
        node, tape = task.node, Tape(self._recording.visits, own)
        call = Rehearsal(workflow, task, transitions.call_id(workflow, task), cast.at_once, tape, own, bill)
        records = await step(call, cast.runs.ready(workflow, node) or await cast.runs.require(workflow, node), stored)
        self.changed_calls += [node] * call.changed
        return [EVENT.decode(disguise.put_on(r.value or b"")) for r in records if r.topic == topics.EVENTS]

    def _play(self) -> bool:
        """Move the task on from its rest, if what was recorded can."""
        course, task = self.course, self.course.task
        cue = next((cue for cue in self._cues if cue.reopened == task.reopened and _fits(cue, task)), None)
        if cue is None:
            return self._sit_out(task)
        self._cues.remove(cue)
        limit = self._cast.workflow.nodes[task.node].timeout_sec if task.wait else None
        if cue.kind == "timeout" and cue.waits_for != "delay" and not (limit and limit <= (cue.timeout_sec or 0)):
            return False
        if cue.kind == "timeout" or (limit and limit != cue.timeout_sec and limit < cue.seconds):
            course.time_out()
        elif cue.kind == "decision":
            [decision] = cue.signals
            same = disguise.gist(cue.draft) == disguise.gist(task.output.draft)
            return (same or decision.kind != "approve") and course.decide(decision)
        elif cue.kind == "cancel":
            course.cancel(cue.signals[0])
        elif cue.kind == "redrive":
            course.redrive()
        else:
            course.reply(cue.signals)
        return True

    def _sit_out(self, task: Task) -> bool:
        """A delay passes, unless the recorded task is still in it."""
        last = self._recording.rests[-1]
        still = (last.status, last.state, len(self._recording.rests) - 1) == ("waiting", task.node, task.reopened)
        if not task.wait or task.wait.kind != "delay" or still or self._delays == MOST_DELAYS:
            return False
        self._delays += 1
        self.course.time_out()
        return True


def _fits(cue: Cue, task: Task) -> bool:
    if cue.kind == "redrive":
        failed = transitions.failed_step(task)
        return failed is not None and task.output.intermediate_steps[failed]["node"] == cue.node
    if task.wait is None:
        return cue.kind == "reopen"
    return cue.kind != "reopen" and (cue.node, cue.waits_for) == (task.node, task.wait.kind)


def _gist(events: list[Event]) -> bytes:
    last = events[-1]
    return disguise.gist([last["action"], last["status"], last.get("updates"), question_of(events)])
