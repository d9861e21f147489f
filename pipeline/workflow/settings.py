"""The top level of workflow.yaml."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from pipeline.records import topics

FINISHED = "finished"
FAILED = "failed"
HUMAN_REVIEW = "human_review"

MAX_SECONDS = 3650 * topics.DAY  # a deadline has to be a date


def _fits_a_topic(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,79}", name):
        raise ValueError(f'"{name}" becomes a part of topic names. Use up to 80 of A-Z, a-z, 0-9, "_" and "-".')
    return name


Name = Annotated[str, AfterValidator(_fits_a_topic)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


class Budget(Section):
    tokens: Annotated[int, Field(gt=0)] = 200_000
    usd: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None


Cap = Annotated[int, Field(ge=200)]


class Context(Section):
    """The most tokens in each zone of a prompt."""

    instructions: Cap = 8000
    ticket: Cap = 4000  # with its key facts
    knowledge: Cap = 4000  # passages and tool results
    conversation: Cap = 2000  # the summary and the latest turns


class SendLimit(Section):
    """The most that one node sends to one customer."""

    messages: Annotated[int, Field(ge=1, le=1000)] = 10
    per_sec: Annotated[float, Field(gt=0, le=MAX_SECONDS)] = 3600


class Trigger(Section):
    event: Literal["new_ticket"]


class Named(Section):
    workflow: Name


class Settings(Named):
    description: str = ""
    triggers: list[Trigger] = Field(default_factory=list)
    max_steps: Annotated[int, Field(ge=1)] = 10
    budget: Budget = Budget()
    context: Context = Context()
    send_limit: SendLimit | None = SendLimit()
    fallback: str = HUMAN_REVIEW
    # No longer than `results` keeps a record: a ticket that is dropped as a repeat has a result to be found.
    remember_days: Annotated[float, Field(gt=0, le=topics.OUTPUT_DAYS)] = 7
    nodes: Annotated[list[Any], Field(min_length=1)]
