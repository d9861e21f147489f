"""How one version differs from another."""

from dataclasses import dataclass
from difflib import unified_diff

from pipeline.workflow.definition import Workflow


@dataclass
class Difference:
    added: list[str]  # nodes
    removed: list[str]
    examples: bool  # whether the classifier learnt from others
    files: dict[str, str]  # a unified diff of each one that differs


def difference(old: Workflow, new: Workflow) -> Difference:
    before, after = old.source.files, new.source.files
    return Difference(
        added=[name for name in new.nodes if name not in old.nodes],
        removed=[name for name in old.nodes if name not in new.nodes],
        examples=old.source.examples_digest != new.source.examples_digest,
        files={
            name: _diff(name, before.get(name, ""), after.get(name, ""))
            for name in sorted(before.keys() | after.keys())
            if before.get(name) != after.get(name)
        },
    )


def _diff(name: str, before: str, after: str) -> str:
    return "\n".join(unified_diff(before.splitlines(), after.splitlines(), name, name, n=2, lineterm=""))
