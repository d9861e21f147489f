"""`rule`: checks that a task must pass."""

import asyncio
import os
from functools import partial
from typing import Annotated, Any

from pydantic import Field, model_validator

from pipeline.nodes.base import Runnable
from pipeline.nodes.call import Call, Run, within
from pipeline.nodes.checks import AmountLimit, Check, ClaimNotInSources, SensitiveWord, Unsure
from pipeline.nodes.resources import Resources
from pipeline.records.outcome import Outcome
from pipeline.tools.functions import in_thread
from pipeline.workflow.faults import at, suggest
from pipeline.workflow.settings import Section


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
        cores = asyncio.Semaphore(os.cpu_count() or 1)

        async def on_a_core(unsure: Unsure) -> object:
            async with cores:
                return await within(self.timeout_sec, in_thread(unsure.settle))

        async def settle(call: Call, unsure: Unsure) -> object:
            """It has no effect, so a stage that stops need not wait for it."""
            work: asyncio.Future[Any] = asyncio.ensure_future(on_a_core(unsure))
            try:
                await call.idle(work)
                return work.result()
            finally:
                work.cancel()

        async def run(call: Call) -> Outcome:
            call.source_digest, verdicts = digest, []
            for _, check in checks:
                verdict = await call.retrying(partial(check, call.task), self.retry)
                if isinstance(verdict, Outcome):
                    verdict = verdict.name != "pass" and (verdict.reason or True)
                verdicts.append(verdict)
            blocked = []
            for (name, _), verdict in zip(checks, verdicts, strict=True):
                if isinstance(verdict, Unsure):
                    if any(other and not isinstance(other, Unsure) for other in verdicts):
                        verdict = verdict.guess
                    else:
                        verdict = await resources.claims_gate.through(call, partial(settle, call, verdict), self.retry)
                if verdict:
                    blocked.append((name, f"{name}: {verdict}" if isinstance(verdict, str) else name))
            data = {"blocked_by": [name for name, _ in blocked]}
            return Outcome("block" if blocked else "pass", data, reason="; ".join(why for _, why in blocked) or None)

        return run
