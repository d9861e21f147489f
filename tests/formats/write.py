"""Writes this release's fixtures: `python -m tests.formats.write`.

The clock is set back by more than any retention, so the tests meet the same ages on whatever day they run.
"""

import asyncio
import gzip
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pipeline import clock
from pipeline.backends.embedded.store import FORMAT
from pipeline.client.pausing import set_paused
from pipeline.client.session import Target
from pipeline.client.working import check, working
from pipeline.records.topics import topics_of
from pipeline.runtime.port import Record
from tests.formats import dump
from tests.formats.dump import WRITTEN
from tests.harness import stranger
from tests.harness.broker import broker_command
from tests.harness.folder import Folder

WORKFLOW = """
    nodes:
      - id: route
        type: switch
        cases:
          reply: fields.way == "reply"
          decision: fields.way == "decision"
          delay: fields.way == "delay"
          queue: fields.way == "queue"
          join: fields.way == "join"
          error: fields.way == "error"
        transitions: {reply: ask, decision: draft, delay: nap, queue: held, join: both, error: flaky, default: send}
      - {id: ask, type: wait, for: reply, ask: "Which order?", transitions: {success: send}}
      - {id: draft, type: step, function: "steps:draft", transitions: {success: human_review}}
      - {id: nap, type: wait, timeout_sec: 3600, transitions: {success: send}}
      - {id: held, type: step, function: "steps:count", transitions: {success: send}}
      - {id: both, type: parallel, branches: [quick, slow], transitions: {success: send}}
      - {id: quick, type: step, function: "steps:count"}
      - {id: slow, type: step, function: "steps:count"}
      - {id: flaky, type: step, function: "steps:flaky", transitions: {success: send}}
      - id: send
        type: tool_call
        tool: send_reply
        args: {text: "{{ output.draft or 'Hello.' }}"}
        transitions: {success: finished}
      - {id: human_review, type: wait, for: decision, transitions: {approve: send, resolve: finished, reject: failed}}
"""
STEPS = """
    from pipeline import Outcome


    def draft(task):
        return Outcome("success", draft=f"About {task.request.text}")


    def count(task):
        return {"characters": len(task.request.text)}


    def flaky(task):
        if task.attempt == 1:
            raise ValueError("not yet")
"""
WAYS = {"ended": None, "cancelled": "queue", "written_again": "queue"} | {
    way: way for way in ("reply", "decision", "delay", "queue", "join", "error")
}


async def live(target):
    """Leaves a task in every state, and a ticket that nobody has read."""
    folder = Folder(target.folder, "formats")
    folder.define(WORKFLOW, steps=STEPS)
    async with working(target) as (session, worker):
        control = session.control

        async def produce(topic, *values):
            if target.broker:
                return stranger.produce(target.broker, f"formats.{topic}", values, timestamp=WRITTEN * 1000)
            return await session.backend.append([Record(topic, b"", json.dumps(value).encode()) for value in values])

        async def until(**numbers):
            for topic, number in numbers.items():
                while sum([len(batch) async for batch in session.backend.read(topic, {}, follow=False)]) < number:
                    await asyncio.sleep(0.05)

        async def quiet(backlog):
            for _ in range(2):
                while {
                    stage: n for stage, n in (await session.backend.backlog(control.stages)).items() if n
                } != backlog:
                    await asyncio.sleep(0.05)

        await set_paused(session, ["held", "slow"], paused=True)
        running = asyncio.create_task(worker.run())
        text = "订单 A-1, from al@example.org"
        await produce("tickets", {"id": "empty"}, *({"id": id, "text": text, "way": way} for id, way in WAYS.items()))
        await until(results=1, waiting=4, dead=1)
        await quiet({"held": 3, "slow": 1})

        folder.define(WORKFLOW.replace("Hello.", "Good day."))
        await control.publish(check(target.folder)[0], 99.999)
        await produce("tickets", {"id": "canary", "text": text, "way": "reply", "priority": "high"})
        await produce("signals", {"task_id": "cancelled", "kind": "cancel"})
        await produce("signals", {"task_id": "written_again", "kind": "reply", "text": "Any news?"})
        await until(waiting=5)
        await quiet({"held": 3, "slow": 1})
        worker.stop()
        await running
        await produce("tickets", {"id": "unread", "text": text})
        return [spec.name for spec in topics_of(control.stages)]


def run(target):
    began = time.monotonic()
    clock.source.set(lambda: WRITTEN + time.monotonic() - began)
    with (
        patch("socket.gethostname", lambda: "worker-1"),
        patch("os.getpid", lambda: 1),
        patch("pipeline.backends.kafka.group.FIRST_TRIM_SECONDS", 3600),  # by the real clock, its tickets are old
    ):
        return asyncio.run(asyncio.wait_for(live(target), 120))


def main():
    kept = Path(__file__).parent / str(FORMAT)
    with TemporaryDirectory() as scratch:
        embedded, kafka = Path(scratch, "embedded"), Path(scratch, "kafka")
        run(Target(embedded))
        with closing(sqlite3.connect(embedded / ".pipeline/store.db", isolation_level=None)) as store:
            store.executescript(f"UPDATE batches SET at = {WRITTEN}; VACUUM")
        with broker_command(Path(scratch, "broker")) as broker:
            topics = dump.take(broker, "formats.", run(Target(kafka, broker, partitions=2)))

        shutil.rmtree(kept, ignore_errors=True)
        shutil.copytree(embedded, kept / "workflow", ignore=shutil.ignore_patterns(".pipeline", "__pycache__"))
        (kept / "store.db.gz").write_bytes(gzip.compress((embedded / ".pipeline/store.db").read_bytes(), mtime=0))
        (kept / "topics.jsonl").write_text("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in topics))


if __name__ == "__main__":
    main()
