import os
import subprocess
from unittest import mock

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.console.desk import log_in, open_desk
from tests.harness.site import REPO, Site

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    """One desk with a worker, for the tests of a file. Each keeps to tasks of its own."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("PIPELINE_", "OPENAI_"))}
    with Site(tmp_path_factory.mktemp("console")) as site:
        with mock.patch.dict(os.environ, clean, clear=True):
            console = open_desk(site)
        yield console


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, no other test of this process could start an event loop."""
    found = subprocess.run(["sh", REPO / "tests/harness/chromium.sh"], capture_output=True, text=True)
    assert found.returncode == 0, found.stderr
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found.stdout.strip())


@pytest.fixture
def visit(browser):
    """Logs in as Ann. A script's error, a breach of the content policy or a request to another host fails the test."""
    context, faults = browser.new_context(), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    context.on("request", lambda sent: sent.url.startswith("http://127.0.0.1:") or faults.append(sent.url))

    def visit(console, path="/"):
        page = context.new_page()
        page.goto(console.url + path)
        log_in(page)
        return page

    yield visit
    context.close()
    assert faults == []
