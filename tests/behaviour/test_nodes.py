"""`step`, `switch`, `rule` and `end`, the limits of a task, and users' functions that misbehave."""

from pipeline.records import limits

BRANCHES = """
    max_steps: 4
    fallback: sorry
    nodes:
      - id: route
        type: switch
        cases: {loop: "request.text == 'loop'", rich: fields.amount | default(0) > 100, known: fields.amount}
        transitions: {loop: count, rich: vet, known: greet, default: closed}
      - {id: count, type: step, function: "steps:count", transitions: {again: count, success: finished}}
      - id: vet
        type: rule
        rules: [contains_sensitive_word, "steps:over": {limit: 500}]
        transitions: {pass: greet, block: human_review}
      - {id: greet, type: step, when: fields.name, function: "steps:greet", transitions: {success: finished}}
      - {id: closed, type: end, status: cancelled}
      - {id: sorry, type: end, status: failed, message: "Sorry, {{ id }}: {{ request.text }}"}
"""
STEPS = """
    from pipeline import Outcome, Task

    async def count(task: Task):
        n = task.data.get("count", {"n": 0})["n"] + 1
        return Outcome("again" if n < task.fields["rounds"] else "success", {"n": n})

    def over(task, limit):
        return task.fields["amount"] > limit and f"more than {limit}"

    def greet(task):
        name = task.fields["name"]
        return Outcome("odd" if name == "?" else "success", draft=f"Hello {name}")
"""


def test_each_ticket_takes_the_branch_that_its_outcomes_pick(site):
    site.define(BRANCHES, steps=STEPS)
    expected = {
        "nothing": ({}, "cancelled", ["route"], None),
        "named": ({"amount": 5, "name": "{{ id }}"}, "finished", ["route", "greet"], "Hello {{ id }}"),
        "skipped": ({"amount": 5}, "finished", ["route", "greet"], None),
        "passed": ({"amount": 200, "name": "Ann"}, "finished", ["route", "vet", "greet"], "Hello Ann"),
        "blocked": ({"amount": 900}, "waiting", ["route", "vet"], None),
        "odd": ({"amount": 5, "name": "?"}, "failed", ["route", "greet"], "Sorry, odd: {{ 7 * 7 }}"),
        "text": ({"amount": "many"}, "failed", ["route"], "Sorry, text: {{ 7 * 7 }}"),
        "twice": ({"text": "loop", "rounds": 2}, "finished", ["route", "count", "count"], None),
        "ever": ({"text": "loop", "rounds": 99}, "failed", ["route", *["count"] * 3], "Sorry, ever: loop"),
    }
    rows = [{"id": name, "text": "{{ 7 * 7 }}", **keys} for name, (keys, *_) in expected.items()]
    results = {result["task_id"]: result for result in site.run(rows)}
    assert {name: (r["status"], r["path"], r["reply"]) for name, r in results.items()} == {
        name: tuple(rest) for name, (_, *rest) in expected.items()
    }
    assert results["blocked"]["reason"] == "block at vet: steps:over: more than 500"
    assert [results[name]["cause"] for name in ("odd", "text", "ever")] == ["odd", "failure", "max_steps"]
    visits = [event for event in site.read("events") if (event["task_id"], event["node"]) == ("twice", "count")]
    assert len({event["call_id"] for event in visits}) == 2


MISBEHAVING = """
    import asyncio, sys, threading
    from pathlib import Path

    async def hang(task):
        await asyncio.Event().wait()

    def block(task):
        threading.Event().wait()

    def work(task):
        with (Path(__file__).parent / "calls").open("a") as calls:
            print(task.id, file=calls)
        match task.id:
            case "raises": raise KeyError("x")
            case "exits": sys.exit(3)
            case "large": return {"x": "y" * 4_000_000}
            case "deep": return {"x": eval("[" * 60 + "]" * 60)}
            case "object": return {"x": object()}
"""


def test_a_function_that_misbehaves_fails_its_own_task_once(site):
    site.define(
        """
        fallback: failed
        nodes:
          - {id: hang, type: step, when: "id == 'hangs'", function: "steps:hang", timeout_sec: 0.2,
             transitions: {success: block}}
          - {id: block, type: step, when: "id == 'blocks'", function: "steps:block", timeout_sec: 0.2, concurrency: 1,
             transitions: {success: work}}
          - {id: work, type: step, function: "steps:work", retry: 2, transitions: {success: finished}}
        """,
        steps=MISBEHAVING,
    )
    errors = {
        "hangs": "failure at hang: no answer within 0.2 s",
        "blocks": "failure at block: no answer within 0.2 s",
        "raises": "steps:work raised KeyError: 'x' (steps.py:",
        "exits": "steps:work raised SystemExit: 3",
        "large": f"the limit is {limits.TASK_BYTES:,}",
        "deep": f"the output of work is nested more than {limits.NESTING} levels",
        "object": "the output of work is not plain JSON",
    }
    names = [*errors, *(f"good{n}" for n in range(10))]
    results = site.run([{"id": name, "text": "hi"} for name in names])
    assert [result["status"] for result in results] == ["failed"] * 7 + ["finished"] * 10
    for result, error in zip(results, errors.values(), strict=False):
        assert error in result["error"]
    assert sorted((site.folder / "calls").read_text().split()) == sorted(names[2:])


def test_a_step_that_spoils_its_task_fails_it_wherever_it_goes_next(embedded):
    embedded.define(
        """
        nodes:
          - {id: spoil, type: step, function: "steps:spoil", transitions: {success: finished, on: next}}
          - {id: next, type: step, function: "steps:spoil", transitions: {success: finished}}
        """,
        steps="""
        from pipeline import Outcome

        def spoil(task):
            exec(task.request.text)
            return Outcome(task.fields["way"])
        """,
    )
    spoilers = ("task.memory = None", "task.output.draft = 5", "task.tokens = 'many'")
    results = embedded.run([{"text": text, "way": way} for text in spoilers for way in ("success", "on")])
    assert {(result["status"], "assigned to its task" in result["error"]) for result in results} == {("failed", True)}
