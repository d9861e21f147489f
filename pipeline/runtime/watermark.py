"""How far a partition is done, when its messages finish in any order."""

from collections import defaultdict

from pipeline.runtime.inbox import Message
from pipeline.runtime.port import Checkpoint


class Watermark:
    def __init__(self) -> None:
        # Taken and not finished. A lane is taken in order, so each dict's first key is its oldest.
        self._open: defaultdict[str, dict[int, None]] = defaultdict(dict)
        # One past the newest that was taken. Offsets have gaps, so nothing is assumed about those between.
        self._next: Checkpoint = {}

    def take(self, message: Message) -> None:
        self._open[message.topic][message.offset] = None
        self._next[message.topic] = message.offset + 1

    def finish(self, message: Message) -> None:
        del self._open[message.topic][message.offset]

    def checkpoint(self) -> Checkpoint:
        """Every message before it has finished. A lane from which nothing was taken is left out."""
        return {lane: next(iter(self._open[lane]), following) for lane, following in self._next.items()}
