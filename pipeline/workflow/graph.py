"""The transitions as a graph: what is wrong with it, and a drawing of it."""

import re
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from pipeline.workflow.definition import Workflow
from pipeline.workflow.faults import Keys, nearest, suggest

NodeFault = tuple[str, Keys, str]


class Vertex(NamedTuple):
    """As much of a node as the graph needs, which is known even when the node has other faults."""

    transitions: Mapping[str, str]
    ends: bool
    waits: bool
    whole: bool = True  # False: some of its transitions could not be read, so it may lead anywhere
    branches: Sequence[str] | None = None  # of a parallel node
    routes: Mapping[str, Keys] | None = None  # of a router: where its options and its fallback are written


Graph = Mapping[str, Vertex]


def graph_faults(graph: Graph, written: Collection[str], fallback: str | None, max_steps: int) -> Iterator[NodeFault]:
    """One fault for each cause, and none for what follows from it.

    `written` are the nodes that the file defines. `fallback` is None if it could not be read.
    """
    for name in written:
        for outcome, target in graph[name].transitions.items():
            if target not in graph:
                keys = (graph[name].routes or {}).get(outcome, ["transitions", outcome])
                yield name, keys, f'{name} goes to "{target}", which is not a node. {suggest(target, graph)}'
    yield from _branch_faults(graph)
    graph = _through_branches({name: _as_meant(vertex, graph) for name, vertex in graph.items()})
    reach = {name: _depths(graph, [name]).keys() for name in graph}
    first = next(iter(graph))
    depths = _depths(graph, [first, fallback or first])

    for name in written:
        cycle = [other for other in written if other in reach[name] and name in reach[other]]
        if name != cycle[0]:
            continue
        if reach[name] <= set(cycle) and all(graph[n].whole and not graph[n].ends for n in cycle):
            loop = f": it only goes round {', '.join(cycle)}" if graph[name].transitions else ""
            fix = "Give it a transition that leads to finished, failed or human_review."
            yield name, ["transitions"], f"{name} has no way to an end{loop}. {fix}"
        led_to = any(name in reach[other] for other in written if other not in cycle)
        if name not in depths and not led_to and fallback and all(graph[n].whole for n in depths):
            yield name, ["id"], f"{name} is unreachable from {first}. Add a transition to it, or remove it."

    for name in written:
        if depths.get(name) == max_steps and not (graph[name].ends or graph[name].waits):
            yield name, ["id"], f"{name} would be step {max_steps + 1} at best, so it can never run. Raise max_steps."
            break


def _branch_faults(graph: Graph) -> Iterator[NodeFault]:
    entered = {next(iter(graph)), *(target for vertex in graph.values() for target in vertex.transitions.values())}
    for name, fork in graph.items():
        for index, branch in enumerate(fork.branches or ()):
            keys: Keys = ["branches", index]
            if branch not in graph:
                yield name, keys, f'{name} has the branch "{branch}", which is not a node. {suggest(branch, graph)}'
            elif graph[branch].ends or graph[branch].waits or graph[branch].branches is not None:
                yield name, keys, f"{branch} cannot be a branch: it ends, waits or forks. Put it after {name}."
            elif graph[branch].routes is not None:
                yield name, keys, f"{branch} cannot be a branch: it chooses the next node. Put it after {name}."
            elif branch not in entered and graph[branch].transitions.items() - fork.transitions.items():
                message = f"{branch} is a branch, so it goes on to the join and nowhere else."
                yield branch, ["transitions"], f"{message} Move these transitions to {name}."


def _through_branches(graph: Graph) -> Graph:
    """A parallel node leads to its branches, and they lead wherever it does."""
    joined = dict(graph)
    for name, fork in graph.items():
        for branch in filter(None, (b if b in graph else nearest(b, graph) for b in fork.branches or ())):
            onward = {f"{name} {outcome}": target for outcome, target in fork.transitions.items()} or {name: name}
            joined[name] = joined[name]._replace(transitions={**joined[name].transitions, f" {branch}": branch})
            joined[branch] = joined[branch]._replace(
                transitions={**joined[branch].transitions, **onward}, ends=graph[branch].ends or fork.ends
            )
    return joined


def _as_meant(vertex: Vertex, graph: Graph) -> Vertex:
    """A misspelt target has its fault. It stands for the nearest name or, if there is none, for an end."""
    meant = {outcome: to if to in graph else nearest(to, graph) for outcome, to in vertex.transitions.items()}
    known = {outcome: to for outcome, to in meant.items() if to}
    return vertex._replace(transitions=known, ends=vertex.ends or known != vertex.transitions)


def _depths(graph: Graph, roots: list[str]) -> dict[str, int]:
    """For each node that can be reached, the fewest steps before it since the start or a wait."""
    depths = dict.fromkeys(roots, 0)
    queue = deque(depths)
    while queue:
        name = queue.popleft()
        depth = 0 if graph[name].waits else depths[name] + 1
        for target in graph[name].transitions.values():
            if depth < depths.get(target, depth + 1):
                depths[target] = depth
                queue.append(target)
    return depths


def diagram(workflow: Workflow) -> str:
    """Mermaid text. States are numbered, since a node's id may be one of Mermaid's keywords."""
    state = {name: f"n{index}" for index, name in enumerate(workflow.nodes)}
    lines = ["stateDiagram-v2", *(f'state "{name}" as {state[name]}' for name in workflow.nodes), "[*] --> n0"]
    for name, node in workflow.nodes.items():
        for outcome, target in node.transitions.items():
            label = re.sub(r"[^\w.-]+", " ", outcome)  # Mermaid ends a label at ":" or ";"
            lines.append(f"{state[name]} --> {state[target]}: {label}")
        lines += [f"{state[name]} --> {state[branch]}: branch" for branch in getattr(node, "branches", ())]
        if node.ends:
            lines.append(f"{state[name]} --> [*]")
    return "\n    ".join(lines)
