"""A span for each committed event, named by the GenAI conventions.

Every id follows from the event, so workers that know nothing of each other build one tree:

    the ticket's traceparent, if it has one
      invoke_workflow    the admission
        step             a node's visit; or a signal, a cancel, a redrive
          chat, execute_tool    each try
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.sampling import Decision
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, SpanKind, Status, StatusCode, TraceFlags, get_current_span
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from pydantic_core import to_json

from pipeline.runtime.control import Control
from pipeline.telemetry.outcomes import ERRORS, outcome_label

Event = dict[str, Any]
Attributes = dict[str, Any]

_SCOPE = InstrumentationScope("pipeline")
_SAMPLED = TraceFlags(TraceFlags.SAMPLED)
_KEEP = Decision.RECORD_AND_SAMPLE
_FINE, _FAILED = Status(), Status(StatusCode.ERROR)
_STEPS = ("transition", "wait", "fork")
_CALLS = ("model_call", "tool_call")
_CODE = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")  # a tool may give a whole sentence as its code


class Spans:
    def __init__(self, provider: TracerProvider, control: Control, *, content: bool) -> None:
        self._provider = provider
        self._control = control
        self._content = content
        self._root = lru_cache(maxsize=4096)(self._find_root)

    def of(self, events: Sequence[Event]) -> Iterator[ReadableSpan]:
        """The events of one commit, which holds a step's calls together with its end."""
        steps = {(e["call_id"], e["attempt"]): e["event_id"] for e in events if e["action"] in _STEPS}
        for event in events:
            caller, root = self._root(event["trace_id"], event.get("traceparent"))
            if root is None:
                continue
            if event["action"] == "admit":
                yield self._span(event, root, caller)
            else:
                # A call that was cancelled has no step.
                step = steps.get((event["call_id"], event["attempt"])) if event["action"] in _CALLS else None
                parent = _context(root.trace_id, step) if step else root
                yield self._span(event, _context(root.trace_id, event["event_id"]), parent)

    def _find_root(self, admission: str, traceparent: str | None) -> tuple[SpanContext | None, SpanContext | None]:
        """The span that sent the ticket, and the task's own if it is sampled. Samplers go by the trace id."""
        context = TraceContextTextMapPropagator().extract({"traceparent": traceparent or ""})
        caller = get_current_span(context).get_span_context()
        trace_id = caller.trace_id if caller.is_valid else int(admission, 16)
        sampled = self._provider.sampler.should_sample(context, trace_id, "invoke_workflow").decision is _KEEP
        return caller if caller.is_valid else None, _context(trace_id, admission) if sampled else None

    def _span(self, event: Event, context: SpanContext, parent: SpanContext | None) -> ReadableSpan:
        name, attributes = self._describe(event)
        outcome = outcome_label(self._control, event["version"], event["node"], event["status"])
        attributes |= {
            "gen_ai.workflow.name": event["workflow"],
            "gen_ai.conversation.id": event["task_id"],
            "pipeline.version": event["version"],
            "pipeline.node": event["node"],
            "pipeline.attempt": event["attempt"],
            "pipeline.outcome": outcome,
            "pipeline.next": event.get("next"),
        }
        if outcome in ERRORS:
            code = event.get("error_code", outcome)
            attributes["error.type"] = code if _CODE.fullmatch(code) else "_OTHER"
        end = round(datetime.fromisoformat(event["timestamp"]).timestamp() * 1e6) * 1000
        # A Tracer would draw ids of its own.
        return ReadableSpan(
            name,
            context,
            parent,
            self._provider.resource,
            {key: value for key, value in attributes.items() if value is not None},
            kind=SpanKind.CLIENT if event["action"] == "model_call" else SpanKind.INTERNAL,
            status=_FAILED if outcome in ERRORS else _FINE,
            start_time=end - max(round(event["latency_ms"] * 1e6), 0),
            end_time=end,
            instrumentation_scope=_SCOPE,
        )

    def _describe(self, event: Event) -> tuple[str, Attributes]:
        match event["action"]:
            case "admit":
                operation, subject, details = "invoke_workflow", event["workflow"], {}
            case "model_call":
                operation, subject, details = "chat", event["model"], _chat(event, self._content)
            case "tool_call":
                operation, subject, details = "execute_tool", event["tool"], _tool(event, self._content)
            case "signal":
                return f"signal {event['status']}", {}
            case action:
                return f"{'step' if action in _STEPS else action} {event['node']}", {}
        return f"{operation} {subject}", {"gen_ai.operation.name": operation, **details}


def _chat(event: Event, content: bool) -> Attributes:
    # The provider names the API that is spoken, whoever serves it.
    details = {"gen_ai.provider.name": "openai", "gen_ai.request.model": event["model"]}
    if (written := event.get("output_tokens")) is not None:
        details["gen_ai.usage.input_tokens"] = event["tokens"] - written
        details["gen_ai.usage.output_tokens"] = written
        details["pipeline.cost_usd"] = event["cost_usd"]
    if content:
        details["gen_ai.input.messages"] = _json([_message(t["role"], t["content"]) for t in event["model_input"]])
        if (said := event["model_output"]) is not None:
            ending = {"success": "stop", "cut_off": "length"}.get(event["status"], "error")
            answer = _message("assistant", said if isinstance(said, str) else _json(said))
            details["gen_ai.output.messages"] = _json([answer | {"finish_reason": ending}])
    return details


def _tool(event: Event, content: bool) -> Attributes:
    arguments = _json(event["args"]) if content else None
    return {
        "gen_ai.tool.name": event["tool"],
        "gen_ai.tool.call.id": event["call_id"],
        "gen_ai.tool.call.arguments": arguments,
    }


def _message(role: str, text: str) -> dict[str, Any]:
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def _json(value: object) -> str:
    return to_json(value).decode()


def _context(trace_id: int, name: str) -> SpanContext:
    return SpanContext(trace_id, int.from_bytes(blake2b(name.encode(), digest_size=8).digest()), False, _SAMPLED)
