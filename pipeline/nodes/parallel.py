"""`parallel`: nodes that run side by side, each in its own stage. The ledger joins them."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from pipeline.engine.branches import STOPS
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Fork, Run
from pipeline.nodes.resources import Resources
from pipeline.workflow.faults import Keys


class Parallel(Runnable):
    branches: Annotated[list[str], Field(min_length=1, max_length=32)]

    forks: ClassVar[bool] = True

    def outcomes(self) -> set[str]:
        return {"success", "unknown", *STOPS}

    def faults(self) -> Iterator[tuple[Keys, str]]:
        for index, name in enumerate(self.branches):
            if name in self.branches[:index]:
                yield ["branches", index], f"{self.id} names {name} twice. Remove one."

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        async def run(call: Call) -> Fork:
            return Fork(self.branches)

        return run
