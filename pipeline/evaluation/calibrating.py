"""`pipeline calibrate`: thresholds from labelled tickets, written into workflow.yaml."""

from collections.abc import Sequence
from pathlib import Path

from pipeline.client.unlearning import with_owners
from pipeline.errors import InputError
from pipeline.evaluation import answering
from pipeline.evaluation.bounds import proven
from pipeline.evaluation.calibration import Calibration, Learnt, Setting
from pipeline.evaluation.thresholds import Answer, Promise, curve_of, groups_of
from pipeline.intake.examples import spelling
from pipeline.intake.text import read_text
from pipeline.nodes.classify import Classify
from pipeline.nodes.desk import EXAMPLES, LEARNT, Progress, digest_of
from pipeline.nodes.folder import check_folder
from pipeline.nodes.judging import Judging
from pipeline.nodes.model_call import ModelCall
from pipeline.nodes.resources import Resources
from pipeline.nodes.second_opinion import shown
from pipeline.records.knowledge import OUT_OF_SCOPE, Case
from pipeline.replacing import replacing
from pipeline.support.recipe import gist
from pipeline.workflow.editing import with_keys
from pipeline.workflow.faults import suggest
from pipeline.workflow.files import DEFINITION


class Calibrator:
    def __init__(self, folder: Path, node: str | None, promise: Promise, progress: Progress) -> None:
        self._folder = folder
        self._progress = progress
        self._resources = Resources(folder)
        self._workflow = check_folder(self._resources)[0]
        self._attempt: answering.Attempt | None = None
        nodes = {
            each.id: each
            for each in self._workflow.nodes.values()
            if isinstance(each, Classify) or (isinstance(each, ModelCall) and each.names_intent)
        }
        if not nodes or (node and node not in nodes):
            what = (
                f'"{node}" cannot be calibrated. {suggest(node, nodes)}' if node and nodes else "nothing to calibrate."
            )
            raise InputError(f"{what} It takes a classify node, or a model_call that gives an intent and a confidence.")
        self._node: Judging = nodes.pop(node or next(iter(nodes)))
        self.result = Calibration(self._node.id, promise)
        self.result.notes += [f"{name} has thresholds too. Calibrate it with --node {name}." for name in nodes]

    async def measure(self, cases: Sequence[Case], *, learn: bool) -> None:
        node, result = self._node, self.result
        cases = self._cases = self._usable(cases)
        if not isinstance(node, Classify):
            result.answers = await self._ask(cases)
            result.accuracy = answering.accuracy(result.answers)
            self._set_thresholds(further=0)
            return
        self._classify(cases, learn=learn)
        has_model = bool(node.model and self._resources.model(node.model, optional=True))
        risk = self._set_thresholds(further=has_model)
        if node.model:
            own = {setting.intent: setting.threshold for setting in result.settings}
            quoted = {gist(example.text) for example in shown(self._resources.desk.examples)}
            unsure = [
                case
                for case, (intent, confidence, _) in zip(cases, result.answers, strict=True)
                if has_model and 0 < confidence < own.get(intent, own[None])
                if gist(case.ticket.full_text) not in quoted
            ]
            answers = await self._ask(unsure) if unsure else []
            point = proven(curve_of(answers), result.promise.precision, risk)
            result.settings.append(Setting("model_threshold", None, point, answers))

    def write(self) -> None:
        """Should it stop halfway, the folder has thresholds that are seen not to fit, and sends nothing."""
        result, attempt, desk = self.result, self._attempt, self._resources.desk
        digest = attempt and digest_of(desk.examples, attempt.learnt)
        # The record names the model even if it proved too weak to be asked, which says that it was tried.
        basis = self._node.model_copy(update={"model_threshold": None}).basis(self._resources, digest)
        values = sorted({setting.threshold for setting in result.settings if setting.point})
        record = vars(result.promise) | {"cases": len(result.answers), "values": values} | basis
        path = self._folder / DEFINITION
        text = with_keys(read_text(path), result.node, result.as_keys() | {"calibrated": record})
        self._replace(path, (text.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else text).encode())
        if attempt and result.learnt:
            self._replace(self._folder / LEARNT, with_owners(self._folder, attempt.learnt, self._cases))
        if attempt:
            attempt.classifier.save(desk.cache_of(digest))

    def _replace(self, path: Path, content: bytes) -> None:
        with replacing(path) as file:
            file.write(content)
        self.result.written.append(path)

    def _usable(self, cases: Sequence[Case]) -> list[Case]:
        notes, labelled = self.result.notes, [case for case in cases if case.intent]
        if not labelled:
            raise InputError(f'no case has an "intent". Label each with its intent, or with {OUT_OF_SCOPE}.')
        if isinstance(self._node, Classify):
            known = {spelling(intent): intent for _, intent in self._resources.desk.examples}
            labelled = [case._replace(intent=known.get(spelling(str(case.intent)), case.intent)) for case in labelled]
            unknown = sorted({str(case.intent) for case in labelled} - {OUT_OF_SCOPE, *known.values()})
            if unknown and all(case.intent in (OUT_OF_SCOPE, *unknown) for case in labelled):
                raise InputError(
                    f'none of the cases\' intents, such as "{unknown[0]}", is in {EXAMPLES}. Use its names.'
                )
            if unknown:
                names = ", ".join(unknown[:8]) + (", …" if unknown[8:] else "")
                notes.append(f"Not in {EXAMPLES}, so any answer to them counts as wrong: {names}.")
        distinct = list({(gist(case.ticket.full_text), case.intent): case for case in labelled}.values())
        if len(labelled) < len(cases):
            notes.append(f"Left out for having no intent: {len(cases) - len(labelled):,} of the cases.")
        if len(distinct) < len(labelled):
            notes.append(f"Counted once, as a repeat proves nothing: {len(labelled) - len(distinct):,} of the cases.")
        if all(case.intent != OUT_OF_SCOPE for case in distinct):
            notes.append(f"No case is {OUT_OF_SCOPE}. If you get off-topic tickets, the promise does not cover them.")
        return distinct

    def _classify(self, cases: list[Case], *, learn: bool) -> None:
        desk, result = self._resources.desk, self.result
        attempts = answering.of_classifier(desk, cases, learn=learn, progress=self._progress)
        best = self._attempt = max(attempts, key=lambda attempt: attempt.worth)
        result.answers, result.accuracy = best.answers, best.accuracy
        if best is not attempts[0]:
            result.learnt = Learnt(len(set(best.learnt) - set(desk.learnt)), attempts[0].accuracy)
        elif attempts[1:]:
            result.notes.append("Learning from the cases would not help, so they are not learnt.")
        own = {gist(example.text) for example in desk.examples}
        if shared := sum(gist(case.ticket.full_text) in own for case in cases):
            result.notes.append(
                f"Also in {EXAMPLES}: {shared:,} of the cases. Each was scored as if it were not. "
                "If they are phrases that somebody wrote, and not real tickets, the promise does not hold."
            )

    def _set_thresholds(self, *, further: int) -> float:
        """They share the risk with any further ones, so that all hold together. Gives each one's share."""
        promise = self.result.promise
        groups = groups_of(self.result.answers, promise)
        risk = promise.risk / (len(groups) + further)
        for intent, answers in groups.items():
            point = proven(curve_of(answers), promise.precision, risk)
            self.result.settings.append(Setting("thresholds" if intent else "threshold", intent, point, answers))
        return risk

    async def _ask(self, cases: list[Case]) -> list[Answer]:
        asked = await answering.of_model(self._folder, self._workflow, self._node, cases, self._progress)
        self.result.tokens, self.result.cost_usd = asked.tokens, asked.cost_usd
        for reason, _ in asked.unanswered.most_common(1):
            self.result.notes.append(f"The model left {asked.unanswered.total():,} cases unanswered, such as: {reason}")
        return asked.answers
