"""The parts of a ticket that may each ask for something of their own."""

import re
from typing import NamedTuple

from pipeline.support.core import sentences
from pipeline.support.words import is_unspaced, runs

_FURTHER = (
    r"also|additionally|in addition|separately|secondly|besides|by the way|btw|plus(?=,| i\b)|p\.? ?s\.?(?= |:)"
    r"|on (?:another|a (?:different|separate)) (?:note|topic|matter)|while (?:i'm|you're|i am|you are) at it"
    r"|(?:another|one (?:more|other)|(?:a |my )?second) (?:thing|question|issue|problem)"
)
_FURTHER_CHINESE = "另外|还有|此外|顺便|其次|还想"
_CLAUSE = r"(?:i|my|how|what|when|where|why|can|could|would|do|does|is|are|please|tell|need|want|the|will|it|there)\b"
_BETWEEN = re.compile(
    rf"; ?| (?:-|\*|•|\d\)) |(?:,? and|,) (?=(?:{_FURTHER})\b)|,? and (?={_CLAUSE})"
    rf"|,? and (?=\w+ (?:me|my)\b|(?:\S+ ){3})|,? ?(?={_FURTHER_CHINESE}|而且|并且|同时)|(?<=[^\x00-\x7f]),",
    re.IGNORECASE,
)
_ADDS = re.compile(
    rf"(?:oh,? )?(?:and,? )?(?:(?:(?:i|we|i'd|(?:can|could) (?:you|i)|please) )?(?:{_FURTHER})\b"
    rf"|我?(?:{_FURTHER_CHINESE}))",
    re.IGNORECASE,
)
_REQUESTS = re.compile(
    r"\?|^(?:how|what|when|where|why|can|could|would|do|does|is|are)\b|\b(?:please|need|want|like to)\b"
    r"|[吗请要想]|怎么|如何|什么|能否",
    re.IGNORECASE,
)


class Part(NamedTuple):
    text: str
    adds: bool  # it announces a further matter, as "Also, …" does
    requests: bool


def parts_of(core: str) -> list[Part]:
    """Its sentences and clauses, each once, but for those too short to name a matter."""
    clauses = (clause.strip() for sentence in sentences(core) for clause in _BETWEEN.split(sentence))
    parts, adds = [], False
    for clause in dict.fromkeys(clauses):
        announcement = _ADDS.match(clause)
        adds |= bool(announcement)
        if _words(clause[announcement.end() :] if announcement else clause) >= 2:
            parts.append(Part(clause, adds, bool(_REQUESTS.search(clause))))
            adds = False
    return parts


def _words(text: str) -> float:
    return sum(len(run) / 2 if is_unspaced(run) else 1 for run in runs(text))
