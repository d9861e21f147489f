"""An outcome as a label. A step or a tool may name its outcome after anything, a ticket's text included."""

from pipeline.runtime.control import Control

ERRORS = frozenset({"failure", "error", "unknown"})
_OURS = ERRORS | {"success", "skip", "waiting", "timeout", "over_budget", "approve", "resolve", "reject"}
_OURS |= {"reply", "cancel", "cancelled", "empty", "low_confidence", "need_more_info", "incomplete", "cut_off"}
OTHER = "other"


def outcome_label(control: Control, version: str, node: str, outcome: str) -> str:
    """Only what the product or workflow.yaml has named."""
    if outcome in _OURS:
        return outcome
    declared = control.workflow(version).nodes.get(node)
    return outcome if declared and outcome in declared.transitions else OTHER
