"""BANKING77 (PolyAI, Casanueva et al. 2020) as a help desk, with an approved answer to each intent."""

import csv
import random

from benchmarks.servers import Unavailable
from benchmarks.trial import Record, Trial
from tests.harness.site import REPO

DATA = "shared/data/banking77/train.csv"


def halves() -> tuple[list[Record], list[Record]]:
    """The examples, and the labelled tickets."""
    if not (REPO.parent / DATA).exists():
        raise Unavailable(f"../{DATA} is absent")
    with (REPO.parent / DATA).open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    random.Random(0).shuffle(rows)
    return rows[::2], [row | {"id": f"b{place}"} for place, row in enumerate(rows[1::2])]


def init(site: Trial, examples: list[Record]) -> None:
    titles = {intent: intent.replace("_", " ") for intent in sorted({example["intent"] for example in examples})}
    articles = [
        {"id": i, "intent": i, "title": title, "text": f"Our answer on {title}."} for i, title in titles.items()
    ]
    site.cli("init", "--examples", site.file_of(examples), "--kb", site.file_of(articles))
    definition = (site.folder / "workflow.yaml").read_text()
    site.write("workflow.yaml", definition.replace("threshold: null", "threshold: 0.6"))
