"""The README and the tutorial, typed into a shell line by line."""

import csv
import re
import uuid

import httpx2

from tests.harness.broker import free_port
from tests.harness.site import eventually
from tests.manual.pages import blocks
from tests.manual.terminal import Terminal


def console(terminal, port):
    token = re.findall(r"Token: (\S+)", terminal.screen)[-1]
    headers = {"Authorization": f"Bearer {token}"}
    return httpx2.Client(base_url=f"http://127.0.0.1:{port}/api", headers=headers, timeout=60, trust_env=False)


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))


def test_the_readme(tmp_path, broker):
    ports = {"9092": broker.rpartition(":")[2], "8080": free_port()}
    with Terminal(tmp_path, ports, PIPELINE_TOPIC_PREFIX=f"{uuid.uuid4().hex[:8]}-") as terminal:
        for block in blocks("README.md"):
            terminal.follow(*block)
        assert re.search(r"28 tickets in .*\n\n  Answered +[1-9]", terminal.screen)
        eventually(lambda: re.search(r"t05 +finished", terminal.screen))
        with console(terminal, ports["8080"]) as api:
            eventually(lambda: api.get("/tasks/t16").json().get("status") == "waiting")


def approve_t16(api):
    [review] = eventually(lambda: [one for one in api.get("/reviews").json()["items"] if one["task_id"] == "t16"])
    signal = {"task_id": "t16", "kind": "approve", "wait_id": review["wait_id"]}
    assert api.post("/signals", json=signal).is_success
    eventually(lambda: api.get("/tasks/t16").json()["status"] == "finished")


def all_at_rest(api):
    eventually(lambda: sum(task["status"] != "running" for task in api.get("/tasks").json()["items"]) == 28)


def test_the_tutorial(tmp_path):
    ports = {"9092": free_port(), "8080": free_port()}
    meanwhile = {"pipeline cases": approve_t16, "sed ": all_at_rest}  # before the block that starts so
    with Terminal(tmp_path, ports) as terminal:
        for language, text in blocks("docs/tutorial.md"):
            for start in [start for start in meanwhile if text.startswith(start)]:
                with console(terminal, ports["8080"]) as api:
                    meanwhile.pop(start)(api)
            terminal.follow(language, text)
        assert (meanwhile, terminal.running()) == ({}, [])
        assert "New tasks start on version" in terminal.screen
        assert {row["status"] for row in rows(terminal.folder / "answers.csv")} == {"finished", "waiting"}
        assert [(row["id"], row["intent"]) for row in rows(terminal.folder / "reviewed.csv")] == [
            ("t16", "damaged_item")
        ]
