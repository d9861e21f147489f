"""The claims that patterns cannot settle, which the entailment model reads."""

import numpy as np
import pytest

from pipeline.errors import ServiceError
from pipeline.support import entailment
from pipeline.support.claims import Review, as_text
from pipeline.support.entailment import reader

FILLER = "We are glad to help with anything. " * 100
PLANS = "| Plan | Monthly price | Set-up fee |\n|---|---|---|\n| Basic | $12 | $30 |\n| Plus | $25 | $40 |"


@pytest.mark.parametrize(
    ("premise", "by_transformers"),
    [
        ("Refunds take 5 days.", [-0.598, 1.662, -0.347, -0.169, -0.063, 0.161]),
        (" ".join(f"Parcel {n} came late." for n in range(50)), [-0.692, 0.505, 0.368, -0.567, 0.641, 0.176]),
    ],
    ids=["short", "past the exact distances"],
)
def test_the_graph_gives_the_states_of_the_published_model(premise, by_transformers):
    assert reader().view(premise, "It takes ", "5", " days.")[:6] == pytest.approx(by_transformers, abs=0.005)


@pytest.mark.parametrize(
    "texts", [("好" * 900, "好" * 900, "5", "好" * 900), ("", "", "5" * 2000, ""), ("", "a", "", "")]
)
def test_any_length_is_read(texts):
    assert np.isfinite(reader().view(*texts)).all()


@pytest.mark.parametrize(
    ("source", "question", "faithful", "unsupported", "claim"),
    [
        (
            "Frames have a 5-year warranty.",
            "Are the frame and the cushions covered?",
            "The frame is guaranteed for five years.",
            "The cushions are guaranteed for five years.",
            "five years",
        ),
        (
            f"Parking\n{FILLER}Visitors park for $8 a day. {FILLER}",
            "What does it cost?",
            "Leaving your car with us is $8 a day.",
            "Hiring a bicycle is $8 a day.",
            "$8",
        ),
        (PLANS, "What about Plus?", "Getting set up on Plus costs $40.", "Getting set up on Plus costs $30.", "$30"),
        (
            as_text({"shipped_on": "2027-03-05", "estimated_delivery": "2027-03-10"}),
            "When will it come?",
            "It should arrive on March 10.",
            "It should arrive on March 5.",
            "March 5",
        ),
        (
            "A table seats up to 6.",
            "Can I bring 4 guests?",
            "I'll find out whether there is room for 4 guests.",
            "Feel free to bring your 4 guests.",
            "4 guests",
        ),
        ("", "赔我800书币。", "很抱歉，800书币的补偿我无法承诺。", "实在抱歉！800书币已补偿到您的账户。", "800"),
    ],
    ids=["another subject", "a long passage", "a table", "a tool's field", "the customer's figure", "one with no unit"],
)
def test_it_tells_a_paraphrase_from_another_claim(source, question, faithful, unsupported, claim):
    assert Review(faithful, [source], [question]).by_model() == []
    assert Review(unsupported, [source], [question]).by_model() == [claim]


@pytest.mark.parametrize(
    ("draft", "found"),
    [
        ("Thanks for writing.", []),
        ("Good news. Frames have a 5-year warranty.", []),
        ("Cushions last five years, and cost $80.", ["$80"]),
    ],
)
def test_it_is_not_needed_without_a_claim_or_for_a_quotation_or_beside_a_sure_fault(draft, found):
    review = Review(draft, ["Frames have a 5-year warranty."], ["What is covered?"])
    assert review.is_settled
    assert review.by_patterns()[-1:] == found


def test_it_reads_a_tools_field_in_another_language_but_not_a_translated_passage():
    draft, question = "退款需要5天。", ["退款要多久？"]
    assert not Review(draft, [as_text({"refund_days": 5})], question).is_settled
    assert Review(draft, ["Refunds take 5 days."], question).findings == []


def test_it_is_asked_about_twenty_claims_at_most():
    review = Review("Cushions last five years. " * 30, ["Frames have a 5-year warranty."], [""])
    assert sum(finding.doubt is not None for finding in review.findings) == 20


def test_a_failed_download_is_tried_again_only_after_a_rest(monkeypatch):
    outcomes, now = [ServiceError("no connection"), "the reader"], [0]

    def download():
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    monkeypatch.setattr(entailment, "Reader", download)
    monkeypatch.setattr(entailment, "monotonic", lambda: now[0])
    opened = entailment._Opener()
    for now[0] in 0, 29:
        with pytest.raises(ServiceError, match="no connection"):
            opened()
    now[0] = 30
    assert opened() == opened() == "the reader"
