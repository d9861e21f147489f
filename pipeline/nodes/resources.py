"""What nodes need from this machine: the folder's Python, its connections, its classifier and its articles."""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pipeline.errors import InputError
from pipeline.intake.text import read_text
from pipeline.models.connection import ModelConnection
from pipeline.nodes.asking import ModelHandle
from pipeline.nodes.desk import KB, Desk, Progress
from pipeline.nodes.gate import Gate, OnOutage
from pipeline.nodes.kb_search import SearchTool
from pipeline.nodes.tool_use import KB_SEARCH, OWN_ARGS, SEND_REPLY, Tool
from pipeline.tools.connection import ToolConnection
from pipeline.tools.functions import Function, declared_tools
from pipeline.tools.python import PythonTool
from pipeline.traffic.limits import Limits
from pipeline.workflow.connections import Connections
from pipeline.workflow.faults import Fault, FaultyKey, FaultyWorkflow, NotConfigured, at, suggest
from pipeline.workflow.files import CONNECTIONS

if TYPE_CHECKING:
    from pipeline.models.client import Model

T = TypeVar("T")
DEFAULT_MODEL = "default_llm"
TOOLS_MODULE = "tools"


class Resources:
    """Looking a thing up is quick. What is slow to build comes as a function, and `load` builds all of those."""

    def __init__(self, folder: Path, *, shadow: bool = False, progress: Progress | None = None) -> None:
        self.folder = folder
        self._shadow = shadow
        self._progress = progress
        self._slow: list[Callable[[], object]] = []
        self._tools: dict[str, Tool] = {}
        self._models: dict[str, ModelHandle] = {}
        self._clients: list[Model] = []
        self.looked_up: set[str] = set()  # the names of models and tools
        self.gates: list[Gate] = []
        self.on_outage: OnOutage = lambda connection, error: None
        self.desk = Desk(folder, self._later, progress)

    def _later(self, build: Callable[[], T]) -> Callable[[], T]:
        self._slow.append(built := cache(build))
        return built

    def load(self) -> None:
        while self._slow:
            self._slow.pop()()

    def refresh(self) -> None:
        """A new version may come with new connections and examples. Those that are in use stay as they are."""
        vars(self).pop("connections", None)
        self.desk.refresh()

    @cached_property
    def connections(self) -> Connections:
        path = self.folder / CONNECTIONS
        try:
            text = read_text(path) if path.exists() else ""
        except InputError as error:
            raise FaultyWorkflow([Fault(CONNECTIONS, 1, str(error))]) from None
        return Connections(text, os.environ)

    @property
    def has_knowledge(self) -> bool:
        return (self.folder / KB).exists() or KB_SEARCH in self.connections.names("tools")

    def function(self, reference: str) -> Function:
        return Function(self.folder, reference)

    def model(self, name: str, *, optional: bool) -> ModelHandle | None:
        self.looked_up.add(name)
        if name in self._models:
            return self._models[name]
        if name in self.connections.names("models"):
            connection = self.connections.read("models", name, ModelConnection)
        elif name != DEFAULT_MODEL:
            fix = suggest(name, [DEFAULT_MODEL, *self.connections.names("models")])
            raise InputError(f'{CONNECTIONS} has no model "{name}". {fix}')
        elif found := ModelConnection.from_environment(os.environ):
            connection = found
        elif optional:
            return None
        else:
            fix = f"Set PIPELINE_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY, or add {name} to {CONNECTIONS}."
            raise NotConfigured(f"no model is configured. {fix}")

        def connect() -> "Model":
            from pipeline.models.client import Model  # aiohttp is slow to import

            self._clients.append(Model(connection))
            return self._clients[-1]

        gate = self._gate(f"model {name}", connection, connection.tokens_per_minute)
        self._models[name] = ModelHandle(connection, self._later(connect), gate)
        return self._models[name]

    def tool(self, name: str, args: Collection[str] | None = None) -> Tool:
        """`args` are the names of the arguments that it will be given."""
        self.looked_up.add(name)
        if name not in self._tools:
            self._tools[name] = self._new_tool(name)
        tool = self._tools[name]
        if args is not None:
            for check in tool.name_checks:
                check(args)
        return tool

    def _new_tool(self, name: str) -> Tool:
        if name in self.connections.names("tools"):
            connection = self.connections.read("tools", name, ToolConnection)
            try:
                return self._connected_tool(name, connection)
            except FaultyKey as faulty:
                raise FaultyWorkflow(faulty.faults(partial(self.connections.fault, "tools", name))) from None
        if name == KB_SEARCH:
            return Tool(
                name,
                SearchTool(self.folder, self._later, self._progress),
                "none",
                name_checks=(partial(_built_in_takes, name),),
            )
        if name == SEND_REPLY:
            return Tool(name, None, "once", shadow=self._shadow, name_checks=(partial(_built_in_takes, name),))
        if ":" in name:
            return self._python_tool(name, name, Limits())
        if name in (declared := declared_tools(self.folder, TOOLS_MODULE)):
            return self._python_tool(name, f"{TOOLS_MODULE}:{name}", Limits())
        fix = suggest(name, [KB_SEARCH, SEND_REPLY, *self.connections.names("tools"), *declared])
        raise InputError(f'"{name}" is not a built-in tool, nor one in {CONNECTIONS} or {TOOLS_MODULE}.py. {fix}')

    def _python_tool(self, name: str, reference: str, limits: Limits) -> Tool:
        python, gate = PythonTool(self.function(reference)), self._gate(f"tool {name}", limits)
        described = python.description, python.signature.schema
        return Tool(name, python, python.effect, gate, python.check, self._shadow, *described, (python.must_take,))

    def _connected_tool(self, name: str, connection: ToolConnection) -> Tool:
        if connection.function is not None:
            with at("function"):
                tool = self._python_tool(name, connection.function, connection)
        else:
            from pipeline.tools.http import HttpTool  # aiohttp is slow to import

            http, gate = HttpTool(connection), self._gate(f"tool {name}", connection)
            tool = Tool(name, http, "once", gate, shadow=self._shadow, sends_args=http.sends_args)
        if connection.input_schema is not None:
            from pipeline.tools.arguments import ArgumentSchema  # and so is jsonschema

            with at("input_schema"):
                written = ArgumentSchema.in_file(
                    connection.input_schema, read_text(self.folder / connection.input_schema)
                )
            checks = [check for check in (written.check, tool.check) if check]
            tool = replace(tool, check=lambda args: [check(args) for check in checks], schema=lambda: written.schema)
            tool = replace(tool, name_checks=(*tool.name_checks, written.must_take))
        effect = "none" if name == KB_SEARCH else connection.effect or tool.effect
        return replace(tool, effect=effect, description=connection.description or tool.description)

    @cached_property
    def claims_gate(self) -> Gate:
        """A download that fails is an outage like any other."""
        return self._gate("claims rule", Limits())

    def _gate(self, name: str, limits: Limits, tokens_per_minute: float | None = None) -> Gate:
        self.gates.append(Gate(name, limits, lambda name, error: self.on_outage(name, error), tokens_per_minute))
        return self.gates[-1]

    def repeat_outages(self) -> None:
        """Tell `on_outage` again of those that go on."""
        for gate in self.gates:
            if gate.outage:
                self.on_outage(gate.name, gate.outage)

    async def close(self) -> None:
        for resource in (*self._clients, *(tool.transport for tool in self._tools.values())):
            if resource is not None:
                await resource.close()


def _built_in_takes(tool: str, names: Collection[str]) -> None:
    for name in sorted(set(names) - set(OWN_ARGS[tool])):
        raise InputError(f'the built-in {tool} has no argument "{name}". {suggest(name, OWN_ARGS[tool])}')
