"""Whether a draft's claims have support.

A claim has it if a source gives the same value in the same unit, and not plainly for something else. What the customer
wrote supports their own details, and whatever the draft only repeats or refuses; never a promise. A total
stands if it is rightly worked out.
"""

from collections.abc import Iterator, Sequence

from pipeline.support.claims.reading import Place, Reading
from pipeline.support.claims.sources import Sources
from pipeline.support.claims.stance import Stance
from pipeline.support.claims.sums import is_worked_out


def unsupported(draft: str, sources: Sequence[str], customer: Sequence[str]) -> Iterator[str]:
    """The claims without support, as the draft words them, each once."""
    if any(draft.strip() == source.strip() for source in sources):
        return
    reading, known, said = Reading(draft), Sources(sources), Sources(customer)
    named = set()
    for claim in reading.mentions:
        words = reading.text[claim.start : claim.end].strip()
        if claim.needs and words not in named and not _may_stand(Place(reading, claim), known, said):
            named.add(words)
            yield words


def _may_stand(claim: Place, known: Sources, said: Sources) -> bool:
    draft, mention = claim
    if known.have(mention) and not known.mean_otherwise(claim):
        return True
    stance = Stance(claim)
    # "Not free" and "not on Sunday" promise nothing, but "not after 60 days" sets a deadline.
    has_no_figure = mention.kind in ("day", "weekday", "term") or mention.needs[0] == ("money", 0)
    without_unit = mention._replace(needs=tuple(fact for fact in mention.gives if fact[0] == "number"))
    if stance.refuses and (has_no_figure or said.have(without_unit)):
        return True
    others = draft.neighbours(mention)
    if is_worked_out(claim, filter(known.have, others), filter(said.have, others)):
        return True
    has_peer = any(other.kind == mention.kind and known.have(other) for other in others)
    return said.have(mention) and stance.only_repeats(said.places(mention), has_peer=has_peer)
