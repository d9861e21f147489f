import json

import pytest

from pipeline.errors import InputError
from pipeline.records.task import TASK, Memory, Task
from pipeline.records.ticket import Ticket, Turn


def with_history(history):
    return Ticket.parse(json.dumps({"text": "hi", "history": history}).encode())


def test_a_history_as_help_desks_write_it_is_stored_in_one_form():
    ticket = with_history(["a", {"role": "Agent", "text": "b", "at": 1}, {"role": "user", "content": "c"}])
    turns = [Turn(content="a"), Turn(role="assistant", content="b"), Turn(content="c")]
    task = Task(id="t", request=ticket, memory=Memory(ticket.history), version="v", trace_id="x", node="n")
    stored = TASK.encode(task)
    assert json.loads(stored)["request"]["history"][1] == {"role": "assistant", "content": "b"}
    assert TASK.decode(stored).request.history == TASK.decode(stored).memory.history == turns


@pytest.mark.parametrize(
    ("history", "place"),
    [([{"content": 5}], "0.content"), ([{"role": "bot", "text": "x"}], "0.role"), (["a", {"role": []}], "1.role")],
)
def test_a_turn_that_cannot_be_read_is_named(history, place):
    with pytest.raises(InputError, match=f'"history.{place}" is wrong'):
        with_history(history)
