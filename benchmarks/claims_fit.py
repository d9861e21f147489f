"""Fits the claims rule to the development drafts.

python -m benchmarks.claims_fit signs    prints the weights for pipeline/support/claims/subjects.py
python -m benchmarks.claims_fit probes   then writes probes.npz, after a quarter of an hour of CPU time
"""

import sys
from collections.abc import Iterator
from typing import get_args

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.drafts import drafts
from pipeline.nodes.checks import ClaimNotInSources
from pipeline.support.claims import Review
from pipeline.support.claims.doubts import PROBES, Doubt, Suspicion
from pipeline.support.claims.judging import Judge
from pipeline.support.claims.subjects import WEIGHTS
from pipeline.support.embedding import on_all_cores
from pipeline.support.numerals import tidy

# All were chosen by cross-validation between businesses.
SHRINKAGE = 0.3  # of the signs' weights
LENIENCY = 0.6  # taken off the signs' log odds, as these drafts borrow far more often than real ones
PROBE_SHRINKAGE = {"borrowed": (3, 50), "granted": (0.3, 10)}  # of the signs' weights in it, and of the state's
CAUTION = {"borrowed": 0, "granted": 1}  # added to the log odds


def fit_signs() -> tuple[float, ...]:
    """A logistic regression on the drafts that nothing else decides. A draft is as doubtful as its worst claim."""
    cases = []
    for _, task, claim in drafts("development"):
        judge = Judge(task.output.draft or "", *ClaimNotInSources.evidence(task))
        open_claims = [index for index in range(len(judge.claims)) if not judge.stands_alone(index)]
        if all(map(judge.is_sourced, open_claims)):
            signs = [np.array(places, float) for index in open_claims if (places := judge.signs(index))]
            cases += [(signs, -1 if claim else 1)] if signs else []

    def loss(weights: np.ndarray) -> float:
        odds = [side * max((places @ weights).min() for places in signs) for signs, side in cases]
        return float(np.logaddexp(0, odds).sum() + SHRINKAGE * weights[1:] @ weights[1:])

    weights = minimize(loss, np.zeros(len(WEIGHTS)), method="L-BFGS-B").x
    weights[0] -= LENIENCY
    return tuple(round(float(weight), 1) + 0.0 for weight in weights)


def labelled_doubts() -> Iterator[tuple[Doubt, bool]]:
    """Each with whether it is founded. Of an unsupported draft, only the named claim has a label."""
    for _, task, claim in drafts("development"):
        named = tidy(claim or "").lower()
        for words, _, doubt in Review(task.output.draft or "", *ClaimNotInSources.evidence(task)).findings:
            if doubt and (not named or words.lower() in named or named in words.lower()):
                yield doubt, bool(named)


def fit_probe(suspicion: Suspicion, features: np.ndarray, founded: np.ndarray, signs: int) -> np.ndarray:
    """A logistic regression. The first features are the signs, and the very first is always 1."""
    mean, spread = features.mean(axis=0), features.std(axis=0)
    mean[:signs], spread[:signs] = 0, 1
    scaled = ((features - mean) / spread).astype(float)
    shrinkage = np.repeat([0, *PROBE_SHRINKAGE[suspicion]], [1, signs - 1, len(mean) - signs])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = scaled @ weights
        value = np.logaddexp(0, np.where(founded, -odds, odds)).sum() + shrinkage @ weights**2
        return value, (expit(odds) - founded) @ scaled + 2 * shrinkage * weights

    weights = minimize(loss, np.zeros(len(mean)), jac=True, method="L-BFGS-B").x / spread
    weights[0] += CAUTION[suspicion] - weights @ mean
    return weights.astype(np.float32)


def write_probes() -> None:
    labelled, probes = list(labelled_doubts()), {}
    for suspicion in get_args(Suspicion):
        doubts, founded = zip(*(each for each in labelled if each[0].suspicion == suspicion), strict=True)
        with on_all_cores(Doubt.features, doubts) as features:
            probes[suspicion] = fit_probe(suspicion, np.array([*features]), np.array(founded), len(doubts[0].signs))
        print(f"{suspicion}: {sum(founded)} of {len(doubts)} doubts are founded")
    np.savez(PROBES, **probes)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["signs"]:
            print(f"WEIGHTS = Signs{fit_signs()}")
        case ["probes"]:
            write_probes()
        case _:
            sys.exit(__doc__)
