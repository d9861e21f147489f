"""`pipeline`, with named points at which a test can stop the process: python -m tests.chaos.faulty worker …

The test writes "<point> <signal>" to the file $FAULTS/<pid> and sends SIGUSR1. The process then sends that signal to
itself when it next passes the point. $SABOTAGE switches a safeguard off, to show that the checker would notice.
"""

import os
import signal
import uuid
from pathlib import Path

from aiokafka import AIOKafkaProducer

from pipeline.backends.embedded.backend import EmbeddedBackend
from pipeline.backends.embedded.store import Store
from pipeline.backends.kafka.partition import KafkaPartition
from pipeline.backends.kafka.writer import Writer
from pipeline.cli import main
from pipeline.runtime.held_call import HeldCall
from pipeline.runtime.node_stage import NodeStage
from pipeline.runtime.shift import Shift

SHARED_POINTS = ("after_intent", "after_effect", "after_commit")
KAFKA_POINTS = (*SHARED_POINTS, "before_transaction", "before_end_of_transaction")
EMBEDDED_POINTS = (*SHARED_POINTS, "inside_transaction")

armed = {}


def reach(point):
    if point in armed:
        os.kill(os.getpid(), armed.pop(point))


def arm(*_):
    point, name = Path(os.environ["FAULTS"], str(os.getpid())).read_text().split()
    armed[point] = signal.Signals[name]


def around(owner, name, before=None, after=None, only=lambda *_: True):
    original = getattr(owner, name)

    async def wrapped(*args):
        if only(*args):
            reach(before)
        value = await original(*args)
        if only(*args):
            reach(after)
        return value

    setattr(owner, name, wrapped)


def place_points():
    def has_records(partition, checkpoint, records, rows):
        return bool(records)

    around(HeldCall, "intend", after="after_intent")
    around(NodeStage, "_run", after="after_effect", only=lambda stage, call: call.intent)
    around(KafkaPartition, "commit", before="before_transaction", only=has_records)
    around(AIOKafkaProducer, "commit_transaction", before="before_end_of_transaction", after="after_commit")
    around(EmbeddedBackend, "write", after="after_commit")
    append = Store.append
    Store.append = lambda store, records: (append(store, records), reach("inside_transaction"))[0]


def sabotage(safeguard):
    if safeguard == "fencing":
        start = Writer.__init__
        Writer.__init__ = lambda writer, cluster, transactional_id=None: start(
            writer, cluster, transactional_id and transactional_id + uuid.uuid4().hex
        )
    elif safeguard == "dedup":
        get = Shift.get
        Shift.get = lambda shift, key: None if b":" in key else get(shift, key)  # the ledger's keys have no colon


if __name__ == "__main__":
    os.environ["WORKER"] = str(os.getpid())
    signal.signal(signal.SIGUSR1, arm)
    place_points()
    sabotage(os.environ.get("SABOTAGE"))
    main()
