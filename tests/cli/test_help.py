import re
import subprocess
import sys

import pytest
from click import Option
from click.testing import CliRunner

from pipeline.cli import command


def imported(*arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True)
    return set(re.findall(r"(?m)\d \| +([A-Za-z_]\w*)", done.stderr))


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"]])
def test_help_loads_no_library_but_click(arguments):
    loaded = imported("-m", "pipeline", *arguments) - imported("-c", "pass")
    assert loaded - sys.stdlib_module_names - {"org"} == {"click", "pipeline"}  # `copy` looks for Jython
    assert loaded.isdisjoint({"asyncio", "sqlite3", "ssl"})


def test_a_command_that_shows_no_progress_and_reads_no_article_loads_neither_library(embedded):
    embedded.define("nodes: [{id: ask, type: wait, for: reply, transitions: {success: finished}}]")
    loaded = imported("-m", "pipeline", "status", embedded.folder)
    assert loaded & {"structlog", "rich.progress", "markdown_it"} == {"structlog"}


def test_no_summary_of_a_command_is_cut_short():
    printed = CliRunner().invoke(command, ["--help"], terminal_width=78).output  # what click uses of 80 columns
    assert "..." not in printed.partition("Commands:")[2]


def test_every_option_says_what_it_is_for():
    options = [(name, p) for name, one in command.commands.items() for p in one.params if isinstance(p, Option)]
    assert [(name, option.name) for name, option in options if not re.match(r"[^\[]", option.help or "")] == []
