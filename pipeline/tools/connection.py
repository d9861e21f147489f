"""A tool's entry in connections.yaml."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from pipeline.tools.declaring import Effect
from pipeline.traffic.limits import Limits
from pipeline.workflow.settings import Section
from pipeline.workflow.templates import TASK_NAMES, Template, compile_tree

REQUEST_NAMES = (*TASK_NAMES, "args", "call_id")


def _template(source: str) -> str:
    Template(source, REQUEST_NAMES)
    return source


def _templates(body: Any) -> Any:
    compile_tree(body, REQUEST_NAMES)
    return body


def _url(url: str) -> str:
    if not re.match(r"https?://[^/\s]", url):
        raise ValueError("this must start with http:// or https:// and a host.")
    return _template(url)


def _header_names(headers: dict[str, str]) -> dict[str, str]:
    if not all(re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) for name in headers):
        raise ValueError('write each header as "Name: value", with no space in its name.')
    return headers


Method = Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda name: str(name).upper())]
Headers = Annotated[dict[str, Annotated[str, AfterValidator(_template)]], AfterValidator(_header_names)]


class ToolConnection(Section, Limits):
    url: Annotated[str, AfterValidator(_url)] | None = None
    function: str | None = None
    effect: Effect | None = None  # None: what its function declares, else "once"
    description: str = ""
    input_schema: str | None = None
    method: Method = "POST"
    headers: Headers = Field(default_factory=dict)
    body: Annotated[Any, AfterValidator(_templates)] = None

    @model_validator(mode="after")
    def _one_way_to_call(self) -> Self:
        if (self.url is None) == (self.function is None):
            raise ValueError('give it either a "url" or a "function".')
        if self.function and (idle := self.model_fields_set & {"method", "headers", "body"}):
            raise ValueError(f'a function has no "{min(idle)}". Remove it.')
        return self
