"""The keys that models and tools have in common in connections.yaml."""

from pydantic import BaseModel, ConfigDict, Field


class Limits(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    requests_per_minute: float | None = Field(default=None, gt=0)  # of all workers together
    outage_sec: float = Field(default=900, ge=0)  # for how long an outage holds its tasks back
