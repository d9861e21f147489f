"""The built-in rules. Each gives its reason to block, or nothing."""

import asyncio
from collections.abc import Awaitable, Callable
from decimal import Decimal
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import Field

from pipeline.errors import CallError, ServiceError
from pipeline.nodes.context import customers_words
from pipeline.records.task import TASK, Task
from pipeline.support import risk
from pipeline.workflow.files import WordFile
from pipeline.workflow.settings import Section

T = TypeVar("T")
Check = Callable[[Task], Awaitable[object]]

_CLAIM_CHARACTERS = 80
_QUICK_BYTES = 20_000


class Unsure(NamedTuple):
    """A verdict that takes a language model's time."""

    guess: str | None  # good enough for a task that another rule blocks anyway
    settle: Callable[[], str | None]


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

        def settle(review: Review) -> str | None:
            try:
                return _without_support(review.by_model())
            except ServiceError as error:
                fix = "Or give claim_not_in_sources the option `language_model: false`."
                raise CallError("UNREACHABLE", f"{error} {fix}") from None

        async def check(task: Task) -> str | Unsure | None:
            draft = (task.output.draft or "").strip()
            if any(draft == passage.text.strip() for passage in task.memory.retrieved_chunks):
                return None
            review = await _without_stalling(review_of, task)
            reason = _without_support(review.by_patterns())
            return reason if review.is_settled or not self.language_model else Unsure(reason, partial(settle, review))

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


def _without_support(claims: list[str]) -> str | None:
    named = ", ".join(f'"{claim[:_CLAIM_CHARACTERS]}"' for claim in claims)
    return f"no passage or tool result supports {named}" if named else None


async def _without_stalling(read: Callable[[Task], T], task: Task) -> T:
    """A large task is read in a thread, so that the others go on."""
    return read(task) if len(TASK.encode(task)) <= _QUICK_BYTES else await asyncio.to_thread(read, task)
