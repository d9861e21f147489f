"""A task's conversation, once the customer writes again.

Memory keeps the latest messages whole. Older ones go into the summary, as excerpts.
"""

from msgspec.structs import replace

from pipeline.engine import transitions
from pipeline.records.ledger import Thread
from pipeline.records.limits import brief
from pipeline.records.task import Cause, Memory, Task
from pipeline.records.ticket import Turn
from pipeline.workflow.definition import Workflow

EXCERPT_CHARACTERS = 500
SUMMARY_CHARACTERS = 4000
SPEAKERS = {"user": "Customer", "assistant": "Support"}


def hear(task: Task, texts: list[str]) -> None:
    """The customer adds to their question."""
    question = task.question
    _catch_up(task, task.output.final_answer, task.wait.question if task.wait else None)
    _add(task.memory, [Turn(role="user", content=text) for text in texts])
    task.asked, task.approved = "\n\n".join([question, *texts]), False
    if task.cause and task.output.draft:  # a redrive could send that draft, and end the task with this unread
        task.cause = Cause(task.cause.outcome, task.cause.node, task.cause.detail)


def thread_of(task: Task, reply: str | None) -> Thread:
    memory = task.memory
    return Thread(
        task.request, task.fields, memory.history, memory.summary, memory.facts, task.asked, reply, task.reopened
    )


def reopen(workflow: Workflow, task_id: str, trace_id: str, thread: Thread, texts: list[str]) -> Task:
    """A task at the first node, whose question is the new messages."""
    # The intent picks the approved answer, and the new message may be about something else.
    facts = {name: value for name, value in thread.facts.items() if name != "intent"}
    task = replace(
        transitions.begin(workflow, task_id, thread.request, trace_id),
        fields=thread.fields,
        memory=Memory(thread.history, thread.summary, facts),
        asked=thread.asked,
        reopened=thread.reopened + 1,
    )
    earlier = task.question
    _catch_up(task, thread.reply)
    _summarise(task.memory, [f"A request that has been closed: {_excerpt(earlier)}"])
    _add(task.memory, [Turn(role="user", content=text) for text in texts])
    task.asked = "\n\n".join(texts)
    return task


def _catch_up(task: Task, *said: str | None) -> None:
    """Put the ticket, and what has been said to the customer, into the history."""
    memory, turns = task.memory, []
    if task.asked is None:
        if not memory.summary:
            _summarise(memory, _lines((task.request.history or [])[: -transitions.MAX_HISTORY]))
        turns.append(Turn(role="user", content=task.request.full_text))
    ours = [Turn(role="assistant", content=text) for text in said if text]
    _add(memory, [*turns, *(turn for turn in ours if turn not in memory.history)])


def _add(memory: Memory, turns: list[Turn]) -> None:
    history = [*memory.history, *turns]
    _summarise(memory, _lines(history[: -transitions.MAX_HISTORY]))
    memory.history = history[-transitions.MAX_HISTORY :]


def _lines(turns: list[Turn]) -> list[str]:
    return [f"{SPEAKERS[turn.role]}: {_excerpt(turn.content)}" for turn in turns]


def _excerpt(text: str) -> str:
    return brief(" ".join(text[: 4 * EXCERPT_CHARACTERS].split()), EXCERPT_CHARACTERS)


def _summarise(memory: Memory, lines: list[str]) -> None:
    """A thread's start and its end matter most."""
    kept = [*memory.summary.splitlines(), *lines]
    size = sum(map(len, kept))
    while size > SUMMARY_CHARACTERS and len(kept) > 2:
        size -= len(kept.pop(1))
    memory.summary = "\n".join(kept)
