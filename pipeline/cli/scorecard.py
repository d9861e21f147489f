"""An evaluation, for a terminal."""

from collections.abc import Sequence

from pipeline.cli.printing import counted, money, one_line, say, say_table
from pipeline.evaluation.evaluating import Evaluation
from pipeline.evaluation.scores import SHARES, Scores

LISTED = 10


def show(evaluation: Evaluation) -> None:
    scores, comparison = evaluation.scores, evaluation.comparison
    say(f"{_name(scores)}, on {counted(len(scores.marks), 'case')}. Nothing was sent.", "")
    before = [comparison.before] if comparison else []
    rows = [
        [SHARES[name][0], *(side.shares[name] for side in (*before, scores)), f"{hits:,} of {of:,} {SHARES[name][1]}"]
        for name, (hits, of) in scores.shares.items()
        if of or name == "precision"
    ]
    say_table(["", *(["before", "now"] if before else ["score"]), ""], rows)
    fates = ", ".join(f"{number:,} {fate.replace('_', ' ')}" for fate, number in scores.fates.items())
    say("", f"Cases: {fates}", *_spent(scores))
    for side in before:
        say("", f"Before is {_name(side)}.", *_spent(side))
    if confusions := scores.confusions:
        rows = [[one_line(c["expected"], 40), one_line(c["got"] or "–", 40), c["cases"], c["sent"]] for c in confusions]
        say("")
        say_table(["expected", "taken for", "cases", "answered"], rows[:LISTED])
        say(*_rest(rows))
    if comparison:
        for title, changes in (("Worse", comparison.worse), ("Better", comparison.better)):
            _list(title, [(change.after.id, change.description) for change in changes])
    elif scores.failures:
        missed = [(mark.id, "sent, but " * mark.sent + "; ".join(mark.faults)) for mark in scores.failures]
        _list("Missed an expectation", missed)
    if lines := [*scores.notes, *(f"Gate {'passed' if g.passed else 'FAILED'}: {g}." for g in evaluation.gates)]:
        say("", *lines)


def _name(scores: Scores) -> str:
    return f"{scores.workflow.name}, version {scores.workflow.source.id}"


def _spent(scores: Scores) -> list[str]:
    latency = scores.latency_ms
    cost = money(scores.cost_usd, scores.tokens)
    return [f"Cost: {cost}", f"Latency: {latency['p50']:,.0f} ms, and 95% within {latency['p95']:,.0f} ms"]


def _list(title: str, cases: Sequence[tuple[str, str]]) -> None:
    lines = (f"  {one_line(id_, 40)}: {one_line(what, 160)}" for id_, what in cases[:LISTED])
    say("", f"{title}: {len(cases):,}", *lines, *_rest(cases))


def _rest(rows: Sequence[object]) -> list[str]:
    return [f"  and {len(rows) - LISTED:,} more, which --json lists"] if len(rows) > LISTED else []
