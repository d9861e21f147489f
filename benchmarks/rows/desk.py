"""The flagship workflow beside the work that it cannot do without."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import banking
from benchmarks.rows.table import Line, Plan
from benchmarks.servers import Unavailable
from benchmarks.trial import PATIENCE, Record, Trial, moment, running_since, trial
from pipeline.intake.articles import read_articles
from pipeline.nodes.resources import Resources
from pipeline.support.knowledge import KnowledgeBase
from tests.harness.site import eventually

NAME, GOAL = "worker, embedded", ("≥", 0.8)


def desk(plan: Plan) -> Iterator[Line]:
    """customer_service on BANKING77, with approved answers and no model"""
    try:
        examples, cases = banking.halves()
    except Unavailable as reason:
        yield Line(NAME, beside=("alone", None), goal=GOAL, note=str(reason))
        return
    tickets = [{"id": case["id"], "text": case["text"]} for case in cases[: plan.desk_tickets]]
    with trial() as site:
        banking.init(site, examples[: 2 * plan.desk_tickets])
        seconds, reports = _through_a_worker(site, tickets)
        alone = {threads: _alone(site.folder, tickets, reports, threads) for threads in (1, 2)}
    best = max(alone, key=alone.get)
    answered = sum(report["status"] == "finished" for report in reports.values())
    yield Line("classifier and search alone", alone[best], "tickets/s", note=f"threads: {best}, the better of 1 and 2")
    note = f"{len(tickets):,} tickets, {answered:,} answered"
    yield Line(NAME, len(tickets) / seconds, "tickets/s", ("alone", alone[best]), GOAL, note)


def _through_a_worker(site: Trial, tickets: list[Record]) -> tuple[float, dict[str, Record]]:
    """From "worker running" until each ticket has ended or waits for a person."""
    site.cli("submit", site.file_of(tickets))
    worker = site.worker()

    def at_rest() -> list[Record]:
        time.sleep(1)  # looking takes CPU from the worker
        assert worker.poll() is None, "the worker has stopped"
        reports = site.read("results") + site.read("waiting")
        return reports if len(reports) >= len(tickets) else []

    reports = eventually(at_rest, PATIENCE)
    worker.terminate()
    worker.wait()
    finished = sorted(report["task_id"] for report in reports if report["status"] == "finished")
    assert sorted(report["task_id"] for report in reports) == sorted(ticket["id"] for ticket in tickets)
    assert all(report["status"] in ("finished", "waiting") for report in reports), "a ticket failed"
    assert sorted(reply["task_id"] for reply in site.read("replies")) == finished, "a reply was lost or sent twice"
    return max(map(moment, reports)) - running_since(worker), {report["task_id"]: report for report in reports}


def _alone(folder: Path, tickets: list[Record], reports: dict[str, Record], threads: int) -> float:
    """The same calls that the workflow made, in a plain loop on each thread."""
    desk = Resources(folder).desk
    classifier, knowledge = desk.classifier(desk.examples_digest)(), KnowledgeBase(read_articles(folder / "kb"), None)

    def work(share: list[Record]) -> None:
        for ticket in share:
            report, intent = reports[ticket["id"]], classifier.predict(ticket["text"]).intent
            assert intent == report["data"]["intent_recognition"]["intent"], "the two did different work"
            if "kb_search" in report["path"] and not knowledge.approved(intent):
                knowledge.search(ticket["text"])

    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, [tickets[first::threads] for first in range(threads)]))
    return len(tickets) / (time.perf_counter() - began)
