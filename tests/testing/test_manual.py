"""The examples of docs/python.md, run as a reader would run them."""

import os
import re
import subprocess
import sys

import pytest

from tests.harness.model_server import ModelServer
from tests.harness.site import REPO


@pytest.fixture
def python(tmp_path):
    (tmp_path / "orders").mkdir()
    for name, code in re.findall(r"(?s)```\w+\n# (\S+)\n(.*?)```", (REPO / "docs/python.md").read_text()):
        (tmp_path / name).write_text(code)

    def run(*args, **env):
        done = subprocess.run(
            [sys.executable, *args], cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_program_prints_its_results_and_nothing_else(python):
    with ModelServer(lambda body: "It is on its way.") as server:
        printed = python("answer.py", PIPELINE_MODEL="small", OPENAI_BASE_URL=server.url)
    assert printed == "finished It is on its way.\nwaits for a reply\n"


def test_the_tests_pass_in_pytest_without_plugins(python):
    assert "4 passed" in python("-m", "pytest", "test_orders.py", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
