import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pipeline.cli import command
from tests.harness.site import REPO


def imported(*arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True)
    return set(re.findall(r"(?m)\d \| +([A-Za-z_]\w*)", done.stderr))


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"]])
def test_help_loads_no_library_but_click(arguments):
    loaded = imported("-m", "pipeline", *arguments) - imported("-c", "pass")
    assert loaded - sys.stdlib_module_names - {"org"} == {"click", "pipeline"}  # `copy` looks for Jython
    assert loaded.isdisjoint({"asyncio", "sqlite3", "ssl"})


def test_no_summary_of_a_command_is_cut_short():
    assert "..." not in CliRunner().invoke(command, ["--help"]).output.partition("Commands:")[2]


def test_the_manual_names_every_command_and_option():
    manual = (REPO / "docs/commands.md").read_text()
    words = [f"## {name}\n" for name in command.commands]
    words += [f"`{o}" for one in command.commands.values() for p in one.params for o in p.opts if o.startswith("--")]
    assert [word for word in words if word not in manual] == []
