"""What `init` and `calibrate` come to on tickets that neither has seen, with no model configured.

python -m benchmarks.intents [banking77|banking77-same|hint3|several] [SEEDS]

A text's vectors are the same in every split, so they are kept. Only the first split's times include making them.
"""

import asyncio
import csv
import json
import random
import sys
import time
from functools import cache
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from pipeline.client import scaffold
from pipeline.client.working import check
from pipeline.evaluation.calibrating import Calibrator
from pipeline.evaluation.offline import run_offline
from pipeline.evaluation.thresholds import Promise
from pipeline.intake.examples import read_examples
from pipeline.records.knowledge import OUT_OF_SCOPE, Case, Example
from pipeline.records.ticket import Ticket
from pipeline.support.embedding import Embedder

DATA = Path(__file__).parents[2] / "shared" / "data"
LETTER = """Hello team,

I hope you are well. My sister recommended you to me last spring. It has been a hectic week here.

{}

Kind regards,
Dana Reyes
Acme Ltd

On 3 March 2025 at 10:02, Support <help@example.com> wrote:
> Would you like to close your account?"""


def quiet(done, total):
    pass


def shuffled(name, seed):
    rows = read_examples(DATA / name)
    return random.Random(seed).sample(rows, len(rows))


async def trial(examples, cases, precision, **tests):
    """Every intent has an approved answer, so a ticket that is acted on gets a reply unless a risk rule stops it."""
    with TemporaryDirectory() as scratch:
        folder, table, kb = (Path(scratch) / name for name in ("desk", "examples.csv", "kb.jsonl"))
        with table.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("text", "intent"), *examples])
        intents = sorted({intent for _, intent in examples} - {OUT_OF_SCOPE})
        kb.write_text(
            "\n".join(json.dumps({"id": i, "title": i, "text": "Here is how.", "intent": i}) for i in intents)
        )
        began = time.process_time()
        scaffold.init(folder, "customer_service", table, kb, quiet)
        learnt = time.process_time()
        calibrator = Calibrator(folder, None, Promise(precision, 0.9), quiet)
        await calibrator.measure([Case(Ticket(text=text), intent) for text, intent in cases], learn=True)
        if calibrator.result.proven:
            calibrator.write()
        figures = {"init_cpu_s": learnt - began, "calibrate_cpu_s": time.process_time() - learnt}
        for name, rows in tests.items():
            figures |= {f"{name}_{key}": value for key, value in (await score(folder, rows)).items()}
    return figures


async def score(folder, rows):
    tickets = [Ticket(id=str(place), text=text) for place, (text, _) in enumerate(rows)]
    began = time.process_time()
    reports = [each.report for each in await run_offline(folder, check(folder)[0], tickets, at_once=8)]
    right = [each.data["intent_recognition"]["intent"] == row.intent for each, row in zip(reports, rows, strict=True)]
    sent = [is_right for is_right, each in zip(right, reports, strict=True) if each.state == "finished"]
    return {
        "accuracy": mean(right),
        "acted_on": mean("kb_search" in each.path for each in reports),
        "answered": len(sent) / len(rows),
        "precision": mean(sent) if sent else None,
        "cpu_ms": 1000 * (time.process_time() - began) / len(rows),
    }


def banking77(seed, *, same=False):
    """Three fifths as examples and one as cases; or four as both, with half of the off-topic queries as cases."""
    rows, off_topic = shuffled("banking77/train.csv", seed), shuffled("clinc150/out_of_scope.csv", seed)
    fifth = len(rows) // 5
    held_out, known = rows[:fifth], rows[fifth:]
    if same:
        return trial(known, known + off_topic[:100], 0.97, held_out=held_out, off_topic=off_topic[100:])
    return trial(known[fifth:], known[:fifth], 0.97, held_out=held_out, off_topic=off_topic)


def hint3(seed):
    rows = shuffled("hint3/sofmattress_test.csv", seed)
    half = len(rows) // 2
    return trial(shuffled("hint3/sofmattress_train.csv", 0), rows[:half], 0.9, held_out=rows[half:])


def several(seed):
    """Held-out queries alone, inside a letter, and joined in pairs of different intents."""
    rows = shuffled("banking77/train.csv", seed)
    alone, joints = rows[:500], (" ", " Also, ", " and ", "\n\n")
    pairs = [
        Example((one.text.rstrip(".?! ") + ("" if place % 4 == 2 else "?")) + joints[place % 4] + other.text, "")
        for place, (one, other) in enumerate(zip(alone, rows[500:1000], strict=True))
        if one.intent != other.intent
    ]
    letters = [Example(LETTER.format(text), intent) for text, intent in alone]
    return trial(rows[4000:], rows[2000:4000], 0.97, alone=alone, letters=letters, pairs=pairs)


def main():
    if not DATA.is_dir():
        sys.exit("skipped: the public data sets are not part of the project, and ../shared/data is absent")
    Embedder.views = cache(Embedder.views)
    trials = {
        "banking77": (banking77, 5),
        "banking77-same": (lambda seed: banking77(seed, same=True), 1),
        "hint3": (hint3, 100),
        "several": (several, 1),
    }
    for name in sys.argv[1:2] or trials:
        one, seeds = trials[name]
        for seed in range(int(sys.argv[2]) if sys.argv[2:] else seeds):
            figures = {key: value and round(value, 4) for key, value in asyncio.run(one(seed)).items()}
            print(json.dumps({"trial": name, "seed": seed} | figures), flush=True)


if __name__ == "__main__":
    main()
