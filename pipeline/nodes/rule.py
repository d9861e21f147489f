"""`rule`: checks that a task must pass. A rule gives its reason to block, or nothing."""

import asyncio
from collections.abc import Awaitable, Callable
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, model_validator

from pipeline.errors import CallError, ServiceError
from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.context import customers_words
from pipeline.nodes.cores import at_length
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.records.task import TASK, Task
from pipeline.support import risk
from pipeline.workflow.faults import at, suggest
from pipeline.workflow.files import WordFile
from pipeline.workflow.settings import Section

T = TypeVar("T")
Check = Callable[[Task], Awaitable[object]]

_CLAIM_CHARACTERS = 80
_QUICK_BYTES = 20_000


class _Reading(Section):
    places: list[Literal["ticket", "draft"]] = Field(["ticket", "draft"], alias="in", min_length=1)

    def texts(self, task: Task) -> list[tuple[str, str]]:
        texts = {"ticket": customers_words(task), "draft": task.output.draft or ""}
        return [(place, texts[place]) for place in self.places]


class SensitiveWord(_Reading):
    words: WordFile | None = None

    def check(self) -> Check:
        words = risk.SensitiveWords(self.words.words if self.words else risk.DEFAULT_WORDS)

        def check(task: Task) -> str | None:
            for place, text in self.texts(task):
                if word := words.find(text):
                    return f'the {place} contains "{word}"'
            return None

        return partial(_without_stalling, check)


class AmountLimit(_Reading):
    limit: Annotated[Decimal, Field(ge=0)] = Decimal(10_000)
    field: str = "amount"

    def check(self) -> Check:
        def check(task: Task) -> str | None:
            amounts = [(place, amount) for place, text in self.texts(task) for amount in risk.amounts_in(text)]
            for name, stated in task.fields.items():
                if name.lower() == self.field.lower() and stated not in (None, ""):
                    if (amount := risk.read_amount(stated)) is None:
                        return f'the field "{name}" cannot be read as an amount'
                    amounts.append((f'field "{name}"', amount))
            for place, amount in amounts:
                if amount is None:
                    return f"the {place} has an amount that cannot be read"
                if abs(amount) > self.limit:
                    return f"the {place} has the amount {amount:,f}; the limit is {self.limit:,f}"
            return None

        return partial(_without_stalling, check)


class ClaimNotInSources(Section):
    language_model: bool = True

    def check(self) -> Check:
        from pipeline.support.claims import Review  # brings in the search's libraries, which the other rules do without

        def review_of(task: Task) -> Review:
            return Review((task.output.draft or "").strip(), *self.evidence(task))

        async def check(task: Task) -> str | None:
            draft = (task.output.draft or "").strip()
            if any(draft == passage.text.strip() for passage in task.memory.retrieved_chunks):
                return None
            review = await _without_stalling(review_of, task)
            if review.is_settled or not self.language_model:
                found = review.by_patterns()
            else:
                try:
                    found = await at_length(review.by_model)
                except ServiceError as error:
                    fix = "Or give claim_not_in_sources the option `language_model: false`."
                    raise CallError("NO_LANGUAGE_MODEL", f"{error} {fix}") from None
            named = ", ".join(f'"{claim[:_CLAIM_CHARACTERS]}"' for claim in found)
            return f"no passage or tool result supports {named}" if named else None

        return check

    @staticmethod
    def evidence(task: Task) -> tuple[list[str], list[str]]:
        """The sources, and what the customer wrote."""
        from pipeline.support.claims import as_text

        memory = task.memory
        sources = [f"{passage.title}\n{passage.text}" for passage in memory.retrieved_chunks]
        sources += [as_text(result.data) for result in memory.tool_results if result.status == "success"]
        turns = [turn.content for turn in memory.history if turn.role == "user"]
        details = {"id": task.id, "customer_id": task.request.customer_id, **task.fields}
        return sources, [task.question, customers_words(task), *turns, as_text(details)]


async def _without_stalling(read: Callable[[Task], T], task: Task) -> T:
    """A large task is read in a thread, so that the others go on."""
    return read(task) if len(TASK.encode(task)) <= _QUICK_BYTES else await asyncio.to_thread(read, task)


class Entry(Section):
    """One item of `rules`: a name, or `name: {options}`. Exactly one of these is set."""

    contains_sensitive_word: SensitiveWord | None = None
    amount_exceeds_limit: AmountLimit | None = None
    claim_not_in_sources: ClaimNotInSources | None = None
    own: tuple[str, dict[str, Any]] | None = None

    @model_validator(mode="before")
    @classmethod
    def _read(cls, entry: Any) -> Any:
        if isinstance(entry, str):
            entry = {entry: {}}
        if not isinstance(entry, dict) or len(entry) != 1:
            raise ValueError("write each rule as its name, or as name: {option: value}.")
        [(name, options)] = entry.items()
        if not isinstance(options, dict | None):
            raise ValueError(f"write the options of {name} as {{option: value}}.")
        if ":" in name:
            return {"own": (name, options or {})}
        if name not in (built_in := cls.model_fields.keys() - {"own"}):
            raise ValueError(f'"{name}" is not a rule. {suggest(name, built_in)} Your own are written as module:name.')
        return {name: options or {}}

    @property
    def reads_draft(self) -> bool:
        built_in = self.contains_sensitive_word or self.amount_exceeds_limit
        return built_in is None or "draft" in built_in.places

    def prepare(self, resources: Resources, timeout: float | None) -> tuple[str, Check]:
        if self.own is None:
            [name] = self.model_fields_set
            return name, getattr(self, name).check()
        name, options = self.own
        function = resources.function(name)
        function.must_take("the task and the options that it is given", None, **options)
        return name, lambda task: within(timeout, function(task, **options))


class Rule(Runnable):
    rules: Annotated[list[Entry], Field(min_length=1)]

    def outcomes(self) -> set[str]:
        return {"pass", "block"}

    def code_digest(self, resources: Resources) -> str | None:
        return " ".join(resources.function(entry.own[0]).digest for entry in self.rules if entry.own) or None

    def prepare(self, resources: Resources, examples_digest: str | None) -> Run:
        checks = []
        for index, entry in enumerate(self.rules):
            with at("rules", index):
                checks.append(entry.prepare(resources, self.timeout_sec))
        digest = self.code_digest(resources)

        async def run(call: Call) -> Outcome:
            call.source_digest, blocked = digest, []
            for name, check in checks:
                verdict = await call.retrying(partial(check, call.task), self.retry)
                if isinstance(verdict, Outcome):
                    verdict = verdict.name != "pass" and (verdict.reason or True)
                if verdict:
                    blocked.append((name, f"{name}: {verdict}" if isinstance(verdict, str) else name))
            data = {"blocked_by": [name for name, _ in blocked]}
            return Outcome("block" if blocked else "pass", data, reason="; ".join(why for _, why in blocked) or None)

        return run
