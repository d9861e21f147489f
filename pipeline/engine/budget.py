"""What a task may spend on models."""

from pipeline.records.task import Task
from pipeline.workflow.definition import Workflow

SHARE = 0.8


def exceeded(workflow: Workflow, task: Task) -> str | None:
    """Why the task may make no further call, if so."""
    budget = workflow.settings.budget
    if task.tokens >= SHARE * budget.tokens:
        return f"the task has used {task.tokens:,} of its {budget.tokens:,} tokens"
    return None


def charge(task: Task, tokens: int, cost_usd: float | None) -> None:
    task.tokens += tokens
    task.cost_usd = None if cost_usd is None or task.cost_usd is None else round(task.cost_usd + cost_usd, 9)
