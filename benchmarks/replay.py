"""`pipeline replay` over recorded tickets of the help desk template: python -m benchmarks.replay [TASKS]

A quarter of the tickets hold an e-mail address. The store is the embedded one, and no model is configured.
"""

import csv
import json
import resource
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.site import Site


def timed(site, what, *args):
    cpu, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    printed = site.cli("replay", *args, "--json").stdout
    seconds, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    found = {key: value for key, value in json.loads(printed).items() if key in ("replayed", "changed", "unknown")}
    cpu_seconds = used.ru_utime + used.ru_stime - cpu.ru_utime - cpu.ru_stime
    print(f"{what:<46}{seconds:6.1f} s {cpu_seconds:6.1f} s of CPU  {found or ''}", flush=True)


def main(number=10_000):
    with TemporaryDirectory() as scratch, Site(Path(scratch)) as site:
        site.cli("init")
        with (site.folder / "tickets.csv").open(encoding="utf-8-sig") as file:
            texts = islice(cycle(row["text"] for row in list(csv.DictReader(file))), number)
        site.run(
            [{"id": f"t{n}", "text": text + f"\nal{n}@example.org" * (n % 4 == 0)} for n, text in enumerate(texts)]
        )
        timed(site, "one step, reading all events into the journal", "t0", "--step", 1)
        timed(site, "one step", "t0", "--step", 1)
        timed(site, "the latest 100, same version")
        timed(site, "all, same version", "--last", number)
        definition = site.folder / "workflow.yaml"
        definition.write_text(definition.read_text().replace("nodes:", "budget: {tokens: 9999}\nnodes:", 1))
        timed(site, "all, every node runs again", "--last", number)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
