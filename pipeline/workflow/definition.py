"""A workflow, and what all its nodes have in common."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from pipeline.records.control import Version
from pipeline.records.outcome import Outcome
from pipeline.records.task import Ending, Task, WaitKind
from pipeline.workflow.faults import Keys
from pipeline.workflow.settings import MAX_SECONDS, Name, Section, Settings
from pipeline.workflow.templates import Condition

# An outcome on the left follows the one on the right, unless it has a transition of its own.
STANDS_FOR = {"skip": "success", "error": "failure", "incomplete": "success"}


class Route(NamedTuple):
    """A transition that is written under another key than `transitions`."""

    outcome: str
    target: Any  # as it is written, which may not be a name
    keys: Keys


class Node(Section):
    id: Name
    type: str
    description: str = ""
    when: Condition | None = None
    timeout_sec: Annotated[float, Field(gt=0, le=MAX_SECONDS)] | None = None
    retry: Annotated[int, Field(ge=0)] = 3
    concurrency: Annotated[int, Field(ge=1)] = 20
    mask: bool = True  # hide personal data from its model and its events
    transitions: dict[str, str] = Field(default_factory=dict)

    ends: ClassVar[bool] = False
    waits: ClassVar[bool] = False
    forks: ClassVar[bool] = False
    chooses: ClassVar[bool] = False  # the next node
    outcomes_key: ClassVar[str | None] = None  # the key that its outcomes depend on

    def outcomes(self) -> set[str]:
        """Those that it is known to have, besides `failure` and `skip`."""
        return set()

    def allows(self, outcome: str) -> bool:
        return outcome in ("failure", "skip") or outcome in self.outcomes()

    def faults(self) -> Iterator[tuple[Keys, str]]:
        """What is wrong with keys that are each right alone."""
        return iter(())

    @classmethod
    def routes(cls, written: Mapping[str, Any]) -> Iterator[Route]:
        """Of a node as it is written, which may have faults. Once it is read, they are among its `transitions`."""
        return iter(())

    @classmethod
    def would_send_reply(cls, written: Mapping[str, Any]) -> bool:
        """`sends_reply` of a node as it is written, which may have faults."""
        return False

    @property
    def sends_reply(self) -> bool:
        return False

    @property
    def sends_draft(self) -> bool:
        return False

    @property
    def wait_kind(self) -> WaitKind | None:
        return None

    def answered(self, task: Task, text: str, fields: dict[str, Any]) -> Outcome:
        """For a node that waits for a reply: what this one comes to."""
        raise NotImplementedError

    @property
    def writes_to_customer(self) -> bool:
        return self.sends_reply

    @property
    def may_have_effect(self) -> bool:
        return self.writes_to_customer

    @property
    def has_message(self) -> bool:
        return False

    def conclude(self, task: Task) -> tuple[Ending, str | None]:
        """For a node that `ends`: the task's status, and the reply if the node has one."""
        raise NotImplementedError


@dataclass(frozen=True)
class Workflow:
    settings: Settings
    nodes: Mapping[str, Node]  # the file's in their order, then the built-in ones
    source: Version

    @cached_property
    def name(self) -> str:
        return self.settings.workflow

    @cached_property
    def first(self) -> str:
        return next(iter(self.nodes))

    @cached_property
    def stages(self) -> list[str]:
        """The nodes that run. An end does not: a task that reaches one goes straight to the ledger."""
        return [node.id for node in self.nodes.values() if not node.ends]

    @cached_property
    def sends_reply(self) -> bool:
        return any(node.sends_reply for node in self.nodes.values())
