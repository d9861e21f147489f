"""Reviewers' decisions as labelled cases, for `eval` and `calibrate`.

A decision labels its ticket if it names the intent, or if it approves the draft unedited, which confirms the intent
that the workflow had found. An edit, a `resolve` or a `reject` alone does not say whether that intent was right.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_json

from pipeline.client.session import Session
from pipeline.client.tables import TABLE_SUFFIXES, open_table
from pipeline.errors import InputError
from pipeline.journal.decisions import reviews
from pipeline.records import topics

COLUMNS = ("id", "subject", "text", "intent")
_Case = tuple[str, str | None, str, str]


@dataclass(slots=True)
class Exported:
    cases: int = 0
    corrected: int = 0  # of those: the reviewer named another intent than the workflow
    unlabelled: int = 0  # reviewed tickets that are left out


async def export_cases(session: Session, out: Path, progress: Callable[[int], None] = lambda records: None) -> Exported:
    """One case for each question, with its latest label. Without any, the file is left as it is."""
    if out.suffix.lower() not in (".jsonl", *TABLE_SUFFIXES):
        raise InputError(f"the name {out} does not tell a format. End it with .jsonl, {', '.join(TABLE_SUFFIXES)}.")
    journal = await session.catch_up(topics.WAITING, topics.EVENTS, progress=progress)
    cases: dict[tuple[str, int], _Case] = {}
    reviewed, corrected, ids = set(), set(), set[str]()
    for shown, decided in reviews(journal):
        reviewed.add(question := (shown.trace_id, shown.reopened))
        confirmed = shown.intent if decided.decision == "approve" and not decided.edited else None
        if intent := decided.intent or confirmed:
            name = cases[question][0] if question in cases else shown.wait_id if shown.task_id in ids else shown.task_id
            subject = None if shown.question else shown.request.subject
            cases[question] = (name, subject, shown.question or shown.request.text, intent)
            ids.add(name)
            if intent != shown.intent:
                corrected.add(question)
    if cases:
        _write(out, list(cases.values()))
    return Exported(len(cases), len(corrected), len(reviewed) - len(cases))


def _write(out: Path, cases: list[_Case]) -> None:
    if out.suffix.lower() == ".jsonl":
        out.write_bytes(b"".join(to_json(dict(zip(COLUMNS, case, strict=True))) + b"\n" for case in cases))
        return
    with open_table(out, COLUMNS) as write:
        for case in cases:
            write(case)
