"""A folder's resources, with scripts in place of all that would reach outside or need a secret."""

import inspect
import json
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from pydantic_core import to_json

from pipeline.errors import CallError
from pipeline.intake.text import read_text
from pipeline.models.completion import Completion, read_completion
from pipeline.models.connection import ModelConnection
from pipeline.models.endpoint import Endpoint
from pipeline.models.output import OutputSchema
from pipeline.models.reply import Choice, Message, Reply
from pipeline.nodes.asking import ModelHandle
from pipeline.nodes.call import Call
from pipeline.nodes.gate import Gate
from pipeline.nodes.kb_search import SearchTool
from pipeline.nodes.resources import DEFAULT_MODEL, Resources
from pipeline.nodes.tool_use import SEND_REPLY, Tool
from pipeline.records import public
from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.testing.script import ModelCall, Script, ToolCall
from pipeline.tools.python import PythonTool
from pipeline.tools.results import result_of
from pipeline.workflow.connections import Connections
from pipeline.workflow.document import Document
from pipeline.workflow.files import CONNECTIONS

_NOWHERE = "http://stand-in.invalid"
_ADDRESS = {"url", "method", "headers", "body", "base_url", "api_key"}

_asking: ContextVar[Task] = ContextVar("asking")


class StandIns(Resources):
    def __init__(self, folder: Path, model: object, tools: Mapping[str, object]) -> None:
        super().__init__(folder)
        self.failures: list[Exception] = []
        self.model_calls: list[ModelCall] = []
        self.tool_calls: list[ToolCall] = []
        self.replies: list[public.Reply] = []
        self.model_scripts: dict[str | None, Script] = {}  # by node; None is for all nodes
        if isinstance(model, Mapping):
            self.model_scripts = {node: Script(f'model["{node}"]', said, self.fail) for node, said in model.items()}
        elif model is not None:
            self.model_scripts = {None: Script("model", model, self.fail)}
        self.tool_scripts = {name: Script(f'tools["{name}"]', said, self.fail) for name, said in tools.items()}
        self._handles: dict[str, ModelHandle] = {}

    def fail(self, failure: Exception) -> CallError:
        self.failures.append(failure)
        return CallError("TEST_FAILED", str(failure))

    @cached_property
    def connections(self) -> Connections:
        """Effects, schemas, prices and limits are as written. Nothing comes from the environment."""
        path = self.folder / CONNECTIONS
        written = Document(CONNECTIONS, read_text(path) if path.exists() else "").content
        models, tools = ((written.get(kind) or {}).items() for kind in ("models", "tools"))
        kept = {
            "models": {name: {"model": name} | _without_secrets(entry) for name, entry in models},
            "tools": {name: _without_secrets(e) | ({"url": _NOWHERE} if "url" in e else {}) for name, e in tools},
        }
        return Connections(json.dumps(kept, ensure_ascii=False), {})

    def model(self, name: str, *, optional: bool) -> ModelHandle | None:
        if name in self._handles:
            return self._handles[name]
        if name in self.connections.names("models"):
            connection = self.connections.read("models", name, ModelConnection)
        elif optional and not self.model_scripts:
            return None
        else:
            connection = ModelConnection(model=DEFAULT_MODEL)
        gate = _WatchedGate(self._gate(f"model {name}", connection, connection.tokens_per_minute))
        client: Any = _ScriptedModel(self, connection)
        self._handles[name] = ModelHandle(connection, lambda: client, cast(Gate, gate))
        return self._handles[name]

    def tool(self, name: str, args: Collection[str] | None = None) -> Tool:
        real = super().tool(name, args)
        return replace(real, transport=_ScriptedTool(self, real))


def _without_secrets(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in _ADDRESS and "${" not in str(value)}


class _WatchedGate:
    """A model's client is not told whose call it serves, but the gate that the call goes through is."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def __getattr__(self, name: str) -> Any:
        return getattr(self._gate, name)

    async def through(self, call: Call, *args: Any, **options: Any) -> Any:
        _asking.set(call.task)
        return await self._gate.through(call, *args, **options)


class _ScriptedModel:
    """Its replies are read, checked against the schema and priced as a server's are."""

    def __init__(self, owner: StandIns, connection: ModelConnection) -> None:
        self._owner = owner
        self._connection = connection

    async def complete(
        self, messages: list[dict[str, str]], *, schema: OutputSchema | None = None, **_: object
    ) -> Completion:
        task, owner, connection = _asking.get(), self._owner, self._connection
        owner.model_calls.append(call := ModelCall(task.id, task.node, deepcopy(messages)))
        asker = f"{task.node} asked the model"
        if (script := owner.model_scripts.get(task.node) or owner.model_scripts.get(None)) is None:
            fix = f'model={{"{task.node}": [{"{…}" if schema else repr("…")}]}}'
            raise owner.fail(AssertionError(f"{asker}, which has no reply for it. Script one: {fix}"))
        said = await script.reply(asker, lambda function: function(call))
        text = said if isinstance(said, str) else to_json(said).decode()
        reply = Reply(choices=[Choice(message=Message(content=text), finish_reason="stop")])
        return read_completion(reply, messages, schema, connection.usd_per_million_tokens, Endpoint(connection))


class _ScriptedTool:
    def __init__(self, owner: StandIns, real: Tool) -> None:
        self._owner = owner
        self._real = real

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        owner, name, real = self._owner, self._real.name, self._real.transport
        owner.tool_calls.append(call := ToolCall(task.id, task.node, name, deepcopy(args), call_id))
        asker = f"{task.node} called the tool {name}"
        if script := owner.tool_scripts.get(name):
            own = real.check(deepcopy(args)) if isinstance(real, PythonTool) else deepcopy(args)
            result = result_of(await script.reply(asker, lambda function: _apply(function, call, own)))
        elif self._real.effect == "none" and isinstance(real, PythonTool | SearchTool):
            result = await real.call(task, call_id, args)
        elif name == SEND_REPLY:
            result = ToolResult("success")
        else:
            fix = f'Script its answer: tools={{"{name}": {{…}}}}'
            raise owner.fail(AssertionError(f"{asker}, which would reach outside the test. {fix}"))
        if name == SEND_REPLY and result.error_code is None:
            customer = task.request.customer_id
            owner.replies.append(
                public.Reply(task_id=task.id, call_id=call_id, customer_id=customer, text=args["text"])
            )
        return result

    async def close(self) -> None:
        if self._real.transport:
            await self._real.transport.close()


def _apply(function: Callable[..., Any], call: ToolCall, args: dict[str, Any]) -> Any:
    """As a Python tool is called, so that a test may give the real one."""
    named = inspect.signature(function).parameters
    return function(**args | {key: getattr(call, key) for key in ("task_id", "call_id") if key in named})
