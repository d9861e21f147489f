import pytest

from pipeline.records import limits


def define(bench, body, keys=""):
    code = f"import asyncio, sys\nfrom pipeline import CallError, Outcome\n\nasync def work(task):\n    {body}\n"
    node = (
        f'{{id: work, type: step, function: "steps:work", {keys} transitions: {{success: finished, failure: failed}}}}'
    )
    bench.define(f"nodes: [{node}]", steps=code)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("raise KeyError('x')", "steps:work raised KeyError: 'x' (steps.py:5)"),
        ("import json; json.loads('')", "(steps.py:5)"),
        ("sys.exit(1)", "raised SystemExit"),
        ("raise asyncio.CancelledError", "raised CancelledError"),
        ("raise ValueError('\\ud83d' * 5000)", "raised ValueError"),
        ("raise CallError('NO_STOCK', 'sold out')", "failure at work: sold out"),
        ("return 'done'", "returned a str, not a dict or an Outcome"),
        ("return Outcome(404)", "the name of steps:work's Outcome"),
        ("return Outcome('success', draft=5)", "the draft of steps:work's Outcome"),
        ("return {'x': object()}", "the output of work is not plain JSON"),
        ("return {'x': '\\ud83d'}", "the output of work is not plain JSON"),
        ("return {'x': 10**5000}", "300 digits"),
        ("x = {}; x['x'] = x; return x", "the output of work is not plain JSON"),
        ("return {'x': 'y' * 4_000_000}", f"the limit is {limits.TASK_BYTES:,}"),
        ("return {'x': eval('[' * 60 + ']' * 60)}", f"work is nested more than {limits.NESTING} levels deep"),
    ],
)
async def test_a_bad_step_fails_once_and_says_why(bench, body, says):
    define(bench, body)
    story = await bench.run()
    assert (story.task.status, story.outcomes, story.task.data, story.sleeps) == ("failed", ["failure"], {}, [])
    assert says in story.reason


async def test_an_outcome_sets_the_data_the_draft_and_fields(bench):
    define(bench, "return Outcome('success', {'n': 1}, draft='Hi', fields={'vip': True})")
    task = (await bench.run(shop="north")).task
    assert (task.data, task.output.draft, task.fields) == ({"work": {"n": 1}}, "Hi", {"shop": "north", "vip": True})


async def test_what_a_step_changed_before_it_failed_is_undone(bench):
    define(bench, "task.fields['half'] = 1; raise ValueError")
    assert (await bench.run()).task.fields == {}


@pytest.mark.parametrize(
    ("error", "keys", "pauses"),
    [
        ("ConnectionError", "", []),
        ("ConnectionError", "retry: 3,", [1, 2, 4]),
        ("ValueError", "retry: 3,", []),
        ("CallError('BUSY', 'later', passing=True, retry_after=7)", "retry: 1,", [7]),
        ("CallError('BUSY', 'later', passing=True, retry_after=86400)", "retry: 1,", [60]),
    ],
)
async def test_a_step_is_retried_only_if_asked_and_after_passing_errors(bench, error, keys, pauses):
    define(bench, f"raise {error}", keys)
    assert [int(seconds) for seconds in (await bench.run()).sleeps] == pauses


async def test_a_folders_files_import_each_other_and_hide_no_library(bench):
    bench.define(
        'nodes: [{id: work, type: step, function: "email:work", transitions: {success: finished}}]',
        email="import email.utils, shop_names\ndef work(task): return {'to': email.utils.quote(shop_names.FIRST)}",
        shop_names="FIRST = 'Ann'",
    )
    assert (await bench.run()).task.data == {"work": {"to": "Ann"}}
