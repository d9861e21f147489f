"""Where a workflow's nodes and transitions go on the page. Graphviz gets only numbers and sizes, and gives places."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from pygraphviz import AGraph

from pipeline.records.topics import START
from pipeline.workflow.definition import Workflow

MARGIN = 6
PAGE_WIDTH, COLUMN_WIDTH, COLUMN_HEIGHT = 1400, 720, 450
LABEL_CHARACTERS = 24
_STAGE_SIZE, _END_SIZE = (208, 50), (96, 28)
_NAME_WIDTH, _LABEL_WIDTH = 7.6, 5.8  # of a character


class Box(NamedTuple):
    name: str
    ends: bool
    x: float
    y: float
    width: float
    height: float


class Arrow(NamedTuple):
    label: str
    main: bool
    path: str
    x: float  # of the label
    y: float


class Drawing(NamedTuple):
    width: float
    height: float
    boxes: list[Box]
    arrows: list[Arrow]

    @property
    def is_column(self) -> bool:
        return self.width <= COLUMN_WIDTH and self.height >= COLUMN_HEIGHT


def draw(workflow: Workflow) -> Drawing:
    """Downwards if that fills the column beside the charts, else across the page if it fits there."""
    down = _lay_out(workflow, rankdir="TB", ranksep=0.16, nodesep=0.22)
    if down.is_column:
        return down
    across = _lay_out(workflow, rankdir="LR", ranksep=0.4, nodesep=0.3)
    return across if across.width <= max(PAGE_WIDTH, down.width) else down


def _lay_out(workflow: Workflow, **settings: object) -> Drawing:
    outcomes = _transitions(workflow)
    names = list(dict.fromkeys(name for pair in outcomes for name in pair))
    main = _main_way(workflow)
    graph = AGraph(directed=True, **settings)
    graph.node_attr.update(shape="box", fixedsize=True, label="")
    for number, name in enumerate(names):
        width, height = _size(name, _ends(workflow, name))
        graph.add_node(number, width=width / 72, height=height / 72, group="main" if name in main else "")
    labels, main_pairs = {pair: _label(found) for pair, found in outcomes.items()}, set(pairwise(main))
    for pair, label in labels.items():
        room = f'width="{int(len(label) * _LABEL_WIDTH) + 10}" height="12"'
        space = f'<<table border="0" cellpadding="0" fixedsize="true" {room}><tr><td></td></tr></table>>'
        graph.add_edge(*map(names.index, pair), label=space, arrowsize=0.6, weight=20 if pair in main_pairs else 1)
    graph.layout("dot")

    _, _, width, height = map(float, graph.graph_attr["bb"].split(","))

    def place(point: str) -> tuple[float, float]:
        x, y = map(float, point.split(",")[-2:])
        return round(x + MARGIN, 1), round(height - y + MARGIN, 1)

    boxes, arrows = [], []
    for number, name in enumerate(names):
        (x, y), size = place(graph.get_node(number).attr["pos"]), _size(name, ends := _ends(workflow, name))
        boxes.append(Box(name, ends, x - size[0] / 2, y - size[1] / 2, *size))
    for pair, label in labels.items():
        edge = graph.get_edge(*map(names.index, pair)).attr
        tip, first, *curve = ("{},{}".format(*place(point)) for point in edge["pos"].split())
        arrows.append(Arrow(label, pair in main_pairs, f"M{first} C{' '.join(curve)} L{tip}", *place(edge["lp"])))
    return Drawing(width + 2 * MARGIN, height + 2 * MARGIN, boxes, arrows)


def _transitions(workflow: Workflow) -> dict[tuple[str, str], list[str]]:
    """The outcomes that lead from one node to another. A built-in node that nothing leads to is left out."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list, {(START, workflow.first): []})
    reached = [workflow.first]
    for name in reached:
        node = workflow.nodes[name]
        ways = [*(("branch", branch) for branch in getattr(node, "branches", ())), *node.transitions.items()]
        for outcome, target in ways:
            found[name, target] += [outcome] if outcome != target else []
            reached += [target] if target not in reached else []
        if name == reached[-1] and (fallback := workflow.settings.fallback) not in reached:
            found[workflow.first, fallback].append("fallback")
            reached.append(fallback)
    return found


def _main_way(workflow: Workflow) -> list[str]:
    """By each node's first transition, up to one that chooses. It is drawn straight."""
    way, name = [START], workflow.first
    while name not in way:
        way.append(name)
        node = workflow.nodes[name]
        name = name if node.chooses else next(iter(node.transitions.values()), name)
    return way


def _ends(workflow: Workflow, name: str) -> bool:
    return name != START and workflow.nodes[name].ends


def _size(name: str, ends: bool) -> tuple[float, float]:
    width, height = _END_SIZE if ends else _STAGE_SIZE
    return max(width, len(name) * _NAME_WIDTH + 40), height


def _label(outcomes: list[str]) -> str:
    label = ", ".join(outcomes)
    if len(label) <= LABEL_CHARACTERS:
        return label
    return outcomes[0][:LABEL_CHARACTERS] + (f" +{len(outcomes) - 1}" if outcomes[1:] else "…")
