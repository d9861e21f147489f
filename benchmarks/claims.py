"""How many drafts `claim_not_in_sources` blocks, of those with an unsupported claim and of the faithful ones.

The drafts are model-labelled. The rule was made and fitted on `claims_development.yaml`, so only `claims_fresh.yaml`
measures it, and only until the rule is changed to suit one of them. docs/quality.md has the method.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import NamedTuple

import click
import numpy as np
from ruamel.yaml import YAML
from scipy.optimize import minimize
from scipy.stats import binomtest

from pipeline.nodes.rule import ClaimNotInSources, Reason
from pipeline.records.knowledge import Passage
from pipeline.records.task import Memory, Output, Task
from pipeline.records.ticket import Ticket
from pipeline.records.tool import ToolResult
from pipeline.support.claims.judging import Judge
from pipeline.support.claims.subjects import WEIGHTS

DATA = Path(__file__).with_name("data")
AWKWARD = ("1", "1 ", "1,", "1-", "$1 ", "one ", "一", "三天", "a.", "a@", "a.com ", "a", "a1 ", "free ", "today ")
SHRINKAGE = 0.3


class Draft(NamedTuple):
    rows: list[str]  # of the report
    task: Task
    claim: str | None  # the first that its labeller found without support


def task_of(question: str, draft: str, passages: list[str], tools: list[dict[str, object]]) -> Task:
    memory = Memory(
        retrieved_chunks=[Passage(id=str(index), title="", text=text) for index, text in enumerate(passages)],
        tool_results=[ToolResult("success", data) for data in tools],
    )
    request = Ticket(text=question)
    return Task(id="t", request=request, memory=memory, output=Output(draft), version="", trace_id="", node="")


def drafts(name: str) -> Iterator[Draft]:
    if not (path := DATA / f"claims_{name}.yaml").exists():
        raise click.ClickException(f"{path.name} does not exist. Write it in the form of claims_development.yaml.")
    for group in YAML(typ="safe").load(path):
        for question, draft, *claim in (*group.get("faithful", ()), *group.get("unsupported", ())):
            task = task_of(question, draft, group["passages"], group.get("tools", []))
            kind = ["borrowed value" if "borrowed" in claim else "any other"] if claim else []
            yield Draft(["all", group["writer"], *kind], task, claim[0] if claim else None)


def share(blocked: list[bool]) -> str:
    if not blocked:
        return "none"
    low, high = binomtest(sum(blocked), len(blocked)).proportion_ci(method="wilson")
    return f"{sum(blocked)} of {len(blocked)}, {sum(blocked) / len(blocked):.1%} ({low:.1%} to {high:.1%})"


def score(name: str, check: Reason) -> None:
    blocked: dict[str, dict[bool, list[bool]]] = defaultdict(lambda: defaultdict(list))
    seconds = []
    for rows, task, claim in drafts(name):
        started = process_time()
        reason = check(task)
        seconds.append(process_time() - started)
        for row in rows:
            blocked[row][claim is not None].append(reason is not None)
        if (claim is None) != (reason is None):
            print(f"MISSED {claim!r}" if claim else f"WRONGLY BLOCKED, {reason}", f"\n    {task.output.draft!r}")
    for row, counts in blocked.items():
        print(f"{row}\n    unsupported, blocked: {share(counts[True])}\n    faithful, blocked: {share(counts[False])}")
    middle, slow = np.percentile(seconds, [50, 95]) * 1000
    print(f"CPU time of a draft: median {middle:.2f} ms, 95th percentile {slow:.2f} ms")


def time_awkward(check: Reason) -> None:
    for piece in AWKWARD:
        seconds = []
        for size in (100_000, 1_000_000):
            text = piece * (size // len(piece.encode()))
            started = process_time()
            check(task_of("Why?", text, [f"See below.\n{text}"], []))
            seconds.append(process_time() - started)
        print(f"{piece!r:10} 100 kB: {seconds[0]:.2f} s, 1 MB: {seconds[1]:.2f} s of CPU time", flush=True)


def fit() -> tuple[float, ...]:
    """A logistic regression on the drafts that nothing else decides. A draft is as doubtful as its worst claim."""
    cases = []
    for _, task, claim in drafts("development"):
        draft = task.output.draft or ""
        judge = Judge(draft, *ClaimNotInSources.evidence(task))
        open_claims = [index for index in range(len(judge.claims)) if not judge.stands_alone(index)]
        if all(map(judge.is_sourced, open_claims)):
            signs = [np.array(places, float) for index in open_claims if (places := list(judge.signs(index)))]
            cases += [(signs, -1 if claim else 1)] if signs else []

    def loss(weights: np.ndarray) -> float:
        odds = [side * max((places @ weights).min() for places in signs) for signs, side in cases]
        return float(np.logaddexp(0, odds).sum() + SHRINKAGE * weights[1:] @ weights[1:])

    weights = minimize(loss, np.zeros(len(WEIGHTS)), method="L-BFGS-B").x
    return tuple(round(float(weight), 1) + 0.0 for weight in weights)


@click.command(help=__doc__)
@click.option("--drafts", "name", type=click.Choice(["fresh", "development"]), default="fresh")
@click.option("--awkward", is_flag=True, help="Time a draft and a passage of one piece of text, repeated, instead.")
@click.option("--fit", "fits", is_flag=True, help="Print the weights for pipeline/support/claims/subjects.py instead.")
def main(name: str, awkward: bool, fits: bool) -> None:
    check = ClaimNotInSources().check()
    if fits:
        print(f"WEIGHTS = Signs{fit()}")
    elif awkward:
        time_awkward(check)
    else:
        score(name, check)


if __name__ == "__main__":
    main()
