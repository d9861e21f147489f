"""From workflow.yaml to a Workflow, or to all of its faults at once."""

import json
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import Any

from pipeline.records import topics
from pipeline.records.control import Version
from pipeline.workflow.definition import Node, Workflow
from pipeline.workflow.document import Document, Invalid
from pipeline.workflow.faults import Fault, FaultyWorkflow, Keys, nearest, suggest
from pipeline.workflow.files import DEFINITION, Files, PromptFile
from pipeline.workflow.graph import Vertex, graph_faults
from pipeline.workflow.settings import FAILED, FINISHED, HUMAN_REVIEW, Settings
from pipeline.workflow.templates import Template, leaves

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
        self._senders: list[str] = []
        self._settings = self._read_settings()
        written = self.document.content.get("nodes")
        written = written if isinstance(written, list) else []
        for index, content in enumerate(written):
            self._read_node(index, content)
        if written and len(self._places) == len(written):  # while a node lacks a name, any target may mean it
            self._add_built_in_nodes()
            self._check_graph()
            self._check_templates()

    def fault(self, node: str, keys: Keys, message: str, *, warning: bool = False) -> Fault:
        return self.document.fault(["nodes", self._places.get(node, 0), *keys], message, warning=warning)

    def finish(self, examples_digest: str | None) -> Workflow:
        if self.faults or self._settings is None:
            raise FaultyWorkflow(self.faults)
        files = dict(sorted(self._files.seen.items()))
        digest = blake2b(json.dumps([files, examples_digest]).encode(), digest_size=4).hexdigest()
        stages = [name for name, node in self.nodes.items() if not node.ends]
        version = Version(id=digest, files=files, examples_digest=examples_digest, stages=stages)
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

        if not isinstance(content, dict) or not _is_name(content.get("id")):
            return refuse("id", f'node {index + 1} needs a name and a type, as in "- {{id: greet, type: step}}".')
        name = str(content["id"])
        if name in self._places:
            return refuse("id", f"there are two nodes called {name}. Rename one.")
        if name in topics.BUILT_IN_STAGES:
            refuse("id", f'"{name}" is the name of a built-in stage. Rename the node.')
        self._places[name] = index
        kind = self._types.get(str(content.get("type")))
        self._graph[name] = _vertex(kind, content)
        if kind is None:
            what = f'has the unknown type "{content["type"]}"' if content.get("type") else 'needs a "type"'
            return refuse("type", f"{name} {what}. {suggest(str(content.get('type', '')), self._types)}")
        if kind.would_send_reply(content):
            self._senders.append(name)
        try:
            node = self.nodes[name] = self.document.validate(kind, content, ["nodes", index], name, self._files)
        except Invalid as invalid:
            self.faults += invalid.faults
            return self._read_the_rest(name, kind, content, {str(keys[0]) for keys, _ in invalid.found})
        self.faults += [self.fault(name, keys, message) for keys, message in (*node.faults(), *_outcome_faults(node))]
        return None

    def _read_the_rest(self, name: str, kind: type[Node], content: dict[str, Any], faulty: set[str]) -> None:
        """One faulty key should not hide the faults of the others."""
        try:
            node = kind.model_validate({key: content[key] for key in content.keys() - faulty}, context=self._files)
        except ValueError:
            return
        self.nodes[name] = node
        doubted = faulty if faulty <= _keys_of(kind) else faulty | (_keys_of(kind) - content.keys())
        if doubted.isdisjoint([kind.outcomes_key, "transitions"]):
            self.faults += [self.fault(name, keys, message) for keys, message in _outcome_faults(node)]

    def _add_built_in_nodes(self) -> None:
        sender = self._senders[0] if self._senders else FINISHED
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
        if not self._graph[FAILED].ends and FAILED in self.nodes:
            message = f'{FAILED} is where a task stops when even the fallback fails. Give it "type: end".'
            self.faults.append(self.fault(FAILED, ["type"], message))
        stages = [name for name, vertex in self._graph.items() if not vertex.ends]
        for name in stages:
            if name.endswith("_high") and (other := name.removesuffix("_high")) in stages:
                message = f'Kafka cannot tell the topic of {name} from "{other}.high", the urgent lane of {other}.'
                self.faults.append(self.fault(name, ["id"], f"{message} Rename the node."))
        max_steps = self._settings.max_steps if self._settings else -1
        for name, keys, message in graph_faults(self._graph, self._places, self._fallback(), max_steps):
            self.faults.append(self.fault(name, keys, message))

    def _fallback(self) -> str | None:
        """None if it is faulty."""
        content = self.document.content
        written = content.get("fallback", HUMAN_REVIEW)
        if not _is_name(written) or any(nearest(key, ["fallback"]) for key in content.keys() - _keys_of(Settings)):
            return None
        if (name := str(written)) not in self._graph:
            message = f'the fallback is "{name}", which is not a node. {suggest(name, self._graph)}'
            self.faults.append(self.document.fault(["fallback"], message))
            return None
        return name

    def _check_templates(self) -> None:
        for name, node in self.nodes.items():
            for keys, value in leaves(dict(node)):
                template = value.template if isinstance(value, PromptFile) else value
                for read, line in template.nodes_read.items() if isinstance(template, Template) else ():
                    if read not in self._graph:
                        message = (
                            f'{name} reads the data of "{read}", which is not a node. {suggest(read, self._graph)}'
                        )
                        in_file = isinstance(value, PromptFile)
                        self.faults.append(
                            Fault(value.path, line, message) if in_file else self.fault(name, keys, message)
                        )


def _is_name(value: Any) -> bool:
    return isinstance(value, str | int | float) and not isinstance(value, bool)


def _keys_of(section: type[Node | Settings]) -> set[str]:
    return {field.alias or name for name, field in section.model_fields.items()}


def _vertex(kind: type[Node] | None, content: dict[str, Any]) -> Vertex:
    written = content.get("transitions", {})
    edges = {key: str(to) for key, to in written.items() if _is_name(to)} if isinstance(written, dict) else {}
    whole = isinstance(written, dict) and len(edges) == len(written)
    if kind is None:
        return Vertex(edges, ends=not edges, waits=False, whole=whole)
    written_routes = list(kind.routes(content))
    routes = [route for route in written_routes if _is_name(route.target)]
    edges |= {route.outcome: str(route.target) for route in routes}
    # An unknown key may be a misspelt "transitions", or an outcome that is not indented under it.
    whole = whole and routes == written_routes and content.keys() <= _keys_of(kind)
    vertex = Vertex(edges, kind.ends, kind.waits, kind.ends or whole)
    if kind.chooses:
        return vertex._replace(routes={route.outcome: route.keys for route in routes})
    if kind.forks and isinstance(branches := content.get("branches"), list):
        return vertex._replace(branches=[str(name) for name in branches])
    return vertex


def _outcome_faults(node: Node) -> Iterator[tuple[Keys, str]]:
    known = node.outcomes() | {"failure", "skip"}
    for outcome in node.transitions:
        if not node.allows(outcome):
            fix = "An end has none." if node.ends else suggest(outcome, known)
            yield ["transitions", outcome], f'{node.id} has no outcome "{outcome}". {fix}'
    if node.when is not None and node.transitions and not {"skip", "success"} & set(node.transitions):
        yield ["when"], f'{node.id} can be skipped, but has nowhere to go then. Add a transition for "skip".'


def load_version(version: Version, types: NodeTypes) -> Workflow:
    return Draft(Files.of_version(version.files), types).finish(version.examples_digest)
