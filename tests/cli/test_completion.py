"""Tab, in a real bash."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.site import REPO

# Outside a line that is being edited, bash has no `compopt`. This one shows what bash is asked to complete by itself.
SCRIPT = """
eval "$(_PIPELINE_COMPLETE=bash_source pipeline)"
compopt() { echo "<$2>"; }
offer() { COMP_WORDS=(pipeline "$@"); COMP_CWORD=$#; _pipeline_completion pipeline; echo "${COMPREPLY[@]}"; }
"""


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("wor", "worker"),
        ("init shop --template k", "kb_agent"),
        ("signal shop t1 re", "reply resolve reject"),
        ("run cus", "<dirnames>"),
        ("run customer_service tic", "<default>"),
        ("worker customer_service --stage k", "kb_search"),
        ("worker --broker a:1 customer_service --stage start,f", ""),  # an end is no stage
        ("pause customer_service --stage kb_search,in", "kb_search,intent_recognition kb_search,info_collection"),
        ("worker kb_agent --stage h", "human_review"),
        ("worker nowhere --stage l", "ledger"),
    ],
)
def test_tab_offers(line, offered):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    script = f"{SCRIPT}\noffer {shlex.join(line.split())}"
    done = subprocess.run(
        ["bash", "-c", script], cwd=REPO / "workflows", env=os.environ | path, text=True, capture_output=True
    )
    assert (done.stdout.strip(), done.stderr) == (offered, "")
