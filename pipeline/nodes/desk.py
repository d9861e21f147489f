"""The help desk in a workflow folder: its examples, and the classifier learnt from them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from pydantic_core import to_json

from pipeline.errors import InputError
from pipeline.intake.examples import read_examples
from pipeline.nodes.home import STORE, private_folder
from pipeline.records.knowledge import OUT_OF_SCOPE, Example
from pipeline.support.recipe import RECIPE
from pipeline.workflow.faults import NotConfigured

if TYPE_CHECKING:
    from pipeline.support.classifier import Classifier

T = TypeVar("T")
Progress = Callable[[int, int], None]

EXAMPLES = "examples.csv"
LEARNT = "learnt.jsonl"
KB = "kb"


class OtherExamples(NotConfigured):
    """A version's classifier is not in this folder, and cannot be learnt from what is."""


class Later(Protocol):
    def __call__(self, build: Callable[[], T]) -> Callable[[], T]: ...


class Desk:
    def __init__(self, folder: Path, later: Later, progress: Progress | None) -> None:
        self._folder = folder
        self._later = later
        self._progress = progress
        self._classifiers: dict[str | None, Callable[[], Classifier]] = {}

    @cached_property
    def examples(self) -> list[Example]:
        path = self._folder / EXAMPLES
        if not path.exists():
            raise InputError(f"{EXAMPLES} does not exist. Create it, with the columns text and intent.")
        examples = read_examples(path)
        if len({example.intent for example in examples}) < 2:
            raise InputError(f"{EXAMPLES} has only one intent. Add examples of another, or of out_of_scope.")
        return examples

    @cached_property
    def learnt(self) -> list[Example]:
        """The cases that `pipeline calibrate` has added. They keep alive no intent that the examples have dropped."""
        path, intents = self._folder / LEARNT, {OUT_OF_SCOPE, *(example.intent for example in self.examples)}
        return [example for example in read_examples(path) if example.intent in intents] if path.exists() else []

    @cached_property
    def examples_digest(self) -> str:
        return digest_of(self.examples, self.learnt)

    def refresh(self) -> None:
        """Read the examples again when they are next needed."""
        for name in ("examples", "learnt", "examples_digest"):
            vars(self).pop(name, None)

    def classifier(self, digest: str | None) -> Callable[[], "Classifier"]:
        """The classifier of a version: thresholds never meet one that was learnt from other examples."""
        if digest not in self._classifiers:
            self._classifiers[digest] = self._later(lambda: self._load_or_learn(digest))
        return self._classifiers[digest]

    def cache_of(self, digest: str | None) -> Path:
        return private_folder(self._folder / STORE) / f"classifier-{digest}-{RECIPE}"

    def _load_or_learn(self, digest: str | None) -> "Classifier":
        from filelock import FileLock

        from pipeline.support.classifier import Classifier

        path = self.cache_of(digest)
        with FileLock(f"{path}.lock"):  # workers that start together learn once
            with suppress(InputError):  # missing or damaged
                return Classifier.load(path)
            self.refresh()  # a case that has been erased since it was read must not be learnt again
            if digest != self.examples_digest:
                self._classifiers.pop(digest, None)  # they may be here by the next deploy
                fix = "Run `pipeline deploy` to use the new examples, or put the old ones back."
                raise OtherExamples(f"this version of the workflow was made with another {EXAMPLES} or {LEARNT}. {fix}")
            from pipeline.support.learning import learn  # predicting does without its libraries

            learn(self.examples, self.learnt, self._progress).save(path)
            return Classifier.load(path)


def digest_of(examples: list[Example], learnt: Sequence[Example] = ()) -> str:
    return blake2b(b"".join(map(to_json, (examples, *learnt))), digest_size=8).hexdigest()
