"""`step`: a function of the user's."""

from dataclasses import fields
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from pipeline.errors import CallError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.workflow.faults import at

_OUTCOME = TypeAdapter(Outcome)


class Step(Runnable):
    function: str
    retry: Annotated[int, Field(ge=0)] = 0  # only its author knows whether a step is safe to repeat

    def outcomes(self) -> set[str]:
        return {"success"}

    def allows(self, outcome: str) -> bool:
        """Any name is the function's to give, except a slip of the pen for one that has no transition."""
        return not get_close_matches(outcome.lower(), {"success", "failure"} - self.transitions.keys(), 1, 0.85)

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        with at("function"):
            function = resources.function(self.function)
            function.must_take("one argument, the task", None)
        timeout, retries = self.timeout_sec, self.retry

        async def run(call: Call) -> Outcome:
            call.source_digest = function.digest
            value = await call.retrying(lambda: within(timeout, function(call.task)), retries)
            if value is None or isinstance(value, dict):
                return Outcome("success", value or {})
            return self._checked(value)

        return run

    def _checked(self, value: object) -> Outcome:
        """A wrong type must fail here: stored, it would make the task unreadable for the next stage."""
        if not isinstance(value, Outcome):
            raise CallError(
                "BAD_OUTPUT", f"{self.function} returned a {type(value).__name__}, not a dict or an Outcome"
            )
        try:
            return _OUTCOME.validate_python({key.name: getattr(value, key.name) for key in fields(value)})
        except ValidationError as invalid:
            error = invalid.errors()[0]
            raise CallError(
                "BAD_OUTPUT", f"the {error['loc'][0]} of {self.function}'s Outcome: {error['msg']}"
            ) from None
