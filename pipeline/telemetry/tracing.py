"""Whether the standard OTEL_* variables ask for traces."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pipeline.log import log
from pipeline.runtime.control import Control
from pipeline.runtime.worker import Worker

PROTOCOL = "http/protobuf"


@asynccontextmanager
async def tracing(worker: Worker, control: Control, prefix: str) -> AsyncIterator[None]:
    if not _wanted():
        yield
        return
    from pipeline.telemetry.export import Exporter

    exporter = Exporter(prefix, control)
    worker.observers.append(exporter)
    try:
        yield
    finally:
        await asyncio.to_thread(exporter.close)


def _wanted() -> bool:
    """A platform may set these for all its programs, so what cannot be served stops no worker."""
    exporters = _setting("TRACES_EXPORTER") or ("otlp" if _otlp("ENDPOINT") else "none")
    if _setting("SDK_DISABLED") == "true" or exporters == "none":
        return False
    if "otlp" in map(str.strip, exporters.split(",")) and _otlp("PROTOCOL") in ("", PROTOCOL):
        return True
    log.warning(f"no traces are sent: set OTEL_TRACES_EXPORTER=otlp and OTEL_EXPORTER_OTLP_PROTOCOL={PROTOCOL}")
    return False


def _otlp(name: str) -> str:
    return _setting(f"EXPORTER_OTLP_TRACES_{name}") or _setting(f"EXPORTER_OTLP_{name}")


def _setting(name: str) -> str:
    return os.environ.get(f"OTEL_{name}", "").strip().lower()
