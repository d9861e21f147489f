"""What a node type implements in order to run."""

from abc import abstractmethod

from pipeline.nodes.call import Run
from pipeline.nodes.resources import Resources
from pipeline.workflow.definition import Node


class Runnable(Node):
    @abstractmethod
    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        """Find what the node needs on this machine, or raise InputError inside `at(key)`.

        `pipeline check` calls this too, so anything slow is left to `resources.load`.
        """
