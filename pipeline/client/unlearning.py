"""Whose cases learnt.jsonl holds, and taking them out again."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from pydantic_core import to_json

from pipeline.client.owners import Owner, owner_of, parsed
from pipeline.errors import InputError
from pipeline.intake.examples import read_examples
from pipeline.masking import redact
from pipeline.nodes.desk import EXAMPLES, LEARNT, digest_of
from pipeline.nodes.home import STORE
from pipeline.records import topics
from pipeline.records.knowledge import Case, Example
from pipeline.replacing import replacing
from pipeline.support.recipe import gist


def lines_of(folder: Path) -> dict[bytes, Owner]:
    """Each line is a ticket with its intent."""
    lines = path.read_bytes().splitlines() if (path := folder / LEARNT).exists() else []
    return {line: owner_of(topics.TICKETS, line) for line in lines}


def with_owners(folder: Path, learnt: Iterable[Example], cases: Iterable[Case]) -> bytes:
    """The file's next content. It outlasts the topics, so it has to say for itself whose each text is."""
    owners = {str(parsed(line).get("text")).strip(): owner[:2] for line, owner in lines_of(folder).items()}
    owners |= {case.ticket.full_text.strip(): (case.ticket.id, case.ticket.customer_id) for case in cases}
    rows = (
        each._asdict() | dict(zip(("id", "customer_id"), owners.get(each.text.strip(), ()), strict=False))
        for each in learnt
    )
    return b"".join(to_json(row) + b"\n" for row in rows)


def unlearn(folder: Path, tasks: Collection[str], customers: Collection[str], said: Iterable[str]) -> int:
    """Gives the number of cases that went. They go by their words too, since a file of cases need have no ids."""
    gists, lines = set(map(_masked_gist, said)) - {""}, lines_of(folder)
    kept = [
        line
        for line, owner in lines.items()
        if owner.task not in tasks and owner.customer not in customers
        if gists.isdisjoint(map(_masked_gist, owner.said))
    ]
    if len(kept) < len(lines):
        _drop_classifiers(folder)  # first, since only the file tells that they have to go
        if kept:
            with replacing(folder / LEARNT) as new:
                new.writelines(line + b"\n" for line in kept)
        else:
            (folder / LEARNT).resolve().unlink()
    return len(lines) - len(kept)


def _masked_gist(text: str) -> str:
    return gist(redact(text))


def _drop_classifiers(folder: Path) -> None:
    """They hold the words that they have learnt, and do not say from where. One of the examples alone may stay."""
    clean = None
    with suppress(InputError):
        clean = digest_of(read_examples(folder / EXAMPLES))
    for path in (folder / STORE).glob("*classifier-*"):
        if path.suffix != ".lock" and f"-{clean}-" not in path.name:
            path.unlink(missing_ok=True)
