import pytest

from pipeline.engine import transitions
from pipeline.records.knowledge import Passage
from pipeline.records.outcome import Outcome
from pipeline.records.task import Wait
from pipeline.records.ticket import Ticket
from pipeline.records.tool import ToolResult
from tests.engine.graphs import TICKET, after, end, step, wait, workflow

LOOP = step("a", again="a", success="finished")


@pytest.mark.parametrize(
    ("outcome", "node"), [("success", "good"), ("skip", "good"), ("failure", "bad"), ("error", "bad"), ("odd", "other")]
)
def test_an_outcome_follows_its_transition_its_stand_in_or_the_fallback(outcome, node):
    flow = workflow(step("a", success="good", failure="bad"), end("good"), end("bad"), end("other"), fallback="other")
    assert after(flow, outcome).node == node


@pytest.mark.parametrize("outcome", ["skip", "error"])
def test_a_transition_of_its_own_beats_the_stand_in(outcome):
    flow = workflow(step("a", success="finished", failure="failed", **{outcome: "own"}), end("own"))
    assert after(flow, outcome).node == "own"


def test_a_good_outcome_without_a_transition_says_so():
    task = after(workflow(step("a", other="finished")), "success")
    assert (task.node, str(task.cause)) == ("human_review", "success at a: this outcome has no transition")


def test_a_tools_unknown_goes_to_a_person_whatever_the_fallback():
    flow = workflow(LOOP, end("sorry"), fallback="sorry")
    assert after(flow, Outcome("unknown", error=True)).node == "human_review"


def test_a_steps_own_unknown_is_no_error():
    task = after(workflow(LOOP, end("sorry"), fallback="sorry"), "unknown")
    assert (task.node, task.cause.failed_step) == ("sorry", None)


def test_a_task_goes_to_the_fallback_at_max_steps():
    flow = workflow(LOOP, max_steps=3)
    assert after(flow, "again", "again").node == "a"
    task = after(flow, "again", "again", "again")
    assert (task.node, task.cause.outcome) == ("human_review", "max_steps")


def test_the_last_step_may_still_end_or_wait():
    flow = workflow(step("a", success="finished", ask="w"), wait("w", success="a"), max_steps=1)
    assert after(flow, "success").status == "finished"
    assert after(flow, "ask").node == "w"


def test_a_skipped_wait_does_not_take_a_task_round_the_limit():
    task = after(workflow(step("a", ask="w", success="finished"), wait("w", success="a"), max_steps=1), "ask", "skip")
    assert (task.node, task.cause.outcome) == ("human_review", "max_steps")


def test_steps_are_counted_from_the_last_wait():
    flow = workflow(step("a", again="a", ask="w", success="finished"), wait("w", success="a"), max_steps=2)
    task = after(flow, "again", "ask")
    transitions.park(task, Wait("id", "reply"))
    transitions.resume(flow, task, Outcome("success"))
    assert after(flow, "again", task=task).node == "a"


def test_a_fallback_may_take_steps_of_its_own():
    flow = workflow(LOOP, step("b", success="c"), step("c", success="finished"), fallback="b", max_steps=2)
    assert after(flow, "again", "again", "success", "success").status == "finished"


def test_a_fallback_that_fails_or_loops_fails_the_task():
    flow = workflow(LOOP, step("b", again="b", success="finished"), fallback="b", max_steps=1)
    assert after(flow, "failure", "failure").status == "failed"
    task = after(flow, *["again"] * (1 + transitions.FALLBACK_STEPS))
    assert (task.status, task.cause.outcome) == ("failed", "max_steps")


def test_an_error_is_forgotten_once_its_node_succeeds():
    assert after(workflow(step("a", failure="a", success="failed")), "failure", "success").cause is None


def test_an_error_in_asking_is_forgotten_once_the_question_is_out():
    task = after(workflow(wait("w", failure="w", success="finished")), "failure")
    transitions.park(task, Wait("id", "reply"))
    assert task.cause is None


def test_an_ends_message_that_cannot_be_worked_out_fails_the_task():
    task = after(workflow(end("bye", message="Bye, {{ fields.name }}")))
    assert (task.status, task.output.final_answer) == ("failed", None)
    assert "name" in task.cause.detail


def test_a_call_id_differs_by_workflow_admission_node_and_visit():
    flow = workflow(step("a", again="a", success="b"), step("b", success="finished"))
    other = workflow(LOOP, workflow="other")
    calls = [
        (flow, after(flow)),
        (other, after(other)),
        (flow, transitions.begin(flow, "t1", TICKET, "admitted again")),
        (flow, after(flow, "success")),
        (flow, after(flow, "again")),
    ]
    assert len({transitions.call_id(*call) for call in calls}) == 5


def test_memory_is_capped():
    flow = workflow(LOOP)
    task = transitions.begin(flow, "t1", Ticket(text="hi", history=list("abcdef")), "trace")
    passages = [Passage(id=name, title="", text="") for name in "abcdefg"]
    after(
        flow,
        *(Outcome("again", passages=passages, tool_result=ToolResult("success", tool=n)) for n in "abcd"),
        task=task,
    )
    assert [turn.content for turn in task.memory.history] == list("cdef")
    assert [passage.id for passage in task.memory.retrieved_chunks] == list("abcde")
    assert [result.tool for result in task.memory.tool_results] == list("bcd")
