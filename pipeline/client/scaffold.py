"""Starting a workflow folder from a template."""

import csv
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

import pipeline
from pipeline.client.workflow_schema import SCHEMA_COMMENT, SCHEMA_FILE, workflow_schema
from pipeline.errors import InputError
from pipeline.intake.articles import article_files, read_articles
from pipeline.intake.examples import read_examples
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.table import as_text
from pipeline.nodes.desk import EXAMPLES, KB, LEARNT, Progress
from pipeline.nodes.folder import check_folder
from pipeline.nodes.home import STORE
from pipeline.nodes.resources import Resources
from pipeline.records.knowledge import OUT_OF_SCOPE
from pipeline.workflow.files import DEFINITION

SAMPLE_TICKETS = "tickets.csv"
_NAME_CHARACTERS = 80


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


def init(
    folder: Path, template: str, examples: Path | None, kb: Path | None, learning: Progress, layout: Layout = AS_FOUND
) -> Started:
    """`layout` is that of `examples`; without them, that of `kb`."""
    source = templates() / template
    classifies = (source / EXAMPLES).exists()
    if examples and not classifies:
        raise InputError(f"{template} has no classifier to learn from examples. Leave out --examples.")
    labelled = read_examples(examples or source / EXAMPLES, layout if examples else AS_FOUND) if classifies else []
    # The sample shop's answers must never go to another business's customers.
    knowledge = kb or (None if examples else source / KB)
    kb_layout = layout if kb and not examples else AS_FOUND
    articles = read_articles(knowledge, kb_layout) if knowledge else []
    if kb and not articles:
        raise InputError(f"{kb} holds no articles. Put some there, or leave out --kb.")

    keeps_samples = not examples if classifies else not kb
    copies = _template_files(source, without={KB} if keeps_samples else {KB, EXAMPLES, SAMPLE_TICKETS})
    if knowledge and kb_layout == AS_FOUND:
        base = knowledge if knowledge.is_dir() else knowledge.parent
        copies |= {KB / file.relative_to(base): file for file in article_files(knowledge)}
    name = name_for(folder)
    with _all_or_nothing(folder):
        for place, file in copies.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / place)
        _edit_definition(folder / DEFINITION, name, own_data=bool(examples or kb))
        (folder / SCHEMA_FILE).write_text(workflow_schema(), encoding="utf-8")
        if examples:
            with (folder / EXAMPLES).open("w", newline="", encoding="utf-8") as table:
                csv.writer(table).writerows(map(as_text, row) for row in [("text", "intent"), *labelled])
        if kb_layout != AS_FOUND:  # workers will read them without the options
            (folder / KB).mkdir()
            (folder / KB / "articles.jsonl").write_bytes(b"".join(to_json(a._asdict()) + b"\n" for a in articles))
        resources = Resources(folder, progress=learning)
        workflow, _ = check_folder(resources)
        if classifies:
            resources.desk.classifier(workflow.source.examples_digest)()

    intents = {example.intent for example in labelled} - {OUT_OF_SCOPE}
    answered = {article.intent for article in articles if article.intent and classifies}
    return Started(
        name, len(labelled), len(intents), len(articles), sorted(intents - answered), sorted(answered - intents)
    )


def name_for(folder: Path) -> str:
    """The folder's name in the characters that a topic may have."""
    given = Path(os.path.abspath(folder)).name  # noqa: PTH100 (a link is named as the user named it)
    letters = "".join(c for c in unicodedata.normalize("NFKD", given) if not unicodedata.combining(c))
    name = re.sub(r"[^A-Za-z0-9_-]+", "_", letters).strip("_-")
    if 0 < len(name) <= _NAME_CHARACTERS and all(c.isascii() for c in letters if c.isalnum()):
        return name
    # Folders that differ only in what was left out must not share their topics.
    return f"{name[: _NAME_CHARACTERS - 7] or 'workflow'}_{blake2b(os.fsencode(given), digest_size=3).hexdigest()}"


def _template_files(source: Path, without: set[str]) -> dict[Path, Path]:
    """By their places in the folder. What running the template has left in it stays behind."""
    places = (file.relative_to(source) for file in source.rglob("*") if file.is_file())
    left_out = {*without, STORE, LEARNT, "__pycache__"}
    return {place: source / place for place in places if left_out.isdisjoint(place.parts)}


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[None]:
    """After a failure or Ctrl-C the folder is as it was, so the same command can be given again."""
    try:
        existed = folder.resolve().exists()
        if existed and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
            raise InputError(f"{folder} already exists and is not empty. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        before = set(folder.iterdir())
        try:
            yield
        except BaseException:
            for path in set(folder.iterdir()) - before if existed else [folder]:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            raise
    except OSError as error:
        raise InputError(f"{folder} could not be written: {error.strerror or error}.") from None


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
    path.write_text(SCHEMA_COMMENT + text, encoding="utf-8")
