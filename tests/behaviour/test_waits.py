"""`wait`: parking, asking, notifying, timeouts and delays."""

from aiohttp import web

from pipeline.testing import Simulation
from tests.harness.loopback import LoopbackServer


def test_a_task_asks_or_notifies_once_and_stays_parked(site):
    site.define("""
        nodes:
          - id: collect
            type: wait
            when: fields.missing
            for: reply
            ask: "What is your {{ fields.missing }}?"
            timeout_sec: 86400
            transitions: {success: finished, skip: review}
          - {id: review, type: wait, for: decision, notify: pager, transitions: {approve: finished}}
    """)
    pages = []

    async def pager(request):
        pages.append(await request.json())
        return web.Response(status=500 if pages[-1]["task_id"] == "unheard" else 204)

    rows = [
        {"id": "asked", "text": "hi", "missing": "name"},
        {"id": "heard", "text": "hi"},
        {"id": "unheard", "text": "hi"},
    ]
    with LoopbackServer(pager) as server:
        site.write("connections.yaml", f"tools: {{pager: {{url: '{server.url}'}}}}")
        asked, *reviews = first = site.run(rows)
        assert site.run(rows) == first

    assert (asked["status"], asked["state"], asked["waits_for"], asked["handoff"]) == (
        "waiting",
        "collect",
        "reply",
        False,
    )
    assert asked["deadline"] > asked["timestamp"]
    assert [(reply["task_id"], reply["text"]) for reply in site.read("replies")] == [("asked", "What is your name?")]
    assert [(r["state"], r["waits_for"], r["handoff"], r["deadline"]) for r in reviews] == [
        ("review", "decision", True, None)
    ] * 2
    assert sorted((page["task_id"], page["args"]["wait_id"]) for page in pages) == [
        (r["task_id"], r["wait_id"]) for r in reviews
    ]
    assert (len(site.read("waiting")), site.read("results")) == (3, [])


def test_a_task_goes_on_after_a_delay_and_after_a_timeout(site):
    site.define("""
        max_steps: 1
        nodes:
          - {id: pause, type: wait, timeout_sec: 0.1, transitions: {success: collect}}
          - {id: collect, type: wait, for: reply, ask: "Anything else?", timeout_sec: 0.1, transitions: {timeout: bye}}
          - {id: bye, type: tool_call, tool: send_reply, args: {text: Goodbye}, transitions: {success: finished}}
    """)
    site.produce([{"id": "t1", "text": "hi"}])
    site.worker()
    [result] = site.wait_for(1)
    assert (result["status"], result["path"], result["reply"]) == ("finished", ["pause", "collect", "bye"], "Goodbye")
    assert [reply["text"] for reply in site.read("replies")] == ["Anything else?", "Goodbye"]
    assert [wait["waits_for"] for wait in site.read("waiting")] == ["delay", "reply"]
    assert [e["status"] for e in site.read("events") if e["action"] == "transition"] == [
        "success",
        "timeout",
        "success",
    ]


def test_a_task_whose_question_was_not_sent_does_not_wait_for_an_answer(embedded):
    async def refuse(request):
        return web.Response(status=403)

    embedded.define("""
        nodes: [{id: collect, type: wait, for: reply, ask: "{{ fields.get('q') }}", transitions: {success: finished}}]
    """)
    with LoopbackServer(refuse) as server:
        embedded.write("connections.yaml", f"tools: {{send_reply: {{url: '{server.url}'}}}}")
        refused, empty = embedded.run([{"text": "hi", "q": "Why?"}, {"text": "hi"}])
    assert (refused["state"], empty["state"], refused["redrivable"]) == ("human_review", "human_review", True)
    assert "403" in refused["reason"]
    assert "the question to ask is empty" in empty["reason"]


def test_a_review_tells_the_customer_once_and_waits_even_if_it_may_not(embedded):
    embedded.define(
        """
        nodes:
          - {id: draft, type: step, function: "steps:draft", transitions: {success: human_review}}
          - {id: human_review, type: wait, for: decision, ask: A colleague will answer,
             transitions: {approve: finished, resolve: finished, reject: failed}}
        """,
        steps="""
        from pipeline import Outcome

        def draft(task):
            return Outcome("success", draft="Hello", hold=task.fields.get("hold"))
        """,
    )
    with Simulation(embedded.folder) as desk:
        desk.submit({"id": "told", "text": "hi"})
        assert desk.signal("told", "reply", "I am out of the office").status == "waiting"
        assert desk.submit({"text": "hi", "hold": "not calibrated"}).status == "waiting"
    assert [reply.task_id for reply in desk.replies] == ["told"]


def test_the_review_after_a_redrive_is_notified_under_another_key(embedded):
    told = {}

    async def note(request):
        told.setdefault(request.headers["Idempotency-Key"], (await request.json())["args"]["wait_id"])
        return web.json_response({})

    embedded.define(
        """
        nodes:
          - {id: work, type: step, function: "steps:work", transitions: {success: finished}}
          - {id: human_review, type: wait, for: decision, notify: note,
             transitions: {approve: finished, resolve: finished, reject: failed}}
        """,
        steps="def work(task): raise ValueError",
    )
    with LoopbackServer(note) as server:
        embedded.write("connections.yaml", f"tools: {{note: {{url: '{server.url}', effect: idempotent}}}}")
        embedded.worker()
        embedded.produce([{"id": "t1", "text": "hi"}])
        embedded.wait_for(1, "waiting")
        embedded.cli("redrive", "t1")
        waits = embedded.wait_for(2, "waiting")
    assert list(told.values()) == [wait["wait_id"] for wait in waits]
