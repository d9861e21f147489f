"""A small help desk whose every draft goes to review."""

from concurrent.futures import ThreadPoolExecutor

from tests.harness.console import TOKEN, Console

WORKFLOW = """
    nodes:
      - {id: write, type: step, function: "steps:write", transitions: {unsure: human_review, failure: failed}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
STEPS = """
    from pathlib import Path

    from pipeline import Outcome

    def write(task):
        if task.fields.get("needs") and not Path(task.fields["needs"]).exists():
            raise RuntimeError("the shop is closed")
        draft = task.fields.get("draft", "On its way.")
        return Outcome("unsure", reason=task.fields.get("why", "it is new"), draft=draft)
"""


def open_desk(site, *, worker=True):
    site.define(WORKFLOW, steps=STEPS)
    if not worker:
        return Console(site)
    site.start("worker")
    return Console(site).attended()


def log_in(page):
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Token").fill(TOKEN)
    with page.expect_navigation(url=lambda url: "/login" not in url):
        page.keyboard.press("Enter")


def records(site, topic, task_id):
    """Read on another thread, since Playwright's event loop has this one."""
    with ThreadPoolExecutor() as thread:
        return [record for record in thread.submit(site.read, topic).result() if record["task_id"] == task_id]


def replies(site, task_id):
    return [reply["text"] for reply in records(site, "replies", task_id)]
