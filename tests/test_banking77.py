"""The flagship workflow on real tickets, across three workers of which one is killed and one frozen.

BANKING77 was made and labelled by PolyAI (Casanueva et al. 2020).
"""

import csv
import random
import signal
import time
from collections import Counter

from pipeline.backends.kafka.group import SESSION_SECONDS
from tests.harness.site import eventually, shared


def test_banking77_is_answered_through_a_kill_and_a_freeze(kafka):
    with shared("data/banking77/train.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    random.Random(3).shuffle(rows)
    examples, cases = rows[:1500], {f"b{index}": row for index, row in enumerate(rows[1500:2300])}
    answers = {row["intent"]: f"Here is our answer on {row['intent'].replace('_', ' ')}." for row in rows}
    articles = [{"id": intent, "title": intent, "text": text, "intent": intent} for intent, text in answers.items()]
    tickets = [{"id": name, "text": row["text"]} for name, row in cases.items()]

    kafka.cli("init", "--examples", kafka.file_of(examples), "--kb", kafka.file_of(articles))
    definition = kafka.folder / "workflow.yaml"
    definition.write_text(definition.read_text().replace("threshold: null", "threshold: 0.6"))

    kafka.partitions = 4
    kafka.worker("--stage", "start,ledger,info_collection,draft_generation,human_review")
    doomed = kafka.worker("--stage", "intent_recognition,kb_search")
    sleeper = kafka.worker("--stage", "intent_recognition,risk_check,auto_send")

    def at_rest():
        return kafka.read("results") + kafka.read("waiting")

    kafka.produce(tickets[: len(tickets) // 2])
    eventually(lambda: len(at_rest()) > len(tickets) // 10)
    doomed.kill()
    kafka.worker("--stage", "intent_recognition,kb_search")
    kafka.produce(tickets[len(tickets) // 2 :])
    before_the_freeze = eventually(lambda: len(found := at_rest()) > len(tickets) // 2 and len(found), 200)
    sleeper.send_signal(signal.SIGSTOP)
    time.sleep(SESSION_SECONDS + 5)
    sleeper.send_signal(signal.SIGCONT)
    eventually(lambda: len(at_rest()) >= len(tickets), 200)
    eventually(lambda: not any(stage["backlog"] for stage in kafka.json("status")["stages"]))

    reports, events = at_rest(), kafka.read("events")
    answered = [report for report in reports if report["status"] == "finished"]
    right = [report for report in answered if report["reply"] == answers[cases[report["task_id"]]["intent"]]]
    assert before_the_freeze < len(tickets)
    assert sleeper.poll() is None
    assert Counter(report["task_id"] for report in reports) == Counter(list(cases))
    assert Counter(reply["task_id"] for reply in kafka.read("replies")) == Counter(r["task_id"] for r in answered)
    assert len({event["event_id"] for event in events}) == len(events)
    assert len({(event["task_id"], event["node"], event["action"]) for event in events}) == len(events)
    assert len(answered) >= 0.6 * len(tickets)
    assert len(right) >= 0.93 * len(answered)

    del kafka.env["PIPELINE_BROKER"]
    embedded = kafka.run(tickets)
    assert ways(embedded) == ways(reports)


def ways(reports):
    return {report["task_id"]: (report["path"], report["state"], report["reply"]) for report in reports}
