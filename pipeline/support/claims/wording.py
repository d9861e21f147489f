"""The words that say what a figure is for."""

import re
from functools import lru_cache

from pipeline.support.terms import terms
from pipeline.support.words import is_unspaced, runs

Words = dict[str, str]  # by their stems, in the order of the text

# Said of any price or deadline, so they do not tell two apart.
_GENERAL = frozenset(
    terms(
        "cost take fee rate price charge pay paid within usually normally typically currently receive use make go see"
        " find available time day hour account customer per yes sure course much long many offer give allow around"
        " every start back let well great afraid unfortunately happy least flat additional total amount include come"
        " last keep covered one two ship deliver delivery order item open close shut"
    )
)
_GENERAL_CHARACTERS = frozenset(
    "的了吗呢吧啊哦亲好是我你您们请问怎么什为如何多少久几这那个一每可以在有和与或就都也还要需会将能不没最只即共"
    "内后前到给把被按对于及之其等果般通常左右预计超过时间元钱费收取支付价格享受提供进行"
)
_ALIKE = {"annual": "year", "balanc": "owe", "outstand": "owe"}
_STEM = 4  # letters, so that "decide" meets "decision"
_PARTICLE = re.compile(r"(?<=[a-z]-)(?:in|out|up|off)\b")  # tells "check-in" from "check-out"


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """A Chinese character counts as a word, because two names for one thing often share one."""
    found: Words = {}
    for run in runs(text):
        if is_unspaced(run):
            found |= {character: character for character in run if character not in _GENERAL_CHARACTERS}
        elif len(run) > 1:
            found |= {_ALIKE.get(stem, stem[:_STEM]): run for stem in terms(run) if stem not in _GENERAL}
    return found | {f"-{word}": word for word in _PARTICLE.findall(text)}
