"""Finds the ways by which a model's words could reach a customer without passing a rule or a person.

Every way that the engine can take counts, whether a transition names it or not. Steps and tools are the user's own
code, and are taken neither to pass a model's words on nor to check them.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from pipeline.nodes.classify import Classify
from pipeline.nodes.model_call import ModelCall
from pipeline.nodes.parallel import Parallel
from pipeline.nodes.router import Router
from pipeline.nodes.rule import Rule
from pipeline.nodes.tool_call import ToolCall
from pipeline.nodes.wait import Wait
from pipeline.workflow.definition import STANDS_FOR, Node, Workflow
from pipeline.workflow.graph import NodeFault
from pipeline.workflow.reading import Place
from pipeline.workflow.settings import FAILED, HUMAN_REVIEW
from pipeline.workflow.templates import Template, leaves

_DRAFT = ("output", "draft")
_NO_ANSWER = ("skip", "failure", "empty", "over_budget")


class _Words(NamedTuple):
    """A model's words, on their way."""

    at: str
    are_draft: bool  # so a built-in rule would read them


def unchecked_sends(workflow: Workflow) -> Iterator[NodeFault]:
    for sender in workflow.nodes.values():
        for key, place in _sent_by(sender):
            if found := _shortest_way(workflow, sender, place):
                yield sender.id, [key], found
                break


def _sent_by(node: Node) -> Iterator[tuple[str, Place]]:
    if isinstance(node, Wait) and node.ask:
        yield from (("ask", place) for place in node.ask.shown)
    if isinstance(node, ToolCall) and node.sends_reply:
        if "text" not in node.args:
            yield "tool", _DRAFT
        templates = [leaf for _, leaf in leaves(node.args) if isinstance(leaf, Template)]
        yield from (("args", place) for template in templates for place in template.shown)


def _shortest_way(workflow: Workflow, sender: Node, place: Place) -> str | None:
    ways = []
    for node in _entered(workflow):
        members = _members(workflow, node)
        for author in (member for member in members if _writes(member, place)):
            if way := _way(workflow, node, author, sender, place):
                ways.append((way, author))
    if not ways:
        return None
    way, author = min(ways, key=lambda found: len(found[0]))
    if place == _DRAFT:
        fix = "Put a rule that reads the draft on that path, or lead it to human_review."
    else:
        fix = (
            f"It sends {'.'.join(place)}: send a checked draft, or put a rule of your own or human_review on that path."
        )
    return (
        f"{sender.id} can send what the model wrote at {author.id} without a rule or a person: {' '.join(way)}. {fix}"
    )


def _way(workflow: Workflow, start: Node, author: Node, sender: Node, place: Place) -> list[str] | None:
    """`start` is the author, or the parallel node that it is a branch of."""
    only_as_draft = place[0] == "output"
    alone = [member for member in _members(workflow, start) if _drafts(member)] == [author]
    first = [
        (_Words(target, only_as_draft or (alone and place[0] == "data")), [start.id, f"-{label}->", target])
        for outcome, label, target in _exits(workflow, start)
        if not (isinstance(start, ModelCall) and outcome in _NO_ANSWER and place[0] != "memory")
    ]
    queue, seen = deque(first), set()
    while queue:
        words, way = queue.popleft()
        if words in seen:
            continue
        seen.add(words)
        node = workflow.nodes[words.at]
        members = _members(workflow, node)
        if any(member is sender for member in members):
            return way
        replaced = not only_as_draft and any(_drafts(member) and member is not author for member in members)
        for outcome, label, target in _exits(workflow, node):
            if not _checks(workflow, node, outcome, words):
                queue.append((_Words(target, words.are_draft and not replaced), [*way, f"-{label}->", target]))
    return None


def _entered(workflow: Workflow) -> Iterator[Node]:
    """All but those that only ever run as a branch."""
    targets = {target for node in workflow.nodes.values() for target in node.transitions.values()}
    targets |= {workflow.first, workflow.settings.fallback, HUMAN_REVIEW}
    return (node for node in workflow.nodes.values() if node.id in targets)


def _members(workflow: Workflow, node: Node) -> list[Node]:
    return [workflow.nodes[name] for name in node.branches] if isinstance(node, Parallel) else [node]


def _exits(workflow: Workflow, node: Node) -> Iterator[tuple[str, str, str]]:
    """Each outcome, a name for the way that it takes, and where that leads: `transitions.advance`, for any task."""
    if node.ends:
        return
    fallback = workflow.settings.fallback
    outcomes = ({*node.outcomes(), *node.transitions, "failure"} - {"skip"}) | ({"skip"} if node.when else set())
    if isinstance(node, Wait) and node.timeout_sec is None:
        outcomes.discard("timeout")
    targets = {name: node.transitions.get(name) or node.transitions.get(STANDS_FOR.get(name, "")) for name in outcomes}
    for outcome in sorted(outcomes, key=lambda name: (targets[name] is None, name not in node.transitions, name)):
        if target := targets[outcome]:
            yield outcome, outcome, target
        else:
            target = HUMAN_REVIEW if outcome == "unknown" else fallback
            yield outcome, f"{outcome} (no transition)", FAILED if target == node.id else target
    for outcome in sorted(outcomes) if not node.waits else ():
        if (target := targets[outcome]) and not (workflow.nodes[target].ends or workflow.nodes[target].waits):
            yield outcome, "max_steps", fallback


def _checks(workflow: Workflow, node: Node, outcome: str, words: _Words) -> bool:
    if isinstance(node, Parallel):  # a branch that is skipped does not keep the join from being a success
        sure = (branch for branch in _members(workflow, node) if branch.when is None)
        return outcome == "success" and any(_checks(workflow, branch, "pass", words) for branch in sure)
    if isinstance(node, Rule) and outcome == "pass":
        return any(entry.own or (words.are_draft and entry.reads_draft) for entry in node.rules)
    return isinstance(node, Wait) and outcome == "approve"


def _asks_a_model(node: Node) -> bool:
    if isinstance(node, ToolCall):
        return bool(node.tools)
    return isinstance(node, ModelCall | Router | Classify) and node.model is not None


def _drafts(node: Node) -> bool:
    return isinstance(node, ModelCall) and node.output_schema is None


def _writes(node: Node, place: Place) -> bool:
    """Whether the node's model can put words of its own there."""
    if not _asks_a_model(node):
        return False
    if _within(place, _DRAFT):
        return _drafts(node)
    if _within(place, ("memory", "summary")):
        return True
    if _within(place, ("memory", "facts", "intent")) and place[2:]:
        return isinstance(node, ModelCall) and not _drafts(node) and _is_free(node, "intent")
    if _within(place, ("memory", "facts")):
        return True
    if not _within(place, ("data", node.id)) or isinstance(node, Classify):  # which names only known intents
        return False
    if len(place) < 3:
        return True
    if isinstance(node, ModelCall):
        return _is_free(node, place[2])
    return place[2] in ("reason", "args", "error_message")


def _within(place: Place, other: Place) -> bool:
    """Whether one of the two holds the other."""
    return place[: len(other)] == other[: len(place)]


def _is_free(node: ModelCall, key: str) -> bool:
    if node.output_schema is None:
        return key == "text"
    properties: dict[str, Any] = node.output_schema.content.get("properties", {})
    if key == "missing" and node.required and key not in properties:
        return False
    kind = properties.get(key)
    if not isinstance(kind, dict):
        return True
    return not (kind.keys() & {"enum", "const"} or kind.get("type") in ("number", "integer", "boolean"))
