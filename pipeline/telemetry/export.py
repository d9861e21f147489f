"""Sending spans over OTLP/HTTP, from a thread and a bounded queue: a collector that fails costs only spans."""

import logging
import os
import threading
from collections.abc import Sequence

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_core import from_json

from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.runtime.control import Control
from pipeline.runtime.port import Record
from pipeline.telemetry.spans import Spans

QUEUE_SPANS = 20_000  # the SDK's 2,048 are less than one commit may bring
FLUSH_SECONDS = 3

# It quotes a header that it cannot parse, and headers hold keys.
logging.getLogger("opentelemetry.util.re").setLevel(logging.ERROR)


class Exporter:
    def __init__(self, prefix: str, control: Control) -> None:
        resource = Resource.create({SERVICE_NAME: prefix.removesuffix(".")}).merge(OTELResourceDetector().detect())
        capture = os.environ.get("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "").lower()
        queue = None if os.environ.get("OTEL_BSP_MAX_QUEUE_SIZE") else QUEUE_SPANS
        try:
            provider = TracerProvider(resource=resource, shutdown_on_exit=False)
            self._processor = BatchSpanProcessor(OTLPSpanExporter(), max_queue_size=queue)
        except (ValueError, OSError) as error:
            raise InputError(f"traces cannot be sent: {error} Check the OTEL_* variables.") from None
        self._spans = Spans(provider, control, content=capture in ("true", "span_only", "span_and_event"))

    def committed(self, stage: str, records: Sequence[Record]) -> None:
        events = [from_json(record.value) for record in records if record.topic == topics.EVENTS and record.value]
        for span in self._spans.of(events):
            self._processor.on_end(span)

    def lost(self, stage: str) -> None:
        pass

    def close(self) -> None:
        """The SDK would wait for a dead collector for 30 s."""
        flushing = threading.Thread(target=self._processor.shutdown, daemon=True)
        flushing.start()
        flushing.join(FLUSH_SECONDS)
