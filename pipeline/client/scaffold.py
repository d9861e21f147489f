"""Starting a workflow folder from a template."""

import csv
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pipeline
from pipeline.errors import InputError
from pipeline.intake.articles import article_files, read_articles
from pipeline.intake.examples import read_examples
from pipeline.nodes.desk import EXAMPLES, KB, STORE, Progress
from pipeline.nodes.folder import check_folder
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.workflow.files import DEFINITION

SAMPLE_TICKETS = "tickets.csv"


class Started(NamedTuple):
    workflow: str
    examples: int
    intents: int
    articles: int
    without_answer: list[str]  # intents that have no approved answer
    without_examples: list[str]  # intents that only an article names


def templates() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(pipeline.__file__).parent
    return package / "workflows" if (package / "workflows").is_dir() else package.parent / "workflows"


def init(folder: Path, template: str, examples: Path | None, kb: Path | None, learning: Progress) -> Started:
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise InputError(f"{folder} already exists and is not empty. Name a new folder.")
    source = templates() / template
    labelled = read_examples(examples or source / EXAMPLES)
    # The sample shop's answers must never go to another business's customers.
    articles = read_articles(kb or source / KB) if kb or not examples else []
    intents = {example.intent for example in labelled}
    if len(intents) < 2:
        raise InputError(f"{examples} has only one intent. A classifier needs examples of at least two.")

    replaced = [STORE, *([EXAMPLES, SAMPLE_TICKETS] if examples else []), *([KB] if examples or kb else [])]
    name = re.sub(r"[^A-Za-z0-9_-]+", "_", folder.resolve().name).strip("_-")[:80] or template
    try:
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns(*replaced, "__pycache__"), dirs_exist_ok=True)
        _edit_definition(folder / DEFINITION, name, own_data=bool(examples or kb))
        if examples:
            with (folder / EXAMPLES).open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([("text", "intent"), *labelled])
        if kb:
            _copy_articles(kb, folder / KB)
    except OSError as error:
        raise InputError(f"{folder} could not be written: {error.strerror or error}.") from None

    resources = Resources(folder, progress=learning)
    workflow, _ = check_folder(resources)
    resources.desk.classifier(workflow.source.examples_digest)()
    intents.discard(OUT_OF_SCOPE)
    answered = {article.intent for article in articles if article.intent}
    return Started(
        name, len(labelled), len(intents), len(articles), sorted(intents - answered), sorted(answered - intents)
    )


def _edit_definition(path: Path, name: str, *, own_data: bool) -> None:
    """Line by line, which keeps the template's comments."""
    plain = re.fullmatch(r"[A-Za-z][\w-]*", name) and name.lower() not in ("null", "true", "false")
    values = {"workflow": name if plain else f'"{name}"'}
    if own_data:
        # The sample's thresholds say nothing of other data, and nothing is sent on a guess.
        values |= {"threshold": "null", "thresholds": "{}", "required": "{}"}
    text = path.read_text(encoding="utf-8")
    for key, value in values.items():
        text = re.sub(rf"(?m)^( *{key}): .*$", rf"\1: {value}", text)
    path.write_text(text, encoding="utf-8")


def _copy_articles(source: Path, target: Path) -> None:
    for file in article_files(source):
        copy = target / (file.relative_to(source) if source.is_dir() else file.name)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
