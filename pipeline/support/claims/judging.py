"""Whether a draft's claims have support.

A claim has it if a source gives the same value in the same unit, and not plainly for something else. What the customer
wrote supports their own details, and whatever the draft only repeats or refuses; never a promise.
"""

from collections.abc import Iterator, Sequence

from pipeline.support.claims.mention import Mention
from pipeline.support.claims.reading import Reading
from pipeline.support.claims.sources import Sources
from pipeline.support.claims.stance import Stance


def unsupported(draft: str, sources: Sequence[str], customer: Sequence[str]) -> Iterator[str]:
    """The claims without support, as the draft words them, each once."""
    if any(draft.strip() == source.strip() for source in sources):
        return
    reading, known, said = Reading(draft), Sources(sources), Sources(customer)
    named = set()
    for claim in reading.mentions:
        words = reading.text[claim.start : claim.end].strip()
        if claim.needs and words not in named and not _may_stand(claim, reading, known, said):
            named.add(words)
            yield words


def _may_stand(claim: Mention, draft: Reading, known: Sources, said: Sources) -> bool:
    if known.have(claim) and not known.mean_otherwise(claim, draft):
        return True
    has_peer = any(other.kind == claim.kind and known.have(other) for other in draft.neighbours(claim))
    stance = Stance(claim, draft, has_peer=has_peer)
    # "Not free" and "not on Sunday" promise nothing, but "not after 60 days" sets a deadline.
    has_no_figure = claim.kind in ("day", "weekday", "term") or claim.needs == (("money", 0),)
    without_unit = claim._replace(needs=tuple(fact for fact in claim.gives if fact[0] == "number"))
    if stance.refuses and (has_no_figure or said.have(without_unit)):
        return True
    return said.have(claim) and stance.only_repeats
