"""What the shell offers at Tab, beyond click's own commands, options, choices and files."""

from pathlib import Path

import click
from click.shell_completion import CompletionItem


class Folder(click.Path):
    """Only folders are offered. A file is left to the command, which says what to name instead."""

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(incomplete, type="dir")]


def stages(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    """The last of `A,B`. It reads the YAML alone: to load the workflow would take a second, and run its Python."""
    from ruamel.yaml import YAML

    from pipeline.records.topics import BUILT_IN_STAGES

    # While an option lacks its value, click leaves the arguments unparsed.
    folder = Path(ctx.params.get("folder") or next(iter(ctx.args), ".")).expanduser()
    try:
        nodes = {str(node["id"]): node["type"] for node in YAML(typ="safe").load(folder / "workflow.yaml")["nodes"]}
    except Exception:  # whatever is wrong with the file, `check` is there to say it
        nodes = {}
    names = [*BUILT_IN_STAGES, *(name for name, kind in ({"human_review": "wait"} | nodes).items() if kind != "end")]
    *named, last = incomplete.split(",")
    return [",".join([*named, name]) for name in names if name.startswith(last) and name not in named]
