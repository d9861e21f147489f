"""The files in examples/, run as their users run them."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.harness.site import REPO

EXAMPLES = REPO / "examples"


@contextmanager
def program(site, file, *args, **env):
    """Gives a function that reads what it has printed so far."""
    out = site.root / f"{file.replace('/', '-')}.out"
    with out.open("w") as output:
        line = [sys.executable, EXAMPLES / file, *map(str, args)]
        process = subprocess.Popen(line, env=os.environ | site.env | env, cwd=site.root, stdout=output)

    def printed():
        assert process.poll() is None, f"{file} has ended"
        return out.read_text().splitlines()

    try:
        yield printed
    finally:
        process.kill()
        process.wait()
