"""`switch`: the first case whose condition holds."""

from typing import Annotated, ClassVar

from pydantic import Field

from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.workflow.templates import Condition, scope_of


class Switch(Runnable):
    cases: Annotated[dict[str, Condition], Field(min_length=1)]

    outcomes_key: ClassVar[str] = "cases"

    def outcomes(self) -> set[str]:
        return {*self.cases, "default"}

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        async def run(call: Call) -> Outcome:
            scope = scope_of(call.task)
            for name, condition in self.cases.items():
                if condition.holds(scope):
                    return Outcome(name, {"case": name})
            return Outcome("default", {"case": "default"})

        return run
