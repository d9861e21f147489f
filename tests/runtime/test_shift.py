"""When a shift commits."""

import asyncio

import pytest

from pipeline.runtime import shift as shifts
from pipeline.runtime.inbox import Inbox, Message
from pipeline.runtime.port import Record
from pipeline.runtime.shift import MAX_STEPS, Shift


class Partition:
    def __init__(self):
        self.inbox = Inbox(["urgent", "normal"], lambda lane: None)
        self.commits = asyncio.Queue()

    def queue(self, lane, number):
        self.inbox.put(lane, [Message(lane, 0, offset, b"", b"", 0) for offset in range(number)])

    async def commit(self, checkpoint, records, rows):
        self.commits.put_nowait(len(records))


@pytest.fixture
async def shift(monkeypatch):
    monkeypatch.setattr(shifts, "LINGER_SECONDS", 3600)
    made = Shift(Partition(), lambda: None, lambda records: None)
    running = asyncio.create_task(made.run())
    yield made
    running.cancel()


async def commits_after(shift, steps, *, has_row=False):
    """The sizes of the commits that these steps lead to, with turns of the event loop between them."""
    for _ in range(steps):
        message = shift.take()
        shift.finish_call(message, [Record("out", b"", b"")], b"%d" % message.offset, has_row=has_row)
        for _ in range(3):
            await asyncio.sleep(0)
    commits = shift.partition.commits
    return [commits.get_nowait() for _ in range(commits.qsize())]


async def test_steps_share_a_commit_until_the_queue_is_empty(shift):
    shift.partition.queue("normal", 5)
    assert await commits_after(shift, 4) == []
    assert await commits_after(shift, 1) == [5]


async def test_a_full_batch_does_not_wait(shift):
    shift.partition.queue("normal", MAX_STEPS + 5)
    assert await commits_after(shift, MAX_STEPS + 1) == [MAX_STEPS]


async def test_an_urgent_task_does_not_wait(shift):
    shift.partition.queue("normal", 5)
    shift.partition.queue("urgent", 1)
    assert await commits_after(shift, 2) == [1]


async def test_the_answer_to_an_intent_does_not_wait(shift):
    shift.partition.queue("normal", 5)
    assert await commits_after(shift, 2, has_row=True) == [1, 1]


async def test_a_queue_that_does_not_move_holds_a_step_only_for_a_moment(shift, monkeypatch):
    monkeypatch.setattr(shifts, "LINGER_SECONDS", 0.001)
    shift.partition.queue("normal", 5)
    assert (await commits_after(shift, 1) or [await shift.partition.commits.get()]) == [1]


async def test_a_handover_commits_what_waits(shift):
    shift.partition.queue("normal", 5)
    assert await commits_after(shift, 2) == []
    shift.inbox.closed.set()
    assert await shift.partition.commits.get() == 2
