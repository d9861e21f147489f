"""The pipeline beside Burr, LangGraph, DBOS and Temporal, on the same work, with each goal and whether it is reached.

Name ROWS to run only those. Every trial checks that each ticket finished and was sent exactly once, and the run stops
if one did not. A goal that is missed does not change the exit status. Run it when the machine does nothing else.
"""

from collections import Counter
from pathlib import Path
from time import perf_counter
from typing import Any

import click

from benchmarks.rows import desk, growth, latency, throughput
from benchmarks.rows.table import Plan, columns
from benchmarks.trial import BENCH, TEXT, clear_environment

ROWS = {
    row.__name__: row
    for row in (
        throughput.engine,
        throughput.model,
        latency.latency,
        desk.desk,
        growth.workers,
        growth.footprint,
        growth.tenfold,  # last, since it leaves the broker with hundreds of partitions
    )
}


def _size(name: str, default: int, help: str, least: int = 1) -> Any:
    return click.option(name, type=click.IntRange(least), default=default, metavar="N", help=help, show_default=True)


@click.command(help=__doc__)
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option(
    "--workflow",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=BENCH,
    help="For engine, latency and footprint: a chain of async steps whose last appends a line of task.id to $SENT.",
)
@_size("--tickets", 15_000, "For engine and footprint.")
@_size("--model-tickets", 6_000, "For model and footprint.")
@_size("--peer-tickets", 500, "For a slow peer, which has one round. Temporal gets a quarter.")
@_size("--desk-tickets", 2_500, "For desk, which learns from twice as many, up to 5,002.")
@_size("--growth-tickets", 4_000, "The base of tenfold.", least=100)
@_size("--samples", 150, "Tickets for an idle latency.")
@_size("--seconds", 8, "Of steady load, of slow calls and of idling.")
@_size("--rounds", 3, "Of engine and model.")
@click.option("--slow-peers/--no-slow-peers", default=True, help="LangGraph, DBOS and Temporal.")
def main(rows: tuple[str, ...], **options: Any) -> None:
    clear_environment()
    plan, verdicts, began = Plan(**options), Counter(), perf_counter()
    click.echo(columns(f"Tickets of {len(TEXT)} characters", "measured", "ratio", "goal", ""))
    with plan.stack:
        for name in rows or ROWS:
            click.echo(f"\n{name}: {ROWS[name].__doc__}")
            for line in ROWS[name](plan):
                click.echo(line)
                verdicts[line.verdict.lower()] += 1
    tally = ", ".join(f"{number} {verdict}" for verdict, number in verdicts.items() if verdict)
    click.echo(f"\nGoals: {tally}. This took {perf_counter() - began:,.0f} s.")


if __name__ == "__main__":
    main()
