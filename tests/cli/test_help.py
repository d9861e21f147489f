import re
import subprocess
import sys

from click.testing import CliRunner

from pipeline.cli import command
from tests.harness.site import REPO


def test_help_loads_no_heavy_library():
    line = [sys.executable, "-X", "importtime", "-m", "pipeline", "run", "--help"]
    imports = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    loaded = set(re.findall(r"(?m)\| +(\w+)", imports))
    assert "click" in loaded
    assert loaded.isdisjoint({"pydantic", "pydantic_core", "structlog", "asyncio", "aiokafka", "numpy", "rich"})


def test_no_summary_of_a_command_is_cut_short():
    assert "..." not in CliRunner().invoke(command, ["--help"]).output.partition("Commands:")[2]


def test_the_manual_names_every_command_and_option():
    manual = (REPO / "docs/commands.md").read_text()
    words = [f"## {name}\n" for name in command.commands]
    words += [f"`{o}" for one in command.commands.values() for p in one.params for o in p.opts if o.startswith("--")]
    assert [word for word in words if word not in manual] == []
