"""Tools that are the user's functions."""

import pytest


def define(bench, body, effect="once", takes="order"):
    bench.define(
        """
        nodes:
          - id: call
            type: tool_call
            tool: pay
            args: {order: "{{ fields.order }}"}
            retry: 2
            transitions: {success: finished, empty: finished, NO_FUNDS: failed, 402: failed}
        """,
        till=f"import datetime\nfrom pipeline import CallError\n\ndef pay({takes}):\n    {body}",
    )
    bench.write("connections.yaml", f"tools: {{pay: {{function: 'till:pay', effect: {effect}}}}}")


@pytest.mark.parametrize(
    ("body", "outcome", "data"),
    [
        ("return {'paid': order}", "success", {"paid": [7]}),
        ("return 5", "success", {"value": 5}),
        ("return {'on': datetime.date(2024, 1, 2)}", "success", {"on": "2024-01-02"}),
        ("order.clear()", "empty", {}),
    ],
)
async def test_what_it_returns_is_its_data_and_the_task_is_out_of_its_reach(bench, body, outcome, data):
    define(bench, body)
    story = await bench.run(order=[7])
    assert (story.outcomes, story.task.data["call"], story.task.fields) == ([outcome], data, {"order": [7]})


async def test_it_gets_the_ids_that_it_names(bench):
    define(bench, "return [task_id, call_id]", takes="order, task_id, call_id")
    story = await bench.run(order=7)
    assert story.task.data["call"] == {"value": ["t1", story.events[0]["call_id"]]}


@pytest.mark.parametrize(
    ("body", "once", "idempotent"),
    [
        ("raise ValueError", (1, "unknown"), (1, "failure")),
        ("raise ValueError('\\ud83d' * 4_000_000)", (1, "unknown"), (1, "failure")),
        ("raise TimeoutError", (1, "unknown"), (3, "failure")),
        ("next(iter([]))", (1, "unknown"), (1, "failure")),
        ("return object()", (1, "unknown"), (1, "failure")),
        ("return 'x' * 4_000_000", (1, "unknown"), (1, "failure")),
        ("raise CallError('NO_FUNDS', 'no')", (1, "NO_FUNDS"), (1, "NO_FUNDS")),
        ("raise CallError(402, 'no')", (1, "402"), (1, "402")),
        ("raise CallError('BUSY', 'later', passing=True)", (3, "failure"), (3, "failure")),
        ("raise CallError('LOST', 'eh', passing=True, doubtful=True)", (1, "unknown"), (3, "failure")),
    ],
)
async def test_a_once_function_is_repeated_only_if_it_says_that_nothing_happened(bench, body, once, idempotent):
    for effect, expected in {"once": once, "idempotent": idempotent}.items():
        define(bench, body, effect)
        story = await bench.run(order=7)
        assert (len(story.sleeps) + 1, *story.outcomes) == expected


def test_arguments_that_it_does_not_take_are_found_by_check(bench):
    define(bench, "pass", takes="order_id")
    [fault] = bench.faults()
    assert fault.startswith("workflow.yaml:5: call: till:pay must take the arguments order: missing")
