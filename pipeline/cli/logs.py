"""Logs and progress, on stderr: readable on a terminal, and JSON elsewhere. They hold no ticket text and no key."""

import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import structlog
from structlog.typing import Processor

QUIET_SECONDS = 0.5
LOG_SECONDS = 5

log = structlog.get_logger()


class _Stderr(logging.Handler):
    """Looks `sys.stderr` up for each line, since a progress bar replaces it."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            print(self.format(record), file=sys.stderr, flush=True)


def configure() -> None:
    terminal = sys.stderr.isatty()
    stamp = (
        structlog.processors.TimeStamper("%H:%M:%S", utc=False) if terminal else structlog.processors.TimeStamper("iso")
    )
    common: list[Processor] = [structlog.stdlib.add_log_level, stamp, structlog.processors.format_exc_info]
    render = structlog.dev.ConsoleRenderer(sort_keys=False) if terminal else structlog.processors.JSONRenderer()
    handler = _Stderr()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=common))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    level = logging.getLevelNamesMapping().get(os.environ.get("PIPELINE_LOG_LEVEL", "").upper(), logging.INFO)
    logging.getLogger("pipeline").setLevel(level)
    # aiokafka logs every retry as an error, and at its debug level the records themselves.
    logging.getLogger("aiokafka").setLevel(logging.INFO if level == logging.DEBUG else logging.CRITICAL)
    structlog.configure(
        processors=[structlog.stdlib.filter_by_level, *common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


@contextmanager
def progress(what: str) -> Iterator[Callable[..., None]]:
    """Gives `update(done, total=None)`. Work that is over within a moment shows nothing."""
    show: Callable[[int, int | None], None] | None = None
    next_at: float | None = None

    def update(done: int, total: int | None = None) -> None:
        nonlocal show, next_at
        now, terminal = time.monotonic(), sys.stderr.isatty()
        next_at = next_at or now + QUIET_SECONDS
        if now >= next_at or (show and done == total):
            next_at = now + (0.1 if terminal else LOG_SECONDS)
            show = show or (
                _bar(what, stack) if terminal else lambda done, total: log.info(what, done=done, total=total)
            )
            show(done, total)

    with ExitStack() as stack:
        yield update


def _bar(what: str, stack: ExitStack) -> Callable[[int, int | None], None]:
    from rich import progress
    from rich.console import Console

    columns = (what, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = stack.enter_context(bar).add_task(what)
    return lambda done, total: bar.update(task, completed=done, total=total)
