"""How many drafts `claim_not_in_sources` blocks, of those with an unsupported claim and of the faithful ones.

The drafts are model-labelled. The rule was made and fitted on the development drafts, so only the fresh ones measure
it, and only until the rule is changed to suit one of them. docs/quality.md has the method.
"""

import asyncio
from collections import defaultdict
from time import process_time

import click
import numpy as np
from scipy.stats import binomtest

from benchmarks.drafts import drafts, task_of
from pipeline.nodes.checks import Check, ClaimNotInSources, Unsure
from pipeline.records.task import Task
from pipeline.support.entailment import reader

AWKWARD = ("1", "1 ", "1,", "1-", "$1 ", "one ", "一", "三天", "a.", "a@", "a.com ", "a", "a1 ", "free ", "today ")


def share(blocked: list[bool]) -> str:
    if not blocked:
        return "none"
    low, high = binomtest(sum(blocked), len(blocked)).proportion_ci(method="wilson")
    return f"{sum(blocked)} of {len(blocked)}, {sum(blocked) / len(blocked):.1%} ({low:.1%} to {high:.1%})"


async def reason_of(check: Check, task: Task) -> object:
    verdict = await check(task)
    return verdict.settle() if isinstance(verdict, Unsure) else verdict


async def score(name: str, check: Check) -> None:
    blocked: dict[str, dict[bool, list[bool]]] = defaultdict(lambda: defaultdict(list))
    seconds = []
    for rows, task, claim in drafts(name):
        started = process_time()
        reason = await reason_of(check, task)
        seconds.append(process_time() - started)
        for row in rows:
            blocked[row][claim is not None].append(reason is not None)
        if (claim is None) != (reason is None):
            print(f"MISSED {claim!r}" if claim else f"WRONGLY BLOCKED, {reason}", f"\n    {task.output.draft!r}")
    for row, counts in blocked.items():
        print(f"{row}\n    unsupported, blocked: {share(counts[True])}\n    faithful, blocked: {share(counts[False])}")
    mean, middle, slow = 1000 * np.array([np.mean(seconds), *np.percentile(seconds, [50, 95])])
    print(f"CPU time of a draft: mean {mean:.1f} ms, median {middle:.1f} ms, 95th percentile {slow:.1f} ms")


async def time_awkward(check: Check) -> None:
    for piece in AWKWARD:
        seconds = []
        for size in (100_000, 1_000_000):
            text = piece * (size // len(piece.encode()))
            started = process_time()
            await reason_of(check, task_of("Why?", text, [f"See below.\n{text}"], []))
            seconds.append(process_time() - started)
        print(f"{piece!r:10} 100 kB: {seconds[0]:.2f} s, 1 MB: {seconds[1]:.2f} s of CPU time", flush=True)


@click.command(help=__doc__)
@click.option("--drafts", "name", type=click.Choice(["fresh", "development"]), default="fresh")
@click.option("--language-model/--no-language-model", default=True, help="The rule's option.")
@click.option("--awkward", is_flag=True, help="Time a draft and a passage of one piece of text, repeated, instead.")
def main(name: str, language_model: bool, awkward: bool) -> None:
    check = ClaimNotInSources(language_model=language_model).check()
    if language_model:
        reader()  # so that no draft is timed with it
    asyncio.run(time_awkward(check) if awkward else score(name, check))


if __name__ == "__main__":
    main()
