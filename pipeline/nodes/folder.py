"""A workflow folder, read and checked against this machine."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from pipeline.errors import InputError
from pipeline.intake.text import read_text
from pipeline.models.connection import ModelConnection
from pipeline.nodes import TYPES
from pipeline.nodes.base import Runnable
from pipeline.nodes.classify import Classify
from pipeline.nodes.desk import KB
from pipeline.nodes.judging import Judging
from pipeline.nodes.prices import price_faults
from pipeline.nodes.resources import Resources
from pipeline.nodes.tool_call import ToolCall
from pipeline.nodes.tool_use import KB_SEARCH
from pipeline.nodes.unchecked import unchecked_sends
from pipeline.tools.connection import ToolConnection
from pipeline.workflow.connections import Kind
from pipeline.workflow.definition import Node, Workflow
from pipeline.workflow.document import Document
from pipeline.workflow.faults import Fault, FaultyKey, FaultyWorkflow, NotConfigured, nearest
from pipeline.workflow.files import DEFINITION, Files
from pipeline.workflow.loading import Draft
from pipeline.workflow.settings import Named

_ENTRIES: dict[Kind, type[BaseModel]] = {"models": ModelConnection, "tools": ToolConnection}


def check_folder(resources: Resources) -> tuple[Workflow, list[Fault]]:
    """The folder's workflow and the warnings about it. Raises all of its faults at once."""
    draft = Draft(_files(resources.folder), TYPES)
    digest = None
    for node in draft.nodes.values():
        if isinstance(node, Classify):
            try:
                digest = resources.desk.examples_digest
            except InputError as error:
                draft.faults.append(draft.fault(node.id, ["type"], f"{node.id}: {error}"))
    # What is looked up only to be checked must not be loaded later, so it gets resources of its own.
    trial = Resources(resources.folder)
    found = [fault for node in draft.nodes.values() for fault in _faults_on_this_machine(draft, node, trial, digest)]
    found += [*_faults_of_unused_connections(trial), *price_faults(draft, trial)]
    draft.faults += [fault for fault in found if not fault.warning]
    workflow = draft.finish(digest)
    if unchecked := [draft.fault(*fault) for fault in unchecked_sends(workflow)]:  # only a sound graph has paths
        raise FaultyWorkflow(unchecked)
    return workflow, sorted(fault for fault in found if fault.warning)


def _faults_on_this_machine(draft: Draft, node: Node, resources: Resources, digest: str | None) -> Iterator[Fault]:
    if not isinstance(node, Runnable) or (isinstance(node, Classify) and digest is None):
        return
    if isinstance(node, ToolCall) and node.tool is None and any(node.faults()):
        return
    try:
        node.prepare(resources, digest)
        if isinstance(node, Judging) and (warning := node.warning(resources, digest)):
            yield draft.fault(node.id, ["calibrated"], f"{node.id}: {warning}", warning=True)
        if isinstance(node, ToolCall) and node.tool == KB_SEARCH and not resources.has_knowledge:
            message = f"{node.id}: {KB}/ does not exist, so every search ends in an error. Put your articles there."
            yield draft.fault(node.id, ["tool"], message, warning=True)
    except FaultyKey as faulty:
        yield from faulty.faults(lambda keys, message: draft.fault(node.id, keys, f"{node.id}: {message}"))


def _faults_of_unused_connections(resources: Resources) -> Iterator[Fault]:
    """A misspelt `send_reply` or `default_llm` would otherwise change where replies go, in silence."""
    try:
        connections = resources.connections
    except FaultyWorkflow as faulty:
        yield from faulty.faults
        return
    for kind, shape in _ENTRIES.items():
        for name in set(connections.names(kind)) - resources.looked_up:
            try:
                connections.read(kind, name, shape)
            except FaultyWorkflow as faulty:
                yield from faulty.faults
            except NotConfigured:
                pass
            near = nearest(name, resources.looked_up - set(connections.names(kind)))
            fix = f'Did you mean "{near}"?' if near else "Remove it once no task under way needs it."
            yield connections.fault(kind, name, [], f"no node uses it. {fix}", warning=True)


def workflow_name(folder: Path) -> str:
    """Enough to find a workflow's topics, even while somebody is in the middle of editing the rest."""
    document = Document(DEFINITION, _files(folder).read(DEFINITION))
    named = {key: value for key, value in document.content.items() if key == "workflow"}
    return document.validate(Named, named, [], "the workflow").workflow


def _files(folder: Path) -> Files:
    if not (folder / DEFINITION).is_file():
        fix = "Name its folder." if folder.is_file() else f"Start one with `pipeline init {folder}`."
        raise InputError(f"{folder} is not a workflow folder: it has no {DEFINITION}. {fix}")
    files = Files.in_folder(folder, read_text)
    try:
        files.read(DEFINITION)
    except ValueError as error:
        raise InputError(str(error)) from None
    return files
