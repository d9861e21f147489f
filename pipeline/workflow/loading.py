"""From workflow.yaml to a Workflow, or to all of its faults at once."""

import json
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import Any

from pipeline.records import topics
from pipeline.records.control import Version
from pipeline.workflow.definition import FAILED, FINISHED, HUMAN_REVIEW, Node, Settings, Workflow
from pipeline.workflow.document import Document
from pipeline.workflow.faults import Fault, FaultyWorkflow, Keys, suggest
from pipeline.workflow.files import DEFINITION, Files
from pipeline.workflow.graph import Vertex, graph_faults

NodeTypes = Mapping[str, type[Node]]


class Draft:
    """A definition as far as it could be read. `finish` gives the workflow, or raises the faults."""

    def __init__(self, files: Files, types: NodeTypes) -> None:
        self._files = files
        self._types = types
        self.document = Document(DEFINITION, files.read(DEFINITION))
        self.faults: list[Fault] = []
        self.nodes: dict[str, Node] = {}
        self._places: dict[str, int] = {}
        self._graph: dict[str, Vertex] = {}
        self._settings = self._read_settings()
        written = self.document.content.get("nodes")
        for index, content in enumerate(written if isinstance(written, list) else []):
            self._read_node(index, content)
        if self._places:
            self._add_built_in_nodes()
            self._check_graph()

    def fault(self, node: str, keys: Keys, message: str, *, warning: bool = False) -> Fault:
        return self.document.fault(["nodes", self._places.get(node, 0), *keys], message, warning=warning)

    def finish(self, examples_digest: str | None) -> Workflow:
        if self.faults or self._settings is None:
            raise FaultyWorkflow(self.faults)
        files = dict(sorted(self._files.seen.items()))
        digest = blake2b(json.dumps([files, examples_digest]).encode(), digest_size=4).hexdigest()
        version = Version(id=digest, files=files, examples_digest=examples_digest)
        return Workflow(self._settings, self.nodes, version)

    def _read_settings(self) -> Settings | None:
        try:
            return self.document.validate(Settings, self.document.content, [], "the workflow")
        except FaultyWorkflow as invalid:
            self.faults += invalid.faults
            return None

    def _read_node(self, index: int, content: Any) -> None:
        def refuse(key: str, message: str) -> None:
            self.faults.append(self.document.fault(["nodes", index, key], message))

        if not isinstance(content, dict) or content.get("id") is None:
            return refuse("id", f'node {index + 1} needs an "id" and a "type".')
        name = str(content["id"])
        if name in self._places:
            return refuse("id", f"there are two nodes called {name}. Rename one.")
        if name in topics.BUILT_IN_STAGES:
            refuse("id", f'"{name}" is the name of a built-in stage. Rename the node.')
        self._places[name] = index
        kind = self._types.get(str(content.get("type")))
        transitions = content.get("transitions")
        edges = {key: str(to) for key, to in transitions.items()} if isinstance(transitions, dict) else {}
        self._graph[name] = Vertex(edges, kind.ends if kind else not edges, bool(kind and kind.waits))
        if kind is None:
            what = f'has the unknown type "{content["type"]}"' if "type" in content else 'needs a "type"'
            return refuse("type", f"{name} {what}. {suggest(str(content.get('type', '')), self._types)}")
        try:
            node = self.document.validate(kind, content, ["nodes", index], name, self._files)
        except FaultyWorkflow as invalid:
            self.faults += invalid.faults
            node = self._without_faulty_keys(kind, content)
        else:
            self.nodes[name] = node
            self.faults += [self.fault(name, keys, message) for keys, message in node.faults()]
        self.faults += [self.fault(name, keys, message) for keys, message in _outcome_faults(node)]
        return None

    def _without_faulty_keys(self, kind: type[Node], content: dict[str, Any]) -> Node:
        """The node as written, unchecked: enough to tell which outcomes it has."""
        known = {field.alias or name for name, field in kind.model_fields.items()}
        node = kind.model_construct(**{key: value for key, value in content.items() if key in known})
        return node.model_copy(update={"transitions": self._graph[str(content["id"])].transitions})

    def _add_built_in_nodes(self) -> None:
        sender = next((node.id for node in self.nodes.values() if node.sends_reply), FINISHED)
        decisions = {"approve": sender, "resolve": FINISHED, "reject": FAILED}
        built_in: dict[str, dict[str, Any]] = {
            HUMAN_REVIEW: {"type": "wait", "for": "decision", "transitions": decisions},
            FINISHED: {"type": "end", "status": "finished"},
            FAILED: {"type": "end", "status": "failed"},
        }
        for name, content in built_in.items():
            if name not in self._graph:
                node = self.nodes[name] = self._types[content["type"]].model_validate({"id": name, **content})
                self._graph[name] = Vertex(node.transitions, node.ends, node.waits)

    def _check_graph(self) -> None:
        content = self.document.content
        fallback = str(content.get("fallback", HUMAN_REVIEW))
        if fallback not in self._graph:
            message = f'the fallback is "{fallback}", which is not a node. {suggest(fallback, self._graph)}'
            self.faults.append(self.document.fault(["fallback"], message))
        if not self._graph[FAILED].ends:
            message = f'{FAILED} is where a task stops when even the fallback fails. Give it "type: end".'
            self.faults.append(self.fault(FAILED, ["type"], message))
        max_steps = self._settings.max_steps if self._settings else -1
        for name, keys, message in graph_faults(self._graph, self._places, fallback, max_steps):
            self.faults.append(self.fault(name, keys, message))


def _outcome_faults(node: Node) -> Iterator[tuple[Keys, str]]:
    try:
        known = node.outcomes() | {"failure", "skip"}
    except (AttributeError, TypeError):
        return  # the key that decides its outcomes is faulty, and has been reported
    for outcome in node.transitions:
        if not node.allows(outcome):
            fix = "An end has none." if node.ends else suggest(outcome, known)
            yield ["transitions", outcome], f'{node.id} has no outcome "{outcome}". {fix}'
    if node.when is not None and not node.ends and not {"skip", "success"} & set(node.transitions):
        yield ["when"], f'{node.id} can be skipped, but has nowhere to go then. Add a transition for "skip".'


def load_version(version: Version, types: NodeTypes) -> Workflow:
    return Draft(Files.of_version(version.files), types).finish(version.examples_digest)
