"""Whether a node would do what a recorded one did, given the same task."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pipeline.errors import InputError
from pipeline.evaluation.replay.recording import Visit
from pipeline.nodes.classify import Classify
from pipeline.nodes.kb_search import SearchTool
from pipeline.nodes.resources import Resources
from pipeline.nodes.rule import Rule
from pipeline.nodes.step import Step
from pipeline.nodes.tool_call import ToolCall
from pipeline.nodes.tool_use import KB_SEARCH
from pipeline.workflow.definition import Node, Workflow
from pipeline.workflow.document import Document
from pipeline.workflow.files import DEFINITION, plain_path
from pipeline.workflow.templates import leaves


class Likeness:
    def __init__(self, workflow: Workflow, resources: Resources) -> None:
        self._workflow = workflow
        self._resources = resources
        self._written: dict[str, dict[str, object]] = {}
        self._here: dict[str, tuple[str | None, str | None]] = {}

    def holds(self, visit: Visit) -> bool:
        if self._nodes(visit.workflow)[visit.node] != self._nodes(self._workflow)[visit.node]:
            return False
        digest, model = self.on_this_machine(visit.node)
        if digest and visit.events[-1].get("source_digest", digest) != digest:
            return False
        return model is None or all(event.get("model", model) == model for event in visit.events)

    def on_this_machine(self, name: str) -> tuple[str | None, str | None]:
        """What no version holds: the digest of a node's Python or articles, and its model. None if there is none."""
        if name not in self._here:
            node, digest, model = self._workflow.nodes[name], None, None
            with suppress(InputError):  # it is reported if the node has to run
                digest = self._digest(node)
                handle = self._resources.model(named, optional=True) if (named := getattr(node, "model", "")) else None
                model = handle.connection.model if handle else None
            self._here[name] = digest, model
        return self._here[name]

    def _digest(self, node: Node) -> str | None:
        if isinstance(node, Step):
            return self._resources.function(node.function).digest
        if isinstance(node, Rule):
            return node.code_digest(self._resources)
        if isinstance(node, ToolCall) and node.tool == KB_SEARCH:
            search = self._resources.tool(KB_SEARCH).transport
            return search.digest if isinstance(search, SearchTool) else None
        return None

    def _nodes(self, workflow: Workflow) -> dict[str, object]:
        if (version := workflow.source.id) not in self._written:
            nodes = Document(DEFINITION, workflow.source.files[DEFINITION]).content["nodes"]
            written = {str(node["id"]): node for node in nodes}
            self._written[version] = {
                name: list(_behaviour(workflow, node, written.get(name, {}))) for name, node in workflow.nodes.items()
            }
        return self._written[version]


def _behaviour(workflow: Workflow, node: Node, written: dict[str, Any]) -> Iterator[object]:
    """Only a tool's outcome depends on which transitions there are."""
    yield {key: value for key, value in written.items() if key not in ("transitions", "concurrency")}
    yield list(filter(None, (workflow.source.files.get(plain_path(str(leaf))) for _, leaf in leaves(written))))
    yield workflow.settings.context, workflow.settings.budget
    if isinstance(node, ToolCall) or node.waits:
        yield sorted(node.transitions)
    if isinstance(node, Classify):
        yield workflow.source.examples_digest
    if node.chooses:
        yield [(when := workflow.nodes[name].when) and when.source for name in node.transitions.values()]
