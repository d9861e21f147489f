"""Replies, decisions, cancels and pauses, by topic and by command."""

import asyncio
import os
import pty
import time

from aiohttp import web

from tests.harness.loopback import LoopbackServer
from tests.harness.site import eventually, tickets

DESK = """
    nodes:
      - id: draft
        type: step
        function: "steps:draft"
        transitions: {success: send, ask: collect, unsure: human_review}
      - {id: collect, type: wait, for: reply, ask: "Which order?", timeout_sec: 86400, transitions: {success: draft}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    import time
    from pathlib import Path
    from pipeline import Outcome

    def draft(task):
        here = Path(__file__).parent
        with (here / "calls").open("a") as calls:
            print(task.id, file=calls)
        while (here / f"hold-{task.id}").exists():
            time.sleep(0.01)
        last = task.question.splitlines()[-1]
        return Outcome(last if last in ("ask", "unsure") else "success", draft=f"About {last}")
"""


def calls(site):
    return path.read_text().split() if (path := site.folder / "calls").exists() else []


def replies(site, task):
    return [reply["text"] for reply in site.read("replies") if reply["task_id"] == task]


def signal(site, *signals):
    site.produce(signals, topic="signals")


def test_a_conversation_goes_through_a_question_a_review_and_a_reopening(site):
    site.define(DESK, steps=STEPS)
    site.worker()
    site.produce([{"id": "t1", "text": "ask"}])
    [asked] = site.wait_for(1, "waiting")
    assert (asked["waits_for"], asked["reply"]) == ("reply", "Which order?")

    signal(site, {"task_id": "t1", "kind": "reply", "text": "unsure", "order": 7})
    review = site.wait_for(2, "waiting")[1]
    assert (review["draft"], review["fields"]) == ("About unsure", {"order": 7})
    assert "--wait-id" in site.cli("signal", "t1", "approve", status=2).stderr
    site.cli("signal", "t1", "approve", "--wait-id", review["wait_id"], "--text", "Edited", "--by", "first")
    late = site.cli("signal", "t1", "reject", "--wait-id", review["wait_id"], status=1)
    assert "approve by first" in late.stderr
    assert [(dead["task_id"], dead["topic"]) for dead in site.read("dead")] == [("t1", f"{site.name}.signals")]

    site.wait_for(1)
    assert site.json("signal", "t1", "reply", "--text", "thanks")["status"] == "applied"
    first, second = site.wait_for(2)
    assert (first["reply"], first["path"]) == ("Edited", ["draft", "collect", "draft", "human_review", "send"])
    assert (second["attempt"], second["reopened"], second["path"]) == (2, 1, ["draft", "send"])
    assert replies(site, "t1") == ["Which order?", "Edited", "About thanks"]
    assert calls(site) == ["t1"] * 3
    story = site.cli("trace", "t1").stdout
    assert all(
        line in story for line in ("signal: approve, by first", "reject was refused", "reopened", "text: thanks")
    )


def test_signals_that_are_no_signals_go_to_dead_with_the_cause(site):
    site.define(DESK, steps=STEPS)
    site.worker()
    bad = {
        "not JSON": b"{",
        'no "task_id"': {"kind": "cancel"},
        '"kind" is wrong': {"task_id": "t1", "kind": "aprove"},
        'needs a "text"': {"task_id": "t1", "kind": "reply", "text": " "},
        'takes no "txt"': {"task_id": "t1", "kind": "approve", "wait_id": "w", "txt": "edited"},
        "the limit is": {"task_id": "t1", "kind": "reply", "text": "x" * 300_000},
        "no task with this id": {"task_id": 404, "kind": "resolve"},
    }
    signal(site, *bad.values())
    reasons = [dead["reason"] for dead in site.wait_for(len(bad), "dead")]
    assert [cause for cause in bad if not any(cause in reason for reason in reasons)] == []


def test_a_cancel_lets_the_running_call_finish_and_starts_no_other(site):
    site.define(DESK, steps=STEPS)
    site.write("hold-t1", "")
    site.worker()
    site.produce([{"id": "t1", "text": "hi"}])
    eventually(lambda: calls(site))
    assert "Cancelled" in site.cli("signal", "t1", "cancel").stdout
    time.sleep(2)
    (site.folder / "hold-t1").unlink()
    [result] = site.wait_for(1)
    assert (result["status"], result["state"], result["path"]) == ("cancelled", "send", ["draft"])
    assert site.read("replies") == []


def test_a_cancel_ends_a_call_that_waits_out_an_outage_in_a_branch(embedded):
    tries = []

    async def down(request):
        tries.append(request.path)
        return web.Response(status=503, headers={"Retry-After": "60"})

    embedded.define("""
        nodes:
          - {id: both, type: parallel, branches: [one, two], transitions: {success: finished}}
          - {id: one, type: tool_call, tool: shop}
          - {id: two, type: switch, cases: {never: "false"}}
    """)
    with LoopbackServer(down) as server:
        embedded.write("connections.yaml", f"tools: {{shop: {{url: '{server.url}', effect: none}}}}")
        embedded.worker()
        embedded.produce([{"id": "t1", "text": "hi"}])
        eventually(lambda: tries)
        signal(embedded, {"task_id": "t1", "kind": "cancel"})
        assert ([result["status"] for result in embedded.wait_for(1)], len(tries)) == (["cancelled"], 1)


def test_signals_sent_while_no_worker_runs_come_before_any_call_or_timer(site):
    site.define(DESK.replace("86400", "6"), steps=STEPS)
    worker = site.worker()
    site.cli("pause", "--stage", "send")
    eventually(lambda: "stage paused" in worker.log.read_text())
    site.produce([{"id": "queued", "text": "hi"}, {"id": "asked", "text": "ask"}])
    site.wait_for(1, "waiting")
    deadline = time.monotonic() + 6
    eventually(lambda: [e for e in site.read("events") if e.get("next") == "send"])
    worker.terminate()
    worker.wait()
    signal(site, {"task_id": "queued", "kind": "cancel"}, {"task_id": "asked", "kind": "reply", "text": "A1"})
    site.cli("resume")
    time.sleep(max(0, deadline - time.monotonic()))
    site.worker()
    assert {r["task_id"]: r["status"] for r in site.wait_for(2)} == {"queued": "cancelled", "asked": "finished"}
    assert (replies(site, "queued"), replies(site, "asked")) == ([], ["Which order?", "About A1"])


def test_a_paused_stage_keeps_its_work_through_a_restart_until_it_is_resumed(site):
    site.define(DESK, steps=STEPS)
    site.cli("deploy")
    assert site.json("pause") == {"paused": ["draft", "collect", "send", "human_review"]}
    assert "Did you mean" in site.cli("resume", "--stage", "drafts", status=2).stderr
    assert "draft" not in site.json("resume", "--stage", "draft")["paused"]
    site.produce(tickets(5))
    site.worker()

    def held():
        [send] = [stage for stage in site.json("status")["stages"] if stage["stage"] == "send"]
        return (send["backlog"], send["paused"]) == (5, True)

    eventually(held)
    assert site.read("replies") == []
    site.cli("resume")
    assert len(site.wait_for(5)) == len(site.read("replies")) == 5


def test_a_pause_holds_a_call_between_its_tries(embedded):
    tries = []

    async def busy_once(request):
        tries.append(time.monotonic())
        if len(tries) == 1:
            await asyncio.to_thread(embedded.cli, "pause")
        return web.Response(status=204 if len(tries) > 1 else 503, headers={"Retry-After": "1"})

    embedded.define("nodes: [{id: call, type: tool_call, tool: shop, transitions: {empty: finished}}]")
    with LoopbackServer(busy_once) as server:
        embedded.write("connections.yaml", f"tools: {{shop: {{url: '{server.url}', effect: none}}}}")
        worker = embedded.worker()
        embedded.produce(tickets(1))
        eventually(lambda: "stage paused" in worker.log.read_text())
        time.sleep(2)
        assert len(tries) == 1
        embedded.cli("resume")
        assert (embedded.wait_for(1)[0]["status"], len(tries)) == ("finished", 2)


def test_at_a_terminal_a_decision_shows_the_draft_and_asks(embedded):
    embedded.define(DESK, steps=STEPS)
    rows = [{"id": "t1", "text": "unsure"}]
    embedded.run(rows)
    added = [f"message {number}" for number in range(6)]  # more than the history keeps
    signal(embedded, *({"task_id": "t1", "kind": "reply", "text": text} for text in added))
    embedded.run(rows)
    for answer, status in ((b"n\n", 1), (b"y\n", 0)):
        keyboard, terminal = pty.openpty()
        asking = embedded.start("signal", "t1", "approve", stdin=terminal)
        os.write(keyboard, answer)
        assert asking.wait() == status
        assert [said for said in (*added, "Draft: About unsure") if said not in asking.log.read_text()] == []
        os.close(keyboard), os.close(terminal)
    assert [result["reply"] for result in embedded.run(rows)] == replies(embedded, "t1") == ["About unsure"]
