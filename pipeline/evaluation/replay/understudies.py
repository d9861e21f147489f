"""A folder's models and tools, behind a tape.

1. A call that was recorded gets its answer again, and is not made.
2. Any other call of a model, or of a tool without an effect, is made if it may be. No tool gets a made-up value.
3. A call with an effect is never made. A message is taken to have arrived, and after any other the task stops.
"""

import asyncio
import uuid
from collections.abc import Awaitable, Callable, Collection
from contextvars import ContextVar
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from pipeline import clock
from pipeline.engine.budget import total_cost
from pipeline.errors import CallError
from pipeline.evaluation.replay import disguise
from pipeline.evaluation.replay.recording import Visit
from pipeline.evaluation.replay.tape import Tape, question
from pipeline.models.completion import Completion
from pipeline.models.output import OutputSchema
from pipeline.nodes.asking import Messages, ModelHandle
from pipeline.nodes.call import Call
from pipeline.nodes.desk import Progress
from pipeline.nodes.gate import Gate
from pipeline.nodes.kb_search import SearchTool
from pipeline.nodes.resources import Resources
from pipeline.nodes.tool_use import SEND_REPLY, Tool
from pipeline.records.task import TASK, Task
from pipeline.records.tool import ToolResult
from pipeline.workflow.definition import Workflow

T = TypeVar("T")


class Unanswered(BaseException):
    """A changed call that is not made. Like a cancellation, it passes through a node's own error handling."""

    def __init__(self, reason: str, request: bytes) -> None:
        super().__init__(reason)
        self.request = request


@dataclass
class Bill:
    """What a replay has really called."""

    model_calls: int = 0
    tool_calls: int = 0
    tokens: int = 0
    cost_usd: float | None = 0


class Rehearsal(Call):
    """Without a `bill` it makes no call at all."""

    def __init__(
        self, workflow: Workflow, task: Task, call_id: str, slots: int, tape: Tape, own: Visit | None, bill: Bill | None
    ) -> None:
        super().__init__(workflow, task, call_id, slots)
        self.tape = tape
        self.bill = bill
        self.live = False  # a model's call has passed its gate
        self.changed = False  # a call was not on the tape
        self._capped = own is not None and own.events[-1]["status"] == "capped"

    async def intend(self) -> bool:
        return True

    async def idle(self, waiter: asyncio.Future[None]) -> None:
        await waiter

    def tally(self, name: str, most: int, seconds: float) -> bool:
        return not self._capped


_asking: ContextVar[Rehearsal] = ContextVar("asking")


class Understudies(Resources):
    def __init__(self, folder: Path, progress: Progress | None) -> None:
        super().__init__(folder, shadow=True, progress=progress)
        # A masked ticket may be classified otherwise, so the classifier's answers are reused too.
        self.guesses: dict[tuple[str | None, str], tuple[str, float, tuple[str, ...]]] = {}
        self.run_id = uuid.uuid4().hex[:8]  # under the recorded key, a server might repeat the recorded answer
        real = self.desk.classifier
        self.desk.classifier = lambda digest: _Classifier(self.guesses, digest, real(digest))  # type: ignore[method-assign, assignment, return-value]

    def model(self, name: str, *, optional: bool) -> ModelHandle | None:
        if (real := super().model(name, optional=optional)) is None:
            return None
        model: Any = _Model(real, self.run_id)
        return ModelHandle(real.connection, lambda: model, cast(Gate, model))

    def tool(self, name: str, args: Collection[str] | None = None) -> Tool:
        real = super().tool(name, args)
        return _Tool(**{key.name: getattr(real, key.name) for key in fields(real)}, run_id=self.run_id)


class _Classifier(NamedTuple):
    guesses: dict[tuple[str | None, str], Any]
    digest: str | None
    real: Callable[[], Any]
    large: None = None  # asking the real one would load it, which recorded guesses do not need

    def __call__(self) -> "_Classifier":
        return self

    @property
    def intents(self) -> Any:
        return self.real().intents

    def predict(self, text: str) -> Any:
        return self.guesses.get((self.digest, text)) or self.real().predict(text)


class _Model:
    """A model's gate and its client in one. A recorded answer waits for no quota."""

    def __init__(self, real: ModelHandle, run_id: str) -> None:
        self._real = real
        self._run_id = run_id

    async def through(self, call: Rehearsal, attempt: Callable[[], Awaitable[T]], retries: int, **options: Any) -> T:
        _asking.set(call)
        try:
            return await attempt()
        except Unanswered:
            if call.bill is None:
                raise
        call.live = call.changed = True
        try:
            return await self._real.gate.through(call, attempt, retries, **options)
        finally:
            call.live = False

    def correct(self, tokens: int) -> None:
        if _asking.get().live:
            self._real.gate.correct(tokens)

    async def complete(
        self, messages: Messages, *, call_id: str, schema: OutputSchema | None, **limit: Any
    ) -> Completion:
        call, model = _asking.get(), self._real.connection.model
        if call.live and (bill := call.bill):
            bill.model_calls += 1
            key = f"{call_id}.replay-{self._run_id}"
            answer = await self._real.client().complete(messages, call_id=key, schema=schema, **limit)
            bill.tokens += answer.tokens
            bill.cost_usd = total_cost([bill.cost_usd, answer.cost_usd])
            return answer
        asked = question(model, call.workflow.nodes[call.task.node], messages)
        if (recorded := call.tape.completion(asked)) is None:
            raise Unanswered(f"the call of {model} has changed, and calls are forbidden", asked)
        return replace(recorded, value=schema.read(recorded.text)) if schema and not recorded.error else recorded


@dataclass(frozen=True)
class _Tool(Tool):
    run_id: str = ""

    async def use(
        self,
        call: Call,
        args: dict[str, Any],
        timeout: float | None,
        retries: int,
        *,
        patient: bool = True,
        key: str | None = None,
    ) -> ToolResult:
        assert isinstance(call, Rehearsal)
        key, request = key or call.id, self._request(call.task, args)
        searches = isinstance(self.transport, SearchTool)
        digest = self.transport.digest if isinstance(self.transport, SearchTool) else None
        if result := call.tape.result(self.name, request, self._request, digest):
            call.log("tool_call", result.status, clock.now(), tool=self.name, args=args)
            return replace(result, request_id=key, tool=self.name)
        if self.effect != "none":
            if self.name != SEND_REPLY and not call.workflow.nodes[call.task.node].waits:
                raise Unanswered(
                    f"the call of {self.name} has changed, and is not made since it has an effect", request
                )
        elif not searches:  # which reads only the folder
            if self._is_masked(call.task, args):
                raise Unanswered(f"the call of {self.name} has changed, and needs a value that is masked", request)
            if call.bill is None:
                raise Unanswered(f"the call of {self.name} has changed, and calls are forbidden", request)
            call.bill.tool_calls += 1
            call.changed = True
        result = await super().use(call, args, timeout, retries, patient=patient, key=f"{key}.replay-{self.run_id}")
        return replace(result, data={} if self.effect != "none" else result.data, request_id=key)

    def _request(self, task: Task, args: dict[str, Any]) -> bytes:
        return disguise.gist([self.name, sorted(args.items()), self._rendered(task, args)])

    def _rendered(self, task: Task, args: dict[str, Any]) -> object:
        """An HTTP request can be made of any part of the task."""
        render = getattr(self.transport, "rendered", None)
        try:
            return render(task, "", args) if render else None
        except CallError:
            return None

    def _is_masked(self, task: Task, args: dict[str, Any]) -> bool:
        if not disguise.is_masked(task):
            return False
        bare = TASK.decode(disguise.take_off(TASK.encode(task)))
        return disguise.shows_in(args) or self._rendered(task, args) != self._rendered(bare, args)
