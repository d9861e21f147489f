"""A tool's entry in connections.yaml."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from pipeline.workflow.definition import Section

Effect = Literal["none", "idempotent", "once"]
Method = Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda name: str(name).upper())]


class ToolConnection(Section):
    url: str | None = None
    function: str | None = None
    effect: Effect = "once"
    description: str = ""
    input_schema: str | None = None
    requests_per_minute: Annotated[float, Field(gt=0)] | None = None
    method: Method = "POST"
    headers: dict[str, str] = Field(default_factory=dict)
    body: Any = None

    @model_validator(mode="after")
    def _one_way_to_call(self) -> Self:
        if (self.url is None) == (self.function is None):
            raise ValueError('give it either a "url" or a "function".')
        if self.url is not None and not self.url.startswith(("http://", "https://")):
            raise ValueError('its "url" must start with http:// or https://.')
        return self
