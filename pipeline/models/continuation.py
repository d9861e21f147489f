"""Getting the rest of a draft that was cut off.

Few servers can continue a message in place, and a new message does not show whether it begins in the middle of a word.
So the model is asked to repeat the last words, and the two parts are joined where they overlap.
"""

_REPEATED = 30  # characters
_SHORTEST_OVERLAP = 8  # a shorter one may be chance


def request(half: str) -> list[dict[str, str]]:
    """The messages that follow the prompt."""
    last_words = half.rstrip()[-_REPEATED:]
    if len(half.rstrip()) > _REPEATED and len(whole_words := last_words.partition(" ")[2]) >= _SHORTEST_OVERLAP:
        last_words = whole_words
    wish = f"Your reply was cut off. Write the rest of it and nothing else. Begin with its last words:\n{last_words}"
    return [{"role": "assistant", "content": half}, {"role": "user", "content": wish}]


def join(half: str, rest: str) -> str:
    before, after = half.strip(), rest.lstrip()
    if after.startswith(before[:_REPEATED]):  # the model started over
        return after
    for size in range(min(len(before), len(after), 10 * _REPEATED), _SHORTEST_OVERLAP - 1, -1):
        if before.endswith(after[:size]):
            return before + after[size:]
    return half + rest
