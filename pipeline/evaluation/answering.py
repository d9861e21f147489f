"""What a node makes of labelled cases that it has not learnt from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pipeline.engine.budget import total_cost
from pipeline.errors import ServiceError
from pipeline.evaluation.offline import run_offline
from pipeline.evaluation.thresholds import Answer
from pipeline.nodes.classify import Classify
from pipeline.nodes.desk import Desk, Progress
from pipeline.nodes.judging import NEVER, Judging, intent_in, is_confidence
from pipeline.records.knowledge import OUT_OF_SCOPE, Case, Example
from pipeline.support.classifier import Classifier
from pipeline.support.learning import Lesson, Read
from pipeline.support.recipe import gist
from pipeline.workflow.definition import Workflow
from pipeline.workflow.settings import FINISHED

_AT_ONCE = 8  # tickets


class Attempt(NamedTuple):
    classifier: Classifier
    learnt: list[Example]  # besides examples.csv
    answers: list[Answer]
    accuracy: float

    @property
    def worth(self) -> float:
        """Right answers less wrong ones, each by its confidence. Accuracy is blind to how sure they are."""
        return sum(answer.confidence * (1 if answer.right else -1) for answer in self.answers if answer.possible)


def of_classifier(desk: Desk, cases: Sequence[Case], *, learn: bool, progress: Progress) -> list[Attempt]:
    """As it is; then, if the cases have anything to teach, with them learnt too."""
    examples = [Example(case.ticket.full_text, str(case.intent)) for case in cases]
    intents = {OUT_OF_SCOPE, *(example.intent for example in desk.examples)}
    own = {gist(example.text) for example in desk.examples}
    new = {key: example for example in examples if example.intent in intents and (key := gist(example.text)) not in own}
    more = list(({gist(example.text): example for example in desk.learnt} | new).values())  # a new label wins
    read: Read = {}

    def attempt(learnt: list[Example]) -> Attempt:
        lesson = Lesson(desk.examples, learnt, progress, read)
        found = zip(lesson.unseen([text for text, _ in examples]), examples, strict=True)
        answers = [Answer(guess.intent, 0 if guess.others else guess.confidence, case.intent) for guess, case in found]
        return Attempt(lesson.classifier(), learnt, answers, accuracy(answers))

    as_it_is = attempt(desk.learnt)
    try:
        return [as_it_is, *([attempt(more)] if learn and more != desk.learnt else [])]
    except ServiceError as error:  # learning them takes the large language model
        raise ServiceError(f"{error} Or calibrate with --no-learn.") from error


def accuracy(answers: Sequence[Answer]) -> float:
    """Being unsure is the right answer to an off-topic ticket."""
    right = sum(answer.right or (answer.expected == OUT_OF_SCOPE and not answer.possible) for answer in answers)
    return right / len(answers)


class Asked(NamedTuple):
    answers: list[Answer]
    unanswered: Counter[str]  # by the node's outcome
    tokens: int
    cost_usd: float | None


async def of_model(folder: Path, workflow: Workflow, node: Judging, cases: Sequence[Case], progress: Progress) -> Asked:
    """The tickets go through the workflow as far as the node, so the model sees what it will see later."""
    asking = {"threshold": NEVER, "thresholds": {}, "model_threshold": 0} if isinstance(node, Classify) else {}
    ending = {"transitions": dict.fromkeys({*node.outcomes(), "failure", "skip"}, FINISHED)}
    cut_short = replace(workflow, nodes={**workflow.nodes, node.id: node.model_copy(update=asking | ending)})
    tickets = [case.ticket.model_copy(update={"id": str(place)}) for place, case in enumerate(cases)]
    trials = await run_offline(folder, cut_short, tickets, at_once=_AT_ONCE, progress=progress)
    answers, unanswered = [], Counter[str]()
    for case, trial in zip(cases, trials, strict=True):
        data = trial.report.data.get(node.id) or {}
        intent, confidence = intent_in(data), data.get("confidence")
        if intent and is_confidence(confidence) and ("model" in data or not isinstance(node, Classify)):
            answers.append(Answer(intent, data["confidence"], str(case.intent)))
        else:
            answers.append(Answer(OUT_OF_SCOPE, 0, str(case.intent)))
            reasons = (event.get("reason") for event in trial.transitions if event["node"] == node.id)
            unanswered[str(next(reasons, "the ticket did not reach the node")).rpartition("failed: ")[2]] += 1
    cost = total_cost([trial.report.cost_usd for trial in trials])
    return Asked(answers, unanswered, sum(trial.report.tokens for trial in trials), cost)
