"""Commands for writing a workflow."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.ending import Command
from pipeline.cli.options import PATH
from pipeline.cli.printing import counted, note, say, say_json, some

if TYPE_CHECKING:
    from pipeline.client.scaffold import Started
    from pipeline.intake.layout import Layout

TEMPLATES = ("customer_service", "kb_agent")


@click.command(cls=Command)
@options.folder
@click.option(
    "--template",
    type=click.Choice(TEMPLATES),
    default=TEMPLATES[0],
    show_default=True,
    help="A help desk, or an agent in which a model picks the next node.",
)
@click.option("--examples", type=PATH, metavar="FILE", help="Your labelled tickets: the columns text and intent.")
@click.option("--kb", type=PATH, help="Your articles: a folder of Markdown, or a CSV, xlsx or JSON file.")
@options.layout
@options.as_json
def init(folder: Path, template: str, examples: Path | None, kb: Path | None, layout: "Layout", as_json: bool) -> None:
    """Start a workflow in a new folder, from a template.

    --encoding, --separator, --sheet and --column describe the file of --examples; without one, that of --kb.
    """
    from pipeline.cli.logs import progress
    from pipeline.client import scaffold

    with progress("learning") as learning:
        made = scaffold.init(folder, template, examples, kb, learning, layout)
    if as_json:
        return say_json(made._asdict())
    if made.examples:
        _describe_desk(made, folder, own_examples=bool(examples), own_kb=bool(kb))
    else:
        say(f"Made the workflow {made.workflow} in {folder}, with {counted(made.articles, 'article')}.")
        say("It needs a model: set PIPELINE_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY, or write connections.yaml.")
        say("The orders in tools.py are samples. Put your own tools there.")
    tickets = ["YOUR_TICKETS.csv", "--shadow"] if examples or kb else [str(folder / scaffold.SAMPLE_TICKETS)]
    return say(f"Next: {shlex.join(['pipeline', 'run', str(folder), *tickets])}")


def _describe_desk(made: "Started", folder: Path, *, own_examples: bool, own_kb: bool) -> None:
    learnt = f"{counted(made.intents, 'intent')} from {counted(made.examples, 'example')}"
    say(f"Made the workflow {made.workflow} in {folder}: {learnt}, and {counted(made.articles, 'article')}.")
    if own_kb and not own_examples:
        say("The intents are the sample coffee shop's. Put your own labelled tickets in examples.csv.")
    if not made.articles:
        say("Until you put articles in a folder kb/ there, every ticket goes to a person.")
    elif made.without_answer:
        say(f"No approved answer in kb/ for {some(made.without_answer)}: a model drafts those, or a person answers.")
    if made.without_examples:
        say(f"Approved answers to intents that have no examples: {some(made.without_examples)}.")
    if own_examples or own_kb:
        say(
            f"It drafts but sends nothing until it is calibrated on real tickets: pipeline calibrate {folder} CASES.csv"
        )


@click.command(cls=Command)
@options.folder
@click.option("--diagram", is_flag=True, help="Print the workflow as a Mermaid diagram.")
@options.as_json
def check(folder: Path, diagram: bool, as_json: bool) -> None:
    """Find a workflow's faults, each with its file, line and fix."""
    from pipeline.client import working
    from pipeline.workflow import graph
    from pipeline.workflow.faults import FaultyWorkflow

    try:
        workflow, warnings = working.check(folder)
    except FaultyWorkflow as faulty:
        if as_json:
            say_json({"ok": False, "faults": [fault._asdict() for fault in faulty.faults]})
        raise
    for warning in warnings:
        note(warning)
    if as_json:
        faults = [warning._asdict() for warning in warnings]
        say_json({"ok": True, "workflow": workflow.name, "version": workflow.source.id, "faults": faults})
    elif diagram:
        say(graph.diagram(workflow))
    else:
        say(f"{workflow.name} is sound: {counted(len(workflow.nodes), 'node')}, version {workflow.source.id}.")


COMMANDS = (init, check)
