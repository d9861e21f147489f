"""For `check`: a budget in dollars needs the price of every model that the workflow calls."""

from collections.abc import Iterator
from contextlib import suppress

from pipeline.errors import InputError
from pipeline.nodes.resources import Resources
from pipeline.workflow.faults import Fault
from pipeline.workflow.files import CONNECTIONS
from pipeline.workflow.loading import Draft


def price_faults(draft: Draft, resources: Resources) -> Iterator[Fault]:
    budget = draft.document.content.get("budget")
    if not isinstance(budget, dict) or budget.get("usd") is None:
        return
    for name in {name for node in draft.nodes.values() if (name := getattr(node, "model", None))}:
        with suppress(InputError):  # its node has a fault for that
            model = resources.model(name, optional=True)
            if model and model.connection.usd_per_million_tokens is None:
                fix = f'Give it usd_per_million_tokens in {CONNECTIONS}, or remove "usd".'
                yield draft.document.fault(
                    ["budget", "usd"], f"the budget is in dollars, but {name} has no price. {fix}"
                )
