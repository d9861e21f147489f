"""What reaches a log or a terminal."""

import json
import os
import pty
import re
import subprocess
from contextlib import suppress

from aiohttp import web

from tests.harness.broker import PIPELINE
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error

TEXT, KEY = "my-private-words", "sk-private-key"
WORKFLOW = """
    nodes:
      - {id: crash, type: step, function: "steps:crash", transitions: {success: finished, failure: tool}}
      - id: tool
        type: tool_call
        tool: lookup
        args: {text: "{{ request.text }}"}
        transitions: {success: finished, failure: model}
      - {id: model, type: model_call, system_prompt: prompt.txt, retry: 0, transitions: {success: finished}}
"""
STEPS = """
    import asyncio
    import logging
    import warnings

    async def crash(task):
        text = task.request.text
        warnings.warn(text)
        asyncio.get_running_loop().create_future().set_exception(ValueError(text))  # which nobody awaits
        try:
            raise ValueError(text)
        except ValueError:
            logging.getLogger("library").exception("it broke")
            raise
"""
# Retitles the window, clears the screen with a one-byte CSI, overwrites the line, and reverses the text.
ESCAPES = "\x1b]0;title\x07\x9b2J\r\u202e"


def on_a_terminal(site, command, *args):
    screen, terminal = pty.openpty()
    line, shown = [*PIPELINE, command, site.folder, *args], b""
    with subprocess.Popen(line, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        with suppress(OSError):  # how Linux says that the other side has closed
            while more := os.read(screen, 65_536):
                shown += more
    os.close(screen)
    return shown.decode().replace("\r\n", "\n")


def test_logs_are_json_and_hold_no_ticket_text_and_no_key(site):
    async def echo(request):
        return web.Response(status=400, text=f"{await request.text()} {request.headers['Authorization']}")

    site.define(WORKFLOW, steps=STEPS)
    site.write("prompt.txt", "Be brief.")
    site.env |= {"KEY": KEY, "PIPELINE_LOG_LEVEL": "debug"}
    site.produce([TEXT.encode(), {"text": [TEXT]}, {"text": "a", "history": [{"role": TEXT, "text": TEXT}]}])
    rows = [{"id": "t1", "text": TEXT}, {"id": "t1", "text": f"{TEXT}!"}, {"id": "t2", "subject": TEXT}]
    with LoopbackServer(echo) as tool, ModelServer(lambda body: api_error(400, f"{TEXT} {KEY}")) as model:
        site.write(
            "connections.yaml",
            f"""
            models: {{default_llm: {{base_url: "{model.url}", api_key: "${{KEY}}", model: small}}}}
            tools: {{lookup: {{url: "{tool.url}?key=${{KEY}}", headers: {{Authorization: "${{KEY}}"}}, effect: none}}}}
            """,
        )
        worker = site.worker()
        log = site.cli("submit", site.file_of(rows)).stderr
        [waiting] = site.wait_for(1, "waiting")
        site.wait_for(4, "dead")
        worker.terminate()
        worker.wait()
    log += worker.log.read_text()
    assert waiting["path"][:3] == ["crash", "tool", "model"]
    lines = [json.loads(line) for line in log.splitlines()]
    assert all(line.keys() >= {"event", "level", "timestamp"} for line in lines)
    expected = {"row skipped", "step failed", "record refused", "it broke", "Python warning"}
    assert {line["event"] for line in lines} >= expected | {"Future exception was never retrieved"}
    assert TEXT not in log
    assert KEY not in log


def test_on_a_terminal_logs_are_readable_and_a_tickets_escape_sequences_never_arrive(embedded):
    flow = """
        nodes:
          - {id: echo, type: step, function: "steps:echo", transitions: {success: done}}
          - {id: done, type: end, status: finished, message: "{{ request.text }}"}
    """
    embedded.define(flow, steps="def echo(task):\n    if task.request.subject: raise ValueError(task.request.text)")
    bad_id, text = "id\x1b]0;title\x07\x9b2J", f"before{ESCAPES}after"
    embedded.produce([text.encode()])
    file = embedded.file_of([{"id": "t1", "text": text}, {"id": bad_id, "text": text, "subject": text}])
    run = on_a_terminal(embedded, "run", file)
    assert re.search(r"\d\d:\d\d:\d\d \[warning *\] step failed +node=echo", re.sub(r"\x1b\[\d+m", "", run))
    assert not re.search("[\x07\x9b\u202e]|\x1b]", run)
    for line in (["results"], ["results", "--waiting"], ["dead"], ["trace", "t1"], ["trace", bad_id]):
        shown = on_a_terminal(embedded, *line)
        assert "before" in shown
        assert not re.search("[\x07\x1b\x9b\r\u202e]", shown)
    as_json = on_a_terminal(embedded, "results", "--json")
    assert as_json.isascii() and json.loads(as_json)["reply"] == text
    assert "\x1b" not in on_a_terminal(embedded, "trace", f"no {bad_id}")
