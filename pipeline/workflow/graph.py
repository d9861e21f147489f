"""The transitions as a graph: what is wrong with it, and a drawing of it."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import Keys, suggest


class Vertex(NamedTuple):
    """As much of a node as the graph needs, which is known even when the node has other faults."""

    transitions: Mapping[str, str]
    ends: bool
    waits: bool


def graph_faults(
    graph: Mapping[str, Vertex], written: Collection[str], fallback: str, max_steps: int
) -> Iterator[tuple[str, Keys, str]]:
    """Each fault's node, keys and message. `written` are the nodes that the file defines."""
    broken = False
    for name in written:
        for outcome, target in graph[name].transitions.items():
            if target not in graph:
                broken = True
                fix = suggest(target, graph)
                yield name, ["transitions", outcome], f'{name} goes to "{target}", which is not a node. {fix}'

    first = next(iter(graph))
    depths = _depths(graph, [first, fallback])
    ending = _ending(graph)
    for name in written:
        if name not in ending:
            fix = "Give it a transition that leads to finished, failed or human_review."
            yield name, ["transitions"], f"{name} has no way to an end. {fix}"
        if name not in depths and not (broken and _awaited(name, graph)):
            yield name, ["id"], f"{name} is unreachable from {first}. Add a transition to it, or remove it."
        elif depths.get(name) == max_steps and not (graph[name].ends or graph[name].waits):
            yield name, ["id"], f"{name} would be step {max_steps + 1} at best, so it can never run. Raise max_steps."


def _depths(graph: Mapping[str, Vertex], roots: list[str]) -> dict[str, int]:
    """For each node that can be reached, the fewest steps before it since the start or a wait."""
    depths = {root: 0 for root in roots if root in graph}
    queue = deque(depths)
    while queue:
        name = queue.popleft()
        depth = 0 if graph[name].waits else depths[name] + 1
        for target in graph[name].transitions.values():
            if target in graph and depth < depths.get(target, depth + 1):
                depths[target] = depth
                queue.append(target)
    return depths


def _ending(graph: Mapping[str, Vertex]) -> set[str]:
    """The nodes from which an end can be reached. A misspelt target counts as one: it has a fault of its own."""
    ending = {name for name, vertex in graph.items() if vertex.ends}
    while more := {
        name
        for name, vertex in graph.items()
        if name not in ending and any(to in ending or to not in graph for to in vertex.transitions.values())
    }:
        ending |= more
    return ending


def _awaited(name: str, graph: Mapping[str, Vertex]) -> bool:
    """Whether mending the misspelt targets as suggested would reach this node."""
    misspelt = {to for vertex in graph.values() for to in vertex.transitions.values() if to not in graph}
    return name in _depths(graph, [node for node in graph if any(f'"{node}"' in suggest(to, graph) for to in misspelt)])


def diagram(workflow: Workflow) -> str:
    """Mermaid text. States are numbered, since a node's id may be one of Mermaid's keywords."""
    state = {name: f"n{index}" for index, name in enumerate(workflow.nodes)}
    lines = ["stateDiagram-v2", *(f'state "{name}" as {state[name]}' for name in workflow.nodes), "[*] --> n0"]
    for name, node in workflow.nodes.items():
        lines += [f"{state[name]} --> {state[target]}: {outcome}" for outcome, target in node.transitions.items()]
        if node.ends:
            lines.append(f"{state[name]} --> [*]")
    return "\n    ".join(lines)
