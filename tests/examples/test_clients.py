"""The producer, the consumer and the Faust app, on a real broker."""

import json
import os
import subprocess
import sys

import psutil
from confluent_kafka import Consumer, Producer, TopicPartition

from tests.examples.programs import EXAMPLES, program
from tests.harness.site import eventually, tickets
from tests.harness.stranger import QUIET, Tail

WORKFLOW = """
nodes:
  - {id: route, type: switch, cases: {unsure: request.text == "?"}, transitions: {unsure: human_review, default: done}}
  - {id: done, type: end, message: "Re: {{ request.text }}"}
"""


def abort_a_result(site):
    """What a worker leaves on the topic when it dies within a commit."""
    producer = Producer({"bootstrap.servers": site.broker, "transactional.id": f"dying-{site.name}"} | QUIET)
    producer.init_transactions(60)
    producer.begin_transaction()
    for number in range(site.partitions):
        result = {"task_id": "ghost", "status": "finished", "reply": "", "handoff": False}
        producer.produce(f"{site.name}.results", json.dumps(result), partition=number)
    assert producer.flush(60) == 0
    producer.abort_transaction(60)


def is_done_with(site, group, last):
    """Whether the group has committed an offset beyond the last result of each partition."""
    consumer = Consumer({"bootstrap.servers": site.broker, "group.id": group} | QUIET)
    try:
        places = consumer.committed([TopicPartition(f"{site.name}.results", number) for number in last], 30)
        return all(place.offset > last[place.partition] for place in places)
    finally:
        consumer.close()


def test_the_readers_get_each_committed_result_once_and_keep_their_place(kafka):
    kafka.define(WORKFLOW)
    kafka.worker()
    abort_a_result(kafka)
    with (
        program(kafka, "consume.py", kafka.name) as consumed,
        program(kafka, "faust_app.py", WORKFLOW=kafka.name) as reported,
    ):
        line = [sys.executable, EXAMPLES / "produce.py", kafka.name, "mine", "Où est ma commande"]
        subprocess.run(line, env=os.environ | kafka.env, check=True)
        kafka.produce([{"id": "odd", "text": "?"}])
        for number, ticket in enumerate(tickets(12), 2):  # each in a transaction of its own
            kafka.produce([ticket])
            kafka.wait_for(number)

        def results(lines):
            return sorted(line for line in lines if " finished " in line)

        eventually(lambda: len(results(consumed())) >= 13 and len(results(reported())) >= 13)
        answers = {"mine": "Où est ma commande"} | {ticket["id"]: ticket["text"] for ticket in tickets(12)}
        assert results(consumed()) == sorted(f"{task} finished Re: {text}" for task, text in answers.items())
        assert results(reported()) == sorted(f"{task} finished unattended" for task in answers)
        eventually(lambda: "odd waiting unsure at route" in consumed())

        [faust] = (child for child in psutil.Process().children() if "faust_app.py" in child.cmdline()[-1])
        assert psutil.CONN_LISTEN not in {connection.status for connection in faust.net_connections()}

        tail = Tail(kafka.broker, f"{kafka.name}.results")
        last = {message.partition(): message.offset() for message in tail.more()}
        tail.close()
        for group in ("printer", "reporter"):
            eventually(lambda group=group: is_done_with(kafka, f"{group}-of-{kafka.name}", last), seconds=20)
